package grammar

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/phraseloom/phraseloom"
	"github.com/phraseloom/phraseloom/internal/weighted"
)

const (
	// defaultMaxLength is longer than nearly every sentence of a treebank.
	defaultMaxLength = 100
	// maxLength bounds a constraint on length, since preparing takes time in its square.
	maxLength = 1000
	// maxRequirements keeps the sets of requirements within the bits of a uint64. Each one can make
	// preparing four times slower.
	maxRequirements = 6
)

// ErrImpossible is the cause of an error when a grammar has no sentence for a request.
var ErrImpossible = phraseloom.ErrImpossible

// Constraints says which sentences [Grammar.Constrain] may draw.
type Constraints struct {
	// MinLength and MaxLength bound the length, both inclusive. If MaxLength is 0 it is MinLength
	// plus 100. It may be at most 1,000.
	MinLength, MaxLength int

	// Length says what a word adds to the length, such as 0 for punctuation. If nil, each adds 1.
	Length func(word string) int

	// Require lists words that must each be in the sentence, in any order.
	Require []string

	// RequireFrom holds further requirements, each met by any one of its symbols being in the tree.
	// A nonterminal without annotations stands for all of its annotated forms. One word or node may
	// meet several requirements. Together with Require there may be six.
	RequireFrom [][]Symbol
}

// Constrain returns a sampler of g's distribution given the constraints: it draws each tree that
// meets them with its probability under g, divided by their total. No draw is rejected or retried,
// however rare such trees are.
//
// Preparing takes time in proportion to the size of g and the square of MaxLength, and up to four
// times as long for each requirement, so keep the sampler. If no sentence will do, the error wraps
// [ErrImpossible] and names the constraint at fault.
func (g *Grammar) Constrain(ctx context.Context, c Constraints) (*Sampler, error) {
	requirements := c.requirements()
	if c.MaxLength == 0 {
		c.MaxLength = min(c.MinLength, maxLength-defaultMaxLength) + defaultMaxLength
	}
	switch {
	case max(c.MinLength, c.MaxLength) > maxLength:
		return nil, fmt.Errorf("a length of %d is past the limit of %d", max(c.MinLength, c.MaxLength), maxLength)
	case c.MinLength < 0 || c.MinLength > c.MaxLength:
		return nil, fmt.Errorf("lengths from %d to %d are not a range", c.MinLength, c.MaxLength)
	case len(requirements) > maxRequirements:
		return nil, fmt.Errorf("%d requirements are past the limit of %d", len(requirements), maxRequirements)
	}
	lengths, err := c.lengths(g.words)
	if err != nil {
		return nil, err
	}
	own, err := g.mark(requirements)
	if err != nil {
		return nil, err
	}
	t, err := g.newInsideTable(ctx, c.MaxLength, lengths, len(requirements), own)
	if err != nil {
		return nil, err
	}
	s := &constrainedSampler{insideTable: t, menus: make([]atomic.Pointer[[]atomic.Pointer[menu]], len(t.rows))}
	if !s.weighLengths(c.MinLength) {
		return nil, t.explain(c, requirements)
	}
	return &Sampler{g, s}, nil
}

type requirement []Symbol

func (r requirement) String() string {
	const shown = 5
	var names []string
	for _, s := range r[:min(len(r), shown)] {
		names = append(names, s.String())
	}
	if len(r) > shown {
		names = append(names, fmt.Sprintf("%d more", len(r)-shown))
	}
	return strings.Join(names, " or ")
}

func (c Constraints) requirements() []requirement {
	var all []requirement
	for _, word := range c.Require {
		all = append(all, requirement{Word(word)})
	}
	for _, symbols := range c.RequireFrom {
		all = append(all, symbols)
	}
	return all
}

func (c Constraints) lengths(words []string) ([]int, error) {
	lengths := slices.Repeat([]int{1}, len(words))
	if c.Length != nil {
		for w, word := range words {
			if lengths[w] = c.Length(word); lengths[w] < 0 {
				return nil, fmt.Errorf("the length of %q is negative", word)
			}
		}
	}
	return lengths, nil
}

// mark returns, by item, the requirements that each nonterminal and word meets.
func (g *Grammar) mark(requirements []requirement) ([]marks, error) {
	own := make([]marks, len(g.names)+len(g.words))
	for i, r := range requirements {
		if len(r) == 0 {
			return nil, fmt.Errorf("%w: a list in RequireFrom is empty", ErrImpossible)
		}
		found := false
		for _, s := range r {
			for _, id := range g.index().find(s) {
				own[g.item(id)] |= 1 << i
				found = true
			}
		}
		if !found {
			return nil, fmt.Errorf("%w: the grammar does not have %v", ErrImpossible, r)
		}
	}
	return own, nil
}

