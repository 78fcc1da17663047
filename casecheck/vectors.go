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
	"os"
	"strconv"

	"github.com/phraseloom/phraseloom/internal/weighted"
)

func tune(name string, v float64) float64 {
	if s := os.Getenv(name); s != "" {
		v, _ = strconv.ParseFloat(s, 64)
	}
	return v
}

const (
	dimensions   = 64
	vectorEpochs = 8
	vectorUnit   = 1.0 / 32 // the value of one step of a stored coordinate
)

type vector [dimensions]int8

func (a *vector) dot(b *vector) float64 {
	var s0, s1, s2, s3 int32
	for i := 0; i < dimensions; i += 4 {
		s0 += int32(a[i]) * int32(b[i])
		s1 += int32(a[i+1]) * int32(b[i+1])
		s2 += int32(a[i+2]) * int32(b[i+2])
		s3 += int32(a[i+3]) * int32(b[i+3])
	}
	return float64(s0+s1+s2+s3) * (vectorUnit * vectorUnit)
}

func (a *vector) cosine(b *vector) float64 { return a.dot(b) / math.Sqrt(a.dot(a)*b.dot(b)+1e-9) }

type vectors struct{ nouns, cases, slots []vector }

// A sighting is one noun in one context: a slot or a dictionary's class.
type sighting struct{ context, caseID, noun int32 }

// sightings lists the training pairs. Counts are damped, so that idioms do not drown the rest.
func sightings(t *table, d *Dictionary, rng *rand.Rand) (pairs []sighting, contexts int) {
	classes, classCase := map[string]int32{}, int32(len(t.cases.words))
	for n, noun := range t.nouns.words {
		for _, c := range t.cells.row(int32(n)) {
			for range int(math.Pow(float64(min(c.count, 1<<16)), tune("DAMP", 0.6)) + rng.Float64()) {
				pairs = append(pairs, sighting{c.slot, t.slots.items[c.slot].caseID, int32(n)})
			}
		}
		for _, class := range d.Classes[noun] {
			if _, ok := classes[class]; !ok {
				classes[class] = int32(len(t.slots.items) + len(classes))
			}
			for range int(tune("CLS", 2)) {
				pairs = append(pairs, sighting{classes[class], classCase, int32(n)})
			}
		}
	}
	return pairs, len(t.slots.items) + len(classes)
}

func fitVectors(ctx context.Context, t *table, d *Dictionary, step func()) (vectors, error) {
	negatives, firstRate, decay := int(tune("NEG", 4)), tune("RATE", 0.04), float32(tune("DECAY", 0.02))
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
	noise, logNegatives := weighted.Append(nil, frequency), math.Log(float64(negatives))
	context, gradient := make([]float32, dimensions), make([]float32, dimensions)
	for epoch := range vectorEpochs {
		rng.Shuffle(len(pairs), func(i, j int) { pairs[i], pairs[j] = pairs[j], pairs[i] })
		for i, p := range pairs {
			if i%4096 == 0 && ctx.Err() != nil {
				return vectors{}, ctx.Err()
			}
			rate := firstRate * (1 - (float64(epoch)+float64(i)/float64(len(pairs)))/vectorEpochs)
			own, shared := slots.row(p.context), cases.row(p.caseID)
			copy(context, own)
			addScaled(context, 1, shared)
			clear(gradient)
			addScaled(gradient, -float32(rate)*decay, own)
			noun, target := nouns.row(p.noun), 1.0
			addScaled(noun, -float32(rate)*decay, noun)
			for range 1 + negatives {
				g := float32(rate * (target - sigmoid(float64(dot(context, noun))-logNegatives)))
				addScaled(gradient, g, noun)
				addScaled(noun, g, context)
				noun, target = nouns.row(int32(weighted.Draw(noise, rng.Uint64()))), 0
			}
			addScaled(own, 1, gradient)
			addScaled(shared, 0.05, gradient)
		}
		step()
	}
	return vectors{quantize(nouns), quantize(cases)[:len(t.cases.words)], quantize(slots)[:len(t.slots.items)]}, nil
}

func quantize(m matrix) []vector {
	out := make([]vector, m.rows())
	for i, x := range m.data {
		out[i/dimensions][i%dimensions] = int8(max(-127, min(127, math.Round(float64(x)/vectorUnit))))
	}
	return out
}
