package spec_test

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/phraseloom/phraseloom"
	"github.com/phraseloom/phraseloom/spec"
)

func hotel() *spec.Spec {
	return &spec.Spec{Reviews: 1000, Product: "hotel", Features: []spec.Feature{
		{Name: "room", Probability: 0.9, Synonyms: []string{"bedroom"}, Number: spec.Count, Adjectives: []spec.Adjective{
			{Word: "small", Probability: 0.5, Polarity: spec.Negative, Synonyms: []string{"tiny"}},
			{Word: "clean", Probability: 0.5, Polarity: spec.Positive, Negated: 0.1},
		}},
		{Name: "café", Probability: 0.25, Adjectives: []spec.Adjective{{Word: "busy", Probability: 1}}},
	}}
}

func saved(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error: %v\nwant one with: %s", err, want)
	}
}

func TestSavedSpec(t *testing.T) {
	got, err := spec.ReadFile("testdata/hotel.yaml")
	if diff := cmp.Diff(hotel(), got); err != nil || diff != "" {
		t.Fatal(err, diff)
	}
	var out strings.Builder
	err = got.WriteYAML(&out)
	if diff := cmp.Diff(saved(t, "hotel.yaml"), out.String()); err != nil || diff != "" {
		t.Error(err, diff)
	}
	_, err = spec.ReadFile("testdata/reviews.conll")
	wantError(t, err, "testdata/reviews.conll: line 1")
}

