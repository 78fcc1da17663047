package tree

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/internal/english"
)

// A Role is the part that a phrase plays in its clause.
type Role uint8

// The roles. A phrase with none of them, such as a verb or an adverbial, has NoRole.
const (
	NoRole         Role = iota
	Subject             // THE STAFF gave us a map
	Object              // the staff gave us A MAP
	IndirectObject      // the staff gave US a map
	Predicate           // the pool was VERY LARGE; it is A GEM
)

// String returns the role's name in lower case.
func (r Role) String() string {
	names := [...]string{"none", "subject", "object", "indirect object", "predicate"}
	if int(r) >= len(names) {
		return "unknown"
	}
	return names[r]
}

// Roles returns the role of each of t's children.
//
// Function tags decide where a child has them (SBJ, PRD, Keyaki's OB1 and OB2, and adverbial tags
// such as TMP). Otherwise English word order and the verb decide, so a parser's output will do.
// Roles are those of the surface: the subject of a passive is a Subject. Only noun phrases are objects.
func (t *Tree) Roles() []Role {
	r := roleFinder{t, make([]Role, len(t.Children)), make([]string, len(t.Children))}
	for i, child := range t.Children {
		role, decided := taggedRole(child)
		if r.roles[i] = role; !decided {
			r.open[i] = child.Category()
		}
	}
	switch verb := slices.IndexFunc(t.Children, isVerb); t.Category() {
	case "S":
		r.statement()
	case "SQ", "SINV":
		r.inversion(verb)
	case "VP":
		if verb >= 0 {
			r.complements(t.Children[verb], verb+1)
		}
	}
	return r.roles
}

func taggedRole(t *Tree) (role Role, decided bool) {
	for _, tag := range t.FunctionTags() {
		switch name := strings.TrimRight(tag, "0123456789"); name {
		case "SBJ":
			return Subject, true
		case "PRD":
			return Predicate, true
		case "OB":
			if tag == "OB2" {
				return IndirectObject, true
			}
			return Object, true
		default:
			decided = decided || adverbialTags.Has(name)
		}
	}
	return NoRole, decided
}

type roleFinder struct {
	phrase *Tree
	roles  []Role
	open   []string // the category of each child that may yet take a role, else ""
}

// give gives a role to child i, unless i is -1 or another child has that role.
func (r roleFinder) give(i int, role Role) {
	if i >= 0 && !slices.Contains(r.roles, role) {
		r.roles[i], r.open[i] = role, ""
	}
}

// among returns the children from start to end that may take a role and have one of the categories.
func (r roleFinder) among(start, end int, categories ...string) []int {
	var found []int
	for i := start; i < end; i++ {
		if slices.Contains(categories, r.open[i]) {
			found = append(found, i)
		}
	}
	return found
}

func first(indices []int) int {
	if len(indices) == 0 {
		return -1
	}
	return indices[0]
}

func (r roleFinder) isTime(i int) bool { return isTime(r.phrase.Children[i]) }

func (r roleFinder) statement() {
	n := len(r.open)
	verb := slices.IndexFunc(r.phrase.Children, func(child *Tree) bool { return child.Category() == "VP" || isVerb(child) })
	if verb < 0 {
		r.smallClause()
		return
	}
	nouns := r.among(0, verb, "NP")
	if others := slices.DeleteFunc(slices.Clone(nouns), r.isTime); len(others) > 0 {
		nouns = others
	}
	slices.Reverse(nouns)
	r.give(first(nouns), Subject)
	if verb > 0 { // "SWIMMING THERE is fun", but not "if you go, swim"
		r.give(first(r.among(verb-1, verb, "S", "SBAR", "UCP")), Subject)
	}
	if isVerb(r.phrase.Children[verb]) && verb+1 < n {
		r.complements(r.phrase.Children[verb], verb+1)
	}
}

// smallClause finds the parts of a clause without a verb, as in "we found THE ROOM CLEAN".
func (r roleFinder) smallClause() {
	n := len(r.open)
	if len(r.among(0, n, "S", "SQ", "SINV", "SBARQ", "CC")) > 0 {
		return
	}
	parts := r.among(0, n, "NP", "ADJP", "PP", "UCP")
	if len(parts) > 0 && r.open[parts[0]] == "NP" && (len(parts) > 1 || slices.Contains(r.roles, Predicate)) {
		r.give(parts[0], Subject)
	}
	r.give(first(r.among(0, n, "NP", "ADJP", "PP", "UCP")), Predicate)
}

// inversion finds the parts of a clause whose verb may come first: "is IT CLEAN?", "said THE MAN".
func (r roleFinder) inversion(verb int) {
	n := len(r.open)
	r.give(first(r.among(max(verb, 0), n, "NP")), Subject)
	if verb >= 0 && len(r.among(verb, n, "VP")) == 0 {
		r.complements(r.phrase.Children[verb], verb+1)
	}
}

// complements finds the objects or the predicate of a verb among the children from start on.
func (r roleFinder) complements(verb *Tree, start int) {
	word, end := english.Fold(verb.Word), len(r.open)
	if len(r.among(start, end, "VP")) > 0 { // the verb is an auxiliary
		return
	}
	if comma := slices.Index(r.open[start:], ","); comma > 0 {
		end = start + comma // what follows is an aside or an address
	}
	switch {
	case auxiliaries.Head(word) == "be":
		r.give(first(r.among(start, end, "ADJP", "NP", "UCP")), Predicate)
		r.give(first(r.among(start, end, "PP", "SBAR", "S")), Predicate)
	case copularVerbs.Has(word):
		r.give(first(r.among(start, end, "ADJP", "NP", "UCP")), Predicate)
	default:
		nouns := r.among(start, end, "NP")
		for len(nouns) > 0 && r.isTime(nouns[len(nouns)-1]) && (len(nouns) > 1 || !verbsOfTime.Has(word)) {
			nouns = nouns[:len(nouns)-1]
		}
		if len(nouns) > 1 {
			r.give(nouns[0], IndirectObject)
			nouns = nouns[1:]
		}
		if r.give(first(nouns), Object); len(nouns) == 0 {
			r.give(first(r.among(start, end, "ADJP")), Predicate)
		}
	}
}

func isVerb(t *Tree) bool { return t.IsLeaf() && verbTags.Has(t.Category()) }

// isTime reports whether a noun phrase looks like an adverbial of time, such as "last night".
func isTime(phrase *Tree) bool {
	word := english.Fold(phrase.HeadLeaf().Word)
	return days.Has(word) || len(phrase.Children) > 1 && timeNouns.Has(strings.TrimSuffix(word, "s"))
}

var (
	verbTags      = english.NewList("tags/verb")
	adverbialTags = english.NewList("tags/adverbial")
	auxiliaries   = english.NewList("verbs/auxiliary")
	copularVerbs  = english.NewList("verbs/copular")
	verbsOfTime   = english.NewList("verbs/takes-time")
	days          = english.NewList("nouns/day")
	timeNouns     = english.NewList("nouns/time")
)
