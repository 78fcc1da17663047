package morph_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/phraseloom/phraseloom/realize/morph"
)

// rows returns the rows of a table in testdata, less its header.
func rows(t *testing.T, name string) [][]string {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	var rows [][]string
	for line := range strings.Lines(string(text)) {
		rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
	}
	return rows[1:]
}

// sharedForms belong to two lemmas, so Lemma cannot give both back.
var sharedForms = map[string]bool{"ellipses": true, "worse": true, "less": true, "more": true, "most": true}

func TestInflect(t *testing.T) {
	for _, row := range slices.Concat(rows(t, "inflect.tsv"), rows(t, "further.tsv")) {
		lemma, tag, want := row[0], row[1], strings.Split(row[2], " | ")
		got := morph.Inflect(lemma, tag)
		if tag == "A" {
			got = morph.Article(lemma)
		} else if back := morph.Lemma(got, tag); back != lemma && !sharedForms[got] {
			t.Errorf("Lemma(%q, %s) = %q, want %q", got, tag, back, lemma)
		}
		if !slices.Contains(want, got) {
			t.Errorf("%s of %q = %q, want %q", tag, lemma, got, want)
		}
	}
}

func TestLemmaOfVariants(t *testing.T) {
	for _, row := range []string{
		"learnt VBD learn", "totalled VBD total", "installed VBD install", "travelled VBN travel", "'re VBP be", "Were VBD Be", "hath VBZ have", "WENT VBD GO",
		"goin' VBG go", "formulae NNS formula", "1980s NNS 1980", "Iraqis NNPS Iraqi", "virus NNS virus",
		"better RBR well", "elder JJR old", "need VBP need", "rooms NN rooms", "scriptwritten VBN scriptwrite",
	} {
		if f := strings.Fields(row); morph.Lemma(f[0], f[1]) != f[2] {
			t.Errorf("Lemma(%q, %s) = %q, want %q", f[0], f[1], morph.Lemma(f[0], f[1]), f[2])
		}
	}
}

func TestCountability(t *testing.T) {
	for want, nouns := range map[morph.Countability]string{
		morph.Count:      "room,rooms,hotel room,building,remote control,point of view,child,sheep,glorp,",
		morph.Mass:       "staff,Staff,front desk staff,luggage,software,acting,battery life,Wi-Fi,wifi,news,physics,customer service,spyware,politeness,decor",
		morph.Both:       "service,coffee,value for money,quality,glorping",
		morph.PluralOnly: "headphones,stairs,graphics,amenities,scissors,police,special effects,wireless earbuds",
	} {
		for noun := range strings.SplitSeq(nouns, ",") {
			if got := morph.CountabilityOf(noun); got != want {
				t.Errorf("%q is %v, want %v", noun, got, want)
			}
		}
	}
}

func TestIsPlural(t *testing.T) {
	for want, nouns := range map[bool]string{
		true:  "rooms,Rooms,children,police,people,menus,skis,APIs,criteria,points of view,sons-in-law,firemen,graphics,1980s",
		false: "room,news,lens,bus,glass,analysis,sheep,series,GPS,iOS,Thomas,specimen,box of nails,physics,staff,",
	} {
		for noun := range strings.SplitSeq(nouns, ",") {
			if morph.IsPlural(noun) != want {
				t.Errorf("IsPlural(%q) = %v", noun, !want)
			}
			if got := morph.Inflect(noun, "NNS"); want && got != noun {
				t.Errorf("the plural %q became %q", noun, got)
			}
		}
	}
}

// The lemma found for an invented word may not be the one meant, but it has that word as its form.
func TestLemmaIsConsistent(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		lemma := rapid.StringMatching(`(zl|vr|zn)[aiou](mp|nk|b|p|t|sh|rry|ke|be|x)`).Draw(t, "lemma")
		tag := rapid.SampledFrom(strings.Fields("NNS VBZ VBD VBN VBG JJR JJS")).Draw(t, "tag")
		if word := morph.Inflect(lemma, tag); word == lemma || morph.Inflect(morph.Lemma(word, tag), tag) != word {
			t.Fatalf("%s of %q is %q, whose lemma is %q", tag, lemma, word, morph.Lemma(word, tag))
		}
	})
}

func FuzzWords(f *testing.F) {
	for _, word := range []string{"", " ", "-", "a-", "-a", "x of ", "É", "\xff", "I", "ies", "ed", "re", "well-", "more ", "u'", "18", "Aes"} {
		f.Add(word)
	}
	f.Fuzz(func(t *testing.T, word string) {
		for _, tag := range strings.Fields("NNS VBP VBZ VBD VBN VBG JJR RBS") {
			for _, got := range []string{morph.Inflect(word, tag), morph.Lemma(word, tag)} {
				if (got == "") != (word == "") || utf8.ValidString(word) && !utf8.ValidString(got) {
					t.Errorf("%q as %s gave %q", word, tag, got)
				}
			}
		}
		if morph.Article(word) == "" || morph.CountabilityOf(word) == morph.PluralOnly && !morph.IsPlural(word) {
			t.Errorf("%q is inconsistent", word)
		}
	})
}
