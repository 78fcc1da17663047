package imitate_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/phraseloom/phraseloom/grammar/imitate"
	"github.com/phraseloom/phraseloom/grammar/text"
	"github.com/phraseloom/phraseloom/internal/testenv"
	"github.com/phraseloom/phraseloom/internal/textio"
	"github.com/phraseloom/phraseloom/realize/morph"
)

// The story and the recipes are model-written.
const storyPath, recipesPath = "../../examples/imitate/sample.txt", "testdata/recipes.txt"

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func learn(source string) *imitate.Model {
	return must(imitate.Learn(context.Background(), source, imitate.Options{}))
}

var (
	storyText   = must(textio.ReadFile(storyPath))
	recipesText = must(textio.ReadFile(recipesPath))
	story       = sync.OnceValue(func() *imitate.Model { return learn(storyText) })
	recipes     = sync.OnceValue(func() *imitate.Model { return learn(recipesText) })
)

func write(m *imitate.Model, request imitate.Request, n int) []string {
	return draw(must(m.NewWriter(context.Background(), request)), 1, n)
}

func draw(w *imitate.Writer, seed uint64, n int) []string {
	var sentences []string
	for sentence, err := range w.Sentences(rand.New(rand.NewPCG(seed, 0))) {
		if errors.Is(err, imitate.ErrTooShort) {
			break // the text is used up
		}
		if sentences = append(sentences, must(sentence, err)); len(sentences) == n {
			break
		}
	}
	return sentences
}

var wordPattern = regexp.MustCompile(`[\pL\pN]+(?:'[\pL\pN]+)*`)

func words(s string) []string {
	return wordPattern.FindAllString(strings.ReplaceAll(strings.ToLower(s), "’", "'"), -1)
}

// copies reports whether s shares more than limit words in a row with source, by plain search.
func copies(s, source string, limit int) bool {
	for w := words(s); len(w) > limit; w = w[1:] {
		if strings.Contains(source, " "+strings.Join(w[:limit+1], " ")+" ") {
			return true
		}
	}
	return false
}

func flatten(source string) string { return " " + strings.Join(words(source), " ") + " " }

func TestRequestsAreMetExactly(t *testing.T) {
	vocabulary, flat, own := words(storyText), flatten(storyText), map[string]bool{}
	for s := range text.Sentences(storyText) {
		own[flatten(storyText[s.Start:s.End])] = true
	}
	rapid.Check(t, func(t *rapid.T) {
		r := imitate.Request{
			MinWords: rapid.IntRange(5, 14).Draw(t, "min"),
			MaxCopy:  rapid.SampledFrom([]int{4, 6}).Draw(t, "copy"),
			Require:  rapid.SliceOfN(rapid.SampledFrom(vocabulary), 0, 1).Draw(t, "contains"),
			Fidelity: rapid.SampledFrom([]imitate.Fidelity{0, 0, 0, imitate.FreeGrammar, imitate.SplitGrammar}).Draw(t, "fidelity"),
		}
		r.MaxWords = r.MinWords + rapid.IntRange(0, 6).Draw(t, "range")
		w, err := story().NewWriter(context.Background(), r)
		if err != nil {
			t.Fatal(err)
		}
		for _, s := range draw(w, rapid.Uint64().Draw(t, "seed"), 5) {
			got := words(s)
			if len(got) < r.MinWords || len(got) > r.MaxWords || copies(s, flat, r.MaxCopy) || own[flatten(s)] ||
				len(r.Require) > 0 && !slices.Contains(got, r.Require[0]) {
				t.Fatalf("%q does not meet %+v", s, r)
			}
		}
	})
}

func TestSeveralRequiredWords(t *testing.T) {
	for _, s := range write(story(), imitate.Request{Require: []string{"LANTERN", "cat", "Tobias", "cat"}, MinWords: 12, MaxWords: 12}, 20) {
		if w := words(s); len(w) != 12 || !slices.Contains(w, "lantern") || !slices.Contains(w, "cat") || !slices.Contains(w, "tobias") {
			t.Errorf("got %q", s)
		}
	}
}

func TestSurfaceIsRight(t *testing.T) {
	wrongGender := regexp.MustCompile(`^(Martha|She) (warmed|lit|took off|fell on|waved|opened) his |^(Tobias|He) (shook|put on) her `)
	wrongCase := regexp.MustCompile(`(?i)^“?(him|them|me|us) |\b(at|to|with|of) (he|she|they|we|I)\b|\b(I|you|we|they) (has|is)\b`)
	for fidelity := imitate.PhrasesAndWords; fidelity <= imitate.SameTrees; fidelity++ {
		for _, s := range write(story(), imitate.Request{Fidelity: fidelity}, 500) {
			if wrongGender.MatchString(s) || wrongCase.MatchString(s) || strings.Count(s, "“") != strings.Count(s, "”") {
				t.Errorf("fidelity %d: %q", fidelity, s)
			}
			for w := words(s); len(w) > 1; w = w[1:] {
				if (w[0] == "a" || w[0] == "an") && w[0] != morph.Article(w[1]) {
					t.Errorf("fidelity %d: wrong article in %q", fidelity, s)
				}
			}
		}
	}
}

