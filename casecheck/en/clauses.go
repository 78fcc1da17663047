package en

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/casecheck"
	"github.com/phraseloom/phraseloom/grammar/syntax"
	"github.com/phraseloom/phraseloom/grammar/text"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/realize/morph"
)

// The cases that position shows.
const (
	subject        = "nsubj"
	object         = "obj"
	indirectObject = "iobj"
)

// Rough doubts of arguments that another word could claim. The first is low enough to be counted.
const (
	laterDoubt = 0.2 // a prepositional phrase after a noun
	innerDoubt = 0.3 // the subject of a clause without tense
)

// Clauses returns the clauses of a sentence that is already parsed, in the order of their verbs.
// Function tags, if the tree has them, keep "last night" from being taken for an object. Spans come
// from tokens, one for each leaf; without them spans are empty.
func Clauses(t *tree.Tree, tokens []text.Token) []casecheck.Clause {
	r := reader{spans: map[*tree.Tree]casecheck.Span{}}
	for i, leaf := range t.Leaves() {
		if i < len(tokens) {
			r.spans[leaf] = casecheck.Span{Start: tokens[i].Start, End: tokens[i].End}
		}
	}
	var clauses []casecheck.Clause
	if s := syntax.Analyze(t); s != nil {
		for _, c := range s.Clauses() {
			if c.Verb.IsVerb() && c.Verb.Lemma != "be" && c.Verb.Parent.Is("VP", "ADJP") {
				clauses = append(clauses, r.clause(c))
			}
		}
	}
	return clauses
}

// A reader turns the clauses of one tree into triples.
type reader struct{ spans map[*tree.Tree]casecheck.Span }

func isVerb(t *tree.Tree) bool { return t.IsLeaf() && strings.HasPrefix(t.Label, "VB") }

func is(category string) func(*tree.Tree) bool {
	return func(t *tree.Tree) bool { return t.Category() == category }
}

func child(t *tree.Tree, match func(*tree.Tree) bool) *tree.Tree {
	if i := slices.IndexFunc(t.Children, match); i >= 0 {
		return t.Children[i]
	}
	return nil
}

func lemma(leaf *tree.Tree) string { return morph.Lemma(strings.ToLower(leaf.Word), leaf.Label) }

func (r reader) clause(parts syntax.Clause) casecheck.Clause {
	verb, passive := parts.Verb.Tree, parts.Passive
	siblings := parts.Verb.Parent.Tree.Children
	rest := bracket(siblings[slices.Index(siblings, verb)+1:])
	c := casecheck.Clause{Verb: lemma(verb), VerbSpan: r.spans[verb], Open: parts.Gap || passive}
	var subjectPhrase *tree.Tree
	if parts.Subject != nil {
		subjectPhrase = parts.Subject.Tree
	} else if !parts.Auxiliary.IsVerb() && verb.Label != "VB" {
		c.Open = true // a stray participle is often misread
	}
	if auxiliaries.Head(c.Verb) == c.Verb {
		c.Open = c.Open || len(rest) == 0 || child(&tree.Tree{Children: rest}, is("NP")) == nil // "so do I"
	}
	var objects []int
	for i, phrase := range rest {
		switch phrase.Category() {
		case "PRT", "RP":
			c.Verb += " " + strings.ToLower(phrase.HeadLeaf().Word)
		case "NP":
			a, ok := r.argument(object, phrase)
			switch {
			case len(objects) == 2, len(objects) == 1 && !is("NP")(rest[i-1]), i > 0 && rest[i-1].Label == ",": // an apposition or an aside
			case ok && !adverbial(phrase) && !measures.Has(a.Noun):
				objects = append(objects, len(c.Arguments))
				c.Arguments = append(c.Arguments, a)
			default:
				c.Open = true
			}
		case "PP":
			r.prepositional(&c, phrase, passive)
		case "S":
			// In "want him to go" and "want it now", the verb governs the inner subject.
			if a, ok := r.argument(object, tenselessSubject(phrase)); ok && i == 0 && !passive {
				a.Doubt = innerDoubt
				c.Arguments = append(c.Arguments, a)
			}
			fallthrough
		case "SBAR", "SBARQ", "SQ", "ADJP", "UCP", "FRAG", "INTJ", "JJ", "``", ":":
			c.Complement = c.Complement || !adverbial(phrase) || likeness(phrase)
		case "ADVP":
			c.Complement = c.Complement || !strings.HasSuffix(phrase.HeadLeaf().Word, "ly")
		}
	}
	if len(objects) == 2 {
		c.Arguments[objects[0]].Case = indirectObject
	}
	if a, ok := r.argument(subject, subjectPhrase); ok {
		stranded := slices.IndexFunc(c.Arguments, func(a casecheck.Argument) bool { return a.Noun == "" })
		switch {
		case !passive:
		case stranded >= 0: // "it was laughed at"
			a.Case, a.CaseSpan = c.Arguments[stranded].Case, c.Arguments[stranded].CaseSpan
			c.Arguments = slices.Delete(c.Arguments, stranded, stranded+1)
		case len(objects) > 0:
			a.Case = indirectObject
		default:
			a.Case = object
		}
		c.Arguments = slices.Insert(c.Arguments, 0, a)
	} else if passive && len(objects) == 0 { // "as opposed to war" has an object, unsaid
		c.Arguments = slices.Insert(c.Arguments, 0, casecheck.Argument{Case: object})
	}
	return c
}

