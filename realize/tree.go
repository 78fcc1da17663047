package realize

import (
	"errors"
	"fmt"
	"iter"
	"strings"
	"sync"

	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/realize/internal/lexicon"
)

// A Node is a node of a Penn-style tree, such as *tree.Tree of package grammar/tree.
type Node[T any] interface {
	// Parts returns a phrase's label and children, or a leaf's tag and word. Labels may carry
	// function tags ("NP-SBJ"); words carry no Penn escapes.
	Parts() (label, word string, children []T)
}

// TreeOptions adjusts [Tree]. The zero value takes lemmas, inflected words, or a mix.
type TreeOptions struct {
	// Inflected says that no word is a lemma, as in a parse of real text. A tag alone then never
	// changes a word, and rules that a parser's mistakes would mislead are held back.
	Inflected bool
	// Fragment leaves the first word without a capital.
	Fragment bool
	// Lexicon holds the caller's own words.
	Lexicon *Lexicon
}

// A Realization is the text of a tree.
type Realization struct {
	Text string
	// Spans has one entry for each leaf with a word, in order. One that is not written, such as a
	// trace, "a" before a plural, or a period after "Inc.", has an empty span.
	Spans []Span
}

// maxDepth is far beyond the depth of real trees (about 40), and stops a tree that holds itself.
const maxDepth = 10_000

// Tree writes a Penn-style tree as a sentence, without changing the tree.
//
// Each word is put in the form that its tag names, unless it is in that form already. Then, in
// this order:
//
//  1. A determiner agrees with its noun ("these room" becomes "this room", and "a" goes before a
//     plural), and a noun with a number or quantifier before it ("two room", "every rooms").
//  2. A verb after an auxiliary takes the form that the auxiliary needs.
//  3. A finite verb agrees with its subject, whether its tag is VBZ or VBP.
//  4. A personal pronoun takes the case of its place, a reflexive agrees with a pronoun that is
//     its subject, and a possessive ending suits its noun.
//  5. "A" or "an" is chosen, the first word gets a capital, and words are joined as by [Detokenize].
//
// What may be right is left alone: subjunctives, "thou" and "hath", and either number after a
// collective noun. No word or punctuation mark is added.
func Tree[T Node[T]](root T, options TreeOptions) (Realization, error) {
	m := menders.Get().(*mender)
	defer menders.Put(m)
	m.vocabulary, m.inflected = newVocabulary(options.Lexicon), options.Inflected
	m.nodes, m.leaves = append(m.nodes[:0], node{}), m.leaves[:0]
	if _, err := flatten(m, root, none, 0); err != nil {
		return Realization{}, err
	}
	m.mend()
	return m.write(options.Fragment)
}

// A mender holds a flat copy of one tree while its words are mended.
type mender struct {
	vocabulary
	inflected bool
	nodes     []node // in preorder, after a blank at index none
	leaves    []index
	tokens    []token
	text      []byte
}

var menders = sync.Pool{New: func() any { return new(mender) }}

// An index is a place in mender.nodes.
type index int32

// none is the index of a node with no category, word or relatives, which spares checks for it.
const none index = 0

type node struct {
	word                            string
	parent, first, last, next, prev index
	category                        category
	function                        function
	form                            lexicon.Form // of a word that inflects
	lemma                           bool         // the word is not yet in its form
	silent                          bool         // it holds nothing but traces
}

func flatten[T Node[T]](m *mender, t T, parent index, depth int) (index, error) {
	if depth > maxDepth {
		return none, fmt.Errorf("the tree is nested deeper than the limit of %d", maxDepth)
	}
	var label, word string
	var children []T
	if any(t) != nil { // T may be an interface
		label, word, children = t.Parts()
	}
	if label == "" && word == "" && len(children) == 0 && parent != none {
		return none, errors.New("a node of the tree is nil or blank")
	}
	at := index(len(m.nodes))
	n := node{parent: parent}
	if len(children) == 0 {
		n.category, n.form = tagOf(label)
		if n.silent = word == "" || label == "-NONE-"; n.silent {
			n.category, n.form = other, lexicon.Base
		} else {
			n.word = word
		}
		if m.nodes = append(m.nodes, n); word != "" {
			m.leaves = append(m.leaves, at)
		}
		return at, nil
	}
	n.category, n.function = phraseOf(label)
	m.nodes = append(m.nodes, n)
	n.silent = true
	for _, child := range children {
		c, err := flatten(m, child, at, depth+1)
		if err != nil {
			return none, err
		}
		if m.nodes[c].silent { // left unlinked, so that rules see only what is written
			continue
		}
		if n.silent {
			n.first, n.silent = c, false
		} else {
			m.nodes[n.last].next, m.nodes[c].prev = c, n.last
		}
		n.last = c
	}
	m.nodes[at] = n
	return at, nil
}

