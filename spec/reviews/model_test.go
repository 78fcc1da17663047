package reviews

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/phraseloom/phraseloom/spec/reviews/internal/frame"
)

func learn(corpus string) (*Model, error) {
	return Learn(context.Background(), strings.NewReader(corpus), LearnOptions{})
}

func campsite() string { return string(must(os.ReadFile("testdata/campsite.txt"))) }

func TestLearnCutsFrames(t *testing.T) {
	var done, total int
	m := must(Learn(context.Background(), strings.NewReader(campsite()), LearnOptions{Progress: func(d, n int) { done, total = d, n }}))
	if done != 16 || total != 16 {
		t.Errorf("progress ended at %d of %d", done, total)
	}
	for _, c := range []struct {
		kind           frame.Kind
		binding, frame string
		want           bool
	}{
		{frame.Name, frame.Free, "campsite", true},
		{frame.Story, frame.Past, "stayed at {P} {:stay/past}", true},
		{frame.Setting, "stay/past/duration", "for three nights", true},
		{frame.Predicative, "road/singular/noisy", "{F} {F:be} {A} at night", true},
		{frame.Predicative, "shower/plural/clean", "{F} {F:be} always {A}", true},
		{frame.Opinion, "staff", "not helpful", true},
		{frame.Predicative, frame.Free, "{F} {F:be} always {A}", false}, // "the room was always small"
		{frame.Story, frame.Past, "tried {it} {:try/past}", false},      // the corpus has scenes enough
	} {
		if got := m.tables.Weight(c.kind, c.binding, c.frame) > 0; got != c.want {
			t.Errorf("has %s %q %q: %v, want %v", c.kind, c.binding, c.frame, got, c.want)
		}
	}
}

func TestLearnTakesOnlyAssertedOpinions(t *testing.T) {
	m := must(learn("The bed was soft. If the room was quiet, we would stay. We asked for a large room. Was the room clean? We kept the room tidy."))
	if got := m.tables.Entries(frame.Opinion, "room"); got != nil {
		t.Errorf("opinions of the room: %v", got)
	}
	if err := checkLabels(readSpec("hotels", 1), must(m.Generator(readSpec("hotels", 1), Options{})).Review(0)); err != nil {
		t.Error(err)
	}
}

func TestLearnReadsFilesAsSaved(t *testing.T) {
	saved := "\ufeff" + strings.ReplaceAll(campsite(), "\n", "\r\n\r\n")
	if diff := cmp.Diff(must(learn(campsite())).tables, must(learn(saved)).tables); diff != "" {
		t.Error(diff)
	}
}

func TestLearnRefusesBadCorpora(t *testing.T) {
	for corpus, want := range map[string]string{
		"":                          "empty",
		" \n\n":                     "empty",
		"Fine.\nPK\x03\x04\x00\x00": "line 2: a NUL byte",
		"12 34\nWe left at noon.":   "nothing to learn from",
	} {
		if _, err := learn(corpus); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", corpus, err, want)
		}
	}
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	if _, err := Learn(ctx, strings.NewReader(campsite()), LearnOptions{}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v", err)
	}
}

func TestSavedModelOpensWhole(t *testing.T) {
	m := must(LoadFile("testdata/campsite-v1.model"))
	var saved bytes.Buffer
	if err := m.Save(&saved); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(m.tables, must(Load(&saved)).tables); diff != "" {
		t.Error(diff)
	}
	var got strings.Builder
	for r := range must(m.Generator(readSpec("hotels", 25), Options{Seed: 1})).All() {
		fmt.Fprintln(&got, r.Text)
	}
	if diff := cmp.Diff(string(must(os.ReadFile("testdata/campsite-seed1.txt"))), got.String()); diff != "" {
		t.Error(diff)
	}
}

func TestDraftNeedsACorpus(t *testing.T) {
	if _, err := Default().Draft(5); err == nil {
		t.Error("the default model drafted a spec")
	}
}

// FuzzModel puts arbitrary frames behind a valid checksum.
func FuzzModel(f *testing.F) {
	f.Add("predicative", "", "{F} {F:seem} {A} {C}", 5.0)
	f.Add("setting", "date", "{:date} {:date}", 1e9)
	f.Add("sentence", "", "{only:past} but {Sing} {C} {S}", 1e9)
	f.Add("story", "past", "{it}", 1e9)
	f.Add("form", "room", "{N} {P}", 1e9)
	f.Add("name", "", "", 1e9)
	base := frame.Tables{}
	base.Merge(must(LoadFile("testdata/campsite-v1.model")).tables, func(key frame.Key, e frame.Entry) bool {
		return e.Weight > 4 || key.Kind == frame.Story
	})
	s := readSpec("hotels", 20)
	f.Fuzz(func(t *testing.T, kind, binding, text string, weight float64) {
		var saved bytes.Buffer
		if err := (&Model{frame.Tables{{Kind: frame.Kind(kind), Binding: binding}: {text: weight}}}).Save(&saved); err != nil {
			t.Fatal(err)
		}
		m, err := Load(&saved)
		if err != nil {
			return
		}
		m.tables.Merge(base, func(frame.Key, frame.Entry) bool { return true })
		_, _ = m.Draft(3)
		g, err := m.Generator(s, Options{})
		if err != nil {
			t.Fatal(err)
		}
		for r := range g.All() {
			for _, o := range r.Opinions {
				if got := r.Text[o.FeatureSpan.Start:o.FeatureSpan.End]; got != o.FeatureText {
					t.Fatalf("%q: span holds %q", r.Text, got)
				}
			}
		}
	})
}

func TestScenesAreWellFormed(t *testing.T) {
	m := must(learn("The soup was hot.\nI have ate here twice.\nWe have eaten here three times.\n" +
		"I have been eating here for two years."))
	var text strings.Builder
	for r := range must(m.Generator(readSpec("hotels", 3000), Options{})).All() {
		fmt.Fprintln(&text, r.Text)
	}
	if !strings.Contains(text.String(), "have eaten here") {
		t.Error("the corpus's scene was never told")
	}
	wrong := regexp.MustCompile(`.*(have ate|been eating here (twice|three)|(not|n't) [a-z ]+(as well|, too)\.|, which [a-z ]+, though|this this|After [^,]* after |When (I|we) (just|recently)|[Ww]e [a-z]+ it (with|for) my|and I [a-z]+ it with|our (wife|husband)).*`)
	if line := wrong.FindString(text.String()); line != "" {
		t.Error(line)
	}
}
