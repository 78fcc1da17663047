package casecheck

import (
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestPosMeasuresWithOneClass(t *testing.T) {
	var b Builder
	b.AddTriple(Triple{"eat", "obj", "fish"}, 3)
	b.AddTriple(Triple{"cook", "obj", "rice"}, 1)
	pos := must(b.Build(t.Context(), Options{Classes: 1, MinCount: 1})).Pos()
	for measure, want := range map[Measure]float64{Probability: 0.75 * 0.25, MutualInformation: 0, Dice: 2 * 0.75 * 0.25} {
		if got, known := pos.score(Triple{"eat", "obj", "rice"}, measure); !known || math.Abs(got-want) > 1e-6 {
			t.Errorf("measure %d = %g, %v; want %g", measure, got, known, want)
		}
	}
}

func TestPosGeneralisesToUnseenTriples(t *testing.T) {
	pos := must(toyCounts(toyCorpus()).Build(t.Context(), Options{Classes: 5})).Pos()
	for _, m := range []Measure{Probability, MutualInformation, Dice} {
		s := pos.Scorer(m)
		good, _ := s.ErrorScore(Triple{"cook", "obj", "rice"})
		for _, triple := range []Triple{{"cook", "obj", "teacher"}, {"cook", "with", "rice"}} {
			if bad, known := s.ErrorScore(triple); !known || bad <= good {
				t.Errorf("measure %d: %v scores %g, and the good triple %g", m, triple, bad, good)
			}
		}
		for _, triple := range []Triple{{"cook", "obj", "zzz"}, {"zzz", "obj", "rice"}} {
			if _, known := s.ErrorScore(triple); known {
				t.Errorf("measure %d knows %v", m, triple)
			}
		}
	}
	if near, far := pos.similarity("fish", "soup"), pos.similarity("fish", "teacher"); near < 0.9 || far > 0.1 {
		t.Errorf("similarities are %g and %g", near, far)
	}
}

func TestNegAndEns(t *testing.T) {
	pos := toyChecker().Pos()
	labels := []Label{
		{Triple: Triple{"obey", "obj", "fish"}, Wrong: true}, {Triple: Triple{"eat", "obj", "law"}, Wrong: true},
		{Triple: Triple{"obey", "obj", "law"}}, {Triple: Triple{"eat", "obj", "cake"}},
	}
	descending := []Triple{{"obey", "obj", "soup"}, {"obey", "obj", "rule"}, {"break", "obj", "rule"}}
	for name, s := range map[string]Scorer{"Neg": NewNeg(pos, labels), "Ens": must(NewEns(pos, MutualInformation, labels))} {
		previous := 1.0
		for _, triple := range descending {
			score, known := s.ErrorScore(triple)
			if !known || score >= previous || score < 0 {
				t.Errorf("%s: %v scores %g after %g", name, triple, score, previous)
			}
			previous = score
		}
		if _, known := s.ErrorScore(Triple{"zzz", "obj", "fish"}); known {
			t.Errorf("%s knows an unknown verb", name)
		}
		want, _ := s.ErrorScore(descending[0])
		if got, known := Worst(s, []Triple{descending[2], {"zzz", "obj", "fish"}, descending[0]}); !known || got != want {
			t.Errorf("%s: the worst is %g, want %g", name, got, want)
		}
	}
	if _, err := NewEns(pos, Dice, labels[:2]); err == nil {
		t.Error("Ens was calibrated on errors alone")
	}
}

func TestDictionary(t *testing.T) {
	d := &Dictionary{
		Frames:  map[string]map[string][]string{"eat": {"obj": {"food"}, "nsubj": nil}},
		Classes: map[string][]string{"fish": {"animal", "food"}, "law": {"idea"}},
	}
	for triple, want := range map[Triple]float64{
		{"eat", "obj", "fish"}: 0, {"eat", "nsubj", "zzz"}: 0, {"eat", "obj", "law"}: 0.5, {"eat", "to", "fish"}: 1,
		{"eat", "obj", "zzz"}: -1, {"zzz", "obj", "fish"}: -1,
	} {
		if got, known := d.ErrorScore(triple); known != (want >= 0) || known && got != want {
			t.Errorf("%v = %g, %v; want %g", triple, got, known, want)
		}
	}
}

type scores map[Triple]float64

func (s scores) ErrorScore(t Triple) (float64, bool) {
	score, known := s[t]
	return score, known
}

func TestSelectPrefersDoubtfulTriplesUnlikeTheLabelled(t *testing.T) {
	pool := []Triple{{"eat", "obj", "fish"}, {"obey", "obj", "fish"}, {"obey", "obj", "soup"}, {"eat", "obj", "law"}, {"obey", "obj", "fish"}, {"eat", "obj", "cake"}, {"obey", "obj", "law"}}
	doubt, pos := scores{pool[0]: -3, pool[1]: 9, pool[2]: 8, pool[3]: 7, pool[5]: -4, pool[6]: -5}, toyChecker().Pos()
	if diff := cmp.Diff([]Triple{pool[1], pool[3]}, Select(pool, 2, doubt, pos, nil)); diff != "" {
		t.Error(diff)
	}
	got := Select(pool, 9, doubt, pos, []Label{{Triple: pool[1], Wrong: true}})
	if len(got) != 5 || got[0] != pool[3] || slices.Contains(got, pool[1]) {
		t.Errorf("after a label, got %v", got)
	}
	if got := Select(nil, 1, doubt, pos, nil); got != nil {
		t.Errorf("from nothing, got %v", got)
	}
}
