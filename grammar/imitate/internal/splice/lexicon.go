package splice

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/phraseloom/phraseloom/markov"
)

// minClass is how many words a kind needs before it is preferred to a looser one.
const minClass = 4

// A Word is a word with its clitics, a name of several words, or a mark.
type Word struct {
	Text, Tag string
	Shape     string // shared by words of one tag, length and ending
	Place     string // shared by words of one shape that stand beside the same categories
	Kind      string // shared by words with the same grammar; "" if no other word may replace it
	Topical   bool   // it is a content word, which a sentence should not repeat
}

// ID returns the number that the language model knows w by.
func (w *Word) ID(chain *markov.Chain[string]) markov.ID { return chain.ID(state(w.Text)) }

// A Terminal is a place in a sentence. It holds one word, or a class to choose from.
type Terminal struct {
	Words      []*Word // none if the terminal only gives the next word a capital
	Candidates []markov.Candidate
	Length     int // in words
}

// A lexicon makes the terminals of a grammar.
type lexicon struct {
	chain     *markov.Chain[string]
	uses      map[string]float64 // by state
	classes   map[string]*class
	terminals map[string]*Terminal
}

type class struct {
	leaves []*node // one for each word
	counts []float64
	index  map[string]int
}

// newLexicon learns the language model, and counts each word as often as its source's weight says.
func newLexicon(sources []Source) (*lexicon, error) {
	l := &lexicon{uses: map[string]float64{}, classes: map[string]*class{}, terminals: map[string]*Terminal{}}
	var builder markov.Builder[string]
	var states []string
	for _, source := range sources {
		for _, s := range source.Text.sentences {
			states = states[:0]
			for _, leaf := range s.leaves {
				if !leaf.clitic {
					states = append(states, state(leaf.written()))
					l.uses[states[len(states)-1]] += source.Weight
				}
			}
			builder.Add(states)
		}
	}
	var err error
	l.chain, err = builder.Build()
	return l, err
}

// state returns what the language model knows a word as. The article is chosen after the word.
func state(word string) string {
	if word = fold(word); word == "an" {
		return "a"
	}
	return word
}

func (n *node) place() string {
	if n.parent == nil {
		return n.shape
	}
	next := n.after().cat
	if rest := n.rest(); len(rest) > 0 {
		next = rest[0].cat
	}
	return key(n.shape, n.parent.cat, flag(n.parent.from < n.from, n.before().cat), next)
}

func (n *node) kind() string {
	if len(n.kinds) == 0 {
		return ""
	}
	return n.kinds[len(n.kinds)-1]
}

func (n *node) asWord() *Word {
	topical := n.isNoun() || n.isName() || n.is("JJ") || n.isVerb() && !auxiliaries.Has(n.lemma)
	return &Word{Text: n.written(), Tag: n.cat, Shape: n.shape, Place: n.place(), Kind: n.kind(), Topical: topical}
}

// enrol counts a leaf as a member of a class.
func (l *lexicon) enrol(name string, leaf *node, weight float64) {
	c := l.classes[name]
	if c == nil {
		c = &class{index: map[string]int{}}
		l.classes[name] = c
	}
	written := leaf.written()
	i, known := c.index[written]
	if !known {
		i, c.index[written] = len(c.leaves), len(c.leaves)
		c.leaves, c.counts = append(c.leaves, leaf), append(c.counts, 0)
	}
	c.counts[i] += weight
}

func (l *lexicon) size(name string) int {
	if c := l.classes[name]; c != nil {
		return len(c.leaves)
	}
	return 0
}

// terminal makes the named terminal if it is new, and returns the name.
func (l *lexicon) terminal(name string, build func() *Terminal) string {
	if l.terminals[name] == nil {
		l.terminals[name] = build()
	}
	return name
}

func (l *lexicon) capital() string {
	return l.terminal("capital", func() *Terminal { return &Terminal{} })
}

func (l *lexicon) fixed(leaf *node) string {
	return l.terminal(key("word", leaf.written(), leaf.place(), leaf.kind()), func() *Terminal {
		w := leaf.asWord()
		return &Terminal{[]*Word{w}, []markov.Candidate{{ID: w.ID(l.chain), Weight: 1}}, CountWords(w.Text)}
	})
}

// slot returns the terminal for a class. The language model already favours common words, so a
// member's weight is the share of its uses that fall in the class.
func (l *lexicon) slot(name string) string {
	return l.terminal(name, func() *Terminal {
		c := l.classes[name]
		t := &Terminal{Length: CountWords(c.leaves[0].written())}
		for i, leaf := range c.leaves {
			w := leaf.asWord()
			t.Words = append(t.Words, w)
			t.Candidates = append(t.Candidates, markov.Candidate{ID: w.ID(l.chain), Weight: c.counts[i] / max(l.uses[state(w.Text)], c.counts[i])})
		}
		return t
	})
}

// bestKind returns the strictest of a leaf's kinds that offers a choice, or failing that the
// loosest that has a word, or "".
func (l *lexicon) bestKind(leaf *node) string {
	if i := slices.IndexFunc(leaf.kinds, func(kind string) bool { return l.size(kind) >= minClass }); i >= 0 {
		return leaf.kinds[i]
	}
	return flag(l.size(leaf.kind()) > 0, leaf.kind())
}

func inWord(r rune) bool {
	if r < utf8.RuneSelf {
		return 'a' <= r|0x20 && r|0x20 <= 'z' || '0' <= r && r <= '9'
	}
	return unicode.In(r, unicode.L, unicode.N, unicode.M)
}

// nextWord returns the first word of text and what follows it. A word is a run of letters and
// digits, with any apostrophes inside it.
func nextWord(text string) (word, rest string) {
	start := strings.IndexFunc(text, inWord)
	if start < 0 {
		return "", ""
	}
	for i, r := range text[start:] {
		if end := start + i; !inWord(r) {
			if next, _ := utf8.DecodeRuneInString(text[end+utf8.RuneLen(r):]); r != '\'' && r != '’' || !inWord(next) {
				return text[start:end], text[end:]
			}
		}
	}
	return text[start:], ""
}

// CountWords returns the number of words in text. A hyphen separates words; an apostrophe does not.
func CountWords(text string) int {
	n := 0
	for word, rest := nextWord(text); word != ""; word, rest = nextWord(rest) {
		n++
	}
	return n
}

// Spell returns the words of text in lower case, each between spaces. One text holds another's
// words in a row if its spelling contains the other's.
func Spell(text string) string {
	var spelled strings.Builder
	spelled.Grow(len(text) + 2)
	spelled.WriteByte(' ')
	for word, rest := nextWord(fold(text)); word != ""; word, rest = nextWord(rest) {
		spelled.WriteString(word)
		spelled.WriteByte(' ')
	}
	return spelled.String()
}
