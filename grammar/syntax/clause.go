package syntax

import (
	"cmp"
	"slices"

	"github.com/phraseloom/phraseloom/grammar/tree"
)

// A Clause is a main verb with its parts, as they stand on the surface. A part that it lacks is nil.
type Clause struct {
	Verb      *Node // a leaf; nil in a clause without a verb, as in "we found THE ROOM CLEAN"
	Auxiliary *Node // the auxiliary, modal or "to" that decides the verb's form

	// Subject may be shared with another verb, or be the noun phrase that the clause describes.
	Subject, Object, IndirectObject, Predicate *Node

	Passive bool
	Gap     bool // an argument may stand further up, as in "the book that I read"
}

// Clauses returns the clauses of s, in the order of the phrases that hold their verbs. Each of
// several joined verbs has its own, and so has a participle that is used as a predicate.
func (s *Sentence) Clauses() []Clause {
	nodes := map[*tree.Tree]*Node{}
	for n := range s.Top.All() {
		nodes[n.Tree] = n
	}
	var clauses []Clause
	for _, parts := range s.Top.Tree.Clauses() {
		c := Clause{
			Subject: nodes[parts.Subject], Predicate: nodes[parts.Predicate],
			Object: nodes[parts.Object], IndirectObject: nodes[parts.IndirectObject],
		}
		first := nodes[parts.Verb]
		if first == nil {
			clauses = append(clauses, c)
			continue
		}
		phrase := first.Parent
		c.Subject, c.Auxiliary, c.Gap = cmp.Or(c.Subject, phrase.ownSubject()), phrase.auxiliary(), phrase.mayHaveGap()
		for _, verb := range phrase.Children {
			if verb == first || verb.IsVerb() {
				c.Verb, c.Passive = verb, verb.isPassive()
				clauses = append(clauses, c)
			}
		}
		for _, k := range phrase.Children {
			if k.Is("ADJP") && k.Child("VBN") != nil && k.Child("VP") == nil { // "was closely tied to"
				clauses = append(clauses, Clause{Verb: k.Child("VBN"), Auxiliary: first, Subject: c.Subject, Passive: true})
			}
		}
	}
	return clauses
}

// IsFinite reports whether n's head is a modal or a verb with a tense.
func (n *Node) IsFinite() bool { return n.Head.Is("VBD", "VBZ", "VBP", "MD") }

// subject returns the subject among a clause's children, or nil.
func (n *Node) subject() *Node {
	return find(n.Children, func(k *Node) bool { return k.Role == tree.Subject })
}

// verb returns a verb phrase's own verb, modal or "to", or nil if it only joins other phrases.
func (n *Node) verb() *Node {
	return find(n.Children, func(k *Node) bool { return k.IsVerb() || k.Is("MD", "TO") })
}

// tense returns the time that a verb speaks of, or its form if it has no tense.
func (n *Node) tense() string {
	switch {
	case n.Is("VBZ", "VBP"):
		return "present"
	case n.Is("MD"):
		return cmp.Or(modals.Head(n.Word), n.Word)
	}
	return n.Category
}

// clause returns the clause that a verb phrase is the predicate of, past auxiliaries, or nil.
func (n *Node) clause() *Node {
	for n.Is("VP") {
		n = n.Parent
	}
	if !n.Is("S", "SQ") {
		return nil
	}
	return n
}

// auxiliary returns the verb that a verb phrase follows in its verb group, or nil.
func (n *Node) auxiliary() *Node {
	for at := n.Parent; at.Is("VP", "SQ", "SINV"); at = at.Parent {
		if verb := at.verb(); verb != nil {
			return verb
		}
	}
	return nil
}

