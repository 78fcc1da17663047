package syntax

import (
	"hash/maphash"
	"slices"
)

// minClass is how many words a kind needs before it is preferred to a looser one.
const minClass = 4

// A phraseClass is the phrases of a text that have one key. A key is large and most classes have
// one member, so it keeps only what a grammar needs of that.
type phraseClass struct {
	wordings int    // how many different ones they have
	label    string // once they have two
	byNoun   bool   // they all have one noun
}

// A wordClass is the words of a text that have one key.
type wordClass struct {
	key     wordKey
	members []member // in order of first use
}

type member struct {
	leaf *Node
	uses int
}

func (c *wordClass) size() int {
	if c == nil {
		return 0
	}
	return len(c.members)
}

// A classifier puts the words and phrases of a text into their classes.
type classifier struct {
	*Text
	phrases  map[phraseKey]*phraseClass
	wordings map[wording]bool
	members  map[membership]int // an index of the class's members
	seed     maphash.Seed
}

type wording struct {
	class *phraseClass
	hash  uint64
}

type membership struct {
	class *wordClass
	word  string
}

func newClassifier(t *Text) *classifier {
	return &classifier{t, map[phraseKey]*phraseClass{}, map[wording]bool{}, map[membership]int{}, maphash.MakeSeed()}
}

// addWord gives a leaf its classes. It joins them only if its parse is trusted.
func (c *classifier) addWord(leaf *Node, trusted bool) {
	for _, key := range c.wordKeys(leaf) {
		class := c.classes[key]
		if class == nil {
			class = &wordClass{key: key}
			c.classes[key] = class
		}
		if key.level == closeUse {
			leaf.close = class
		} else {
			leaf.kinds = append(leaf.kinds, class)
		}
		if !trusted {
			continue
		}
		m := membership{class, leaf.written()}
		if _, known := c.members[m]; !known {
			c.members[m] = len(class.members)
			class.members = append(class.members, member{leaf: leaf})
		}
		class.members[c.members[m]].uses++
	}
}

func (c *classifier) addPhrase(n *Node) {
	for _, key := range c.phraseKeys(n) {
		class := c.phrases[key]
		if class == nil {
			class = &phraseClass{byNoun: key.noun != ""}
			c.phrases[key] = class
		}
		if w := (wording{class, maphash.String(c.seed, n.wording())}); !c.wordings[w] {
			c.wordings[w] = true
			if class.wordings++; class.wordings == 2 {
				class.label = key.label()
			}
		}
		n.phrases = append(n.phrases, class)
	}
}

// counterpart returns t's class with the same key as that of another text, or nil.
func (t *Text) counterpart(c *wordClass) *wordClass {
	if c == nil {
		return nil
	}
	return t.classes[c.key]
}

// bestKind returns the strictest of a leaf's kinds for which t offers a choice, or failing that the
// loosest if t has a word for it, or nil.
func (t *Text) bestKind(leaf *Node) *wordClass {
	for i, kind := range leaf.kinds {
		if c := t.counterpart(kind); c.size() >= minClass || c.size() > 0 && i == len(leaf.kinds)-1 {
			return c
		}
	}
	return nil
}

// kind returns a leaf's loosest class, or nil.
func (n *Node) kind() *wordClass {
	if len(n.kinds) == 0 {
		return nil
	}
	return n.kinds[len(n.kinds)-1]
}

// bestClass returns the class of a phrase that offers the most others, or nil if none offers any.
func (n *Node) bestClass() *phraseClass {
	if len(n.phrases) == 0 {
		return nil
	}
	if best := slices.MaxFunc(n.phrases, func(a, b *phraseClass) int { return a.wordings - b.wordings }); best.wordings > 1 {
		return best
	}
	return nil
}

// classFor returns t's class of words that may replace any leaf of its kind, or nil.
func (t *Text) classFor(leaf *Node) *wordClass {
	if c := t.counterpart(leaf.close); c.size() > 1 {
		return c
	}
	return t.bestKind(leaf)
}
