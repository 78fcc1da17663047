package grammar

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestPackingKeepsEveryByte(t *testing.T) {
	for length := 1; length <= 8; length++ {
		plain := strings.Repeat("a", length)
		for i := range length {
			other := plain[:i] + "b" + plain[i+1:]
			if pack8(plain) == pack8(other) || length <= 4 && pack4(plain) == pack4(other) {
				t.Errorf("%q packs like %q", other, plain)
			}
		}
	}
}

func TestRecentCacheAgreesWithTables(t *testing.T) {
	b := Builder{recent: new(recentCache)}
	names := rapid.StringMatching(`[ab]{1,10}`)
	symbols := rapid.SampledFrom([]symbol{0, 1, 1<<12 - 1, 1 << 12, 1 << 28})
	rights := rapid.SliceOfN(rapid.OneOf(symbols, rapid.Just[symbol](-1)), 0, 7)
	rapid.Check(t, func(t *rapid.T) {
		for range 50 {
			name, left, right := names.Draw(t, "name"), symbols.Draw(t, "left"), rights.Draw(t, "right")
			got := [...]int32{b.label(name), b.lexicalRule(left, name), b.phraseRule(left, right)}
			want := [...]int32{b.nonterminal(name), b.add(left, []symbol{b.word(name)}), b.add(left, right)}
			if got != want {
				t.Fatalf("label, leaf and phrase are %v, want %v", got, want)
			}
		}
	})
}
