package en

import (
	"os"
	"strings"
	"testing"

	"github.com/phraseloom/phraseloom/casecheck"
	"github.com/phraseloom/phraseloom/grammar/text"
	"github.com/phraseloom/phraseloom/grammar/tree"
)

// describe writes "verb case:noun ...", with ? for an open clause and + for a complement.
func describe(clauses []casecheck.Clause) string {
	var all []string
	for _, c := range clauses {
		s := c.Verb
		for _, a := range c.Arguments {
			s += " " + a.Case + ":" + a.Noun + a.Class
		}
		if c.Open {
			s += " ?"
		}
		if c.Complement {
			s += " +"
		}
		all = append(all, s)
	}
	return strings.Join(all, "; ")
}

func mustParse(t *testing.T, penn string) *tree.Tree {
	t.Helper()
	parsed, err := tree.Parse(penn)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func TestClauses(t *testing.T) {
	for _, c := range [][2]string{
		{"(S (NP (NNP Ann)) (VP (VBZ has) (VP (VBN given) (NP (PRP him)) (NP (NNS books)))))", "give nsubj:Ann<name> iobj:he obj:book"},
		{"(S (NP (PRP It)) (VP (VBD was) (VP (VBN eaten) (PP (IN by) (NP (NNS mice))) (PP (IN in) (NP (NN 1990))))))", "eat obj:it nsubj:mouse in:1990<year> ?"},
		{"(S (NP (PRP He)) (VP (VBD was) (VP (VBN laughed) (PP (IN at)))))", "laugh at:he ?"},
		{"(S (NP (PRP We)) (VP (VBD fled) (PP (IN from))))", "flee nsubj:we from:"},
		{"(S (NP (PRP We)) (VP (VBD ran) (PP (IN out) (PP (IN of) (NP (NN town)))) (NP-TMP (NN today))))", "run nsubj:we out of:town ?"},
		{"(S (NP (PRP We)) (VP (VBD ate) (NP (NP (DT a) (NN lot)) (PP (IN of) (NP (NN rice))))))", "eat nsubj:we obj:rice"},
		{"(NP (NP (DT the) (NN man)) (SBAR (WHNP (WP who)) (S (VP (VBD left)))))", "leave nsubj:man"},
		{"(NP (NP (DT the) (NN book)) (SBAR (WHNP (WDT that)) (S (NP (PRP I)) (VP (VBD read)))))", "read nsubj:i ?"},
		{"(NP (NP (NNS letters)) (VP (VBN written) (PP (IN in) (NP (NN ink)))))", "write obj:letter in:ink ?"},
		{"(S (NP (PRP I)) (VP (VP (VBD read)) (CC and) (VP (VBD wrote) (NP (NNS books)))))", "read nsubj:i ?; write nsubj:i obj:book"},
		{"(S (NP (PRP I)) (VP (VBP want) (S (NP (PRP her)) (VP (TO to) (VP (VB go))))))", "want nsubj:i obj:she +; go nsubj:she"},
		{"(S (NP (PRP I)) (VP (VBD insisted) (PP (IN on) (S (VP (VBG paying))))))", "insist nsubj:i on:paying<act>; pay ?"},
		{"(S (NP (PRP I)) (VP (VBD looked) (IN for) (DT the) (NN key)))", "look nsubj:i for:key"},
		{"(S (NP (PRP It)) (VP (VBZ looks) (SBAR-ADV (IN like) (S (NP (PRP he)) (VP (VBD won))))))", "look nsubj:it +; win nsubj:he"},
		{"(SBAR (IN As) (S (NP (PRP I)) (VP (VBD said))))", "say nsubj:i ?"},
		{"(S (NP (PRP It)) (VP (VBZ is) (NP (NN tea))))", ""},
	} {
		if got := describe(Clauses(mustParse(t, c[0]), nil)); got != c[1] {
			t.Errorf("%s:\n got %s\nwant %s", c[0], got, c[1])
		}
	}
}

func TestParaphraseTakesTheShapeOfItsSource(t *testing.T) {
	read := func(penn string) parsed {
		root := mustParse(t, penn)
		return parsed{root, text.Tokens(strings.Join(root.Words(), " "))}
	}
	source := read("(S (NP (PRP It)) (VP (VBZ consists) (PP (IN of) (NP (DT a) (NN part)))))")
	for _, c := range [][2]string{
		{"(NP (NP (PRP It) (NNS comprises)) (PP (IN of) (NP (DT a) (NN part))))", "comprise nsubj:it of:part"},
		{"(X (PRP It) (VBD consisted) (IN of) (DT a) (NN part))", "consist nsubj:it of:part"},
		{"(X (PRP It) (VBZ consists) (IN of) (DT an) (VB act))", "consist nsubj:it of:act"},
		{"(S (NP (PRP It)) (VP (VBZ has) (NP (RB only) (DT a) (NN part))))", "have nsubj:it obj:part"},
	} {
		if got := describe(read(c[0]).shapedLike(source, source.clauses()).clauses()); got != c[1] {
			t.Errorf("%s:\n got %s\nwant %s", c[0], got, c[1])
		}
	}
}

func TestDefaultNamesEachKindOfFault(t *testing.T) {
	for sentence, want := range map[string]casecheck.Kind{
		"She listened to the radio.":         "",
		"She listened the radio.":            casecheck.WrongCase,
		"She drank the theory.":              casecheck.WrongNoun,
		"She resembled.":                     casecheck.Missing,
		"He laughed.\tHe laughed the table.": casecheck.Surplus,
	} {
		r, err := Default().Check(sentence)
		if source, paraphrase, ok := strings.Cut(sentence, "\t"); ok {
			r, err = Default().CheckParaphrase(source, paraphrase)
		}
		var worst casecheck.Finding
		for _, f := range r.Findings {
			if f.Verdict == casecheck.Wrong && f.ErrorScore > worst.ErrorScore {
				worst = f
			}
		}
		if err != nil || worst.Kind != want {
			t.Errorf("%s: got %+v, %v; want %q", sentence, r, err, want)
		}
	}
}

func FuzzCheckParaphrase(f *testing.F) {
	f.Add("They comply with the rules.", "They obey with the rules.")
	f.Add("A b. C", "An &amp;. C")
	f.Fuzz(func(t *testing.T, source, paraphrase string) {
		r, _ := Default().CheckParaphrase(source, paraphrase)
		for _, finding := range r.Findings {
			for _, s := range []casecheck.Span{finding.VerbSpan, finding.CaseSpan, finding.NounSpan} {
				if s.Start > s.End || s.End > len(paraphrase) {
					t.Errorf("%v is outside %q", s, paraphrase)
				}
			}
		}
	})
}

func flagged(t *testing.T, sentences []string) (wrong []string) {
	t.Helper()
	for _, sentence := range sentences {
		if r, err := Default().Check(sentence); err != nil {
			t.Fatal(err)
		} else if r.Verdict == casecheck.Wrong {
			wrong = append(wrong, sentence)
		}
	}
	return wrong
}

func TestOrdinarySentencesAreSeldomFlagged(t *testing.T) {
	data, err := os.ReadFile("testdata/ordinary.txt")
	if err != nil {
		t.Fatal(err)
	}
	sentences := strings.Split(strings.TrimSpace(string(data)), "\n")[1:]
	if wrong := flagged(t, sentences); 25*len(wrong) > len(sentences) {
		t.Errorf("more than 4%% are flagged: %q", wrong)
	}
}

// These share a verb or noun with the model's labelled errors, or have an argument out of its place.
func TestLookalikesOfErrorsPass(t *testing.T) {
	if wrong := flagged(t, []string{
		"She dressed the baby.",
		"She dressed the child.",
		"She dressed her daughter.",
		"The nurse dressed the wound.",
		"He moved the lamp.",
		"It looks like he will win.",
		"As the word suggests, he left.",
	}); wrong != nil {
		t.Errorf("flagged %q", wrong)
	}
}
