package casecheck

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
)

// maxCountedDoubt keeps nouns that may belong to another verb out of the counts. A few wrong
// attachments are enough to make an impossible case look merely rare.
const maxCountedDoubt = 0.25

// A Builder counts triples and case frames. Its zero value is empty and ready. It is not safe for
// concurrent use: give each shard its own, and merge them.
type Builder struct {
	triples map[countedTriple]int64
	frames  map[countedFrame]int64
}

type countedTriple struct {
	Triple
	class      string
	withObject bool // the clause has a direct object besides
}

// A countedFrame is the set of cases that one use of a verb had.
type countedFrame struct {
	verb  string
	cases string // sorted, each followed by a tab
	kind  frameKind
}

type frameKind uint8

const (
	closedFrame frameKind = iota
	complementFrame
	openFrame
	numFrameKinds
)

func increase[K comparable](counts *map[K]int64, key K, n int64) {
	if *counts == nil {
		*counts = map[K]int64{}
	}
	(*counts)[key] += n
}

// AddTriple counts t n times. A count below one adds nothing.
func (b *Builder) AddTriple(t Triple, n int) {
	if n > 0 {
		increase(&b.triples, countedTriple{Triple: t}, int64(n))
	}
}

// Add counts the clauses of a sentence in the given language. Arguments whose role or attachment
// is uncertain are left out.
func (b *Builder) Add(language Language, clauses ...Clause) {
	for i := range clauses {
		c := &clauses[i]
		if c.Fixed {
			continue
		}
		frame := countedFrame{verb: c.Verb}
		if c.Complement {
			frame.kind = complementFrame
		}
		if c.Open {
			frame.kind = openFrame
		}
		var cases []string
		for k, a := range c.Arguments {
			if a.Roles != nil || a.Doubt > maxCountedDoubt || a.Noun == "" {
				frame.kind = openFrame
				continue
			}
			t := countedTriple{Triple{c.Verb, a.Case, a.Noun}, a.Class, c.hasBesides(k, language.Object)}
			if a.ClassOnly {
				t.Noun, t.class = a.Class, ""
			}
			increase(&b.triples, t, 1)
			cases = append(cases, a.Case+"\t")
		}
		slices.Sort(cases)
		frame.cases = strings.Join(slices.Compact(cases), "")
		increase(&b.frames, frame, 1)
	}
}

// hasBesides reports whether an argument other than the k-th has the given case.
func (c *Clause) hasBesides(k int, name string) bool {
	for i := range c.Arguments {
		if i != k && c.Arguments[i].Case == name {
			return true
		}
	}
	return false
}

// Merge adds the counts of other, which is unchanged.
func (b *Builder) Merge(other *Builder) {
	if other == nil {
		return
	}
	for t, n := range other.triples {
		increase(&b.triples, t, n)
	}
	for f, n := range other.frames {
		increase(&b.frames, f, n)
	}
}

// AddText extracts and counts the clauses of raw sentences, on all cores. It uses the Language and
// Progress of o, and reports sentences done. After an error b is unchanged.
func (b *Builder) AddText(ctx context.Context, x Extractor, sentences iter.Seq[string], o Options) error {
	if x == nil || sentences == nil {
		return errors.New("the extractor or the sentences are nil")
	}
	const batchSize = 64
	type batch struct {
		first     int
		sentences []string
	}
	group, stop := errgroup.WithContext(ctx)
	batches := make(chan batch)
	shards := make([]Builder, runtime.GOMAXPROCS(0))
	for i := range shards {
		group.Go(func() error {
			for work := range batches {
				for k, sentence := range work.sentences {
					clauses, err := x.Extract(sentence)
					if err = cmp.Or(stop.Err(), err); err != nil {
						return fmt.Errorf("sentence %d: %w", work.first+k+1, err)
					}
					shards[i].Add(o.Language, clauses...)
				}
			}
			return nil
		})
	}
	var next batch
	send := func() bool {
		select {
		case batches <- next:
			next = batch{first: next.first + len(next.sentences)}
			o.report(next.first, 0)
			return true
		case <-stop.Done():
			return false
		}
	}
	for sentence := range sentences {
		next.sentences = append(next.sentences, sentence)
		if stop.Err() != nil || len(next.sentences) == batchSize && !send() {
			break
		}
	}
	send()
	close(batches)
	if err := group.Wait(); ctx.Err() != nil || err != nil {
		return cmp.Or(ctx.Err(), err)
	}
	for i := range shards {
		b.Merge(&shards[i])
	}
	return nil
}

// saturate narrows a count; no real corpus comes near the limit.
func saturate(n int64) uint32 { return uint32(min(n, math.MaxUint32)) }
