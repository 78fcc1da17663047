package casecheck

// This file learns a vector for each noun, case and slot by noise-contrastive estimation (Gutmann
// and Hyvärinen 2010), so that
//
//	(case + slot) · noun ≈ log(P(noun | slot) / P(noun))
//
// PLSI can only add classes together; these vectors can also count against a noun, and a rare slot
// falls back on its case. A dictionary's classes are extra slots, which places rare nouns.

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/phraseloom/phraseloom/internal/weighted"
)

const (
	dimensions = 64
	vectorUnit = 1.0 / 32 // the value of one step of a stored coordinate

	vectorEpochs = 8
	negatives    = 4    // noise nouns for each real one
	firstRate    = 0.04 // of learning; it falls to zero
	caseRate     = 0.05 // of that, for a case's vector, which every verb updates
	decay        = 0.02
	damping      = 0.6 // the power that counts are raised to, so that idioms do not drown the rest
	classWeight  = 2   // how many sightings a dictionary's class is worth
	minSightings = 20_000
	maxRepeats   = 8
)

type vector [dimensions]int8

func (a *vector) dot(b *vector) float64 {
	var s0, s1 int32
	for i := 0; i <= dimensions-8; i += 8 {
		x, y := a[i:i+8:i+8], b[i:i+8:i+8]
		s0 += int32(x[0])*int32(y[0]) + int32(x[1])*int32(y[1]) + int32(x[2])*int32(y[2]) + int32(x[3])*int32(y[3])
		s1 += int32(x[4])*int32(y[4]) + int32(x[5])*int32(y[5]) + int32(x[6])*int32(y[6]) + int32(x[7])*int32(y[7])
	}
	return float64(s0+s1) * (vectorUnit * vectorUnit)
}

func (a *vector) length() float64 { return math.Sqrt(a.dot(a)) + 1e-9 }

type vectors struct {
	nouns, cases, slots []vector

	// Derived from those, to save time.
	contexts    []vector // each slot plus its case
	nounLengths []float32
}

func (v *vectors) derive(t *table) {
	v.contexts, v.nounLengths = make([]vector, len(v.slots)), make([]float32, len(v.nouns))
	for s := range v.slots {
		for i, x := range &v.cases[t.slots.items[s].caseID] {
			v.contexts[s][i] = clip(float64(x) + float64(v.slots[s][i]))
		}
	}
	for n := range v.nouns {
		v.nounLengths[n] = float32(v.nouns[n].length())
	}
}

// fit estimates log(P(noun | slot) / P(noun)), from the case alone if the slot is unknown.
func (v *vectors) fit(caseID, slot, noun int32) float64 {
	const limit = 12
	if caseID == unknown || noun == unknown {
		return 0
	}
	context := &v.cases[caseID]
	if slot != unknown {
		context = &v.contexts[slot]
	}
	return max(-limit, min(limit, context.dot(&v.nouns[noun])))
}

// nounSimilarity is the cosine of two known nouns.
func (v *vectors) nounSimilarity(a, b int32) float64 {
	return v.nouns[a].dot(&v.nouns[b]) / float64(v.nounLengths[a]*v.nounLengths[b])
}

// slotSimilarity compares the nouns that two slots take, from -1 to 1.
func (v *vectors) slotSimilarity(a, b int32) float64 {
	if a == unknown || b == unknown || a == b {
		return indicator(a == b)
	}
	x, y := &v.slots[a], &v.slots[b]
	return x.dot(y) / (x.length() * y.length())
}

// A sighting is one noun in one context: a slot or a dictionary's class.
type sighting struct{ context, caseID, noun int32 }

// sightings lists the training pairs.
func sightings(t *table, d *Dictionary, rng *rand.Rand) (pairs []sighting, contexts int) {
	classes, classCase := map[string]int32{}, int32(len(t.cases.words))
	for n, noun := range t.nouns.words {
		for _, c := range t.cells.row(int32(n)) {
			for range int(math.Pow(float64(min(c.count, 1<<16)), damping) + rng.Float64()) {
				pairs = append(pairs, sighting{c.slot, t.slots.items[c.slot].caseID, int32(n)})
			}
		}
		for _, class := range d.Classes[noun] {
			if _, ok := classes[class]; !ok {
				classes[class] = int32(len(t.slots.items) + len(classes))
			}
			for range classWeight {
				pairs = append(pairs, sighting{classes[class], classCase, int32(n)})
			}
		}
	}
	// A small corpus needs more passes to get as far.
	pairs = slices.Repeat(pairs, min(1+minSightings/(len(pairs)+1), maxRepeats))
	return pairs, len(t.slots.items) + len(classes)
}

func fitVectors(ctx context.Context, t *table, d *Dictionary, step func()) (vectors, error) {
	rng := rand.New(rand.NewPCG(3, 4))
	pairs, contexts := sightings(t, d, rng)
	nouns, slots, cases := newMatrix(len(t.nouns.words), dimensions), newMatrix(contexts, dimensions), newMatrix(len(t.cases.words)+1, dimensions)
	for i := range nouns.data {
		nouns.data[i] = (rng.Float32() - 0.5) * 0.3
	}
	frequency := make([]int, len(t.nouns.words))
	for _, p := range pairs {
		frequency[p.noun]++
	}
	noise, logNegatives := weighted.Append(nil, frequency), math.Log(negatives)
	sum, gradient := make([]float32, dimensions), make([]float32, dimensions)
	for epoch := range vectorEpochs {
		rng.Shuffle(len(pairs), func(i, j int) { pairs[i], pairs[j] = pairs[j], pairs[i] })
		for i, p := range pairs {
			if i%4096 == 0 && ctx.Err() != nil {
				return vectors{}, ctx.Err()
			}
			rate := firstRate * (1 - (float64(epoch)+float64(i)/float64(len(pairs)))/vectorEpochs)
			own, shared := slots.row(p.context), cases.row(p.caseID)
			copy(sum, own)
			addScaled(sum, 1, shared)
			clear(gradient)
			addScaled(gradient, -float32(rate)*decay, own)
			noun, target := nouns.row(p.noun), 1.0
			addScaled(noun, -float32(rate)*decay, noun)
			for range 1 + negatives {
				g := float32(rate * (target - sigmoid(float64(dot(sum, noun))-logNegatives)))
				addScaled(gradient, g, noun)
				addScaled(noun, g, sum)
				noun, target = nouns.row(int32(weighted.Draw(noise, rng.Uint64()))), 0
			}
			addScaled(own, 1, gradient)
			addScaled(shared, caseRate, gradient)
		}
		step()
	}
	return vectors{nouns: quantize(nouns), cases: quantize(cases)[:len(t.cases.words)], slots: quantize(slots)[:len(t.slots.items)]}, nil
}

func quantize(m matrix) []vector {
	out := make([]vector, m.rows())
	for i, x := range m.data {
		out[i/dimensions][i%dimensions] = clip(math.Round(float64(x) / vectorUnit))
	}
	return out
}

func clip(x float64) int8 { return int8(max(-math.MaxInt8, min(math.MaxInt8, x))) }