// bracket supplies the noun and prepositional phrases that an unsure parser leaves out.
func bracket(phrases []*tree.Tree) (out []*tree.Tree) {
	for _, t := range slices.Backward(phrases) {
		beforeNoun := len(out) > 0 && is("NP")(out[len(out)-1])
		switch isNoun := wordClass(t.Label) == "NN" || t.Label == "PRP"; {
		case isPreposition(t) && beforeNoun:
			out[len(out)-1] = tree.Phrase("PP", t, out[len(out)-1])
		case beforeNoun && (wordClass(t.Label) == "NN" || t.Label == "DT" || t.Label == "JJ" || t.Label == "PRP$"): // part of that phrase
		case isNoun:
			out = append(out, tree.Phrase("NP", t))
		default:
			out = append(out, t)
		}
	}
	slices.Reverse(out)
	return out
}

func isPreposition(t *tree.Tree) bool { return t.Label == "IN" || t.Label == "TO" }

// tenselessSubject returns the noun phrase that opens a clause with "to" or without a verb, or nil.
func tenselessSubject(s *tree.Tree) *tree.Tree {
	if vp := child(s, is("VP")); len(s.Children) > 1 && is("NP")(s.Children[0]) && (vp == nil || vp.HeadLeaf().Label == "TO") {
		return s.Children[0]
	}
	return nil
}

func adverbial(t *tree.Tree) bool { return slices.ContainsFunc(t.FunctionTags(), adjunctTags.Has) }

// likeness reports whether t is a clause such as "like he won" or "as if he won".
func likeness(t *tree.Tree) bool {
	words := t.Words()
	return is("SBAR")(t) && len(words) > 1 && (likenesses.Has(words[0]) || likenesses.Has(words[0]+" "+words[1]))
}

// prepositional adds a prepositional phrase to c. Two prepositions make one case, as in "out of".
func (r reader) prepositional(c *casecheck.Clause, pp *tree.Tree, passive bool) {
	var words []string
	var span casecheck.Span
	var complement *tree.Tree
	for phrases := pp.Children; len(phrases) > 0 && complement == nil; {
		next := phrases[0]
		switch phrases = phrases[1:]; {
		case isPreposition(next), next.Label == "RP", isVerb(next) && len(words) == 0:
			if len(words) == 0 {
				span = r.spans[next]
			}
			words, span.End = append(words, strings.ToLower(next.Word)), r.spans[next].End
		case is("PP")(next):
			phrases = next.Children
		case len(words) > 0:
			complement = next
		}
	}
	if len(words) == 0 || len(words) > 2 {
		c.Open = true
		return
	}
	name := strings.Join(words, " ")
	a, ok := r.argument(name, complement)
	if !ok && (complement != nil || len(words) > 1) {
		c.Complement = true
		return
	}
	if passive && name == "by" && ok && a.Class != actClass && a.Class != numberClass {
		name = subject
	}
	a.Case, a.CaseSpan = name, span
	if len(c.Arguments) > 0 {
		a.Doubt = laterDoubt
	}
	c.Arguments = append(c.Arguments, a)
}
