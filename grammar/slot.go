package grammar

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/tree"
)

// Slot returns the word that stands for a named slot, as "{feature}" does. A [Generator] puts the
// caller's text in its place. A name is made of ASCII letters.
func Slot(name string) string { return "{" + name + "}" }

// A Condition keeps a rule to the requests in which a [Value] has, or lacks, a trait. It stands
// anywhere on the rule's right side, as a word that is never written.
type Condition struct {
	Name  string // of the value
	Index int    // which of the rule's slots of that name it speaks of, from 0
	Trait string
	Not   bool
}

// String returns the word for c: "{feature=plural}", or "{feature!=plural}" with Not, or
// "{feature.1=plural}" with an Index.
func (c Condition) String() string {
	name, sign := c.Name, "="
	if c.Index > 0 {
		name += "." + strconv.Itoa(c.Index)
	}
	if c.Not {
		sign = "!="
	}
	return "{" + name + sign + c.Trait + "}"
}

var slotWord = regexp.MustCompile(`^\{([A-Za-z]+)(?:(?:\.([0-9]{1,2}))?(!?)=(.+))?\}$`)

// ParseCondition undoes [Condition.String]. For a slot it gives the Name and no Trait, and for any
// other word it reports false.
func ParseCondition(word string) (c Condition, ok bool) {
	if !strings.HasPrefix(word, "{") {
		return c, false
	}
	parts := slotWord.FindStringSubmatch(word)
	if parts == nil {
		return c, false
	}
	index, _ := strconv.Atoi(parts[2]) // none is 0
	return Condition{Name: parts[1], Index: index, Trait: parts[4], Not: parts[3] != ""}, true
}

// thread annotates each node below t with the slots under it, and returns those under t.
func thread(t *tree.Tree) (slots string) {
	if c, ok := ParseCondition(t.Word); ok && c.Trait == "" {
		return t.Word
	}
	for _, child := range t.Children {
		below := thread(child)
		if slots += below; below != "" && child.Label != "" {
			child.Label += annotationMark + below
		}
	}
	return slots
}

// A tally counts slots, with a byte for each name. Tallies add as numbers do.
type tally uint64

const (
	maxSlotNames = 8   // the bytes of a tally
	maxSlots     = 100 // of one name in a sentence; two such counts still fit a byte
)

func (t tally) of(name int) int { return int(t >> (8 * name) & 0xFF) }

// A slotTable says where a grammar's slots are.
type slotTable struct {
	names   map[string]int // the number of each slot's name
	nameOf  []int8         // by word: its slot's number, or one of the kinds below
	below   []tally        // by nonterminal, except the start symbol, whose rules may differ
	ofStart map[tally]ruleBits
}

const (
	plainWord     = -1
	conditionWord = -2
)

func (g *Grammar) newSlotTable() (*slotTable, error) {
	s := &slotTable{names: map[string]int{}, nameOf: make([]int8, len(g.words)), below: make([]tally, len(g.names)), ofStart: map[tally]ruleBits{}}
	for w, word := range g.words {
		switch c, ok := ParseCondition(word); {
		case !ok:
			s.nameOf[w] = plainWord
		case c.Trait != "":
			s.nameOf[w] = conditionWord
		case len(s.names) == maxSlotNames:
			return nil, fmt.Errorf("the grammar has more than the limit of %d names of slots", maxSlotNames)
		default:
			s.nameOf[w] = int8(len(s.names))
			s.names[c.Name] = len(s.names)
		}
	}
	known := make([]bool, len(g.names))
	var count func(n symbol) // the smallest trees are finite, so this ends
	count = func(n symbol) {
		if n < 0 || known[n] {
			return
		}
		right := g.rightOf(g.smallest.rule[n])
		for _, child := range right {
			count(child)
		}
		s.below[n], _ = s.sum(right)
		known[n] = true
	}
	for n := range symbol(len(g.names)) {
		count(n)
	}
	return s, s.check(g)
}

// in returns the slots that a symbol is or derives.
func (s *slotTable) in(child symbol) tally {
	if child >= 0 {
		return s.below[child]
	}
	if name := s.nameOf[^child]; name >= 0 {
		return 1 << (8 * name)
	}
	return 0
}

func (s *slotTable) sum(right []symbol) (total tally, fits bool) {
	for _, child := range right {
		total += s.in(child)
		for name := range len(s.names) {
			if total.of(name) > maxSlots {
				return 0, false
			}
		}
	}
	return total, true
}

// check makes sure that the slots are threaded, and groups the start symbol's rules by theirs.
func (s *slotTable) check(g *Grammar) error {
	starts, startRecurs := int(g.first[startSymbol+1]), false
	for r, left := range g.left {
		right := g.rightOf(int32(r))
		total, fits := s.sum(right)
		switch {
		case !fits:
			return fmt.Errorf("%s has more than the limit of %d slots of one name", g.names[left], maxSlots)
		case left == startSymbol:
			if s.ofStart[total] == nil {
				s.ofStart[total] = newRuleBits(starts)
			}
			s.ofStart[total].add(r)
		case total != s.below[left]:
			return unthreaded(g.names[left])
		}
		for _, child := range right {
			startRecurs = startRecurs || child == startSymbol
		}
	}
	if startRecurs && len(s.ofStart) > 1 {
		return unthreaded(g.Start())
	}
	return nil
}

func unthreaded(name string) error {
	return fmt.Errorf("the rules for %s lead to different slots: give each choice a symbol of its own, or induce with Options.Thread", name)
}
