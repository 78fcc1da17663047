package markov

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom"
)

// Constraints describe a set of sequences: those that meet every field. The zero value allows any.
type Constraints[S comparable] struct {
	Start []S // the first states
	End   []S // the last states

	// At gives the slots of some positions: 0 is the first, and -1 the last. The weights of a slot
	// multiply the probability of a sequence.
	At map[int]Slot[S]

	MinLength, MaxLength int // in states; a MaxLength of zero sets no limit

	Require     []S       // each of these occurs at least once
	RequireFrom []Slot[S] // and so does a state from each of these; with Require, up to 12
	Ban         []S       // none of these occurs
}

// ErrImpossible is the cause of the error for a request that no sequence meets.
var ErrImpossible = phraseloom.ErrImpossible

// A ConflictError names constraints that no sequence of a chain meets together. None is
// superfluous to that, unless finding out would pass the limit on work. It wraps [ErrImpossible].
type ConflictError struct {
	Constraints []string // such as `Require "whale"` and `MaxLength 3`
	Cause       string   // if there is more to say
}

func (e *ConflictError) Error() string {
	message := ErrImpossible.Error() + ": "
	if len(e.Constraints) > 0 {
		message += "relax " + strings.Join(e.Constraints, " or ")
		if e.Cause != "" {
			message += ": "
		}
	}
	return message + e.Cause
}

// Unwrap returns [ErrImpossible].
func (e *ConflictError) Unwrap() error { return ErrImpossible }

// A Sampler draws sequences that meet constraints. Goroutines may share it.
type Sampler[S comparable] struct {
	chain *Chain[S]
	draw  func(*rand.Rand) []ID
}

// Constrain prepares to draw from the distribution of [Chain.Sample], restricted to the sequences
// that meet the constraints: exactly what drawing until one fits would give, however rare they are.
// If there is none, the error is a [*ConflictError].
//
// A request that is met often, or that turns on one rare state, is prepared in about one pass over
// the chain's n-grams. Another takes a pass for each position up to MaxLength (without a MaxLength, about
// 200), and twice as many for each required state. One that would take more than about ten seconds,
// and more than 2,048 passes, is refused.
func (c *Chain[S]) Constrain(ctx context.Context, constraints Constraints[S]) (*Sampler[S], error) {
	draw, err := c.solve(ctx, constraints, sumPaths)
	if err != nil {
		return nil, err
	}
	return &Sampler[S]{c, draw}, nil
}

// Sample draws a sequence that meets the constraints.
func (s *Sampler[S]) Sample(rng *rand.Rand) []S {
	// A generator of our own ends every loop of draws, even if rng is a stub that repeats itself.
	own := rand.New(rand.NewPCG(rng.Uint64(), rng.Uint64()))
	return s.chain.statesOf(s.draw(own))
}

// Best returns the sequence that a [Sampler] for the constraints is most likely to draw.
func (c *Chain[S]) Best(ctx context.Context, constraints Constraints[S]) ([]S, error) {
	draw, err := c.solve(ctx, constraints, bestPath)
	if err != nil {
		return nil, err
	}
	return c.statesOf(draw(nil)), nil
}

func (c *Chain[S]) solve(ctx context.Context, constraints Constraints[S], goal goal) (func(*rand.Rand) []ID, error) {
	if err := cmp.Or(c.check(), ctx.Err()); err != nil {
		return nil, err
	}
	rules, err := c.rules(constraints)
	if err != nil {
		return nil, err
	}
	r := c.newRequest(rules)
	if goal == sumPaths {
		if p := r.bestProposal(); p != nil {
			return p.draw, nil
		}
	}
	left := c.newBudget()
	b, err := r.backward(ctx, goal, left)
	if errors.Is(err, ErrImpossible) {
		return nil, c.blame(ctx, rules, left)
	}
	if err != nil {
		return nil, err
	}
	return b.draw, nil
}

