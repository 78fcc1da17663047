package splice

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/markov"
)

// A Source is a text with its share of a blend.
type Source struct {
	Text   *Text
	Weight float64
}

// A Recipe says what may change in a source's sentences.
type Recipe struct {
	// Treebank, if set, asks for a grammar of the trees' own rules, refined by these options. Its
	// sentences need their agreement mended.
	Treebank *grammar.Options

	Phrases  bool // phrases with the same key stand for each other
	AnyWords bool // so do all words of a kind, and not only those with the same neighbour
}

// A Loom holds what is needed to draw sentences. It is immutable.
type Loom struct {
	Chain  *markov.Chain[string]
	Frames []Frame // one for each source that has whole sentences
}

// A Frame is a grammar whose sentences grow from those of one source, with parts from all.
type Frame struct {
	Grammar   *grammar.Grammar
	Terminals []*Terminal // by grammar.WordID
	Weight    float64
}

type compiler struct {
	*lexicon
	Recipe
	borrowed bool // the words come from other texts than the syntax
}

// Compile builds the grammars of the syntax sources. Their content words come from the words
// sources, if there are any.
func Compile(syntax, words []Source, recipe Recipe) (*Loom, error) {
	c := compiler{Recipe: recipe, borrowed: len(words) > 0}
	if !c.borrowed {
		words = syntax
	}
	words = perSentence(words)
	var err error
	if c.lexicon, err = newLexicon(words); err != nil {
		return nil, err
	}
	for _, source := range words {
		c.enrolWords(source)
	}
	build := c.splicedRules
	if recipe.Treebank != nil {
		build = c.treebankRules
	}
	shared, roots, err := build(perSentence(syntax))
	if err != nil {
		return nil, err
	}
	loom := &Loom{Chain: c.chain}
	for i, source := range syntax {
		if len(roots[i]) == 0 {
			continue
		}
		rules, err := grammar.Trim(tree.Root, slices.Concat(roots[i], shared))
		if err != nil {
			return nil, err
		}
		frame := Frame{Weight: source.Weight}
		if frame.Grammar, err = grammar.New(tree.Root, rules); err != nil {
			return nil, err
		}
		for _, name := range frame.Grammar.Words() {
			index, _ := strconv.Atoi(name) // the lexicon wrote it
			frame.Terminals = append(frame.Terminals, c.terminals[index])
		}
		loom.Frames = append(loom.Frames, frame)
	}
	return loom, nil
}

// perSentence divides each source's weight among its sentences, so that length gives no advantage.
func perSentence(sources []Source) []Source {
	sources = slices.Clone(sources)
	for i, source := range sources {
		sources[i].Weight /= float64(max(len(source.Text.sentences), 1))
	}
	return sources
}

func (c *compiler) enrolWords(source Source) {
	for _, s := range source.Text.sentences {
		for _, leaf := range s.leaves {
			if leaf.close != "" {
				c.enrol(leaf.close, leaf, source.Weight)
			}
			if c.AnyWords || c.borrowed {
				for _, kind := range leaf.kinds {
					c.enrol(kind, leaf, source.Weight)
				}
			}
		}
	}
}

// wordFor returns the terminal that stands for a leaf.
func (c *compiler) wordFor(leaf *node, pinned bool) string {
	name := ""
	switch {
	case c.borrowed && c.size(leaf.close) < minClass, c.AnyWords && c.size(leaf.close) < minClass:
		name = c.bestKind(leaf)
	case !pinned && c.size(leaf.close) > 1:
		name = leaf.close
	case c.borrowed:
		name = leaf.close
	}
	if name == "" {
		return c.fixed(leaf)
	}
	return c.slot(name)
}

// A splicer writes the rules in which phrases with the same key stand for each other.
type splicer struct {
	*compiler
	variety map[string]map[string]bool // for each key, the wordings of its phrases
}

// splicedRules returns the rules for phrases, and those for each source's sentences.
func (c *compiler) splicedRules(sources []Source) (shared []grammar.Rule, roots [][]grammar.Rule, err error) {
	s := splicer{c, map[string]map[string]bool{}}
	eachPhrase := func(visit func(n *node, key string, weight float64)) {
		for _, source := range sources {
			for _, sentence := range source.Text.sentences {
				sentence.top.walk(func(n *node) {
					for _, key := range n.keys {
						visit(n, key, source.Weight)
					}
				})
			}
		}
	}
	if c.Phrases {
		eachPhrase(func(n *node, key string, _ float64) {
			if s.variety[key] == nil {
				s.variety[key] = map[string]bool{}
			}
			s.variety[key][n.wording()] = true
		})
		eachPhrase(func(n *node, key string, weight float64) {
			if len(s.variety[key]) > 1 {
				shared = append(shared, grammar.Rule{Left: key, Right: s.expand(nil, n, n, strings.HasPrefix(key, "NP|"+byHead)), Weight: weight})
			}
		})
	}
	for _, source := range sources {
		var rules []grammar.Rule
		for _, r := range source.Text.roots {
			right := s.expand(nil, r.node, r.node, false)
			if r.isCut {
				right = append(right, grammar.Word(c.fixed(fullStop)))
			}
			rules = append(rules, grammar.Rule{Left: tree.Root, Right: right, Weight: 1})
		}
		roots = append(roots, rules)
	}
	return shared, roots, nil
}

func (n *node) wording() string {
	var words strings.Builder
	for _, leaf := range n.leaves() {
		words.WriteString(flag(!leaf.clitic, " "))
		words.WriteString(leaf.spelling)
	}
	return words.String()
}

// expand appends the symbols for n's children, within the rule for the phrase whole.
func (s *splicer) expand(right []grammar.Symbol, n, whole *node, keepsHead bool) []grammar.Symbol {
	for _, k := range n.kids {
		if k.from > n.from && k.first().capital {
			right = append(right, grammar.Word(s.capital()))
		}
		key := s.bestKey(k)
		switch {
		case k.clitic:
		case k.isLeaf():
			right = append(right, grammar.Word(s.wordFor(k, keepsHead && k == whole.head)))
		case key != "" && (k.from > whole.from || k.to < whole.to) && (!keepsHead || k.head != whole.head || strings.HasPrefix(key, "NP|"+byHead)):
			right = append(right, grammar.Nonterminal(key))
		default:
			right = s.expand(right, k, whole, keepsHead)
		}
	}
	return right
}

// bestKey returns the key of n that offers the most other phrases, or "" if none offers any.
func (s *splicer) bestKey(n *node) string {
	if len(n.keys) == 0 {
		return ""
	}
	best := slices.MaxFunc(n.keys, func(a, b string) int { return cmp.Compare(len(s.variety[a]), len(s.variety[b])) })
	return flag(len(s.variety[best]) > 1, best)
}