// isPassive reports whether a verb, or the head of a verb phrase, is passive. A parser often takes
// a past tense for a participle, and the other way round.
func (n *Node) isPassive() bool {
	verb, phrase := n.Head, n.Head.Parent
	if !verb.Is("VBN", "VBD") || phrase == nil {
		return false
	}
	switch aux := phrase.auxiliary(); {
	case verb.Is("VBD"):
		return aux != nil && aux.Lemma == "be"
	case aux.IsVerb():
		return aux.Lemma != "have"
	}
	return phrase.ownSubject() == nil || phrase.mayHaveGap()
}

// isPredicateOf reports whether n shares the subject of its parent: as its verb phrase, or as one
// of the clauses that it joins.
func (n *Node) isPredicateOf(parent *Node) bool {
	return n.Is("VP") && parent.Is("VP", "S", "SQ", "SINV") || n.Is("S") && parent.Is("S", "SQ", "SINV") && parent.Child("VP") == nil
}

// ownSubject returns the subject of a clause or verb phrase, or else the noun phrase that it
// describes, or nil.
func (n *Node) ownSubject() *Node {
	for n.subject() == nil && n.isPredicateOf(n.Parent) {
		n = n.Parent
	}
	switch {
	case n.subject() != nil:
		return n.subject()
	case n.Is("VP"):
		return n.described()
	}
	return n.antecedent()
}

// described returns the noun phrase that n follows inside a larger one, or nil.
func (n *Node) described() (np *Node) {
	if n.Parent.Is("NP") {
		for _, k := range n.Parent.Children {
			if k.Is("NP") && k.End <= n.Start {
				np = k
			}
		}
	}
	return np
}

// antecedent returns what the relative pronoun before a clause stands for, or nil.
func (n *Node) antecedent() *Node {
	if n.Parent.Is("SBAR") {
		if pronoun := n.Parent.Child("WHNP"); pronoun != nil && len(pronoun.Children) == 1 && pronoun.End <= n.Start {
			return n.Parent.described()
		}
	}
	return nil
}

// governingSubject is like ownSubject for any node, and looks further out if it must, as for the
// infinitive of "she tried to swim".
func (n *Node) governingSubject() *Node {
	for at := n; at.Parent != nil; at = at.Parent {
		if subject := at.Parent.subject(); subject != nil && subject != at {
			return subject
		}
		if at.Parent.Is("NP") && at.Is("SBAR", "VP") {
			return at.Parent.Children[0]
		}
	}
	return nil
}

// mayHaveGap reports whether the phrases above n may hold one of its arguments. It is not the
// opposite of [Node.isComplete], which doubts more.
func (n *Node) mayHaveGap() bool {
	p := n.Parent
	if p == nil || n.Is("S") && n.subject() == nil && n.antecedent() != nil { // the pronoun is the subject
		return false
	}
	earlier := p.Children[:slices.Index(p.Children, n)]
	switch {
	case p.Is("SBAR", "SBARQ"):
		return p.mayHaveGap() || slices.ContainsFunc(earlier, (*Node).opensGap)
	case p.Is("VP") && p.Child("VP") == nil: // after an object, that may be its gap: "bought it to wear"
		return n.Is("S", "SBAR") && (p.Child("NP") != nil || p.mayHaveGap())
	case !n.isPredicateOf(p):
		return p.Is("NP", "ADJP", "PRN")
	case p.Is("VP"): // it may share what follows: "read and wrote books"
		return p.verb() == nil && n != p.lastChild() && p.Child("CC") != nil || p.mayHaveGap()
	}
	return p.mayHaveGap() || slices.ContainsFunc(earlier, func(k *Node) bool { return k.isFronted() && !k.isPredicateOf(p) })
}

func (n *Node) opensGap() bool {
	return n.Is("WHNP", "WHPP", "WHADJP", "WHADVP") || comparing.Has(n.Word)
}

// isFronted reports whether n may be an object that comes first, as in `"Fine," he said`.
func (n *Node) isFronted() bool {
	return n.Role != tree.Subject && (n.Is("''") || n.Tree.Label == "S" || slices.Contains(n.Tree.FunctionTags(), "TPC"))
}
