package grammar_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/phraseloom/phraseloom/grammar"
)

func TestValidationNamesSymbols(t *testing.T) {
	_, err := grammar.ReadNLTK(strings.NewReader("S -> 'a' | Loop\nS -> Typo\nLoop -> 'b' Loop\nIsland -> 'c'"))
	faults, _ := errors.AsType[*grammar.ValidationError](err)
	same(t, faults, &grammar.ValidationError{Undefined: []string{"Typo"}, NonTerminating: []string{"Loop"}, Unreachable: []string{"Island"}})
	wantError(t, err, "line 2: undefined symbols: Typo; non-terminating symbols: Loop; unreachable symbols: Island")

	faults, _ = errors.AsType[*grammar.ValidationError](read("S -> S S | 'a'\nIsland -> 'c'").Validate())
	same(t, faults, &grammar.ValidationError{Unreachable: []string{"Island"}, InfiniteLength: true})
}

func TestExpectedLength(t *testing.T) {
	for text, want := range map[string]float64{
		"S -> 'a' 'b' |":                                       1,
		"S -> S S [0.4] | 'a' [0.6]":                           3,
		"S -> S S [0.49999] | 'a' [0.50001]":                   25000.5,
		"S -> S S [0.5] | 'a' [0.5]":                           math.Inf(1),
		"S -> S S [0.50001] | 'a' [0.49999]":                   math.Inf(1),
		"S -> A A | 'a'\nA -> B\nB -> S":                       math.Inf(1),
		"S -> 'a'\nIsland -> Island Island | 'b'":              1,
		"S -> 'a' [1] | A [1e-30]\nA -> A A [0.6] | 'a' [0.4]": math.Inf(1),
	} {
		if got := read(text).ExpectedLength(); !near(got/1e3, want/1e3) {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
}

func rule(left string, weight float64, right ...grammar.Symbol) grammar.Rule {
	return grammar.Rule{Left: left, Right: right, Weight: weight}
}

func TestNewRefusesBadRules(t *testing.T) {
	a := grammar.Word("a")
	doubling := []grammar.Rule{rule("S", 1, grammar.Nonterminal("S0")), rule("S2000", 1, a)}
	for i := range 2000 {
		next := grammar.Nonterminal(fmt.Sprint("S", i+1))
		doubling = append(doubling, rule(fmt.Sprint("S", i), 1, next, next))
	}
	for want, rules := range map[string][]grammar.Rule{
		`rule 2, S -> "a" [-1]: the weight`: {rule("S", 1), rule("S", -1, a)},
		"[NaN]: the weight":                 {rule("S", math.NaN(), a)},
		"a symbol has no name":              {rule("S", 1, grammar.Word(""))},
		"undefined symbols: S":              nil,
		"too large or too far apart":        {rule("S", math.MaxFloat64), rule("S", math.MaxFloat64, a)},
		"the smallest tree of S has":        doubling,
	} {
		_, err := grammar.New("S", rules)
		wantError(t, err, want)
	}
}

func TestTrim(t *testing.T) {
	a, n := grammar.Word("a"), grammar.Nonterminal
	rules := []grammar.Rule{rule("S", 2, a), rule("S", 1, n("A"), n("Typo")), rule("A", 1, a), rule("S", 1, n("Loop")), rule("Loop", 1, n("Loop"))}
	same(t, must(grammar.Trim("S", rules)), rules[:1])
}
