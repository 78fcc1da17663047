package syntax

import (
	"slices"
	"strings"
	"testing"

	"github.com/phraseloom/phraseloom/grammar/tree"
)

func analyze(t *testing.T, penn ...string) *Text {
	trees, err := tree.ReadAll(strings.NewReader(strings.Join(penn, "\n")))
	if err != nil {
		t.Fatal(err)
	}
	text, err := NewText(t.Context(), trees, nil)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// keysOf returns the keys of the outermost phrase with the given words.
func keysOf(t *testing.T, text *Text, words string) []*phraseClass {
	var found *Node
	for _, s := range text.sentences {
		for n := range s.Top.All() {
			if found == nil && strings.TrimSpace(n.wording()) == words {
				found = n
			}
		}
	}
	if found == nil {
		t.Fatalf("no phrase %q", words)
	}
	return found.phrases
}

func clause(subject, vp string) string { return "(S (NP " + subject + ") (VP " + vp + ") (. .))" }

func TestPhrasesThatMustStay(t *testing.T) {
	for words, penn := range map[string]string{
		"gave him":      clause("(PRP We)", "(VBD saw) (NP (NP (DT the) (NN hat)) (SBAR (WHNP (WDT which)) (S (NP (PRP she)) (VP (VBD gave) (NP (PRP him))))))"),
		"was so cold":   "(S (NP (PRP It)) (VP (VBD was) (ADJP (RB so) (JJ cold))) (, ,) (SBAR (IN that) (S (NP (PRP we)) (VP (VBD froze)))) (. .))",
		"'m cold":       clause("(PRP I)", "(VBP 'm) (ADJP (JJ cold))"),
		"said to Tom":   clause("(PRP She)", "(VBD said) (PP (TO to) (NP (NNP Tom)))"),
		"will he bring": clause("(DT The) (NN meek)", "(MD will) (NP (PRP he)) (VP (VB bring))"),
		"was unaware":   "(S (PP (IN Of) (NP (DT this))) (NP (PRP she)) (VP (VBD was) (ADJP (JJ unaware))) (. .))",
		"like the plan": "(S (NP (PRP You)) (VP (VBP like) (NP (DT the) (NN plan))) (, ,) (SQ (VBP do) (NP (PRP you))) (. ?))",
	} {
		if keys := keysOf(t, analyze(t, penn), words); keys != nil {
			t.Errorf("%q can be replaced, as one of %d classes", words, len(keys))
		}
	}
}

func TestWhichPhrasesStandForEachOther(t *testing.T) {
	text := analyze(t,
		clause("(PRP He)", "(VBD lit) (NP (DT the) (NN lamp))"),
		clause("(PRP She)", "(VBD fed) (NP (DT the) (NN cat))"),
		clause("(PRP She)", "(VBZ feeds) (NP (DT the) (NN cat))"),
		clause("(PRP She)", "(VBD hurt) (NP (PRP herself))"),
		clause("(PRP She)", "(VBD was) (NP (DT a) (NN poet))"),
		clause("(DT The) (NN wind)", "(VBD shook) (NP (DT the) (NN door))"),
		clause("(PRP He)", "(RB never) (VBD ate) (NP (DT any) (NN fish))"),
		clause("(PRP He)", "(VBD lit) (NP (DT the) (NN fire))"),
	)
	share := func(a, b string) bool {
		return slices.ContainsFunc(keysOf(t, text, a), func(key *phraseClass) bool { return slices.Contains(keysOf(t, text, b), key) })
	}
	for other, want := range map[string]bool{
		"fed the cat": true, "feeds the cat": false, "hurt herself": false, "was a poet": false, "shook the door": false, "never ate any fish": false,
	} {
		if share("lit the lamp", other) != want {
			t.Errorf("%q stands for \"lit the lamp\": want %v", other, want)
		}
	}
	if !share("the lamp", "the fire") || share("the lamp", "the cat") {
		t.Error("an object should stand only for others of its own verb")
	}
}

func TestGenderIsLearned(t *testing.T) {
	text := analyze(t,
		clause("(NNP Kim)", "(VBD hurt) (NP (PRP himself))"),
		clause("(NNP Lee)", "(VBD lost) (NP (PRP$ her) (NN hat))"),
		clause("(NNP Mrs.) (NNP Ash)", "(VBD left)"),
		clause("(NNP Pat)", "(VBD saw) (NP (PRP him))"),
		clause("(NNP Jo)", "(VBD left)"), clause("(PRP She)", "(VBD ran)"),
	)
	for name, want := range map[string]string{"kim": male, "lee": female, "ash": female, "mrs. ash": female, "pat": "", "jo": female} {
		if got := text.cast.referent(name); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}
