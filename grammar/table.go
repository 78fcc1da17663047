package grammar

import (
	"slices"
	"strings"
)

// A symbol is a nonterminal's number, or the complement (^) of a word's, which is negative.
type symbol = int32

// A ruleSet holds numbered rules over numbered symbols.
type ruleSet struct {
	names, words []string
	left         []symbol // by rule
	ends         []int32  // by rule: where its right side ends in right
	right        []symbol
}

func (s *ruleSet) rightOf(r int32) []symbol {
	if r == 0 {
		return s.right[:s.ends[0]]
	}
	return s.right[s.ends[r-1]:s.ends[r]]
}

// isLexical reports whether r rewrites its symbol as one word.
func (s *ruleSet) isLexical(r int32) bool {
	right := s.rightOf(r)
	return len(right) == 1 && right[0] < 0
}

// wordsOf counts the words on r's right side.
func (s *ruleSet) wordsOf(r int32) int {
	words := 0
	for _, child := range s.rightOf(r) {
		if child < 0 {
			words++
		}
	}
	return words
}

// nodesOf counts the nodes that r adds to a tree.
func (s *ruleSet) nodesOf(r int32) int {
	if s.isLexical(r) {
		return 1
	}
	return 1 + s.wordsOf(r)
}

func (s *ruleSet) symbol(id symbol) Symbol {
	if id < 0 {
		return Word(s.words[^id])
	}
	return Nonterminal(s.names[id])
}

func (s *ruleSet) rule(r int32, weight float64) Rule {
	rule := Rule{Left: s.names[s.left[r]], Weight: weight}
	for _, child := range s.rightOf(r) {
		rule.Right = append(rule.Right, s.symbol(child))
	}
	return rule
}

// A table is a ruleSet that grows, and that numbers each distinct symbol and rule once.
type table struct {
	ruleSet
	nameIDs, wordIDs map[string]int32
	slots            []int32 // an open-addressed hash set of rule numbers plus one
}

func (t *table) nonterminal(name string) symbol { return internString(&t.nameIDs, &t.names, name) }
func (t *table) word(word string) symbol        { return ^internString(&t.wordIDs, &t.words, word) }

func (t *table) intern(s Symbol) symbol {
	if s.IsWord {
		return t.word(s.Name)
	}
	return t.nonterminal(s.Name)
}

func internString(ids *map[string]int32, list *[]string, s string) int32 {
	id, ok := (*ids)[s]
	if !ok {
		if *ids == nil {
			*ids = map[string]int32{}
		}
		id, s = int32(len(*list)), strings.Clone(s) // s may be a small part of a large text
		(*ids)[s], *list = id, append(roomy(*list), s)
	}
	return id
}

// roomy doubles a slice that is nearly full. Left to itself, append grows a large slice by a quarter,
// which allocates five times its final size in all, and makes [Induce] take a tenth longer.
func roomy[V any](s []V) []V {
	if cap(s)-len(s) > len(s)/16 {
		return s
	}
	return slices.Grow(s, len(s))
}

// add returns the number of the rule, which is the next one if the rule is new.
func (t *table) add(left symbol, right []symbol) int32 {
	if 2*len(t.left) >= len(t.slots) {
		t.slots = make([]int32, max(64, 2*len(t.slots)))
		for r := range int32(len(t.left)) {
			*t.slot(t.left[r], t.rightOf(r)) = r + 1
		}
	}
	slot := t.slot(left, right)
	if *slot == 0 {
		t.left, t.right = append(roomy(t.left), left), append(roomy(t.right), right...)
		t.ends = append(roomy(t.ends), int32(len(t.right)))
		*slot = int32(len(t.left))
	}
	return *slot - 1
}

// golden is 2^64 over the golden ratio. Multiplying by it mixes a key into the high bits.
const golden = 0x9E3779B97F4A7C15

// slot returns the slot that holds the rule, or the empty one where it belongs.
func (t *table) slot(left symbol, right []symbol) *int32 {
	hash := uint64(left) * golden
	for _, s := range right {
		hash = (hash ^ hash>>29 ^ uint64(s)) * golden
	}
	for i := int(hash >> 33); ; i++ {
		slot := &t.slots[i&(len(t.slots)-1)]
		if r := *slot - 1; r < 0 || t.left[r] == left && slices.Equal(t.rightOf(r), right) {
			return slot
		}
	}
}

// groups holds a list of values for each of a range of keys, in one allocation.
type groups[V any] struct {
	starts []int32
	values []V
}

func (g groups[V]) of(key int32) []V { return g.values[g.starts[key]:g.starts[key+1]] }

// group gathers the values that each adds, in order. It calls each twice: to count, then to fill.
func group[V any](keys int, each func(add func(key int32, value V))) groups[V] {
	starts := make([]int32, keys+2)
	each(func(key int32, _ V) { starts[key+2]++ })
	for i := 2; i < len(starts); i++ {
		starts[i] += starts[i-1]
	}
	values := make([]V, starts[keys+1])
	each(func(key int32, value V) {
		values[starts[key+1]] = value
		starts[key+1]++
	})
	return groups[V]{starts[:keys+1], values}
}
