// Package splice finds where the sentences of a text can be cut and joined again.
//
// Two phrases may stand for each other when they have the same key: a list of all that the rest
// of a sentence can depend on, such as the governing word, agreement, and the pronouns inside. A
// phrase gets a key only where its parse passes checks of its own, and everything else stays as
// its author wrote it. So a parser's mistake mostly costs variety, not grammar. Single words have
// keys too, and the words with one key make a class that a language model chooses from.
package splice

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/wordset"
	"github.com/phraseloom/phraseloom/realize/morph"
)

// A Text is the analysed sentences of one source. It is immutable.
type Text struct {
	sentences   []*sentence // those to learn syntax from
	spare       []*sentence // those that only add to the vocabulary
	roots       []root
	cast        cast
	verbs       map[string]verbUses // by lemma
	words       map[string]*wordUses
	pairs       map[[2]string]int
	capitalized int            // the number of sentences that start with a capital
	opensWith   map[string]int // those sentences by their first word
}

type verbUses struct{ all, transitive int }

// wordUses counts the uses of a word, whatever its case.
type wordUses struct {
	all, verb, noun int
	small, capital  int // its spellings where no sentence starts
}

// Analyze studies normalized trees. The spare ones are not trusted for their syntax.
func Analyze(trees, spare []*tree.Tree) *Text {
	t := &Text{
		cast: cast{}, verbs: map[string]verbUses{}, words: map[string]*wordUses{},
		pairs: map[[2]string]int{}, opensWith: map[string]int{},
	}
	var all []*sentence
	for _, trees := range [][]*tree.Tree{trees, spare} {
		for _, source := range trees {
			all = append(all, newSentence(source))
		}
	}
	t.sentences, t.spare = all[:len(trees)], all[len(trees):]
	for i, s := range all {
		var next *sentence
		if i+1 < len(t.sentences) {
			next = all[i+1]
		}
		t.cast.observe(s, next)
		t.count(s)
	}
	for _, s := range all {
		for _, leaf := range s.leaves {
			t.lowerCase(leaf)
		}
		for _, leaf := range s.leaves {
			t.markWord(leaf)
		}
	}
	for _, s := range t.sentences {
		s.top.walk(func(n *node) {
			n.keys = t.phraseKeys(n)
			n.markAsides()
		})
		t.roots = append(t.roots, t.findRoots(s)...)
	}
	return t
}

// Sentences returns how many whole sentences, and clauses that can stand alone, t has.
func (t *Text) Sentences() int { return len(t.roots) }

// Wordings returns the words of each sentence of t, and of each clause that it may use as one.
func (t *Text) Wordings() []string {
	var wordings []string
	for _, s := range t.sentences {
		wordings = append(wordings, s.top.wording())
	}
	for _, r := range t.roots {
		if r.isCut {
			wordings = append(wordings, r.wording())
		}
	}
	return wordings
}

// Uses returns the ways in which t uses a word, given as [Spell] writes it. A word that t has only
// inside a name or a compound is returned with the rest of that.
func (t *Text) Uses(spelled string) []*Word {
	var whole, parts []*node
	for _, s := range slices.Concat(t.sentences, t.spare) {
		for _, leaf := range s.leaves {
			if leaf.clitic {
				continue
			}
			if written := Spell(leaf.written()); written == spelled {
				whole = append(whole, leaf)
			} else if strings.Contains(written, spelled) {
				parts = append(parts, leaf)
			} else if leaf.after().clitic && Spell(leaf.spelling) == spelled {
				alone := newSentence(tree.Leaf(leaf.cat, leaf.spelling)).top // without its clitic
				t.markWord(alone)
				parts = append(parts, alone)
			}
		}
	}
	if len(whole) == 0 {
		whole = parts
	}
	var uses []*Word
	seen := wordset.Set{}
	for _, leaf := range whole {
		if use := key(leaf.written(), leaf.place(), leaf.kind()); !seen[use] {
			uses, seen[use] = append(uses, leaf.asWord()), true
		}
	}
	return uses
}

func (t *Text) count(s *sentence) {
	if first := find(s.leaves, (*node).isWord); first != nil && isCapitalized(first.spelling) {
		t.opensWith[first.word]++
		t.capitalized++
	}
	for _, leaf := range s.leaves {
		if t.words[leaf.word] == nil {
			t.words[leaf.word] = &wordUses{}
		}
		uses := t.words[leaf.word]
		uses.all++
		t.pairs[[2]string{leaf.before().word, leaf.word}]++
		switch {
		case !isCapitalized(leaf.spelling):
			uses.small++
		case !leaf.mayStartSentence():
			uses.capital++
		}
		if leaf.isNoun() {
			uses.noun++
		}
		if !leaf.isVerb() {
			continue
		}
		uses.verb++
		if vp := leaf.parent; vp.is("VP") && !vp.isPassive() && leaf.after().word != ":" {
			verb := t.verbs[leaf.lemma]
			if verb.all++; vp.kid("NP", "S", "SBAR", "ADJP") != nil {
				verb.transitive++
			}
			t.verbs[leaf.lemma] = verb
		}
	}
}

func (n *node) mayStartSentence() bool {
	return n.before().isMark() && (n.before().word != "," || !n.isName())
}

// lowerCase takes away a capital that a word has only because of its place.
func (t *Text) lowerCase(leaf *node) {
	uses, lower := t.words[leaf.word], strings.ToLower(leaf.spelling)
	if !isCapitalized(leaf.spelling) || !leaf.mayStartSentence() || lower == "i" || lower == "o" {
		return
	}
	if uses.small > uses.capital || uses.capital == 0 && !leaf.isName() {
		leaf.capital = true
		if tail := strings.ToLower(leaf.spelling[1:]); tail == leaf.spelling[1:] || leaf.spelling[0] >= 0x80 {
			leaf.spelling = lower
		}
	}
}

// isOddlyTagged reports whether a leaf is called a verb or a noun though the word seldom is one, or
// has the tag of another form.
func (t *Text) isOddlyTagged(leaf *node) bool {
	const seldom = 8
	uses := t.words[leaf.word]
	if leaf.is("VBD", "VBN", "VBZ") && leaf.word == leaf.lemma && morph.Inflect(leaf.lemma, leaf.cat) != leaf.word {
		return true
	}
	return leaf.isVerb() && seldom*uses.verb < uses.all || leaf.isNoun() && seldom*uses.noun < uses.all
}

// isFixed reports whether a word is part of a set phrase, as in "of course" and "at last": most of
// its many uses have the same neighbour.
func (t *Text) isFixed(leaf *node) bool {
	const many = 3
	sticks := func(neighbour *node, together int) bool {
		return together >= many && 2*together > t.words[leaf.word].all &&
			neighbour.isWord() && !neighbour.is("DT", "PRP$", "PRP", "CC") && !auxiliaries.Has(neighbour.lemma)
	}
	before, after := leaf.before(), leaf.after()
	return sticks(before, t.pairs[[2]string{before.word, leaf.word}]) ||
		!after.is("IN", "TO") && sticks(after, t.pairs[[2]string{leaf.word, after.word}])
}