func TestSpellingsOfOneSpec(t *testing.T) {
	clean := saved(t, "hotel.yaml")
	edit := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for name, text := range map[string]string{
		"BOM and CRLF": "\uFEFF" + edit("\n", " # note\r\n\r\n"),
		"CR":           edit("\n", "\r"),
		"NFD":          edit("é", "e\u0301"),
		"no-break":     edit(" ", "\u00a0"),
		"UTF-16":       utf16,
		"markers":      "%YAML 1.2\n---\n" + clean + "...\n",
		"title":        "# Hotels\n---\n" + clean,
		"case":         edit("name", "Name", "negative", "NEGATIVE", "count", "Count"),
		"numbers":      edit("0.9", "90%", "0.5", "50 %", "0.25", "1/4", "0.1", `".1"`, "1000", "1_000"),
		"defaults":     edit("word: busy", "word: busy, as: Adjective", "number:", "several: No\n    number:"),
		"exponent":     edit("1000", "1e3"),
		"spaces":       edit("hotel", "' hotel\u00a0'", "name: room", "name: >\n      room"),
		"null":         edit("word: busy", "word: !!str busy, polarity: null, synonyms: [], negated: ~"),
		"aliases": edit("{word: small, probability: 0.5", "&small {word: small, probability: 0.5",
			"{word: clean, probability: 0.5", "{<<: *small, word: clean, synonyms: []"),
		"JSON": "{\n\t\"reviews\":1000,\"product\":\"hotel\",\n\t\"features\": [\n\t\t" + `{"name":"room","probability":0.9,"synonyms":["bedroom"],
			"number":"count","adjectives":[{"word":"small","probability":5e-1,"polarity":"negative","synonyms":["tiny"]},
			{"word":"clean","probability":0.5,"polarity":"positive","negated":0.1}]},
			{"name":"caf\u00e9","probability":"25%","adjectives":[{"word":"busy","probability":1}]}]}`,
	} {
		got, err := spec.Read(strings.NewReader(text))
		if diff := cmp.Diff(hotel(), got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestPhraseWrappedInsideBrackets(t *testing.T) {
	s, err := spec.Read(strings.NewReader(`reviews: 1
features:
  - name: remote
    probability: 1
    adjectives:
      - {probability: 1, synonyms: [&a simple, 5
          star], word: easy
          to
          use}
`))
	if err != nil {
		t.Fatal(err)
	}
	want := []spec.Adjective{{Word: "easy to use", Probability: 1, Synonyms: []string{"simple", "5 star"}}}
	if diff := cmp.Diff(want, s.Features[0].Adjectives); diff != "" {
		t.Error(diff)
	}
}

func TestBadSpecs(t *testing.T) {
	clean := saved(t, "hotel.yaml")
	edit := func(from, to string) string { return strings.Replace(clean, from, to, 1) }
	var keys strings.Builder
	for i := range 1000 {
		fmt.Fprintf(&keys, "k%d: 1\n", i)
	}
	bomb := "reviews: 1\nfeatures: [&f {name: a, probability: 1, adjectives: [&a {word: b, probability: 1, synonyms: [" +
		strings.Repeat("c, ", 999) + "c]}" + strings.Repeat(", *a", 1000) + "]}" + strings.Repeat(", *f", 1000) + "]"
	merges := "{<<: [&m0 {}"
	for i := range 60 {
		merges += fmt.Sprintf(", &m%d {<<: [*m%d, *m%d]}", i+1, i, i)
	}
	for _, c := range []struct{ text, want string }{
		{"", "line 1, column 1: the spec is empty"},
		{"# nothing\n\n", "the spec is empty"},
		{"\x89PNG\r\n", "line 1: not UTF-8"},
		{edit("room", "ro\x00om"), "line 4: a NUL byte"},
		{edit("room", `"ro\nom"`), `line 4, column 11: features[0].name: "ro\nom" has a control`},
		{edit("room", "ro\u202eom"), "control or invisible"},
		{edit("room", `""`), "line 4, column 11: features[0].name: is empty"},
		{edit("room", `"..."`), "no letter or digit"},
		{edit("room", strings.Repeat("o", 101)), "limit of 100 characters"},
		{edit("room", "[room]"), "features[0].name: must be a single value"},
		{edit("hotel", `"\t"`), "line 2, column 10: product:"},
		{edit("0.9", "-0.1"), "line 5, column 18: features[0].probability: must be from 0 to 1"},
		{edit("0.9", "90"), "not 90"},
		{edit("0.9", "NaN"), "line 5, column 18: features[0].probability: must be from 0 to 1 (or 0% to 100%), not NaN"},
		{edit("0.9", ".nan"), `line 5, column 18: features[0].probability: must be a number such as 0.25, 25% or 1/4, not ".nan"`},
		{edit("0.9", "1/0"), "not +Inf"},
		{edit("0.9", "0,9"), `not "0,9"`},
		{edit(" 0.9", ""), "features[0].probability: has no value"},
		{edit("negated: 0.1", "negated: true"), "line 10, column 70: features[0].adjectives[1].negated: must be a number"},
		{edit("0.5", "0.49"), `line 9, column 7: features[0].adjectives: the adjective probabilities of "room" sum to 0.99, not 1`},
		{strings.ReplaceAll(edit("0.9", "2"), "\n", " # note\r\n"), "line 5, column 18"},
		{edit("1000", "0"), "line 1, column 10: reviews: must be from 1"},
		{edit("1000", "1.5"), "line 1, column 10: reviews: must be a whole number"},
		{edit("1000", "10.000"), "plain digits"},
		{edit("1000", "1e30"), "must be a whole number"},
		{edit("reviews: 1000\n", ""), `line 1, column 1: the key "reviews" is missing`},
		{edit("    probability: 0.9\n", ""), `line 4, column 5: features[0]: the key "probability" is missing`},
		{edit("polarity", "polarty"), `line 9, column 41: features[0].adjectives[0]: unknown key: "polarty" is not one of word,`},
		{edit("negative", "bad"), `line 9, column 51: features[0].adjectives[0].polarity: "bad" is not one of positive,`},
		{edit("number: count", "kind: animal"), `line 7, column 11: features[0].kind: "animal" is not one of thing,`},
		{edit("number: count", "several: 2"), `features[0].several: must be true or false, not "2"`},
		{edit("number: count", "category: '?'"), `features[0].category: "?" has no letter`},
		{edit("word: busy", "word: busy, as: adverb"), `features[1].adjectives[0].as: "adverb" is not one of verb, noun`},
		{edit("0.5", "0.7"), `sum to 1.2, not 1; if a mention may state two opinions, give the feature "several: true"`},
		{edit("count", "many"), `line 7, column 13: features[0].number: "many" is not one of count,`},
		{edit("product", "reviews"), "line 2, column 1"},
		{edit("product", "Reviews"), `line 2, column 1: duplicate key "reviews"`},
		{edit("café", "Room"), `line 11, column 11: features[1].name: duplicate feature "Room"`},
		{edit("bedroom", "cafe\u0301"), `duplicate feature "café": it already names the feature "room"`},
		{edit("0.25", "0.25\n    synonyms: [bar, room]"), `line 13, column 21: features[1].synonyms[1]: duplicate synonym "room": it already names the feature "room"`},
		{edit("tiny", "clean"), `duplicate adjective "clean": it already names the adjective "small"`},
		{edit("[bedroom]", "bedroom"), "line 6, column 15: features[0].synonyms: must be a list"},
		{edit("busy, ", "busy\n        "), "line 15, column 9: not valid YAML or JSON"},
		{edit("room", "ro\x1bom"), "control or invisible"},
		{edit("[bedroom]", "[bedroom"), "not valid YAML or JSON"},
		{edit("- {word: busy, probability: 1}", "[]"), `feature "café" needs at least one adjective`},
		{edit("{word: busy, probability: 1}", "busy"), "line 14, column 9: features[1].adjectives[0]: expected a mapping"},
		{"reviews: 1\nfeatures: []", "line 2, column 11: features: needs at least one feature"},
		{"The room was small.", "line 1, column 1: expected a mapping"},
		{clean + "---\n" + clean, "a second YAML document"},
		{clean + "---\n---\n" + clean, "line 17, column 1: a second YAML document"},
		{"[" + strings.Repeat("- ", 1000), "nested too deeply"},
		{"&a {<<: *a}", `alias "a" has no complete anchor`},
		{bomb, "with its aliases expanded"},
		{merges + "]}", "with its aliases expanded"},
		{strings.Repeat("[", 1000), "line 1, column 21: nested too deeply"},
		{strings.Repeat("- ", 1000), "nested too deeply"},
		{keys.String(), `line 201, column 1: unknown key "k200"`},
		{strings.Repeat("-\n", 100_001), "limit of 100000 YAML tokens"},
		{strings.Repeat(" ", 2<<20), "limit of 1 MiB"},
	} {
		_, err := spec.Read(strings.NewReader(c.text))
		wantError(t, err, c.want)
	}
}

func TestSpecsBuiltInGoAreValidated(t *testing.T) {
	s := hotel()
	s.Features[1].Adjectives[0].Negated = math.NaN()
	_, err := spec.NewPlan(s, 1)
	wantError(t, err, "features[1].adjectives[0].negated: must be from 0 to 1")
	s.Product = " hotel"
	wantError(t, s.WriteYAML(new(bytes.Buffer)), "surplus spaces")
	_, err = spec.NewPlan(nil, 1)
	wantError(t, err, "nil")
}

// anySpec draws valid specs whose words are full of YAML's syntax.
func anySpec(t *rapid.T) *spec.Spec {
	word := rapid.OneOf(
		rapid.StringMatching(`[-'"#:,&*!|>%@?\[\]{}\\~.<é]{0,2}[a-c0-9]( ?[:,]?[-'"#\[\]{}\\a-c日]){0,3}`),
		rapid.SampledFrom([]string{"null", "off", "true", "1e3", "0x1f", "007", "2001-01-01", ".inf"}))
	share := rapid.Float64Range(0, 1)
	s := &spec.Spec{Reviews: rapid.IntRange(1, 2000).Draw(t, "reviews")}
	for _, name := range rapid.SliceOfNDistinct(word, 1, 4, strings.ToLower).Draw(t, "features") {
		f := spec.Feature{Name: name, Probability: share.Draw(t, "probability")}
		f.Kind = rapid.SampledFrom([]spec.Kind{"", spec.Person, spec.Name}).Draw(t, "kind")
		f.Category = rapid.OneOf(rapid.Just(""), word).Draw(t, "category")
		f.Several = rapid.Bool().Draw(t, "several")
		words := rapid.SliceOfNDistinct(word, 1, 5, strings.ToLower).Draw(t, "adjectives")
		left := 1.0
		for i, w := range words {
			a := spec.Adjective{Word: w, Probability: left, Negated: share.Draw(t, "negated"), Synonyms: []string{w + "z"}}
			a.As = rapid.SampledFrom([]spec.PartOfSpeech{"", spec.AsVerb, spec.AsNoun}).Draw(t, "as")
			if i < len(words)-1 {
				a.Probability *= share.Draw(t, "share")
			}
			left = max(left-a.Probability, 0)
			f.Adjectives = append(f.Adjectives, a)
		}
		s.Features = append(s.Features, f)
	}
	if err := s.Validate(); err != nil && strings.Contains(err.Error(), "two labellings") {
		t.Skip("the words happen to overlap")
	}
	return s
}

func roundTrip(s *spec.Spec) error {
	var file bytes.Buffer
	if err := s.WriteYAML(&file); err != nil {
		return err
	}
	got, err := spec.Read(bytes.NewReader(file.Bytes()))
	if diff := cmp.Diff(s, got); err != nil || diff != "" {
		return fmt.Errorf("%s\nread back with the error %w\n%s", &file, err, diff)
	}
	return nil
}

func TestWrittenSpecsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		if err := roundTrip(anySpec(t)); err != nil {
			t.Fatal(err)
		}
	})
}

