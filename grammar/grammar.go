package grammar

import (
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/phraseloom/phraseloom/internal/weighted"
)

// A Symbol is a word, or a nonterminal that rules rewrite. The two never clash, whatever their names.
type Symbol struct {
	Name   string
	IsWord bool
}

// Word returns the symbol for a word.
func Word(word string) Symbol { return Symbol{Name: word, IsWord: true} }

// Nonterminal returns the symbol for a category, such as NP.
func Nonterminal(name string) Symbol { return Symbol{Name: name} }

// String returns a nonterminal's name, or a word in quotes.
func (s Symbol) String() string {
	if s.IsWord {
		return strconv.Quote(s.Name)
	}
	return s.Name
}

// A Rule rewrites the nonterminal Left as the symbols Right, of which there may be none.
type Rule struct {
	Left  string
	Right []Symbol
	// Weight is relative to the other rules for Left. In an induced grammar it is the rule's count.
	Weight float64
}

// String returns the rule in a form such as `NP -> "the" N [2]`.
func (r Rule) String() string {
	var s strings.Builder
	s.WriteString(r.Left + " ->")
	for _, symbol := range r.Right {
		s.WriteString(" " + symbol.String())
	}
	return fmt.Sprintf("%s [%.6g]", &s, r.Weight)
}

// A WordID is an index into [Grammar.Words].
type WordID int32

// startSymbol is the number of every grammar's start symbol.
const startSymbol = 0

// A Grammar is a probabilistic context-free grammar in which every nonterminal derives a sentence.
type Grammar struct {
	ruleSet           // grouped by left side
	first   []int32   // nonterminal n has the rules from first[n] up to first[n+1]
	weights []float64 // by rule, all positive
	probs   []float64 // by rule
	// smallest holds each nonterminal's derivation of fewest nodes.
	smallest cheapest

	// Each of these is built on first use.
	index     func() *symbolIndex
	sampler   func() *Sampler
	spellings func() []spelling
	network   func() *network
	shortest  func() cheapest
	closures  [2]func() (*closure, error) // by scoring
}

// New returns the grammar of the given rules. The weights of a repeated rule add up, and a rule of
// weight zero is left out.
//
// If a nonterminal has no rule, or no way to finish, the error is a [*ValidationError] that names
// it; [Trim] removes such symbols. [Grammar.Validate] reports lesser faults.
func New(start string, rules []Rule) (*Grammar, error) {
	t, weights, err := tabulate(rules)
	if err != nil {
		return nil, err
	}
	if start == "" {
		return nil, errors.New("the start symbol has no name")
	}
	root := t.nonterminal(start)
	return compile(&t.ruleSet, root, weights)
}

// Trim returns the rules that take part in some sentence derived from start. The others mention a
// symbol that cannot be reached or cannot finish, or have no weight.
func Trim(start string, rules []Rule) ([]Rule, error) {
	t, weights, err := tabulate(rules)
	if err != nil {
		return nil, err
	}
	t.trim(t.nonterminal(start), weights)
	var kept []Rule
	for r, weight := range weights {
		if weight > 0 {
			kept = append(kept, t.rule(int32(r), weight))
		}
	}
	return kept, nil
}

func tabulate(rules []Rule) (*table, []float64, error) {
	t := new(table)
	var weights []float64
	var right []symbol
	for i, rule := range rules {
		switch {
		case !(rule.Weight >= 0) || math.IsInf(rule.Weight, 1):
			return nil, nil, fmt.Errorf("rule %d, %v: the weight must be finite and not negative", i+1, rule)
		case rule.Left == "" || slices.ContainsFunc(rule.Right, func(s Symbol) bool { return s.Name == "" }):
			return nil, nil, fmt.Errorf("rule %d, %v: a symbol has no name", i+1, rule)
		}
		right = right[:0]
		for _, s := range rule.Right {
			right = append(right, t.intern(s))
		}
		r := t.add(t.nonterminal(rule.Left), right)
		if int(r) == len(weights) {
			weights = append(weights, 0)
		}
		weights[r] += rule.Weight
	}
	return t, weights, nil
}

