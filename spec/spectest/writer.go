package spectest

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"

	"github.com/phraseloom/phraseloom/spec"
)

// TestWriter checks that w keeps the contract of a [spec.Writer] for affirmed opinions: each span
// holds its slot's text, in any letter case, the slots are left as they were, and equal random
// numbers give equal sentences.
func TestWriter(w spec.Writer) error {
	const seeds = 50
	for seed := range uint64(seeds) {
		for _, pair := range [][2]string{{"room", "small"}, {"café terrace", "awful"}} {
			slots := map[string]string{spec.FeatureSlot: pair[0], spec.OpinionSlot: pair[1]}
			given := maps.Clone(slots)
			text, spans, err := w.Write(rand.New(rand.NewPCG(seed, 0)), given)
			if err != nil {
				return fmt.Errorf("writing %q: %w", pair, err)
			}
			for name, want := range slots {
				if span := spans[name]; !span.Within(spec.Span{End: len(text)}) || !strings.EqualFold(span.Of(text), want) {
					return fmt.Errorf("the span %v of %q does not hold %q", span, text, want)
				}
			}
			if again, _, _ := w.Write(rand.New(rand.NewPCG(seed, 0)), given); again != text || !maps.Equal(given, slots) {
				return fmt.Errorf("the same request gave %q and then %q, or its slots were changed", text, again)
			}
		}
	}
	return nil
}
