package splice

import (
	"strings"

	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/wordset"
)

// What a noun phrase refers to decides which verbs and pronouns go with it. Besides these, a
// pronoun such as "we" or "it" refers to itself, and a thing is known by its noun.
const (
	male   = "he"
	female = "she"
	person = "someone"
	people = "people"
)

var (
	maleNouns = wordset.Of(`man gentleman boy lad father son brother husband uncle nephew king prince lord
		master sir mr mr. duke fellow footman clergyman policeman landlord papa dad monsieur don earl
		baron count emperor waiter guy`)
	femaleNouns = wordset.Of(`woman lady girl mother daughter sister wife aunt niece queen princess
		mistress madam madame mrs mrs. ms ms. miss duchess maid widow landlady mamma mom dame countess
		empress damsel handmaid waitress ladyship bride`)
	personNouns = wordset.Of(`person friend child servant cousin companion neighbour neighbor stranger
		visitor guest doctor officer soldier priest prophet disciple enemy inhabitant native guide
		client observer reader author writer traveller traveler parent owner manager teacher student
		captain colonel inspector professor dr. worker customer people brethren folk fool`)

	// pronouns gives the subject form of each personal pronoun.
	pronouns = func() map[string]string {
		forms := map[string]string{}
		for _, row := range []string{
			"i me my mine myself", "we us our ours ourselves", "you your yours yourself yourselves",
			"thou thee thy thine thyself", "ye", "he him his himself", "she her hers herself",
			"they them their theirs themselves", "it its itself",
		} {
			words := strings.Fields(row)
			for _, word := range words {
				forms[word] = words[0]
			}
		}
		return forms
	}()

	speechVerbs = wordset.Of(`say cry reply answer ask remark exclaim add continue observe whisper shout
		murmur repeat return think mutter call scream sigh interrupt inquire resume`)
)

// pronoun returns the subject form of a personal pronoun, and "" for another leaf.
func (n *node) pronoun() string {
	if !n.is("PRP", "PRP$") {
		return ""
	}
	return pronouns[strings.ToLower(n.spelling)]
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
func (c cast) observe(s, next *sentence) {
	for _, leaf := range s.leaves {
		if leaf.isNoun() {
			e := c.of(leaf.lemma)
			if e.uses++; leaf.isCalledWho() {
				e.speaks++
			}
		}
		if leaf.cat != "NNP" {
			continue
		}
		if title, name, ok := strings.Cut(leaf.word, " "); ok {
			c.of(name).vote(nounReferent(title), 2)
		}
		e := c.of(leaf.word)
		if before := leaf.before(); before.word == "in" || before.word == "at" {
			e.places++
		} else if before.isVerb() && speechVerbs.Has(before.lemma) || leaf.after().isVerb() && speechVerbs.Has(leaf.after().lemma) {
			e.speaks++
		}
		if leaf.parent == nil || leaf.parent.role != tree.Subject || leaf.parent.head != leaf || leaf.parent.kid("CC") != nil {
			continue
		}
		switch later := find(s.leaves[leaf.to:], mayBePerson); {
		case later == nil && next != nil && next.leaves[0].cat == "PRP":
			e.vote(next.leaves[0].pronoun(), 1)
		case later == nil:
		case strings.HasSuffix(later.word, "self"):
			e.vote(later.pronoun(), 3)
		case later.cat == "PRP$" || later.word == later.pronoun(): // an object is someone else
			e.vote(later.pronoun(), 1)
		}
	}
}

func (n *node) isCalledWho() bool {
	next := n.after()
	if next.word == "," {
		next = next.after()
	}
	return (next.word == "who" || next.word == "whom") && n.parent.is("NP") && !n.parent.before().is("IN", "TO")
}

func mayBePerson(leaf *node) bool {
	return leaf.isName() || leaf.pronoun() == male || leaf.pronoun() == female || leaf.isNoun() && nounReferent(leaf.lemma) != ""
}

// referent returns male, female or person for a person's name, and "" for another name.
func (c cast) referent(name string) string {
	words := strings.Fields(name)
	if len(words) == 0 {
		return ""
	}
	titled := nounReferent(words[0])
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
func (c cast) being(leaf *node) string {
	switch {
	case leaf.cat == "NNP":
		return c.referent(leaf.word)
	case !leaf.isNoun():
		return ""
	}
	referent := nounReferent(leaf.lemma)
	if e := c[leaf.lemma]; referent == "" && e != nil && e.speaks*usesPerWho >= e.uses && e.speaks > 0 && !vagueNouns.Has(leaf.lemma) {
		referent = person
	}
	if referent != "" && (leaf.cat == "NNS" || leaf.word == people) {
		return people
	}
	return referent
}

// refersTo returns what a noun phrase refers to.
func (c cast) refersTo(np *node) string {
	being := c.being(np.head)
	switch {
	case np.isCoordinated() && (being != "" || np.head.pronoun() != ""):
		return people
	case np.isCoordinated():
		return np.head.word + "+"
	case being != "":
		return being
	case np.head.pronoun() != "":
		return np.head.pronoun()
	case np.to > np.from+1 && (!np.head.isNoun() || vagueNouns.Has(np.head.lemma)): // "some of it is", "some of them are"
		return fold(np.wording())
	}
	return np.head.word
}

// isCoordinated reports whether a conjunction joins n's head to something else.
func (n *node) isCoordinated() bool {
	for at := n.head; at != n; at = at.parent {
		if at.parent.kid("CC", "CONJP") != nil {
			return true
		}
	}
	return false
}

var speakers = wordset.Of("i we you thou ye")

func isSingularPerson(referent string) bool {
	return referent == male || referent == female || referent == person
}

func isAnimate(referent string) bool {
	return isSingularPerson(referent) || referent == people || speakers.Has(referent)
}