func FuzzRead(f *testing.F) {
	f.Add(saved(f, "hotel.yaml"))
	f.Add("{reviews: &n 1, features: [{<<: {name: !!str a}, ? probability : *n, adjectives: [{word: \"b\", probability: 100%}]}]}")
	f.Add("%YAML 1.2\n---\nreviews: !!int &a\nproduct: |\n  b\n? features\n: - *a\n...\n")
	f.Fuzz(func(t *testing.T, text string) {
		s, err := spec.Read(strings.NewReader(text))
		if err == nil {
			err = roundTrip(s)
		}
		if _, placed := errors.AsType[*phraseloom.InputError](err); err != nil && !placed {
			t.Fatal(err)
		}
	})
}

func TestAStopAfterAWordIsDropped(t *testing.T) {
	s, err := spec.Read(strings.NewReader(`{reviews: 1, product: hotel., features: [{name: Acme Inc., probability: 1,
		synonyms: ["the firm,", U.S., Yahoo!], adjectives: [{word: good, probability: 1, synonyms: [fine...]}]}]}`))
	if err != nil {
		t.Fatal(err)
	}
	f := s.Features[0]
	got := slices.Concat([]string{s.Product, f.Name}, f.Synonyms, f.Adjectives[0].Synonyms)
	if want := []string{"hotel", "Acme Inc.", "the firm", "U.S.", "Yahoo!", "fine"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if s.Product = "hotel."; s.Validate() == nil {
		t.Error("a spec made in Go keeps its stop")
	}
}