// explain names the constraint that no sentence meets.
func (t *insideTable) explain(c Constraints, requirements []requirement) error {
	var met marks
	inRange := false
	for m := range each(t.live[startSymbol]) {
		if slices.Max(t.row(startSymbol, m).weights[c.MinLength:]) > 0 {
			met, inRange = met|m, true
		}
	}
	lengths := fmt.Sprintf("a length from %d to %d", c.MinLength, c.MaxLength)
	if !inRange {
		return fmt.Errorf("%w: none has %s; widen the range", ErrImpossible, lengths)
	}
	for i, r := range requirements {
		if met>>i&1 == 0 {
			return fmt.Errorf("%w: none with %s has %v; widen the range or do without it", ErrImpossible, lengths, r)
		}
	}
	return fmt.Errorf("%w: none with %s has all of %v; widen the range or require less", ErrImpossible, lengths, requirements)
}

// A constrainedSampler works from the top down, and makes each choice in proportion to the inside
// weight that it leaves.
type constrainedSampler struct {
	*insideTable
	minLength int
	lengths   []weighted.Cell // the alias table of lengths from minLength up
	// menus holds, by row and then by length, the choices for a nonterminal. Few are ever needed, so
	// each is made on first use; goroutines that race to make one make the same.
	menus []atomic.Pointer[[]atomic.Pointer[menu]]
}

// A goal is an item that must be derived with exactly this length and these marks.
type goal struct {
	state
	length int16
}

// A menu is the distribution of the rules that can reach a nonterminal's goal.
type menu struct {
	cells   []weighted.Cell
	choices []choice
}

type choice struct {
	rule int32
	body state
}

func (s *constrainedSampler) allMarks() marks { return 1<<s.markBits - 1 }

// weighLengths reports whether any length is possible.
func (s *constrainedSampler) weighLengths(minLength int) bool {
	weights := slices.Clone(s.row(startSymbol, s.allMarks()).weights[minLength:])
	for i, weight := range weights {
		weights[i] = math.Log(weight) - s.logScale*float64(i)
	}
	peak := slices.Max(weights)
	if math.IsInf(peak, -1) {
		return false
	}
	for i, logWeight := range weights {
		weights[i] = math.Exp(logWeight - peak)
	}
	s.minLength, s.lengths = minLength, weighted.Append(nil, weights)
	return true
}

func (s *constrainedSampler) derive(d *draft, rng *rand.Rand, _ bool) {
	rules, words, stack := d.rules[:0], d.words[:0], d.goals[:0]
	next := goal{state{startSymbol, s.allMarks()}, int16(s.minLength + weighted.Draw(s.lengths, rng.Uint64()))}
	for {
		switch {
		case int(next.item) < len(s.names):
			m := s.menu(next)
			c := m.choices[weighted.Draw(m.cells, rng.Uint64())]
			rules, next.state = append(rules, c.rule), c.body
			continue
		case next.item >= s.net.firstPair:
			left, right := s.divide(next, rng.Float64())
			next, stack = left, append(stack, right)
			continue
		case next.item != s.net.empty:
			words = append(words, WordID(int(next.item)-len(s.names)))
		}
		if len(stack) == 0 {
			break
		}
		next, stack = stack[len(stack)-1], stack[:len(stack)-1]
	}
	d.rules, d.words, d.goals = rules, words, stack
}

func (s *constrainedSampler) menu(g goal) *menu {
	byRow := &s.menus[s.rowIndex(g.state)]
	byLength := byRow.Load()
	if byLength == nil {
		byLength = new(make([]atomic.Pointer[menu], s.maxLength+1))
		byRow.Store(byLength)
	}
	m := (*byLength)[g.length].Load()
	if m == nil {
		m = s.newMenu(g)
		(*byLength)[g.length].Store(m)
	}
	return m
}

func (s *constrainedSampler) newMenu(g goal) *menu {
	m := new(menu)
	var weights []float64
	for r := s.first[g.item]; r < s.first[g.item+1]; r++ {
		body := s.net.bodies[r]
		for below := range each(s.live[body]) {
			if weight := s.probs[r] * s.row(body, below).weights[g.length]; weight > 0 && below|s.own[g.item] == g.marks {
				m.choices, weights = append(m.choices, choice{r, state{body, below}}), append(weights, weight)
			}
		}
	}
	m.cells = weighted.Append(nil, weights)
	return m
}

// divide shares a pair's goal between its parts, given u drawn uniformly from [0, 1).
func (s *constrainedSampler) divide(g goal, u float64) (left, right goal) {
	p, length := s.net.pairs[g.item-s.net.firstPair], int(g.length)
	remaining := u * s.row(g.item, g.marks).weights[length]
	for a := range each(s.live[p.left]) {
		for b := range each(s.live[p.right]) {
			if a|b != g.marks {
				continue
			}
			leftRow, rightRow := s.row(p.left, a), s.row(p.right, b)
			for n, to := splits(leftRow, rightRow, length); n < to; n++ {
				if weight := leftRow.weights[n] * rightRow.weights[length-n]; weight > 0 {
					left, right = goal{state{p.left, a}, int16(n)}, goal{state{p.right, b}, int16(length - n)}
					if remaining -= weight; remaining < 0 {
						return left, right
					}
				}
			}
		}
	}
	return left, right // rounding left a little over
}
