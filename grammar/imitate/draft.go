package imitate

import (
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/imitate/internal/splice"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/markov"
	"github.com/phraseloom/phraseloom/realize"
)

// echoRange is how many words apart a content word may not be repeated. Phrases from different
// sentences would otherwise give "Alice turned to Alice".
const echoRange = 24

// A draft is the working memory for one attempt at a sentence.
type draft struct {
	trees      grammar.TreeBuffer
	ids        []grammar.WordID
	places     []place
	candidates [][]markov.Candidate
	chosen     []int
	nodes      []tree.Tree
	flat       tree.Tree
}

// A place is the place of one word or mark.
type place struct {
	id      grammar.WordID
	word    *splice.Word // nil until it is chosen
	capital bool
}

var drafts = sync.Pool{New: func() any { return new(draft) }}

// write makes one attempt at a sentence, and reports whether it meets w's request.
func (d *draft) write(w *Writer, s *strand, rng *rand.Rand) (string, bool) {
	// The trees of a treebank's grammar are kept, for realize to mend their agreement. Spliced
	// phrases agree already, and mending could only add the parser's mistakes.
	var shape *tree.Tree
	d.ids = d.ids[:0]
	if recipes[w.request.Fidelity].Treebank == nil {
		d.ids = s.sampler.AppendWordIDs(d.ids, rng)
	} else {
		shape = grammar.Restore(s.sampler.TreeInto(&d.trees, rng))
		for _, name := range shape.Words() {
			d.ids = append(d.ids, s.indexOf[name])
		}
	}
	d.layOut(s)
	// Copying is checked early and often, since each step costs more than the check.
	if !d.require(s, rng) || d.copies(w.guard) || !d.fill(w.chain, s, rng) || d.copies(w.guard) || d.echoes() {
		return "", false
	}
	realized, err := realize.Tree(d.dress(shape), realize.TreeOptions{Inflected: true})
	return realized.Text, err == nil && w.accepts(realized.Text)
}

// layOut makes the places for the terminals, and fills those that leave no choice.
func (d *draft) layOut(s *strand) {
	d.places = d.places[:0]
	capital := false
	for _, id := range d.ids {
		switch words := s.Terminals[id].Words; len(words) {
		case 0:
			capital = true
			continue
		case 1:
			d.places = append(d.places, place{id, words[0], capital})
		default:
			d.places = append(d.places, place{id, nil, capital})
		}
		capital = false
	}
}

// require puts each required word in one of its places. It fails if two of them need the same one.
func (d *draft) require(s *strand, rng *rand.Rand) bool {
	taken := make([]int, 0, maxRequired)
	for _, standIns := range s.standIns {
		at, free := 0, 0
		for i, p := range d.places {
			if standIns[p.id] != nil && !slices.Contains(taken, i) {
				if free++; rng.IntN(free) == 0 {
					at = i
				}
			}
		}
		if free == 0 {
			return false
		}
		d.places[at].word, taken = standIns[d.places[at].id], append(taken, at)
	}
	return true
}

// copies reports whether the words chosen so far already hold too long a run of a source.
func (d *draft) copies(guard *markov.Guard) bool {
	run := guard.Draft()
	for _, p := range d.places {
		if p.word == nil {
			run = guard.Draft()
		} else if !run.Add(p.word.Text) {
			return true
		}
	}
	return false
}

// fill chooses the remaining words together, under the language model.
func (d *draft) fill(chain *markov.Chain[string], s *strand, rng *rand.Rand) bool {
	d.candidates = d.candidates[:0]
	for _, p := range d.places {
		candidates := s.Terminals[p.id].Candidates
		if p.word != nil && p.word != s.Terminals[p.id].Words[0] {
			candidates = []markov.Candidate{{ID: p.word.ID(chain), Weight: 1}}
		} else if p.word != nil {
			candidates = candidates[:1]
		}
		d.candidates = append(d.candidates, candidates)
	}
	var err error
	if d.chosen, err = chain.Choose(d.chosen[:0], rng, d.candidates); err != nil {
		return false
	}
	for i, p := range d.places {
		if p.word == nil {
			d.places[i].word = s.Terminals[p.id].Words[d.chosen[i]]
		}
	}
	return true
}

func (d *draft) echoes() bool {
	for i, p := range d.places {
		if p.word.Topical && slices.ContainsFunc(d.places[max(i-echoRange, 0):i], func(q place) bool { return q.word.Text == p.word.Text }) {
			return true
		}
	}
	return false
}

// dress puts the words on the leaves of shape, or of a flat tree if that is nil.
func (d *draft) dress(shape *tree.Tree) *tree.Tree {
	var leaves []*tree.Tree
	if shape != nil {
		leaves = shape.Leaves()
	} else {
		d.nodes, leaves = slices.Grow(d.nodes[:0], len(d.places))[:len(d.places)], d.flat.Children[:0]
		for i, p := range d.places {
			d.nodes[i].Label = p.word.Tag
			leaves = append(leaves, &d.nodes[i])
		}
		d.flat = tree.Tree{Label: "X", Children: leaves}
		shape = &d.flat
	}
	for i, p := range d.places {
		if leaves[i].Word = p.word.Text; p.capital {
			first, size := utf8.DecodeRuneInString(p.word.Text)
			leaves[i].Word = string(unicode.ToUpper(first)) + p.word.Text[size:]
		}
	}
	return shape
}

// accepts has the last word on a finished sentence, since realize may have changed its words.
func (w *Writer) accepts(sentence string) bool {
	if n := splice.CountWords(sentence); n < w.request.MinWords || n > w.request.MaxWords || !w.guard.Allows(sentence) {
		return false
	}
	return !slices.ContainsFunc(w.required, func(r requirement) bool { return !strings.Contains(splice.Spell(sentence), r.spelled) })
}