func (m *mender) mend() {
	for _, at := range m.leaves {
		n := &m.nodes[at]
		if n.form == lexicon.Base || m.inflected {
			continue
		}
		n.lemma = !m.isInflected(n.word, n.form)
		if n.lemma && n.category != verb {
			n.word, n.lemma = m.inflect(n.word, n.form), false
		}
	}
	for at := range m.nodes {
		if m.nodes[at].category == nounPhrase {
			m.mendDeterminer(index(at))
		}
	}
	for _, at := range m.leaves {
		switch m.nodes[at].category {
		case verb:
			m.mendVerb(at)
		case modal:
			m.mendNegative(at)
		case personal, possessivePronoun:
			m.mendPronoun(at)
		case possessiveEnding:
			m.mendPossessiveEnding(at)
		}
	}
}

func (m *mender) write(fragment bool) (Realization, error) {
	opening := !fragment
	m.tokens = m.tokens[:0]
	for i, at := range m.leaves {
		n := &m.nodes[at]
		if n.category == determiner && isArticle(n.word) {
			n.word = m.article(n.word, m.leaves[i+1:])
		}
		if opening && english.IsWord(n.word) {
			if opening = false; startsWithWord(n.word) {
				n.word = capitalized(n.word)
			}
		}
		if n.word != "" {
			m.tokens = append(m.tokens, token{n.word, n.category})
		}
	}
	j, spans := joiner{tokens: m.tokens, text: m.text[:0]}, make([]Span, len(m.leaves))
	for i, at := range m.leaves {
		if m.nodes[at].word == "" {
			spans[i] = j.end()
		} else {
			spans[i] = j.writeNext()
		}
	}
	if m.text = j.text; len(j.text) == 0 {
		return Realization{}, errors.New("the tree has no words")
	}
	return Realization{string(j.text), spans}, nil
}

func isArticle(word string) bool {
	return len(word) == 1 && word[0]|0x20 == 'a' || len(word) == 2 && word[0]|0x20 == 'a' && word[1]|0x20 == 'n'
}

// article returns "a" or "an" for the first of the following leaves that is read aloud.
func (m *mender) article(given string, following []index) string {
	const marks = 8 // quotation marks, brackets and traces that may stand between
	for _, at := range following[:min(len(following), marks)] {
		word := m.nodes[at].word
		if !english.IsWord(word) {
			if word == "" || strings.Trim(word, "\"'`“‘([$£€#") == "" {
				continue
			}
			break
		}
		an := m.takesAn(word)
		if an == (len(given) == 2) || !an && word[0]|0x20 == 'h' && m.keepsAn(word) {
			return given
		}
		return given[:1] + pick(an, "n", "")
	}
	return given
}

// keepsAn reports whether "an" may stand before a sounded "h": "an historic", "thou art an hero".
func (m *mender) keepsAn(word string) bool {
	if eitherArticle.HasFolded(word) {
		return true
	}
	for _, at := range m.leaves[:min(len(m.leaves), 200)] { // bounded, to keep the time linear
		if word := m.lower(at); english.Modern(word) != "" || m.nodes[at].category == verb && lexicon.Archaic(word) {
			return true
		}
	}
	return false
}

// lower returns a leaf's word in lower case, or "" for a phrase.
func (m *mender) lower(at index) string { return strings.ToLower(m.nodes[at].word) }

// rewrite replaces a leaf's word, keeping its capitals.
func (m *mender) rewrite(at index, word string) {
	n := &m.nodes[at]
	switch {
	case word == "" || n.word == "I" || n.word[0]-'A' >= 26:
		n.word = word
	case len(n.word) > 1 && n.word == strings.ToUpper(n.word):
		n.word = strings.ToUpper(word)
	default:
		n.word = capitalized(word)
	}
}

// reach bounds how many siblings a rule looks at, which keeps the time linear. Real phrases have
// far fewer children.
const reach = 64

// siblings yields from and the siblings after it, within reach.
func (m *mender) siblings(from index) iter.Seq[index] {
	return func(yield func(index) bool) {
		for steps := 0; from != none && steps < reach && yield(from); steps++ {
			from = m.nodes[from].next
		}
	}
}

// find returns the first node of a category among from and the siblings after it.
func (m *mender) find(from index, wanted category) index {
	for c := range m.siblings(from) {
		if m.nodes[c].category == wanted {
			return c
		}
	}
	return none
}

// child returns the first child of a category.
func (m *mender) child(parent index, c category) index { return m.find(m.nodes[parent].first, c) }

// firstLeaf returns the first written leaf at or under a node.
func (m *mender) firstLeaf(at index) index {
	for m.nodes[at].first != none {
		at = m.nodes[at].first
	}
	return at
}

// leafBefore returns the last written leaf before a node.
func (m *mender) leafBefore(at index) index {
	for at != none && m.nodes[at].prev == none {
		at = m.nodes[at].parent
	}
	for at = m.nodes[at].prev; m.nodes[at].last != none; {
		at = m.nodes[at].last
	}
	return at
}

// leafAfter returns the first written leaf after a node.
func (m *mender) leafAfter(at index) index {
	for at != none && m.nodes[at].next == none {
		at = m.nodes[at].parent
	}
	return m.firstLeaf(m.nodes[at].next)
}
