package casecheck

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"
)

// unknown is the index of a word, slot or cell that a table lacks.
const unknown = -1

// A vocabulary numbers words.
type vocabulary struct {
	words []string
	ids   map[string]int32 // of the words, and of their other spellings
}

func newVocabulary(words []string) vocabulary {
	v := vocabulary{words, make(map[string]int32, len(words))}
	for i, w := range words {
		v.ids[w] = int32(i)
	}
	return v
}

// frequentWords numbers the words that occur at least minCount times, commonest first.
func frequentWords(counts map[string]int64, minCount int) vocabulary {
	maps.DeleteFunc(counts, func(w string, n int64) bool { return n < int64(minCount) || w == "" })
	words := slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b))
	})
	for i, w := range words {
		words[i] = strings.Clone(w) // a substring would keep its whole sentence alive
	}
	return newVocabulary(words)
}

func (v *vocabulary) addVariants(spellings variants) {
	for spelling, word := range spellings {
		if id := v.id(word); id != unknown {
			v.ids[spelling] = id
		}
	}
}

func (v *vocabulary) id(word string) int32 {
	if id, ok := v.ids[word]; ok {
		return id
	}
	return unknown
}

func (v *vocabulary) fold(word string) string {
	if lower := strings.ToLower(word); v.id(word) == unknown && v.id(lower) != unknown {
		return lower
	}
	return word
}

// A ragged array holds rows of different lengths in one slice.
type ragged[T any] struct {
	items []T
	ends  []int32
}

func (r *ragged[T]) start(i int32) int32 {
	if i == 0 {
		return 0
	}
	return r.ends[i-1]
}

func (r *ragged[T]) row(i int32) []T { return r.items[r.start(i):r.ends[i]] }
func (r *ragged[T]) rows() int32     { return int32(len(r.ends)) }

func (r *ragged[T]) addRow(row []T) {
	r.items = append(r.items, row...)
	r.ends = append(r.ends, int32(len(r.items)))
}

// A slot is a verb with one of its cases.
type slot struct {
	caseID     int32
	count      uint32
	withObject uint32 // how often the clause had a direct object besides
}

// A cell is a triple's count, in the row of its noun.
type cell struct {
	slot  int32
	count uint32
}

// A caseSet has a bit for each case. The rarest cases share one.
type caseSet uint64

const complementBit caseSet = 1 << 63

func caseBit(id int32) caseSet { return 1 << min(uint32(id), 62) }

// A frame is a set of cases that is all a verb had.
type frame struct {
	cases caseSet
	count uint32
}

// commonCases is how many cases are common enough to count for each noun.
const commonCases = 8

// A table is a Builder's counts, frozen.
type table struct {
	verbs, cases, nouns vocabulary
	slots               ragged[slot]  // by verb, commonest first
	cells               ragged[cell]  // by noun, in order of slot
	frames              ragged[frame] // by verb, commonest first

	// Sums of the above.
	total     float64
	verbCount []float32
	caseCount []float32
	nounCount []float32
	nounCases [][commonCases]float32
	slotTypes []float32 // how many different nouns fill the slot
}

var errNothingToLearn = errors.New("nothing to learn from: no verb and noun occur together often enough")

// freeze drops the verbs that occur under minCount times, and replaces such nouns by their classes.
func (b *Builder) freeze(minCount int, d *Dictionary) (*table, error) {
	verbs, cases, seen, nouns := map[string]int64{}, map[string]int64{}, map[string]int64{}, map[string]int64{}
	for t, n := range b.triples {
		verbs[t.Verb] += n
		cases[t.Case] += n
		seen[t.Noun] += n
	}
	verbVariants, nounVariants := pool(verbs, d.VerbSpellings), pool(seen, d.NounSpellings)
	for t, n := range b.triples {
		seen[nounVariants.standard(t.class)] += n // a class is a noun too
	}
	nounOf := func(t countedTriple) string {
		if noun := nounVariants.standard(t.Noun); seen[noun] >= int64(minCount) {
			return noun
		}
		return nounVariants.standard(t.class)
	}
	for t, n := range b.triples {
		nouns[nounOf(t)] += n
	}
	t := &table{verbs: frequentWords(verbs, minCount), cases: frequentWords(cases, 1), nouns: frequentWords(nouns, minCount)}
	t.verbs.addVariants(verbVariants)
	t.nouns.addVariants(nounVariants)

	type entry struct {
		caseID, noun int32
		withObject   bool
		count        int64
	}
	byVerb := make([][]entry, len(t.verbs.words))
	for key, n := range b.triples {
		if v, c := t.verbs.id(key.Verb), t.cases.id(key.Case); v != unknown && c != unknown {
			byVerb[v] = append(byVerb[v], entry{c, t.nouns.id(nounOf(key)), key.withObject, n})
		}
	}
	byNoun := make([][]cell, len(t.nouns.words))
	for _, entries := range byVerb {
		counts, withObject := map[int32]int64{}, map[int32]int64{}
		for _, e := range entries {
			if counts[e.caseID] += e.count; e.withObject {
				withObject[e.caseID] += e.count
			}
		}
		var row []slot
		for c, n := range counts {
			row = append(row, slot{c, saturate(n), saturate(withObject[c])})
		}
		slices.SortFunc(row, func(a, b slot) int { return cmp.Or(cmp.Compare(b.count, a.count), cmp.Compare(a.caseID, b.caseID)) })
		t.slots.addRow(row)
		for _, e := range entries {
			if e.noun != unknown {
				byNoun[e.noun] = append(byNoun[e.noun], cell{t.slot(t.slots.rows()-1, e.caseID), saturate(e.count)})
			}
		}
	}
	for _, row := range byNoun {
		t.cells.addRow(sumCells(row))
	}
	if len(t.cells.items) == 0 {
		return nil, errNothingToLearn
	}
	t.freezeFrames(b.frames)
	t.sum()
	return t, nil
}

