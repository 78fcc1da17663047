package realize

import (
	"math/bits"

	"github.com/phraseloom/phraseloom/realize/internal/lexicon"
)

// A verbGroup is the auxiliaries of a clause, ready to write, and the form of its main verb.
type verbGroup struct {
	operator  string    // the auxiliary or "be" that inverts and takes "not", or ""
	rest      [6]string // up to the main verb; at most "to have been able to be being"
	n         int
	form      lexicon.Form // of the main verb
	mainIsBe  bool         // the operator is the main verb
	negated   bool
	subject   referent
	finite    bool // the next verb is the finite one
	past      bool
	supported bool // the clause needs an operator
}

// check reports the contradictions in a clause's features.
func (w *writer) check(c *Clause) {
	switch {
	case c.is(past) && c.is(future):
		w.fail("%q is both past and future", c.verb)
	case bits.OnesCount32(uint32(c.features&moods)) > 1:
		w.fail("%q has more than one mood or non-finite form", c.verb)
	case c.is(future) && c.is(moods), c.is(past) && c.is(imperative|subjunctive|bareInfinitive):
		w.fail("%q has a tense, which its form cannot carry", c.verb)
	case c.question > How:
		w.fail("%q has an unknown kind of question", c.verb)
	case c.question != 0 && c.is(moods&^infinitive) && (c.question != Tag || !c.is(imperative)):
		w.fail("%q cannot be a question in this mood or form", c.verb)
	case c.is(imperative) && (c.is(perfect) || c.parts.has(modalRole)):
		w.fail("the imperative %q cannot have a modal or the perfect", c.verb)
	}
}

// planVerbs fills the empty group g with the auxiliaries of a clause. inverts says that it needs an
// operator even if it is not negated.
func (w *writer) planVerbs(g *verbGroup, c *Clause, subject referent, inverts bool) {
	g.subject, g.negated, g.past, g.finite = subject, c.is(negated), c.is(past|counterfactual), true
	g.supported = inverts || g.negated
	hasPerfect := c.is(perfect) || c.is(past) && c.is(counterfactual|nonFinite)
	if c.is(moods &^ counterfactual) {
		g.finite, g.form = false, pick(c.is(gerund), lexicon.PresentParticiple, lexicon.Base)
	} else if c.is(counterfactual) {
		g.subject = refThey // "were"
	}
	modal, periphrasis := pick(c.is(future), "will", ""), ""
	if c.parts.has(modalRole) {
		modal, periphrasis = w.modalFor(c, c.parts.get(modalRole).word, &hasPerfect)
	}
	if modal != "" {
		g.operator, g.finite = modal, false
		switch modal {
		case "ought":
			g.push("to")
		case "had better":
			g.operator = "had"
			g.push(pick(g.negated, "better not", "better"))
			g.negated = false
		}
	}
	if hasPerfect {
		w.auxiliary(g, "have", true, lexicon.PastParticiple)
	}
	switch periphrasis {
	case "":
	case "have", "need", "use":
		g.past = g.past || periphrasis == "use"
		w.auxiliary(g, periphrasis, false, lexicon.Base)
		g.push("to")
	default:
		w.auxiliary(g, "be", true, lexicon.Base)
		g.push(periphrasis)
	}
	if c.is(progressive) {
		w.auxiliary(g, "be", true, lexicon.PresentParticiple)
	}
	if c.is(passive) {
		w.auxiliary(g, "be", true, lexicon.PastParticiple)
	}
	if g.finite && c.verb == "be" {
		g.operator, g.mainIsBe = finiteBe(g.subject, g.past), true
	} else if g.finite {
		g.inflectLexical()
	}
}

// modalFor returns the true modal and the periphrasis that say word in the clause's tense.
func (w *writer) modalFor(c *Clause, word string, hasPerfect *bool) (modal, periphrasis string) {
	will, tenseless := pick(c.is(future), "will", ""), c.is(moods&^counterfactual)
	isPast := c.is(past | counterfactual)
	switch word {
	case "have to", "need to":
		return will, word[:len("have")]
	case "need":
		if c.is(negated) && !c.is(past|future|moods) {
			return word, ""
		}
		return will, word
	case "used to":
		if c.is(future | perfect | moods) {
			w.fail(`"used to" has only a simple past`)
		}
		return "", "use"
	case "had better":
		modal = word
	case "be able to", "be going to":
		return will, word[len("be "):]
	case "can":
		if tenseless || c.is(future) {
			return will, "able to"
		}
		return pick(isPast, "could", word), ""
	case "must":
		if tenseless || c.is(future) || isPast && !c.is(perfect) {
			return will, pick(c.is(negated), "allowed to", "have") // "not have to" would lift the ban
		}
		return word, ""
	case "may":
		modal = pick(isPast, "might", word)
	case "will":
		modal = pick(isPast, "would", word)
	case "shall":
		modal = pick(isPast, "should", word)
	case "could", "might", "should", "would", "ought", "ought to":
		modal, *hasPerfect = pick(word == "ought to", "ought", word), *hasPerfect || c.is(past)
	default:
		w.fail("%q is not a modal", word)
	}
	if tenseless {
		w.fail("the modal %q has no form without a tense", word)
	}
	return modal, ""
}

func (g *verbGroup) push(word string) {
	g.rest[g.n] = word
	g.n++
}

// inflectLexical gives the tense to a verb that cannot be an operator, or to "do" before it.
func (g *verbGroup) inflectLexical() {
	g.form, g.finite = finiteForm(g.subject, g.past), false
	if g.supported {
		g.operator, g.form = formsOfDo[g.form], lexicon.Base
	}
}

var (
	formsOfDo   = [...]string{lexicon.Present: "do", lexicon.ThirdPerson: "does", lexicon.Past: "did"}
	formsOfHave = [...]string{lexicon.Base: "have", lexicon.Present: "have", lexicon.ThirdPerson: "has", lexicon.Past: "had", lexicon.PresentParticiple: "having"}
	formsOfBe   = [...]string{lexicon.Base: "be", lexicon.PastParticiple: "been", lexicon.PresentParticiple: "being"}
)

// auxiliary adds a verb to the group, and says what form the next one takes.
func (w *writer) auxiliary(g *verbGroup, lemma string, canOperate bool, next lexicon.Form) {
	switch {
	case !canOperate:
		if g.finite {
			g.inflectLexical()
		}
		g.push(w.inflect(lemma, g.form))
	case !g.finite:
		g.push(pick(lemma == "be", formsOfBe[g.form], formsOfHave[g.form]))
	case lemma == "be":
		g.operator = finiteBe(g.subject, g.past)
	default:
		g.operator = formsOfHave[finiteForm(g.subject, g.past)]
	}
	g.form, g.finite = next, false
}

// negativeContraction returns an operator with "n't", or "" if it has no such form. Rare ones such
// as "shan't" are used only before a subject.
func negativeContraction(operator string, inverted bool) string {
	stem := negativeStem(operator, inverted)
	if stem == "" || !inverted && (operator == "shall" || operator == "might" || operator == "ought") {
		return ""
	}
	return stem + "n't"
}
