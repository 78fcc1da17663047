package syntax

import (
	"strings"

	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/english"
)

// What a noun phrase refers to decides which verbs and pronouns go with it. Besides these, a
// pronoun such as "we" or "it" refers to itself, and a thing is known by its noun.
const (
	male   = "he"
	female = "she"
	person = "someone"
	people = "people"
)

// pronoun returns the subject form of a personal pronoun, and "" for another leaf.
func (n *Node) pronoun() string {
	if forms := n.pronounForms(); forms != nil {
		return forms[english.Subject]
	}
	return ""
}

func (n *Node) pronounForms() []string {
	if !n.Is("PRP", "PRP$") {
		return nil
	}
	return english.Pronoun(strings.ToLower(n.spelling))
}

// isOnlySubject reports whether a leaf is a pronoun that no object has the form of.
func (n *Node) isOnlySubject() bool {
	forms := n.pronounForms()
	return forms != nil && strings.EqualFold(n.spelling, forms[english.Subject]) && forms[english.Subject] != forms[english.Object]
}

// titleReferent is nounReferent for the first word of a name.
func titleReferent(word string) string {
	if maleTitles.Has(word) {
		return male
	}
	return nounReferent(word)
}

func nounReferent(lemma string) string {
	switch {
	case maleNouns.Has(lemma):
		return male
	case femaleNouns.Has(lemma):
		return female
	case personNouns.Has(lemma):
		return person
	}
	return ""
}

// usesPerWho is how seldom "who" may follow a noun for it to count as a person's.
const usesPerWho = 12

// evidence is what a text shows about one name.
type evidence struct{ male, female, speaks, places, uses int }

func (e *evidence) vote(gender string, votes int) {
	switch gender {
	case male:
		e.male += votes
	case female:
		e.female += votes
	}
}

// A cast holds the evidence about each name, in lower case, and each noun that "who" follows.
type cast map[string]*evidence

func (c cast) of(name string) *evidence {
	if c[name] == nil {
		c[name] = &evidence{}
	}
	return c[name]
}

// observe gathers the evidence in s. A title speaks for the name after it. A name that is a subject
// takes the gender of the next "he", "his" or "herself", unless another person comes between;
// next is the sentence after s, or nil.
func (c cast) observe(s, next *Sentence) {
	for _, leaf := range s.Leaves {
		if leaf.isNoun() {
			e := c.of(leaf.Lemma)
			if e.uses++; leaf.isCalledWho() {
				e.speaks++
			}
		}
		if leaf.Category != "NNP" {
			continue
		}
		if title, name, ok := strings.Cut(leaf.Word, " "); ok {
			c.of(name).vote(titleReferent(title), 2)
		}
		e := c.of(leaf.Word)
		if before := leaf.Before(); before.Word == "in" || before.Word == "at" {
			e.places++
		} else if before.IsVerb() && speechVerbs.Has(before.Lemma) || leaf.After().IsVerb() && speechVerbs.Has(leaf.After().Lemma) {
			e.speaks++
		}
		if leaf.Parent == nil || leaf.Parent.Role != tree.Subject || leaf.Parent.Head != leaf || leaf.Parent.Child("CC") != nil {
			continue
		}
		switch later := find(s.Leaves[leaf.End:], mayBePerson); {
		case later == nil && next != nil && next.Leaves[0].Category == "PRP":
			e.vote(next.Leaves[0].pronoun(), 1)
		case later == nil:
		case strings.HasSuffix(later.Word, "self"):
			e.vote(later.pronoun(), 3)
		case later.Category == "PRP$" || later.Word == later.pronoun(): // an object is someone else
			e.vote(later.pronoun(), 1)
		}
	}
}

func (n *Node) isCalledWho() bool {
	next := n.After()
	if next.Word == "," {
		next = next.After()
	}
	return (next.Word == "who" || next.Word == "whom") && n.Parent.Is("NP") && !n.Parent.Before().Is("IN", "TO")
}

func mayBePerson(leaf *Node) bool {
	return leaf.isName() || leaf.pronoun() == male || leaf.pronoun() == female || leaf.isNoun() && nounReferent(leaf.Lemma) != ""
}

// referent returns male, female or person for a person's name, and "" for another name.
func (c cast) referent(name string) string {
	words := strings.Fields(name)
	if len(words) == 0 {
		return ""
	}
	titled := titleReferent(words[0])
	if titled == male || titled == female {
		return titled
	}
	e := c[name]
	switch {
	case e == nil:
		return titled
	case titled == "" && e.places > e.male+e.female+e.speaks:
		return ""
	case e.male > 2*e.female:
		return male
	case e.female > 2*e.male:
		return female
	case e.speaks > 0 || e.male > 0:
		return person
	}
	return titled
}

// being returns male, female, person or people for a noun or name that is one, and otherwise "".
func (c cast) being(leaf *Node) string {
	switch {
	case leaf.Category == "NNP":
		return c.referent(leaf.Word)
	case !leaf.isNoun():
		return ""
	}
	referent := nounReferent(leaf.Lemma)
	if e := c[leaf.Lemma]; referent == "" && e != nil && e.speaks*usesPerWho >= e.uses && e.speaks > 0 && !vagueNouns.Has(leaf.Lemma) {
		referent = person
	}
	if referent != "" && (leaf.Category == "NNS" || leaf.Word == people) {
		return people
	}
	return referent
}

// refersTo returns what a noun phrase refers to.
func (c cast) refersTo(np *Node) string {
	being := c.being(np.Head)
	switch {
	case np.IsCoordinated() && (being != "" || np.Head.pronoun() != ""):
		return people
	case np.IsCoordinated():
		return np.Head.Word + "+"
	case being != "":
		return being
	case np.Head.pronoun() != "":
		return np.Head.pronoun()
	case np.End > np.Start+1 && (!np.Head.isNoun() || vagueNouns.Has(np.Head.Lemma)): // "some of it is", "some of them are"
		return english.Fold(np.wording())
	}
	return np.Head.Word
}

// IsCoordinated reports whether a conjunction joins n's head to something else.
func (n *Node) IsCoordinated() bool {
	for at := n.Head; at != n; at = at.Parent {
		if at.Parent.Child("CC", "CONJP") != nil {
			return true
		}
	}
	return false
}

func isSingularPerson(referent string) bool {
	return referent == male || referent == female || referent == person
}

func isAnimate(referent string) bool {
	return isSingularPerson(referent) || referent == people || speakers.Has(referent)
}
