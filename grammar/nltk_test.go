package grammar_test

import (
	"math"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/phraseloom/phraseloom/grammar"
)

// nltk runs testdata/nltk_check.py on a grammar's text, or skips the test where NLTK is missing.
func nltk(t *testing.T, text string, args ...string) string {
	for _, python := range []string{"python3", "/usr/bin/python3"} {
		if exec.Command(python, "-c", "import nltk").Run() == nil {
			cmd := exec.Command(python, append([]string{"-X", "utf8", "testdata/nltk_check.py"}, args...)...)
			cmd.Stdin, cmd.Stderr = strings.NewReader(text), os.Stderr
			return string(must(cmd.Output()))
		}
	}
	t.Skip("needs NLTK: apt-get install python3-nltk")
	return ""
}

func TestQualityNLTKReadsOurGrammarsAndWeReadItsOwn(t *testing.T) {
	g := must(grammar.Induce(treebank(t, "gum-train"), grammar.Options{Parents: 1}))
	same(t, written(read(nltk(t, written(g.WriteCFG), "cfg")).WriteCFG), written(g.WriteCFG))
	got, want := probabilities(read(nltk(t, written(g.WritePCFG), "pcfg"))), probabilities(g)
	for rule, p := range want {
		if len(got) != len(want) || math.Abs(got[rule]/p-1) > 1e-4 { // NLTK prints six digits
			t.Fatalf("%s came back with %v, want %v", rule, got[rule], p)
		}
	}
	t.Logf("%d rules came back", len(want))
}

func TestQualityBestParsesMatchNLTK(t *testing.T) {
	bank := treebank(t, "gum-train")[:150]
	g := must(grammar.Induce(bank, grammar.Options{}))
	var sentences []string
	for _, tr := range bank {
		if words := tr.Words(); len(words) <= 8 && len(sentences) < 8 {
			sentences = append(sentences, strings.Join(words, " "))
		}
	}
	scores := strings.Fields(nltk(t, written(g.WritePCFG), append([]string{"parse"}, sentences...)...))
	same(t, len(scores), 8)
	for i, sentence := range sentences {
		if _, got, err := g.Parse(t.Context(), strings.Fields(sentence)); !near(got, must(strconv.ParseFloat(scores[i], 64))) {
			t.Errorf("%s: got %v (%v), but NLTK %s", sentence, got, err, scores[i])
		}
	}
}