// sumCells sorts a row and joins the cells of one slot.
func sumCells(row []cell) []cell {
	slices.SortFunc(row, func(a, b cell) int { return cmp.Compare(a.slot, b.slot) })
	out := row[:0]
	for _, c := range row {
		if last := len(out) - 1; last >= 0 && out[last].slot == c.slot {
			out[last].count = saturate(int64(out[last].count) + int64(c.count))
		} else {
			out = append(out, c)
		}
	}
	return out
}

func (t *table) freezeFrames(counted map[countedFrame]int64) {
	byVerb := make([]map[caseSet]int64, len(t.verbs.words))
	for f, n := range counted {
		v := t.verbs.id(f.verb)
		if v == unknown || f.kind == openFrame {
			continue
		}
		var set caseSet
		if f.kind == complementFrame {
			set = complementBit
		} else {
			for name := range strings.FieldsFuncSeq(f.cases, func(r rune) bool { return r == '\t' }) {
				set |= caseBit(t.cases.id(name))
			}
		}
		increase(&byVerb[v], set, n)
	}
	for _, counts := range byVerb {
		var row []frame
		for set, n := range counts {
			row = append(row, frame{set, saturate(n)})
		}
		slices.SortFunc(row, func(a, b frame) int { return cmp.Or(cmp.Compare(b.count, a.count), cmp.Compare(a.cases, b.cases)) })
		t.frames.addRow(row)
	}
}

func (t *table) sum() {
	t.verbCount, t.caseCount = make([]float32, len(t.verbs.words)), make([]float32, len(t.cases.words))
	t.nounCount, t.slotTypes = make([]float32, len(t.nouns.words)), make([]float32, len(t.slots.items))
	t.nounCases = make([][commonCases]float32, len(t.nouns.words))
	for v := range t.slots.rows() {
		for _, s := range t.slots.row(v) {
			t.verbCount[v] += float32(s.count)
			t.caseCount[s.caseID] += float32(s.count)
			t.total += float64(s.count)
		}
	}
	for n := range t.cells.rows() {
		for _, c := range t.cells.row(n) {
			t.nounCount[n] += float32(c.count)
			t.slotTypes[c.slot]++
			if id := t.slots.items[c.slot].caseID; id < commonCases {
				t.nounCases[n][id] += float32(c.count)
			}
		}
	}
}

// slot returns the index of a verb's slot for a case.
func (t *table) slot(verb, caseID int32) int32 {
	if verb != unknown {
		for i, s := range t.slots.row(verb) {
			if s.caseID == caseID {
				return t.slots.start(verb) + int32(i)
			}
		}
	}
	return unknown
}

// verbCells returns the cells of a noun from the verb's first slot on.
func (t *table) verbCells(verb, noun int32) []cell {
	row, first := t.cells.row(noun), t.slots.start(verb)
	for n := len(row); n > 0; { // a binary search, without the cost of a comparison function
		if half := n / 2; row[half].slot < first {
			row, n = row[half+1:], n-half-1
		} else {
			n = half
		}
	}
	return row
}

// countOf returns the count of a slot in what verbCells returned.
func countOf(cells []cell, slot int32) float64 {
	for _, c := range cells {
		if c.slot == slot {
			return float64(c.count)
		}
		if c.slot > slot {
			break
		}
	}
	return 0
}
