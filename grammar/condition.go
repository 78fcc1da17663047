package grammar

import (
	"fmt"
	"slices"
)

// ruleBits is a set of rules.
type ruleBits []uint64

func newRuleBits(rules int) ruleBits { return make(ruleBits, (rules+63)/64) }

func (b ruleBits) add(i int)    { b[i/64] |= 1 << (i % 64) }
func (b ruleBits) remove(i int) { b[i/64] &^= 1 << (i % 64) }

// A conditionTable holds a grammar's conditions in a form that a value is tested against once, when
// it is bound. A draw then finds the rules that it may take by intersecting sets.
type conditionTable struct {
	variables []variable
	numbers   map[string]int // of the variables, by name; those of slots are the slots' numbers
	tests     [][]test       // by nonterminal: what its own rules ask about
	offsets   []int          // by nonterminal with tests: where its rules start in a value's sets, in words
	size      int            // of such a set, in words
}

// A variable is a name that values may have.
type variable struct {
	indices int // one more than the greatest Index of its conditions
	demands map[string][]demand
	absent  []ruleBits // by index: what a request without the value permits
}

// A demand is a condition of one rule.
type demand struct {
	bit, index int
	not        bool
}

// A test names the value that a condition speaks of.
type test struct{ variable, index int }

func (g *Grammar) newConditionTable(slots *slotTable) (*conditionTable, error) {
	t := &conditionTable{
		variables: make([]variable, len(slots.names)), numbers: map[string]int{},
		tests: make([][]test, len(g.names)), offsets: make([]int, len(g.names)),
	}
	for name, number := range slots.names {
		t.numbers[name] = number
	}
	conditions := make([]Condition, len(g.words))
	for w, word := range g.words {
		conditions[w], _ = ParseCondition(word)
	}
	for n := range symbol(len(g.names)) {
		t.offsets[n] = t.size
		for r := g.first[n]; r < g.first[n+1]; r++ {
			below, _ := slots.sum(g.rightOf(r))
			for _, child := range g.rightOf(r) {
				if child >= 0 || slots.nameOf[^child] != conditionWord {
					continue
				}
				c := conditions[^child]
				if slot, isSlot := slots.names[c.Name]; isSlot && c.Index >= below.of(slot) || !isSlot && c.Index > 0 {
					return nil, fmt.Errorf("the rule %v has a condition on a slot that it does not lead to", g.rule(r, g.weights[r]))
				}
				t.add(n, 64*t.size+int(r-g.first[n]), c)
			}
		}
		if t.tests[n] != nil {
			t.size += len(newRuleBits(int(g.first[n+1] - g.first[n])))
		}
	}
	for v := range t.variables {
		t.variables[v].absent = t.permitted(v, nil)
	}
	return t, nil
}

func (t *conditionTable) add(n symbol, bit int, c Condition) {
	number, known := t.numbers[c.Name]
	if !known {
		number = len(t.variables)
		t.numbers[c.Name] = number
		t.variables = append(t.variables, variable{})
	}
	v := &t.variables[number]
	if v.demands == nil {
		v.demands = map[string][]demand{}
	}
	v.indices = max(v.indices, c.Index+1)
	v.demands[c.Trait] = append(v.demands[c.Trait], demand{bit, c.Index, c.Not})
	if !slices.Contains(t.tests[n], test{number, c.Index}) {
		t.tests[n] = append(t.tests[n], test{number, c.Index})
	}
}

// permitted returns, by index, the rules whose conditions on a variable hold given its traits.
func (t *conditionTable) permitted(variable int, traits []string) []ruleBits {
	v := t.variables[variable]
	sets := make([]ruleBits, v.indices)
	for i := range sets {
		sets[i] = slices.Repeat(ruleBits{^uint64(0)}, t.size)
	}
	for trait, demands := range v.demands {
		has := slices.Contains(traits, trait)
		for _, d := range demands {
			if has == d.not {
				sets[d.index].remove(d.bit)
			}
		}
	}
	return sets
}
