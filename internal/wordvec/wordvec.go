// Package wordvec learns from plain text a vector for each word, such that words used alike lie
// close together.
//
// It counts each word's neighbours at each of four positions, scales the square roots of the counts
// as for canonical correlation (Stratos, Collins and Hsu 2015), and keeps the leading singular
// vectors, found by subspace iteration. Time and memory are linear in the text.
package wordvec

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/phraseloom/phraseloom/internal/nn"
)

const (
	maxWords   = 64_000 // covers 98% of running English, in 6 MB
	minCount   = 3      // fewer sightings say little about a word
	neighbours = 3000   // the commonest words, which alone are told apart as neighbours
	iterations = 10
)

// Each position has a context for each common word, and for these.
const (
	rareNeighbour = neighbours + iota
	rareCapitalizedNeighbour
	noNeighbour
	perPosition
)

var positions = [...]int{-2, -1, 1, 2}

// Two more contexts say whether the word itself is capitalized, inside a sentence.
const (
	ownCase  = len(positions) * perPosition
	contexts = ownCase + 2
)

// A Word is one word of the text.
type Word struct {
	Key         uint32 // the same for all forms that are to share a vector
	Capitalized bool
}

// A Builder collects text. The zero value is empty.
type Builder struct {
	ids    map[uint32]int32
	keys   []uint32
	counts []int
	text   []int32 // twice a word's id, plus one if it is capitalized; or gap
}

// gap stands on both sides of a sentence, as far as the positions reach.
const gap = -1

// Add adds a sentence.
func (b *Builder) Add(sentence []Word) {
	if b.ids == nil {
		b.ids, b.text = map[uint32]int32{}, []int32{gap, gap}
	}
	for _, w := range sentence {
		id, ok := b.ids[w.Key]
		if !ok {
			id = int32(len(b.keys))
			b.ids[w.Key], b.keys, b.counts = id, append(b.keys, w.Key), append(b.counts, 0)
		}
		b.counts[id]++
		if id *= 2; w.Capitalized {
			id++
		}
		b.text = append(b.text, id)
	}
	b.text = append(b.text, gap, gap)
}

// Build returns the keys of the commonest words, and a vector of the given size for each, whose
// numbers have a root mean square of one half.
func (b *Builder) Build(ctx context.Context, size int, rng *rand.Rand) ([]uint32, nn.Matrix, error) {
	var kept []int
	for id, count := range b.counts {
		if count >= minCount {
			kept = append(kept, id)
		}
	}
	slices.SortStableFunc(kept, func(x, y int) int { return cmp.Compare(b.counts[y], b.counts[x]) })
	kept = kept[:min(len(kept), maxWords)]
	keys := make([]uint32, len(kept))
	for i, id := range kept {
		keys[i] = b.keys[id]
	}
	rows, err := b.countContexts(ctx, kept)
	if err != nil {
		return nil, nn.Matrix{}, err
	}
	scale(rows)
	vectors, err := singularVectors(ctx, rows, size, rng)
	for i := range vectors.Rows {
		setLength(vectors.Row(i), math.Sqrt(float64(size))/2)
	}
	return keys, vectors, err
}

// A cell is an element of the sparse matrix of words by contexts.
type cell struct {
	context int32
	value   float32
}

// countContexts returns a row of counts for each kept word.
func (b *Builder) countContexts(ctx context.Context, kept []int) ([][]cell, error) {
	rank := slices.Repeat([]int32{maxWords}, len(b.keys))
	places := make([][]uint32, len(kept))
	for i, id := range kept {
		rank[id], places[i] = int32(i), make([]uint32, 0, b.counts[id])
	}
	for at, word := range b.text {
		if word != gap && rank[word/2] < maxWords {
			places[rank[word/2]] = append(places[rank[word/2]], uint32(at))
		}
	}
	rows := make([][]cell, len(kept))
	counts := make([]int, contexts)
	var seen []int32
	count := func(context int32) {
		if counts[context]++; counts[context] == 1 {
			seen = append(seen, context)
		}
	}
	for i := range rows {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for _, at := range places[i] {
			for p, offset := range positions {
				neighbour := int32(noNeighbour)
				if word := b.text[int(at)+offset]; word != gap {
					if neighbour = rank[word/2]; neighbour >= neighbours {
						neighbour = rareNeighbour + word%2
					}
				}
				count(int32(p*perPosition) + neighbour)
			}
			if b.text[at-1] != gap {
				count(int32(ownCase) + b.text[at]%2)
			}
		}
		rows[i] = make([]cell, len(seen))
		for j, context := range seen {
			rows[i][j], counts[context] = cell{context, float32(counts[context])}, 0
		}
		seen = seen[:0]
	}
	return rows, nil
}

// scale replaces each count with its square root, divided by the geometric mean of the sums of the
// square roots in its row and its column.
func scale(rows [][]cell) {
	rowSums, columnSums := make([]float64, len(rows)), make([]float64, contexts)
	for i, row := range rows {
		for _, c := range row {
			root := math.Sqrt(float64(c.value))
			rowSums[i] += root
			columnSums[c.context] += root
		}
	}
	for i, row := range rows {
		for j, c := range row {
			row[j].value = float32(math.Sqrt(float64(c.value) / (rowSums[i] * columnSums[c.context])))
		}
	}
}

// singularVectors returns the leading left singular vectors as columns.
func singularVectors(ctx context.Context, rows [][]cell, size int, rng *rand.Rand) (nn.Matrix, error) {
	left := nn.NewMatrix(len(rows), size)
	for i := range rows {
		for j := range size {
			left.Row(i)[j] = float32(rng.NormFloat64())
		}
	}
	for range iterations {
		right := nn.NewMatrix(contexts, size)
		for i, row := range rows {
			for _, c := range row {
				nn.Add(right.Row(int(c.context)), c.value, left.Row(i))
			}
		}
		orthonormalize(right)
		for i, row := range rows {
			if err := ctx.Err(); err != nil {
				return nn.Matrix{}, err
			}
			clear(left.Row(i))
			for _, c := range row {
				nn.Add(left.Row(i), c.value, right.Row(int(c.context)))
			}
		}
	}
	orthonormalize(left)
	return left, nil
}

// orthonormalize applies the Gram-Schmidt process to m's columns.
func orthonormalize(m nn.Matrix) {
	overlaps := make([]float32, m.Cols)
	for j := range m.Cols {
		clear(overlaps)
		for i := range m.Rows {
			nn.Add(overlaps[j:], m.Row(i)[j], m.Row(i)[j:])
		}
		var inverse float32 // stays zero for a column that the earlier ones span
		if overlaps[j] > 1e-9 {
			inverse = float32(1 / math.Sqrt(float64(overlaps[j])))
		}
		for i := range m.Rows {
			row := m.Row(i)
			row[j] *= inverse
			nn.Add(row[j+1:], -row[j]*inverse, overlaps[j+1:])
		}
	}
}

func setLength(v []float32, length float64) {
	sum := 1e-30
	for _, x := range v {
		sum += float64(x * x)
	}
	factor := float32(length / math.Sqrt(sum))
	for i := range v {
		v[i] *= factor
	}
}
