package markov

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// drawChance returns the chance of a sequence under an imported chain's scores, without <unk>.
func drawChance(c *Chain[string], sequence []string, temperature float64) float64 {
	all := append(c.appendIDs(nil, slices.Collect(c.States())), End)
	h, chance := c.Begin(), 1.0
	for _, id := range append(c.appendIDs(nil, sequence), End) {
		total := 0.0
		for _, next := range all {
			logProb, _ := c.Step(h, next)
			total += math.Exp(logProb / temperature)
		}
		logProb, next := c.Step(h, id)
		h, chance = next, chance*math.Exp(logProb/temperature)/total
	}
	return chance
}

// The file lists only "very" after "very".
func TestPrunedARPADrawsEnd(t *testing.T) {
	c, rng := must(readARPA(fixture("pruned.arpa"))), seeded(1)
	want := map[string]float64{}
	for _, s := range splitLines("it\nit was\nit was very\nit was very good\nit was very very\nfine") {
		want[key(s)] = drawChance(c, s, 1)
	}
	checkDraws(t, 50_000, want, func() []string { return c.Sample(rng) })
	for _, sentence := range first(2000, Sentences(c, rng)) {
		if len(sentence) > 1000 || strings.Contains(sentence, "<") {
			t.Fatalf("drew %.80q", sentence)
		}
	}
	k := wordConstraints{Start: []string{"bad"}, Require: []string{"good"}}
	if got := must(c.Constrain(t.Context(), k)).Sample(rng); fit(k, got) == 0 {
		t.Errorf("drew %q", got)
	}
}

// drawPruned writes a chain as ARPA and reads it without some of its n-grams.
func drawPruned(t *rapid.T) *Chain[string] {
	var file, pruned strings.Builder
	must(0, chainOf(orders.Draw(t, "order"), append(corpora.Draw(t, "corpus"), letters)).WriteARPA(&file))
	sections := strings.Split(file.String(), "\n\n")
	header := "\\data\\\n"
	for i, section := range sections[1 : len(sections)-1] {
		lines := strings.Split(section, "\n")
		kept := slices.DeleteFunc(lines[1:], func(string) bool { return i > 0 && rapid.Bool().Draw(t, "drop") })
		header += fmt.Sprintf("ngram %d=%d\n", i+1, len(kept))
		pruned.WriteString(lines[0] + "\n" + strings.Join(kept, "\n") + "\n")
	}
	return must(readARPA(header + pruned.String() + `\end\`))
}

func TestImportedChainsFollowTheirBackoff(t *testing.T) {
	ctx, all := t.Context(), allSequences(4)
	rapid.Check(t, func(t *rapid.T) {
		setFor(t, &backoffTries, rapid.SampledFrom([]int{0, 1, backoffTries}).Draw(t, "tries"))
		temperature := rapid.SampledFrom([]float64{1, 0.5, 2}).Draw(t, "temperature")
		c, rng := must(drawPruned(t).WithTemperature(temperature)), seeded(1)
		k := drawConstraints(t, c)
		k.MaxLength = 4
		free, want, most := map[string]float64{}, map[string]float64{}, 0.0
		for _, s := range all {
			free[key(s)] = drawChance(c, s, temperature)
			want[key(s)] = free[key(s)] * fit(k, s)
			most = max(most, want[key(s)])
		}
		checkDraws(t, 1000, free, func() []string { return c.Sample(rng) })

		best, err := c.Best(ctx, k)
		if (err != nil) != (most == 0) || err == nil && !near(want[key(best)], most, 1e-5) {
			t.Fatalf("Best = %q, %v, of weight %v; want weight %v", best, err, want[key(best)], most)
		}
		if err != nil {
			return
		}
		normalize(want)
		bounded := must(c.newRequest(must(c.rules(k))).backward(ctx, sumPaths, c.newBudget()))
		checkDraws(t, 1000, want, func() []string { return c.statesOf(bounded.draw(rng)) })

		if temperature < 1 { // its sequences may be very long
			return
		}
		// Without a MaxLength, the chance of meeting the request is that with a very great one.
		var chances [2]float64
		for i, length := range []int{0, 600} {
			k.MaxLength = length
			start := must(c.newRequest(must(c.rules(k))).backward(ctx, sumPaths, c.newBudget())).start
			chances[i] = math.Ldexp(start.values[begin], start.scale)
		}
		if !near(chances[0], chances[1], 1e-4) {
			t.Fatalf("the chances are %v", chances)
		}
	})
}
