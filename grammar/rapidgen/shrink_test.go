package rapidgen_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/rapidgen"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/testenv"
)

// quietTest takes the failure that a planted bug causes.
type quietTest struct{ rapid.TB }

func (quietTest) Logf(string, ...any)   {}
func (quietTest) Log(...any)            {}
func (quietTest) Errorf(string, ...any) {}
func (quietTest) Failed() bool          { return false }

func setFlag(t *testing.T, name, value string) {
	old := flag.Lookup(name).Value.String()
	t.Cleanup(func() { _ = flag.Set(name, old) })
	if err := flag.Set(name, value); err != nil {
		t.Fatal(err)
	}
}

// shrunk returns the failing value that rapid ends on.
func shrunk[V any](t *testing.T, seed int, values *rapid.Generator[V], fails func(V) bool) (last V, found bool) {
	setFlag(t, "rapid.seed", fmt.Sprint(1+seed*1_000_003))
	setFlag(t, "rapid.checks", "5000")
	setFlag(t, "rapid.nofailfile", "true")
	rapid.Check(quietTest{t}, func(t *rapid.T) {
		if value := values.Draw(t, "value"); fails(value) {
			last, found = value, true
			t.Fatal("the planted bug")
		}
	})
	return last, found
}

type bug struct {
	name     string
	fails    func(words []string) bool
	shortest int
}

func has(required ...string) func([]string) bool {
	return func(words []string) bool {
		return !slices.ContainsFunc(required, func(w string) bool { return !slices.Contains(words, w) })
	}
}

func matches(part string) func([]string) bool {
	return func(words []string) bool { return strings.Contains(" "+strings.Join(words, " ")+" ", " "+part+" ") }
}

func checkShrinking(t *testing.T, g *grammar.Grammar, bugs []bug, trials int) {
	sentences, total := rapidgen.Sentences(g, rapidgen.Options{}), 0
	for _, b := range bugs {
		hits := 0
		var misses []string
		for seed := range trials {
			words, found := shrunk(t, seed, sentences, b.fails)
			if found && len(words) < b.shortest {
				t.Fatalf("%s: %q is shorter than %d words", b.name, words, b.shortest)
			}
			if found && len(words) == b.shortest {
				hits++
			} else {
				misses = append(misses, strings.Join(words, " "))
			}
		}
		t.Logf("%s: %d of %d; %q", b.name, hits, trials, misses[:min(len(misses), 3)])
		total += hits
	}
	share := float64(total) / float64(trials*len(bugs))
	t.Logf("%d of %d failures (%.3f) shrank to a shortest sentence", total, trials*len(bugs), share)
	if share < 0.9 {
		t.Error("want at least 0.9")
	}
}

func smallEnglish(t *testing.T) *grammar.Grammar {
	f, err := os.Open("testdata/english.cfg")
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	g, err := grammar.ReadNLTK(f)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

var plantedBugs = []bug{
	{"a noun", has("pool"), 3},
	{"an adjective", has("noisy"), 3},
	{"a preposition", has("near"), 4},
	{"a negation", has("not"), 4},
	{"a conjunction", has("but"), 5},
	{"two words", has("pool", "liked"), 4},
	{"two distant words", has("very", "near"), 6},
	{"a pair", matches("very very"), 5},
	{"a noun with its adjective", matches("old room"), 4},
	{"length", func(words []string) bool { return len(words) > 8 }, 9},
}

func TestPlantedBugsShrinkToAShortestSentence(t *testing.T) {
	checkShrinking(t, smallEnglish(t), plantedBugs, 2)
}

func TestQualityPlantedBugsInASmallEnglishGrammar(t *testing.T) {
	testenv.Shared(t, "") // it needs no data, but is too slow for every run
	checkShrinking(t, smallEnglish(t), plantedBugs, 10)
}

func TestQualityPlantedBugsInATreebankGrammar(t *testing.T) {
	trees, err := tree.ReadAll(strings.NewReader(testenv.SharedText(t, "data/treebank/gum-train.ptb.gz")))
	if err != nil {
		t.Fatal(err)
	}
	for i := range trees {
		trees[i] = trees[i].Normalize(tree.NormalizeOptions{})
	}
	g, err := grammar.Induce(trees, grammar.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var bugs []bug
	for _, words := range [][]string{{"not"}, {"the"}, {"("}, {"'s"}, {"and"}, {"was"}, {"which"}, {"of", "the"}} {
		b := bug{name: strings.Join(words, " "), fails: has(words...)}
		for err = grammar.ErrImpossible; err != nil; {
			b.shortest++
			_, err = g.Constrain(t.Context(), grammar.Constraints{MaxLength: b.shortest, Require: words})
		}
		bugs = append(bugs, b)
	}
	checkShrinking(t, g, bugs, 3)
}