// blame drops from an impossible request each rule that it stays impossible without.
func (m *model) blame(ctx context.Context, rules []rule, left *budget) error {
	for i := len(rules) - 1; i >= 0; i-- {
		others := slices.Delete(slices.Clone(rules), i, i+1)
		if r := m.newRequest(others); r.bestProposal() == nil {
			if _, err := r.backward(ctx, bestPath, left); errors.Is(err, ErrImpossible) {
				rules = others
			}
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	conflict := &ConflictError{}
	for _, r := range rules {
		conflict.Constraints = append(conflict.Constraints, r.name)
	}
	if len(rules) == 0 {
		conflict.Cause = "the chain never ends a sequence"
	}
	return conflict
}

// maxRequired bounds the required states, each of which doubles the work.
const maxRequired = 12

// maxNamedBans is how many banned states a conflict can tell apart; each costs a backward pass.
const maxNamedBans = 8

// rules checks constraints, and turns them into rules over IDs.
func (c *Chain[S]) rules(constraints Constraints[S]) ([]rule, error) {
	if err := constraints.checkLimits(); err != nil {
		return nil, err
	}
	l := ruleList[S]{chain: c}
	l.addRow("Start", 0, constraints.Start)
	l.addRow("End", -len(constraints.End), constraints.End)
	l.checkStart(constraints.Start)
	for _, position := range slices.Sorted(maps.Keys(constraints.At)) {
		name := fmt.Sprintf("At[%d]", position)
		l.add(rule{name: name, position: position, row: []set{l.slotSet(name, constraints.At[position])}})
	}
	for _, state := range constraints.Require {
		name := "Require " + quote(state)
		l.add(rule{name: name, required: l.stateSet(name, state)})
	}
	for i, slot := range constraints.RequireFrom {
		name := fmt.Sprintf("RequireFrom[%d]", i)
		l.add(rule{name: name, required: l.slotSet(name, slot)})
	}
	if len(constraints.Ban) > maxNamedBans {
		l.add(rule{name: "Ban", banned: c.appendIDs(nil, constraints.Ban)})
	} else {
		for _, state := range constraints.Ban {
			l.add(rule{name: "Ban " + quote(state), banned: []ID{c.ID(state)}})
		}
	}
	if n := constraints.MinLength; n > 0 {
		l.add(rule{name: fmt.Sprint("MinLength ", n), minLen: n})
	}
	if n := constraints.MaxLength; n > 0 && n < maxLength {
		l.add(rule{name: fmt.Sprint("MaxLength ", n), maxLen: n})
	}
	return l.rules, l.err
}

func (c *Constraints[S]) checkLimits() error {
	if c.MinLength < 0 || c.MaxLength < 0 {
		return fmt.Errorf("MinLength is %d and MaxLength %d; neither may be negative", c.MinLength, c.MaxLength)
	}
	if n := len(c.Require) + len(c.RequireFrom); n > maxRequired {
		return fmt.Errorf("%d states are required; the limit is %d", n, maxRequired)
	}
	far := max(c.MinLength, len(c.Start), len(c.End))
	for position := range c.At {
		far = max(far, position, ^position)
	}
	if far >= maxLength {
		return fmt.Errorf("a length or position of %d is asked for; the limit is %d", far, maxLength-1)
	}
	return nil
}

// A ruleList collects rules, and the first fault in them.
type ruleList[S comparable] struct {
	chain *Chain[S]
	rules []rule
	err   error
}

func (l *ruleList[S]) add(r rule) { l.rules = append(l.rules, r) }

func (l *ruleList[S]) conflict(name, cause string) {
	if l.err == nil {
		l.err = &ConflictError{[]string{name}, cause}
	}
}

func (l *ruleList[S]) addRow(field string, position int, states []S) {
	if len(states) > 0 {
		r := rule{name: field + " " + quote(states...), position: position}
		for _, state := range states {
			r.row = append(r.row, l.stateSet(r.name, state))
		}
		l.add(r)
	}
}

// checkStart finds the commonest conflict at once, and says where in Start it is.
func (l *ruleList[S]) checkStart(start []S) {
	if _, n := l.chain.follow(l.chain.appendIDs(nil, start)); n == 0 && len(start) > 0 {
		l.conflict(l.rules[0].name, "no sequence starts with "+quote(start[0]))
	} else if n < len(start) {
		context := start[max(n-l.chain.order+1, 0):n]
		l.conflict(l.rules[0].name, quote(start[n])+" never follows "+quote(context...)+" there")
	}
}

func (l *ruleList[S]) stateSet(name string, state S) set {
	id := l.chain.ID(state)
	if id == Unknown {
		l.conflict(name, "the chain has never seen "+quote(state))
	}
	return newSet([]Candidate{{id, 1}})
}

func (l *ruleList[S]) slotSet(name string, slot Slot[S]) set {
	resolved, err := l.chain.resolve(&slot)
	if err != nil && l.err == nil {
		l.err = fmt.Errorf("%s: %w", name, err)
	}
	s := newSet(resolved.candidates)
	if s.empty() {
		l.conflict(name, "the slot has no state that the chain has seen")
	}
	return s
}

// quote shows states in an error.
func quote[S comparable](states ...S) string {
	names := make([]string, len(states))
	for i, state := range states {
		names[i] = fmt.Sprint(state)
	}
	return fmt.Sprintf("%.200q", strings.Join(names, " "))
}
