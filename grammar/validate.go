package grammar

import (
	"fmt"
	"math"
	"strings"
)

// A ValidationError lists a grammar's faults. The first two kinds keep it from being built.
type ValidationError struct {
	Undefined      []string // nonterminals that have no rule
	NonTerminating []string // nonterminals that have rules, but derive no sentence
	Unreachable    []string // nonterminals that no tree of the start symbol holds
	InfiniteLength bool     // whether the expected length of a sentence is infinite
}

// Error names the first few symbols of each kind.
func (e *ValidationError) Error() string {
	const shown = 10
	var parts []string
	list := func(fault string, names []string) {
		if len(names) > shown {
			parts = append(parts, fmt.Sprintf("%s: %s and %d more", fault, strings.Join(names[:shown], ", "), len(names)-shown))
		} else if len(names) > 0 {
			parts = append(parts, fault+": "+strings.Join(names, ", "))
		}
	}
	list("undefined symbols", e.Undefined)
	list("non-terminating symbols", e.NonTerminating)
	list("unreachable symbols", e.Unreachable)
	if e.InfiniteLength {
		parts = append(parts, "the expected length is infinite: give the recursive rules less weight")
	}
	return strings.Join(parts, "; ")
}

// Validate returns a [*ValidationError] if g has unreachable symbols or an infinite expected length.
// Such a grammar works, but is seldom what its author meant.
func (g *Grammar) Validate() error {
	faults := g.faults()
	faults.InfiniteLength = math.IsInf(g.ExpectedLength(), 1)
	if faults.Unreachable == nil && !faults.InfiniteLength {
		return nil
	}
	return faults
}

func (g *Grammar) faults() *ValidationError {
	_, reached := g.reachable(startSymbol, g.weights)
	faults := new(ValidationError)
	for n, name := range g.names {
		if g.first[n] == g.first[n+1] {
			faults.Undefined = append(faults.Undefined, name)
		} else if g.smallest.rule[n] < 0 {
			faults.NonTerminating = append(faults.NonTerminating, name)
		}
		if !reached[n] {
			faults.Unreachable = append(faults.Unreachable, name)
		}
	}
	return faults
}

// reachable finds the nonterminals that start leads to through rules with weight. The order has
// children before parents, except around a cycle.
func (s *ruleSet) reachable(start symbol, weights []float64) (order []symbol, reached []bool) {
	children := group(len(s.names), func(add func(key, child symbol)) {
		for r, weight := range weights {
			for _, child := range s.rightOf(int32(r)) {
				if weight > 0 && child >= 0 {
					add(s.left[r], child)
				}
			}
		}
	})
	reached = make([]bool, len(s.names))
	for stack := []symbol{start}; len(stack) > 0; {
		n := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if n < 0 { // its children are done
			order = append(order, ^n)
		} else if !reached[n] {
			reached[n] = true
			stack = append(append(stack, ^n), children.of(n)...)
		}
	}
	return order, reached
}

// trim zeroes the weights of the rules that are in no tree of start.
func (s *ruleSet) trim(start symbol, weights []float64) {
	finishing := s.cheapest(func(r int32) float64 {
		if weights[r] == 0 {
			return math.Inf(1)
		}
		return 0
	})
	for r := range weights {
		if finishing.below(s.rightOf(int32(r))) > 0 {
			weights[r] = 0
		}
	}
	_, reached := s.reachable(start, weights)
	for r, left := range s.left {
		if !reached[left] {
			weights[r] = 0
		}
	}
}

// ExpectedLength returns the mean number of words in a sentence. It is +Inf if recursion is so
// likely that the mean has no bound, as with S -> S S [0.5] | "a" [0.5].
func (g *Grammar) ExpectedLength() float64 {
	// The lengths solve a linear system, and each Gauss-Seidel sweep adds a term of a series that
	// becomes geometric. If it has not died away after three windows, the last two give its ratio.
	const window = 840 // a multiple of every short period
	order, _ := g.reachable(startSymbol, g.weights)
	terms := make([]float64, len(g.names))
	var length, previous, ratio, recent float64
	for round := range 3 {
		total := 0.0
		recent = 0
		for sweep := range window {
			sum := g.sweep(order, terms, round == 0 && sweep == 0)
			if total, recent = total+sum, recent+terms[startSymbol]; total > 1e200 {
				return math.Inf(1)
			}
			if sum < 1e-13 {
				return length + recent
			}
		}
		length, ratio, previous = length+recent, total/previous, total
	}
	if ratio > 1-1e-9 {
		return math.Inf(1)
	}
	return length + recent*ratio/(1-ratio)
}

// sweep replaces each nonterminal's term with the next, and returns their sum.
func (g *Grammar) sweep(order []symbol, terms []float64, countWords bool) (sum float64) {
	for _, n := range order {
		term := 0.0
		for r := g.first[n]; r < g.first[n+1]; r++ {
			for _, child := range g.rightOf(r) {
				if child >= 0 {
					term += g.probs[r] * terms[child]
				} else if countWords {
					term += g.probs[r]
				}
			}
		}
		terms[n] = term
		sum += term
	}
	return sum
}
