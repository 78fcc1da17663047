package syntax

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/tree"
)

// phraseKeys returns the keys under which a phrase may be replaced and may replace others, or none.
func (t *Text) phraseKeys(n *Node) []phraseKey {
	if n.isLeaf() || n.Parent == nil || n.IsTied() {
		return nil
	}
	var keys []phraseKey
	switch n.Category {
	case "S":
		keys = t.clauseKeys(n)
	case "VP":
		keys = t.verbPhraseKeys(n)
	case "NP":
		keys = t.nounPhraseKeys(n)
	case "PP":
		keys = openerKeys(n)
	}
	for i := range keys {
		keys[i].category, keys[i].annotations, keys[i].ties = n.Category, n.annotations(), t.outwardTies(n)
	}
	return keys
}

func (t *Text) outwardTies(n *Node) ties {
	found := ties{asked: !n.Is("NP") && n.After().Word == "?"}
	var persons, tenses []string
	refers := false
	for _, leaf := range n.Leaves() {
		switch being, pronoun := t.cast.being(leaf), leaf.pronoun(); {
		case pronoun != "" && (pronoun != "it" || leaf.Word != "it"):
			persons, refers = append(persons, pronoun), true
		case being == male || being == female:
			persons, refers = append(persons, being), refers || leaf.isNoun()
		case connectives.Has(leaf.Word):
			found.connective = true
		case negators.Has(leaf.Word):
			found.negated = true
		case !found.negated && (needNegation.Has(leaf.Word) || leaf.Word == "all" && leaf.Before().Word == "at"):
			found.needsNegation = true
		case leaf.isQuote():
			found.quoted = true
		case n.Is("NP") && leaf.IsFinite():
			tenses = append(tenses, leaf.tense())
		}
	}
	if subject := n.governingSubject(); refers && subject != nil {
		found.owner = t.kindOfSubject(subject)
	}
	found.persons, found.tenses = setOf(persons), setOf(tenses)
	return found
}

func setOf(words []string) string {
	slices.Sort(words)
	return strings.Join(slices.Compact(words), " ")
}

// kindOfSubject is refersTo, but with all things alike.
func (t *Text) kindOfSubject(np *Node) string {
	switch referent := t.cast.refersTo(np); {
	case isAnimate(referent) || referent == "they" || referent == "it":
		return referent
	case np.Head.Is("NNS", "NNPS") || np.IsCoordinated():
		return "things"
	}
	return "thing"
}

// EndsCleanly reports whether what follows a phrase cannot be a part of it that the parser missed.
func (n *Node) EndsCleanly() bool {
	after := n.After()
	if !after.isMark() {
		return after.Is("CC")
	}
	// A comma may lead on to the words that are spoken, a tag question, or the rest of a clause.
	next := after.After()
	leadsOn := next.capital || next.Category == "``" || next.IsFinite() || next.Word == "which" || next.Word == "saying"
	if next.Category == "''" && after.Word == "," { // the speech may go on after "said she"
		if resumed := find(n.sentence.Leaves[next.End:], func(leaf *Node) bool { return leaf.Category == "``" }); resumed != nil {
			return resumed.After().capital || resumed.After().Is("CC", "PRP")
		}
	}
	return after.Category != "``" && (after.Word != "," || !leadsOn)
}

func (t *Text) clauseKeys(n *Node) []phraseKey {
	if !n.setting().isKnown() || !n.IsStatement() || !n.EndsCleanly() || n.Children[0] != n.subject() {
		return nil
	}
	verb := n.Child("VP").Head
	key := phraseKey{setting: n.setting(), tense: verb.tense(), subject: t.kindOfSubject(n.subject())}
	key.subjunctive = verb.Word == "were"
	return []phraseKey{key}
}

func (t *Text) verbPhraseKeys(n *Node) []phraseKey {
	subject, clause, aux := n.governingSubject(), n.clause(), n.auxiliary()
	if !n.isComplete() || !n.isSound() || !n.EndsCleanly() || subject == nil || n.Head.Is("TO") ||
		n.lastChild().isMark() || n.first().isMark() || aux != nil && !follows(aux, n.Head) {
		return nil
	}
	key := phraseKey{setting: clause.setting(), tense: n.Head.tense(), subject: t.cast.refersTo(subject), verbGroup: n.verbGroup()}
	if !clause.Child("VP").isSound() || n.IsFinite() && !agrees(subject, n.Head) || key.subject == "there" && aux != nil {
		return nil
	}
	switch {
	case n.echoesSubject():
	case !n.IsFinite() && isAnimate(key.subject):
		key.subject = "anyone"
	case isSingularPerson(key.subject):
		key.subject = person
	}
	if clause.Is("SQ") {
		key.setting = setting{}
	} else if key.setting.link == "that" {
		key.setting.link = mainClause
	}
	return []phraseKey{key}
}

// verbGroup keeps "did not" from going before a second negation, and "never" before "could".
func (n *Node) verbGroup() verbGroup {
	aux, before := n.auxiliary(), n.Before()
	g := verbGroup{
		afterNegation:    slices.ContainsFunc(n.sentence.Leaves[n.clause().Start:n.Start], func(leaf *Node) bool { return negators.Has(leaf.Word) }),
		startsWithAdverb: n.first() != n.Head,
		isConjunct:       n.Parent.Is("VP") && n.Parent.verb() == nil && n.Parent.Children[0] != n,
	}
	if aux.Is("MD") {
		g.auxiliary = aux.Category
	} else if aux != nil {
		g.auxiliary = aux.Lemma
	}
	if aux.Is("VBN", "VBG") {
		g.auxiliaryForm = aux.Category
	}
	if n.Child("VP") != nil && n.verb() != nil && (aux != nil || before.Is("RB")) {
		g.ownAuxiliary = n.Head.Lemma
	}
	if before.Is("RB") && !negators.Has(before.Word) {
		g.adverb = before.Word
	}
	return g
}

// echoesSubject reports whether a verb phrase shows its subject's number or gender, as "be friends"
// and "was a gentleman" do. Its pronouns are among its ties.
func (n *Node) echoesSubject() bool {
	for k := range n.All() {
		if echoes.Has(k.Word) || k.Is("NP") && (k.Role == tree.Predicate || k.Parent.Head.Lemma == "be") {
			return true
		}
	}
	return false
}

// openerKeys gives a key to a phrase that sets the scene before a comma and a subject.
func openerKeys(n *Node) []phraseKey {
	clause, object := n.Parent, n.lastChild()
	if clause.Parent != nil || clause.Children[0] != n || !clause.IsStatement() || !object.Is("NP") ||
		!object.isWellFormed() || clause.subject().Start > n.End+1 {
		return nil
	}
	key := phraseKey{lead: n.Head.Word, tense: clause.Child("VP").Head.tense()}
	if key.time = timeNouns.Has(object.Head.Lemma); n.After().isMark() {
		key.follower = ","
	}
	return []phraseKey{key}
}