func TestWhatIsNotProseStaysOut(t *testing.T) {
	noisy := storyText + "\nTHE ZEBRA\n\n[1] The zebra was sold in the market. The zebra was\nvery old.\n\n" +
		"We know that the zebra is x^2 + 1.\n\nThe zebra (who was old ran away.\n"
	m, want := learn(noisy), story().Report()
	want.Headings, want.Footnotes, want.Formulas, want.Doubtful = want.Headings+1, 2, 1, want.Doubtful+1
	if diff := cmp.Diff(want, m.Report()); diff != "" {
		t.Error(diff)
	}
	if all := strings.Join(write(m, imitate.Request{Fidelity: imitate.PhrasesAndWords}, 1000), " "); strings.Contains(all, "zebra") {
		t.Error("a word of the left-out sentences was used")
	}
	if s := write(m, imitate.Request{Require: []string{"zebra"}}, 1)[0]; !slices.Contains(words(s), "zebra") {
		t.Errorf("got %q, which lacks the required word", s)
	}
}

func TestLicenceStaysOut(t *testing.T) {
	const header = "The Project Gutenberg eBook of The Light\n\nThis eBook is for the use of anyone. You may copy it.\n\n" +
		"*** START OF THE PROJECT GUTENBERG EBOOK THE LIGHT ***\n\nProduced by volunteers.\n\n"
	const licence = "\n*** END OF THE PROJECT GUTENBERG EBOOK THE LIGHT ***\n\nYou may charge a fee.\n\nProject Gutenberg needs donations.\n\n"
	m, want := learn(recipesText+"\n"+header+storyText+licence+header+recipesText+licence), learn(recipesText+"\n"+storyText+"\n"+recipesText)
	if got := m.Report(); got.Licences != 16 || got.Headings != want.Report().Headings || got.Doubtful != want.Report().Doubtful {
		t.Errorf("got %v", got)
	}
	if diff := cmp.Diff(write(want, imitate.Request{}, 50), write(m, imitate.Request{}, 50)); diff != "" {
		t.Error(diff)
	}
}

func TestMarkupHidesNoCopy(t *testing.T) {
	marked := strings.NewReplacer("’", "&rsquo;", ", ", ",[12] ", " the ", " the[3] ").Replace(storyText)
	for _, s := range write(learn(marked), imitate.Request{MaxCopy: 4}, 300) {
		if copies(s, flatten(storyText), 4) {
			t.Errorf("%q is copied", s)
		}
	}
}

func TestNoSentenceComesTwice(t *testing.T) {
	w, seen := must(story().NewWriter(t.Context(), imitate.Request{})), map[string]bool{}
	var last error
	for s, err := range w.Sentences(rand.New(rand.NewPCG(1, 2))) {
		if last = err; seen[flatten(s)] {
			t.Fatalf("%q came twice", s)
		}
		seen[flatten(s)] = true
	}
	if !errors.Is(last, imitate.ErrTooShort) || !strings.Contains(last.Error(), "used up") || len(seen) < 100 {
		t.Errorf("after %d sentences: %v", len(seen), last)
	}
}

