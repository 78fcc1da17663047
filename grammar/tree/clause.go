package tree

import "slices"

// A Clause is a main verb with the phrases that have a [Role] around it. All are nodes of the tree
// that it was found in, and a part that the clause lacks is nil.
type Clause struct {
	Verb *Tree // a leaf; nil in a clause without a verb, as in "we found THE ROOM CLEAN"

	Subject, Object, IndirectObject, Predicate *Tree
}

// Clauses returns the clauses in t, in the order of the phrases that hold their verbs. It looks
// past auxiliaries, and coordinated verb phrases give a clause each, with the same subject.
func (t *Tree) Clauses() []Clause { return t.appendClauses(nil, nil) }

func (t *Tree) appendClauses(clauses []Clause, subject *Tree) []Clause {
	switch t.Category() {
	case "S", "SQ", "SINV", "VP", "IP":
		clause := t.clause(subject)
		subject = clause.Subject
		if !slices.ContainsFunc(t.Children, isVerbPhrase) && (clause.Verb != nil || clause.Predicate != nil) {
			clauses = append(clauses, clause)
		}
	default:
		subject = nil
	}
	for _, child := range t.Children {
		if isVerbPhrase(child) {
			clauses = child.appendClauses(clauses, subject)
		} else {
			clauses = child.appendClauses(clauses, nil)
		}
	}
	return clauses
}

// clause gathers the parts of a clause that are t's own children.
func (t *Tree) clause(subject *Tree) Clause {
	c := Clause{Subject: subject}
	parts := [...]**Tree{Subject: &c.Subject, Object: &c.Object, IndirectObject: &c.IndirectObject, Predicate: &c.Predicate}
	for i, role := range t.Roles() {
		if child := t.Children[i]; role != NoRole {
			*parts[role] = child
		} else if c.Verb == nil && isVerb(child) {
			c.Verb = child
		}
	}
	return c
}

func isVerbPhrase(t *Tree) bool { return t.Category() == "VP" }
