package harvest

import (
	"regexp"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/realize/morph"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/frame"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/lexicon"
)

// A token is a leaf, or leaves joined by hyphens.
type token struct {
	word  string // lower case, with clitic verbs written out
	cased string // as written
	tag   string
}

func (t token) isNoun() bool   { return strings.HasPrefix(t.tag, "NN") }
func (t token) isVerb() bool   { return strings.HasPrefix(t.tag, "VB") }
func (t token) isFinite() bool { return t.tag == "VBD" || t.tag == "VBZ" || t.tag == "VBP" }
func (t token) lemma() string  { return morph.Lemma(t.word, t.tag) }

func (t token) is(words ...string) bool { return slices.Contains(words, t.word) }

// isAdjective reports whether t is an adjective that can state an opinion.
func (t token) isAdjective() bool {
	if t.tag == "VBN" || t.tag == "VBG" {
		scale, _ := lexicon.Adjective(t.word)
		return scale != lexicon.Unknown
	}
	return t.tag == "JJ" && !lexicon.Placing.Has(t.word) && plainWord.MatchString(t.word)
}

// isNeutral reports whether t may stand outside the slots.
func (t token) isNeutral() bool {
	return !t.isAdjective() && t.tag != "JJR" && t.tag != "JJS" && plainToken.MatchString(t.word) &&
		!lexicon.Judges(t.word) && !lexicon.Negator.Has(t.word)
}

var (
	plainWord  = regexp.MustCompile(`^\pL{2,24}(-\pL{2,24})?$`)
	plainToken = regexp.MustCompile(`^(\pL{1,24}(-\pL{2,24})?|\d{1,4}|[.,;]|'s)$`)
	clitics    = map[string]string{"'ve": "have", "'m": "am", "'re": "are", "'ll": "will", "'s": "is"}
)

// A span is a range of tokens.
type span struct{ start, end int }

func (s span) overlaps(o span) bool { return s.start < o.end && o.start < s.end }

// A clause runs from a subject to the end of its verb phrase, which starts at predicate.
type clause struct {
	span
	predicate int
}

// A sentence is a tree flattened to its tokens and clauses, inner clauses first.
type sentence struct {
	tokens   []token
	clauses  []clause
	products map[string]bool
}

func flatten(root *tree.Tree, products map[string]bool) *sentence {
	s := &sentence{products: products}
	s.walk(root)
	return s
}

func (s *sentence) walk(t *tree.Tree) {
	if len(t.Children) == 0 {
		s.addLeaf(t)
		return
	}
	subject := -1
	for _, child := range t.Children {
		start := len(s.tokens)
		s.walk(child)
		switch label, _, _ := strings.Cut(child.Label, "-"); {
		case label == "NP":
			subject = start
		case label == "VP" && subject >= 0 && strings.HasPrefix(t.Label, "S"):
			s.clauses = append(s.clauses, clause{span{subject, len(s.tokens)}, start})
			subject = -1
		case label == "SBAR" && subject < 0 && s.at(start).word == "what":
			subject = start
		}
	}
}

func (s *sentence) addLeaf(leaf *tree.Tree) {
	t := token{strings.ReplaceAll(strings.ToLower(leaf.Word), "’", "'"), leaf.Word, leaf.Label}
	if full, ok := clitics[t.word]; ok && t.tag != "POS" {
		t.word = full
	}
	if n := len(s.tokens); n > 0 && (t.tag == "HYPH" || s.tokens[n-1].tag == "HYPH") {
		last := s.tokens[n-1]
		s.tokens[n-1] = token{last.word + t.word, last.cased + t.cased, t.tag}
		return
	}
	s.tokens = append(s.tokens, t)
}

// at returns token i, or a blank one past either end.
func (s *sentence) at(i int) token {
	if i < 0 || i >= len(s.tokens) {
		return token{}
	}
	return s.tokens[i]
}

func (s *sentence) text(start, end int) string {
	words := make([]string, 0, end-start)
	for i := start; i < end; i++ {
		words = append(words, s.at(i).word)
	}
	return strings.Join(words, " ")
}

func (s *sentence) has(start, end int, test func(token) bool) bool {
	return start < end && slices.ContainsFunc(s.tokens[start:end], test)
}

// productAt reports whether tokens i and i+1 name the product: "this hotel" or "the hotel".
func (s *sentence) productAt(i int) bool {
	return s.at(i).is("this", "the") && s.products[s.at(i+1).word] && !s.at(i+2).isNoun() && s.at(i+2).tag != "POS"
}

// breakAt reports whether a phrase can end before token i.
func (s *sentence) breakAt(i int) bool {
	switch t := s.at(i); t.tag {
	case "", ".", ",", ":", "CC", "WRB", "-LRB-":
		return true
	default:
		return t.is("because", "so", "while", "since")
	}
}

// abstract returns what stands in a frame for token i: the writer's pronouns, and verbs that agree
// with them, become slots.
func (s *sentence) abstract(i int) string {
	t, afterWriter := s.at(i), s.at(i-1).is("i", "we")
	switch {
	case t.is("i", "we"):
		return frame.I
	case t.is("me", "us"):
		return frame.Me
	case t.is("my", "our"):
		return frame.My
	case afterWriter && t.is("am", "are"):
		return frame.Am
	case afterWriter && t.is("was", "were"):
		return frame.Was
	}
	return t.word
}