func TestBadInputIsRefused(t *testing.T) {
	for want, source := range map[string]string{"line 2: not UTF-8": "Yes.\nIt wasn\x92t.", "limit of 16 MiB": strings.Repeat("a ", imitate.MaxText/2+1)} {
		if _, err := imitate.Learn(t.Context(), source, imitate.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	w := must(story().NewWriter(t.Context(), imitate.Request{}))
	_, blending := imitate.Blend([]*imitate.Model{nil}, []float64{1})
	_, sentence := w.Sentence(nil)
	_, paragraph := w.Paragraph(nil, 2)
	if blending == nil || sentence == nil || paragraph == nil {
		t.Errorf("nil was accepted: %v, %v, %v", blending, sentence, paragraph)
	}
}

func TestLineEndsAndMarksDoNotMatter(t *testing.T) {
	saved := learn("\ufeff" + strings.ReplaceAll(storyText, "\n", "\r\n"))
	if diff := cmp.Diff(write(story(), imitate.Request{}, 20), write(saved, imitate.Request{}, 20)); diff != "" {
		t.Error(diff)
	}
}

// share returns the share of the sentences' words, of those that only one of the texts has, that
// are from the recipes.
func share(sentences []string) float64 {
	inStory, inRecipes := flatten(storyText), flatten(recipesText)
	var fromRecipes, telling float64
	for _, word := range words(strings.Join(sentences, " ")) {
		if s, r := strings.Contains(inStory, " "+word+" "), strings.Contains(inRecipes, " "+word+" "); s != r {
			if telling++; r {
				fromRecipes++
			}
		}
	}
	return fromRecipes / telling
}

func TestWithWords(t *testing.T) {
	sentences := write(story().WithWords(recipes()), imitate.Request{}, 200)
	if got := share(sentences); got < 0.5 {
		t.Errorf("%.2f of the telling words are the donor's", got)
	}
	inStory, inRecipes := flatten(storyText), flatten(recipesText)
	for _, s := range sentences {
		if copies(s, inStory, 6) || copies(s, inRecipes, 6) {
			t.Errorf("%q copies a source", s)
		}
	}
}

func TestBlendFollowsItsWeights(t *testing.T) {
	for _, want := range []float64{0, 0.25, 0.75, 1} {
		blend := must(imitate.Blend([]*imitate.Model{story(), recipes()}, []float64{4 - 4*want, 4 * want}))
		w, rng := must(blend.NewWriter(t.Context(), imitate.Request{})), rand.New(rand.NewPCG(1, 2))
		var sentences []string
		for range 300 {
			sentences = append(sentences, must(w.Sentence(rng)))
		}
		if got := share(sentences); math.Abs(got-want) > 0.15 {
			t.Errorf("the recipes have a weight of %.2f and %.2f of the words", want, got)
		}
	}
	for _, weights := range [][]float64{{1}, {0, 0}, {-1, 2}, {math.NaN(), 1}, {math.Inf(1), 1}} {
		if _, err := imitate.Blend([]*imitate.Model{story(), recipes()}, weights); err == nil {
			t.Errorf("weights %v were accepted", weights)
		}
	}
}

func TestScore(t *testing.T) {
	noTobias := func(s string) float64 {
		if strings.Contains(s, "Tobias") {
			return math.Inf(-1)
		}
		return float64(len(s))
	}
	plain, scored := strings.Join(write(story(), imitate.Request{}, 50), " "), strings.Join(write(story(), imitate.Request{Score: noTobias}, 50), " ")
	if strings.Contains(scored, "Tobias") || len(scored) <= len(plain) {
		t.Errorf("the scorer was not followed: %s", scored)
	}
	w := must(story().NewWriter(t.Context(), imitate.Request{Score: func(string) float64 { return math.NaN() }}))
	if _, err := w.Sentence(rand.New(rand.NewPCG(1, 2))); !errors.Is(err, imitate.ErrImpossible) {
		t.Errorf("a scorer that refuses everything: got %v", err)
	}
}

func TestParagraphDoesNotCopyAcrossSentences(t *testing.T) {
	w, flat := must(story().NewWriter(t.Context(), imitate.Request{MaxCopy: 4, MaxWords: 8})), flatten(storyText)
	rng := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		paragraph := must(w.Paragraph(rng, 6))
		if n := len(words(paragraph)); copies(paragraph, flat, 4) || n < 6*5 || n > 6*8 {
			t.Fatalf("got %q", paragraph)
		}
	}
}

func TestErrorsNameTheirCause(t *testing.T) {
	for _, source := range []string{"", "It rained. We left.", strings.Repeat("word ", 400), strings.Repeat("The cat sat on the mat. ", 30)} {
		m, err := imitate.Learn(t.Context(), source, imitate.Options{})
		if err == nil {
			_, err = m.NewWriter(t.Context(), imitate.Request{})
		}
		if !errors.Is(err, imitate.ErrTooShort) {
			t.Errorf("%.20q: got %v", source, err)
		}
	}
	for want, r := range map[string]imitate.Request{
		"more than the greatest": {MinWords: 9, MaxWords: 8},
		"outside the range":      {MaxWords: 101},
		"from 1 to 31":           {MaxCopy: -1},
		"from 1 to 6":            {Fidelity: 7},
		`the word "zebra"`:       {Require: []string{"zebra"}},
		"no letter":              {Require: []string{"?"}},
		"the limit is 6":         {Require: strings.Fields("a b c d e f g")},
		"none of 1 to 1 words":   {MaxWords: 1, Require: []string{"cat", "boat"}},
	} {
		if _, err := story().NewWriter(t.Context(), r); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", r, err, want)
		}
	}
}

func TestCancel(t *testing.T) {
	testenv.CheckLeaks(t)
	ctx, cancel := context.WithCancel(t.Context())
	_, err := imitate.Learn(ctx, strings.Repeat(storyText, 50), imitate.Options{Progress: func(_, _ int) { cancel() }})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("Learn: got %v", err)
	}
	if _, err := story().NewWriter(ctx, imitate.Request{MaxCopy: 9}); !errors.Is(err, context.Canceled) {
		t.Errorf("NewWriter: got %v", err)
	}
	if _, err := story().NewWriter(t.Context(), imitate.Request{MaxCopy: 9}); err != nil {
		t.Errorf("NewWriter after a cancelled one: %v", err)
	}
}

func TestSharing(t *testing.T) {
	m := story().WithWords(story())
	shared := must(story().NewWriter(t.Context(), imitate.Request{}))
	got := make([][]string, 4)
	var group sync.WaitGroup
	for i := range got {
		group.Go(func() { got[i] = append(write(m, imitate.Request{}, 20), draw(shared, 1, 50)...) })
	}
	group.Wait()
	for _, other := range got[1:] {
		if diff := cmp.Diff(got[0], other); diff != "" {
			t.Error(diff)
		}
	}
}
