package casecheck

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestErrorsSpareWhatTheCorpusSupports(t *testing.T) {
	var labels []Label
	for _, noun := range []string{"rule", "law", "order", "town", "hotel", "station"} {
		labels = append(labels, Label{Triple: Triple{"cook", "obj", noun}, Wrong: true})
	}
	base := toyChecker().Model
	m := base.WithLabels(labels...)
	shift := func(noun string) float64 {
		triple := Triple{"cook", "obj", noun}
		return logit(m.CheckTriple(triple).ErrorScore) - logit(base.CheckTriple(triple).ErrorScore)
	}
	if alike, supported := shift("treaty"), shift("fish"); alike <= 0 || supported > alike/10 {
		t.Errorf("the log odds rose by %g for a like error, and by %g for a common triple", alike, supported)
	}
}

func TestAWrongNounIsFineWithOtherVerbs(t *testing.T) {
	base, other := toyChecker().Model, Triple{"eat", "obj", "soup"}
	m := base.WithLabels(Label{Triple: Triple{"obey", "obj", "soup"}, Wrong: true, Kind: WrongNoun})
	if diff := cmp.Diff(base.CheckTriple(other), m.CheckTriple(other)); diff != "" {
		t.Error(diff)
	}
}
