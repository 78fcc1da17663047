package casecheck

import (
	"context"
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestSelectSentences(t *testing.T) {
	pool := []Pair{{Sentence: "zzz obj:fish"}, {Sentence: "eat obj:fish"}, {Sentence: "eat obj:law"}, {Sentence: "eat obj:law"}, {Sentence: "visit obj:law"}}
	got := must(toyChecker().SelectSentences(t.Context(), pool, 9))
	if len(got) != len(pool) || got[0]+got[1] != 2+4 || !cmp.Equal(got[2:], []int{3, 1, 0}) {
		t.Errorf("got %v, want the two doubtful slots, then the repeat, the plain one and the unknown verb", got)
	}
	if _, err := toyChecker().SelectSentences(t.Context(), []Pair{{Sentence: "!"}}, 1); !errors.Is(err, errToy) {
		t.Errorf("a bad sentence gave %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := toyChecker().SelectSentences(ctx, pool, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelling gave %v", err)
	}
}
