package english_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/phraseloom/phraseloom/grammar/english"
	"github.com/phraseloom/phraseloom/grammar/parse"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/testenv"
)

type parsed struct {
	gold *tree.Tree
	parse.Result
}

func parseTreebank(t *testing.T, name string) (all []parsed) {
	for published, err := range tree.Read(strings.NewReader(testenv.SharedText(t, "data/treebank/"+name+".ptb.gz"))) {
		if err != nil {
			t.Fatal(err)
		}
		if gold := published.Normalize(tree.NormalizeOptions{}); gold != nil {
			all = append(all, parsed{gold, english.Default().Parse(gold.Words())})
		}
	}
	return all
}

func score(t *testing.T, sentences []parsed) (s parse.Score) {
	for _, p := range sentences {
		if err := s.Add(p.gold, p.Tree); err != nil {
			t.Fatal(err)
		}
	}
	return s
}

func TestQualityAccuracy(t *testing.T) {
	for _, floor := range []struct {
		treebank    string
		f1, tagging float64
	}{{"masc-dev", 0.85, 0.96}, {"gum-dev", 0.84, 0.95}} {
		s := score(t, parseTreebank(t, floor.treebank))
		t.Logf("%s: F1 %.2f, tagging %.2f", floor.treebank, 100*s.F1(), 100*s.Tagging())
		if s.F1() < floor.f1 || s.Tagging() < floor.tagging {
			t.Errorf("want at least %+v", floor)
		}
	}
}

func TestQualityConfidence(t *testing.T) {
	all := parseTreebank(t, "masc-dev")
	slices.SortStableFunc(all, func(a, b parsed) int { return cmp.Compare(a.Confidence, b.Confidence) })
	var f1s []float64
	for fifth := range slices.Chunk(all, (len(all)+4)/5) {
		exact := 0
		for i := range fifth {
			if score(t, fifth[i:i+1]).F1() == 1 {
				exact++
			}
		}
		f1 := score(t, fifth).F1()
		f1s = append(f1s, f1)
		t.Logf("confidence %.2f to %.2f: F1 %.1f; every phrase right in %d%%",
			fifth[0].Confidence, fifth[len(fifth)-1].Confidence, 100*f1, 100*exact/len(fifth))
	}
	if !slices.IsSorted(f1s) || f1s[4]-f1s[0] < 0.2 {
		t.Error("want F1 to rise with confidence, by 20 points in all")
	}
}
