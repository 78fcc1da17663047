package grammar

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
)

// split returns a builder of b's trees after the given number of passes of rule splitting, or after
// the last pass that changes anything. Each pass takes time linear in the trees.
func (b *Builder) split(passes int) *Builder {
	if passes == 0 {
		return b
	}
	stems := b.names
	for range passes {
		s := splitter{from: b, fromStems: stems, to: &Builder{treeEnds: b.treeEnds, nodes: make([]int32, 0, len(b.nodes))}}
		if !s.relabelChildren() {
			break
		}
		for d := range b.derivations() {
			s.copy(d, s.keep(b.left[d[0]]))
		}
		b, stems = s.to, s.toStems
	}
	return b
}

// A splitter makes one pass. A symbol's stem is the name that it had before the first pass.
type splitter struct {
	from, to           *Builder
	fromStems, toStems []string
	relabelled         ruleSet // from's rules, with to's symbols on their right sides
}

func (s *splitter) named(name, stem string) symbol {
	id := s.to.nonterminal(name)
	if int(id) == len(s.toStems) {
		s.toStems = append(s.toStems, stem)
	}
	return id
}

func (s *splitter) keep(old symbol) symbol {
	if old < 0 {
		return old
	}
	return s.named(s.from.names[old], s.fromStems[old])
}

// relabelChildren gives a fresh label to each child of a repeated rule, unless the child's label is
// already its own, and reports whether there was such a child.
func (s *splitter) relabelChildren() (changed bool) {
	from, counts := s.from, s.from.counts()
	places := make([]int, len(from.names)) // in how many rules and positions each label stands
	for r, count := range counts {
		for _, child := range from.rightOf(int32(r)) {
			if child >= 0 && count > 0 {
				places[child]++
			}
		}
	}
	isOwn := func(child symbol) bool { return places[child] == 1 && from.names[child] != s.fromStems[child] }
	s.to.words = from.words
	s.relabelled = ruleSet{ends: from.ends, right: slices.Clone(from.right)}
	for r, count := range counts {
		right := s.relabelled.rightOf(int32(r))
		for i, child := range right {
			if child >= 0 && count > 1 && !isOwn(child) {
				stem := s.fromStems[child]
				right[i], changed = s.named(stem+annotationMark+from.fingerprint(int32(r), i), stem), true
			} else {
				right[i] = s.keep(child)
			}
		}
	}
	return changed
}

// fingerprint names a position in a rule by its content, not by a serial number, so that in grammars
// that were split apart and are then mixed, equal names mean equal contexts.
func (s *ruleSet) fingerprint(r int32, position int) string {
	hash := fnv.New64a()
	fmt.Fprint(hash, position, s.rule(r, 0))
	return strconv.FormatUint(hash.Sum64()%(1<<51), 36)
}

// copy adds the subtree at the start of d under a new label, and returns the rest of d.
func (s *splitter) copy(d derivation, label symbol) derivation {
	right := s.relabelled.rightOf(d[0])
	s.to.nodes, d = append(s.to.nodes, s.to.add(label, right)), d[1:]
	for _, child := range right {
		if child >= 0 {
			d = s.copy(d, child)
		}
	}
	return d
}

// A WordClass is a set of words that a grammar lets stand for one another.
type WordClass struct {
	Symbol string   // the nonterminal that rewrites as each word, with its annotations
	Tag    string   // the same without them
	Words  []string // the most probable first
	Weight float64  // of all its words; in an induced grammar, how often they occurred
}

// WordClasses returns the classes of two or more words, heaviest first. In a plain grammar they
// are the tags; splitting finds finer ones, such as the verbs that report speech.
func (g *Grammar) WordClasses() []WordClass {
	var classes []WordClass
	for n, name := range g.names {
		var rules []int32
		for r := g.first[n]; r < g.first[n+1]; r++ {
			if g.isLexical(r) {
				rules = append(rules, r)
			}
		}
		if len(rules) < 2 {
			continue
		}
		slices.SortStableFunc(rules, func(a, b int32) int { return cmp.Compare(g.weights[b], g.weights[a]) })
		class := WordClass{Symbol: name, Tag: baseLabel(name)}
		for _, r := range rules {
			class.Words, class.Weight = append(class.Words, g.words[^g.rightOf(r)[0]]), class.Weight+g.weights[r]
		}
		classes = append(classes, class)
	}
	slices.SortStableFunc(classes, func(a, b WordClass) int { return cmp.Compare(b.Weight, a.Weight) })
	return classes
}