// compile makes a grammar of the rules in src that have weight. Its numbering depends only on their
// order, so compiling a grammar's own rules gives that grammar again.
func compile(src *ruleSet, start symbol, weights []float64) (*Grammar, error) {
	g := new(Grammar)
	g.copyRules(src, start, weights)
	g.smallest = g.cheapest(func(r int32) float64 { return float64(g.nodesOf(r)) })
	if slices.Contains(g.smallest.rule, -1) {
		return nil, g.faults()
	}
	g.probs = make([]float64, len(g.weights))
	for n, name := range g.names {
		if size := g.smallest.cost[n]; size > maxNodes {
			return nil, fmt.Errorf("the smallest tree of %s has %.6g nodes; the limit is %d", name, size, maxNodes)
		}
		total := weighted.Sum(g.weights[g.first[n]:g.first[n+1]])
		for r := g.first[n]; r < g.first[n+1]; r++ {
			if g.probs[r] = g.weights[r] / total; g.probs[r] == 0 {
				return nil, fmt.Errorf("the weights of the rules for %s are too large or too far apart", name)
			}
		}
	}
	g.index = sync.OnceValue(g.newIndex)
	g.sampler = sync.OnceValue(g.newSampler)
	g.spellings = sync.OnceValue(g.newSpellings)
	g.network = sync.OnceValue(g.newNetwork)
	g.shortest = sync.OnceValue(g.findShortest)
	for _, mode := range []scoring{bestTree, allTrees} {
		g.closures[mode] = sync.OnceValues(func() (*closure, error) { return g.newClosure(mode) })
	}
	return g, nil
}

// copyRules numbers nonterminals by their first rule, and words by their first use.
func (g *Grammar) copyRules(src *ruleSet, start symbol, weights []float64) {
	names, words := renumbering(len(src.names)), renumbering(len(src.words))
	g.names, g.words = make([]string, 0, len(names)), make([]string, 0, len(words))
	number := func(s symbol) symbol {
		if s < 0 {
			return ^renumber(words, ^s, src.words, &g.words)
		}
		return renumber(names, s, src.names, &g.names)
	}
	number(start)
	byLeft := group(len(src.names), func(add func(key, value int32)) {
		for r, weight := range weights {
			if weight > 0 {
				add(number(src.left[r]), int32(r))
			}
		}
	})
	rules := len(byLeft.values)
	g.left, g.ends, g.weights = make([]symbol, rules), make([]int32, rules), make([]float64, rules)
	g.right = make([]symbol, 0, len(src.right))
	for i, r := range byLeft.values {
		for _, s := range src.rightOf(r) {
			g.right = append(g.right, number(s))
		}
		g.left[i], g.ends[i], g.weights[i] = names[src.left[r]], int32(len(g.right)), weights[r]
	}
	g.first = byLeft.starts[:len(g.names)+1]
}

func renumbering(n int) []int32 { return slices.Repeat([]int32{-1}, n) }

func renumber(numbers []int32, old int32, from []string, to *[]string) int32 {
	if numbers[old] < 0 {
		numbers[old] = int32(len(*to))
		*to = append(*to, from[old])
	}
	return numbers[old]
}

// Start returns the name of the symbol that every tree grows from.
func (g *Grammar) Start() string { return g.names[startSymbol] }

// Words returns the grammar's words, indexed by [WordID].
func (g *Grammar) Words() []string { return slices.Clone(g.words) }

// Nonterminals returns the names of the grammar's nonterminals, the start symbol first.
func (g *Grammar) Nonterminals() []string { return slices.Clone(g.names) }

// Rules yields every rule with its probability given its left side. Rules for one symbol are adjacent.
func (g *Grammar) Rules() iter.Seq2[Rule, float64] {
	return func(yield func(Rule, float64) bool) {
		for r, weight := range g.weights {
			if !yield(g.rule(int32(r), weight), g.probs[r]) {
				return
			}
		}
	}
}

// A symbolIndex finds symbols by name.
type symbolIndex struct {
	names, words map[string]symbol
	annotated    map[string][]symbol // by base label, without the links of chains
	hasChains    bool
}

func (g *Grammar) newIndex() *symbolIndex {
	index := &symbolIndex{names: map[string]symbol{}, words: map[string]symbol{}, annotated: map[string][]symbol{}}
	for n, name := range g.names {
		index.names[name] = symbol(n)
		if base := baseLabel(name); isChain(name) {
			index.hasChains = true
		} else if base != name {
			index.annotated[base] = append(index.annotated[base], symbol(n))
		}
	}
	for w, word := range g.words {
		index.words[word] = ^symbol(w)
	}
	return index
}

// find returns the symbols that s stands for: itself, and its annotated forms.
func (x *symbolIndex) find(s Symbol) []symbol {
	exact, annotated := x.names, x.annotated[s.Name]
	if s.IsWord {
		exact, annotated = x.words, nil
	}
	if id, ok := exact[s.Name]; ok {
		return append([]symbol{id}, annotated...)
	}
	return annotated
}
