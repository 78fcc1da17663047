package splice

import (
	"cmp"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/wordset"
)

// loosePenalty lowers a rule's weight for each join in it that keeps grammar but risks sense: a
// word that is merely similar, or a second predicate that knows nothing of the first.
const loosePenalty = 0.4

// fullSize is the number of symbols from which a sentence's rule has its full weight.
const fullSize = 10

// A splicer writes the rules in which phrases with the same key stand for each other. A rule is
// flat: it has a nonterminal for each phrase that can be replaced, and terminals for the rest.
type splicer struct {
	*compiler
	wordings map[string]wordset.Set // of the phrases with each key
	shared   []grammar.Rule
}

// splicedRules returns the rules for phrases, and those for each source's sentences.
func (c *compiler) splicedRules(sources []Source) (shared []grammar.Rule, roots [][]grammar.Rule, err error) {
	s := &splicer{compiler: c, wordings: map[string]wordset.Set{}}
	s.eachPhrase(sources, func(n *node, key string, _ float64) {
		if s.wordings[key] == nil {
			s.wordings[key] = wordset.Set{}
		}
		s.wordings[key][n.wording()] = true
	})
	s.eachPhrase(sources, func(n *node, key string, weight float64) {
		if len(s.wordings[key]) > 1 {
			rules := s.rulesFor(n, key, weight) // which adds the rules for runs
			s.shared = append(s.shared, rules...)
		}
	})
	for _, source := range sources {
		var rules []grammar.Rule
		for _, r := range source.Text.roots {
			for _, rule := range s.rulesFor(r.node, tree.Root, 1) {
				if r.isCut {
					rule.Right = append(rule.Right, grammar.Word(c.fixed(fullStop)))
				}
				// A short rule fits any length and says little of the style, so it would crowd out the rest.
				rule.Weight *= min(float64(len(rule.Right))/fullSize, 1) * min(s.variety(rule)/ampleVariety, 1)
				rules = append(rules, rule)
			}
		}
		roots = append(roots, rules)
	}
	return s.shared, roots, nil
}

func (s *splicer) eachPhrase(sources []Source, visit func(n *node, key string, weight float64)) {
	if !s.Phrases {
		return
	}
	for _, source := range sources {
		for _, sentence := range source.Text.sentences {
			sentence.top.walk(func(n *node) {
				if s.AnyWords && n.is("NP") { // its words are replaced along with their neighbours
					return
				}
				for _, key := range n.keys {
					visit(n, key, source.Weight)
				}
			})
		}
	}
}

func isByHead(key string) bool { return strings.HasPrefix(key, "NP|"+byHead) }

func (n *node) wording() string {
	var words strings.Builder
	for _, leaf := range n.leaves() {
		words.WriteString(flag(!leaf.clitic, " "))
		words.WriteString(leaf.spelling)
	}
	return words.String()
}

// rulesFor returns the rule that rewrites left as a phrase, and a second one without the phrase's
// asides if it has any.
func (s *splicer) rulesFor(whole *node, left string, weight float64) []grammar.Rule {
	var pinned *node
	if isByHead(left) {
		pinned = whole.head
	}
	parts := s.appendParts(nil, whole, whole, pinned)
	rule := grammar.Rule{Left: left, Weight: weight}
	rules := s.appendRule(nil, rule, parts, pinned)
	bare := slices.DeleteFunc(slices.Clone(parts), func(part *node) bool {
		for ; part.isInside(whole); part = part.parent {
			if part.isAside {
				return true
			}
		}
		return false
	})
	if s.Phrases && len(bare) < len(parts) {
		rules = s.appendRule(rules, rule, bare, pinned)
	}
	return rules
}

// appendRule gives rule the symbols for parts and appends it, unless it would always copy too much.
// The pinned leaf, if there is one, keeps its word.
func (s *splicer) appendRule(rules []grammar.Rule, rule grammar.Rule, parts []*node, pinned *node) []grammar.Rule {
	var right []grammar.Symbol
	predicates := 0
	var kept []keptWord // the source's own words, since the last change
	for len(parts) > 0 {
		part, used := parts[0], 1
		if len(right) > 0 && part.first().capital {
			right = append(right, grammar.Word(s.capital()))
		}
		keeps := false
		if !part.isLeaf() {
			right = append(right, grammar.Nonterminal(s.bestKey(part)))
			if part.is("S", "VP") {
				if predicates++; predicates > 1 {
					rule.Weight *= loosePenalty
				}
			}
		} else if run, length := s.longestRun(parts); length > 0 {
			right, used = append(right, grammar.Nonterminal(run)), length
		} else if class := s.classFor(part, part == pinned); class != "" {
			right = append(right, grammar.Word(s.slot(class)))
		} else {
			kept, keeps = append(kept, keptWord{part, len(right), part == pinned}), true
			right = append(right, grammar.Word(s.fixed(part)))
		}
		if parts = parts[used:]; !keeps || len(parts) == 0 || parts[0].from > part.to && !part.after().clitic {
			if rule.Weight *= s.interrupt(kept, right); rule.Weight == 0 {
				return rules
			}
			kept = nil
		}
	}
	rule.Right = slices.DeleteFunc(right, func(symbol grammar.Symbol) bool { return symbol == leftOut })
	return append(rules, rule)
}

// appendParts appends the largest phrases below n that can be replaced, and the leaves between them.
func (s *splicer) appendParts(parts []*node, n, whole, pinned *node) []*node {
	for _, k := range n.kids {
		key := s.bestKey(k)
		switch {
		case k.clitic:
		case k.isLeaf(), key != "" && k.isInside(whole) && (k.head != pinned || isByHead(key)):
			parts = append(parts, k)
		default:
			parts = s.appendParts(parts, k, whole, pinned)
		}
	}
	return parts
}

// bestKey returns the key of n that offers the most other phrases, or "" if none offers any.
func (s *splicer) bestKey(n *node) string {
	if len(n.keys) == 0 {
		return ""
	}
	best := slices.MaxFunc(n.keys, func(a, b string) int { return cmp.Compare(len(s.wordings[a]), len(s.wordings[b])) })
	return flag(len(s.wordings[best]) > 1, best)
}
