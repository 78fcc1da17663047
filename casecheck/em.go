package casecheck

// This file fits PLSI (Hofmann 1999) to the slot-by-noun counts:
//
//	P(slot, noun) = Σz P(slot, z) P(noun | z)
//
// One iteration of EM makes two passes, each split among the cores by rows, so that no two workers
// write to one place and the result does not depend on their number. The first finds count / P for
// each cell and updates the nouns; the second reuses those ratios to update the slots. An iteration
// takes O(cells × classes) time, and the posteriors P(z | slot, noun) are never stored.

import (
	"context"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"

	"gonum.org/v1/gonum/blas/gonum"
)

// floor is added to every factor, so that no product of two is a denormal number, which is slow.
const floor = 1e-15

// A matrix is dense, by rows.
type matrix struct {
	width int
	data  []float32
}

func newMatrix(rows, width int) matrix { return matrix{width, make([]float32, rows*width)} }

func (m matrix) row(i int32) []float32 { return m.data[int(i)*m.width:][:m.width] }
func (m matrix) rows() int32           { return int32(len(m.data) / m.width) }

func dot(a, b []float32) float32 { return gonum.Implementation{}.Sdot(len(a), a, 1, b, 1) }

// addScaled adds k times x to sum.
func addScaled(sum []float32, k float32, x []float32) {
	gonum.Implementation{}.Saxpy(len(x), k, x, 1, sum, 1)
}

// forRows calls work for each of n rows, on all cores, with a zeroed scratch row.
func forRows(ctx context.Context, n int32, width int, work func(row int32, scratch []float32)) {
	const block = 32
	var next atomic.Int32
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			scratch := make([]float32, width)
			for end := next.Add(block); end-block < n && ctx.Err() == nil; end = next.Add(block) {
				for row := end - block; row < min(end, n); row++ {
					clear(scratch)
					work(row, scratch)
				}
			}
		})
	}
	workers.Wait()
}

// A cellRef finds a cell from the side of its slot.
type cellRef struct{ noun, index int32 }

func (t *table) cellsBySlot() ragged[cellRef] {
	r := ragged[cellRef]{make([]cellRef, len(t.cells.items)), make([]int32, len(t.slots.items))}
	var start int32
	for s, types := range t.slotTypes {
		r.ends[s], start = start, start+int32(types)
	}
	for n := range t.cells.rows() {
		for i, c := range t.cells.row(n) {
			r.items[r.ends[c.slot]] = cellRef{n, t.cells.start(n) + int32(i)}
			r.ends[c.slot]++
		}
	}
	return r
}

// fitPLSI returns the expected counts of each class with each slot and with each noun.
func fitPLSI(ctx context.Context, t *table, classes, iterations int, step func()) (slots, nouns matrix, err error) {
	slots, nouns = newMatrix(len(t.slots.items), classes), newMatrix(len(t.nouns.words), classes)
	rng := rand.New(rand.NewPCG(1, 2))
	for _, m := range []matrix{slots, nouns} {
		for i := range m.data {
			u := rng.Float32()
			m.data[i] = u*u*u + 0.01 // skewed, so that classes part ways early
		}
	}
	given := newMatrix(len(t.nouns.words), classes) // P(noun | z)
	bySlot, ratios := t.cellsBySlot(), make([]float32, len(t.cells.items))
	for range iterations {
		scale := nouns.columnSums()
		for z, sum := range scale {
			scale[z] = 1 / sum
		}
		forRows(ctx, nouns.rows(), classes, func(n int32, sum []float32) {
			counts, p := nouns.row(n), given.row(n)
			for z, k := range scale {
				p[z] = counts[z]*k + floor
			}
			for i, c := range t.cells.row(n) {
				s := slots.row(c.slot)
				ratio := float32(c.count) / dot(s, p)
				ratios[int(t.cells.start(n))+i] = ratio
				addScaled(sum, ratio, s)
			}
			for z, k := range sum {
				counts[z] = p[z]*k + floor
			}
		})
		forRows(ctx, slots.rows(), classes, func(s int32, sum []float32) {
			for _, c := range bySlot.row(s) {
				addScaled(sum, ratios[c.index], given.row(c.noun))
			}
			counts := slots.row(s)
			for z, k := range sum {
				counts[z] = counts[z]*k + floor
			}
		})
		if err := ctx.Err(); err != nil {
			return slots, nouns, err
		}
		step()
	}
	return slots, nouns, nil
}

func (m matrix) columnSums() []float32 {
	sums := make([]float32, m.width)
	for i := range m.rows() {
		addScaled(sums, 1, m.row(i))
	}
	return sums
}
