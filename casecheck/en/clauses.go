package en

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/casecheck"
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
	w := walker{spans: map[*tree.Tree]casecheck.Span{}}
	for i, leaf := range t.Leaves() {
		if i < len(tokens) {
			w.spans[leaf] = casecheck.Span{Start: tokens[i].Start, End: tokens[i].End}
		}
	}
	w.walk(t, setting{})
	return w.clauses
}

type walker struct {
	spans   map[*tree.Tree]casecheck.Span
	clauses []casecheck.Clause
}

// A setting is what the phrases above a verb say about it.
type setting struct {
	subject   *tree.Tree
	auxiliary string // the lemma of the nearest one
	relative  bool   // subject is the noun that a relative pronoun stands for
	gap       bool   // an argument may stand further up, as in "the book that I read"
}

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

func (w *walker) walk(t *tree.Tree, s setting) {
	switch t.Category() {
	case "S", "SQ", "SINV":
		w.sentence(t, s)
	case "VP":
		w.verbPhrase(t, s)
	case "SBAR", "SBARQ":
		w.subordinate(t, s)
	default:
		var modified *tree.Tree
		for _, c := range t.Children {
			inner := setting{gap: t.Category() == "NP" || t.Category() == "ADJP" || t.Category() == "PRN"}
			if t.Category() == "NP" && (is("VP")(c) || is("SBAR")(c)) {
				inner.subject = modified
			}
			if w.walk(c, inner); is("NP")(c) {
				modified = c
			}
		}
	}
}

func (w *walker) sentence(t *tree.Tree, s setting) {
	if i := slices.Index(t.Roles(), tree.Subject); i >= 0 {
		s.subject = t.Children[i]
	} else if s.relative && s.subject != nil {
		s.gap = false // the relative pronoun is the subject
	}
	hasVerb := child(t, is("VP")) != nil
	for _, c := range t.Children {
		switch {
		case isVerb(c):
			s.auxiliary = lemma(c)
		case is("VP")(c), !hasVerb && is("S")(c):
			w.walk(c, s)
		default:
			w.walk(c, setting{})
			// What is said, or an object, may come first: "Fine," he said.
			s.gap = s.gap || c != s.subject && (c.Label == "''" || slices.Contains(c.FunctionTags(), "TPC") || c.Label == "S")
		}
	}
}

// subordinate hands the noun that a relative clause modifies on to a verb that lacks a subject.
func (w *walker) subordinate(t *tree.Tree, s setting) {
	inner := setting{gap: s.gap}
	for _, c := range t.Children {
		switch category := c.Category(); {
		case category == "WHNP" && len(c.Children) == 1:
			inner = setting{subject: s.subject, gap: true, relative: true}
		case category == "WHNP", category == "WHPP", category == "WHADJP", c.IsLeaf() && (strings.EqualFold(c.Word, "as") || c.Word == "than"):
			inner.gap = true
		case category == "WHADVP":
			inner.gap = true
		}
		w.walk(c, inner)
	}
}

func (w *walker) verbPhrase(t *tree.Tree, s setting) {
	verb := child(t, isVerb)
	if child(t, is("VP")) != nil {
		if verb != nil {
			s.auxiliary = lemma(verb)
		}
		for i, c := range t.Children {
			inner := s
			if !is("VP")(c) {
				inner = setting{}
			} else if verb == nil && i+1 < len(t.Children) && child(t, is("CC")) != nil {
				inner.gap = true // it may share what follows: "read and wrote books"
			}
			w.walk(c, inner)
		}
		return
	}
	for i, c := range t.Children {
		if isVerb(c) && lemma(c) != "be" {
			w.clause(c, bracket(t.Children[i+1:]), s)
		}
	}
	for _, c := range t.Children {
		switch {
		case is("ADJP")(c) && verb != nil && child(c, is("VBN")) != nil: // "was closely tied to"
			w.verbPhrase(c, setting{subject: s.subject, auxiliary: "be"})
		case is("S")(c), is("SBAR")(c): // after an object, that may be its gap: "bought it to wear"
			w.walk(c, setting{gap: s.gap || child(t, is("NP")) != nil})
		default:
			w.walk(c, setting{})
		}
	}
}

// clause records a main verb, given the phrases that follow it.
func (w *walker) clause(verb *tree.Tree, rest []*tree.Tree, s setting) {
	passive := verb.Label == "VBN" && s.auxiliary != "have" && (s.auxiliary != "" || s.subject == nil || s.gap) ||
		verb.Label == "VBD" && s.auxiliary == "be"
	c := casecheck.Clause{Verb: lemma(verb), VerbSpan: w.spans[verb], Open: s.gap || passive}
	if s.subject == nil && s.auxiliary == "" && verb.Label != "VB" {
		c.Open = true // a stray participle is often misread
	}
	if c.Verb == "do" || c.Verb == "have" {
		c.Open = c.Open || len(rest) == 0 || child(&tree.Tree{Children: rest}, is("NP")) == nil // "so do I"
	}
	var objects []int
	for i, phrase := range rest {
		switch phrase.Category() {
		case "PRT", "RP":
			c.Verb += " " + strings.ToLower(phrase.HeadLeaf().Word)
		case "NP":
			a, ok := w.argument(object, phrase)
			switch {
			case len(objects) == 2, len(objects) == 1 && !is("NP")(rest[i-1]), i > 0 && rest[i-1].Label == ",": // an apposition or an aside
			case ok && !adverbial(phrase) && a.Noun != "more" && a.Noun != "less":
				objects = append(objects, len(c.Arguments))
				c.Arguments = append(c.Arguments, a)
			default:
				c.Open = true
			}
		case "PP":
			w.prepositional(&c, phrase, passive)
		case "S":
			// In "want him to go" and "want it now", the verb governs the inner subject.
			if a, ok := w.argument(object, tenselessSubject(phrase)); ok && i == 0 && !passive {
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
	if a, ok := w.argument(subject, s.subject); ok {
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
	w.clauses = append(w.clauses, c)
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

func adverbial(t *tree.Tree) bool {
	return slices.ContainsFunc(t.FunctionTags(), func(tag string) bool {
		return tag == "TMP" || tag == "ADV" || tag == "VOC" || tag == "EXT" || tag == "PRP" || tag == "MNR"
	})
}

// likeness reports whether t is a clause such as "like he won" or "as if he won", which completes
// "look" or "sound" however it is tagged.
func likeness(t *tree.Tree) bool {
	words := t.Words()
	return is("SBAR")(t) && len(words) > 1 && (words[0] == "like" || words[0] == "as" && (words[1] == "if" || words[1] == "though"))
}

// prepositional adds a prepositional phrase to c. Two prepositions make one case, as in "out of".
func (w *walker) prepositional(c *casecheck.Clause, pp *tree.Tree, passive bool) {
	var words []string
	var span casecheck.Span
	var complement *tree.Tree
	for phrases := pp.Children; len(phrases) > 0 && complement == nil; {
		next := phrases[0]
		switch phrases = phrases[1:]; {
		case isPreposition(next), next.Label == "RP", isVerb(next) && len(words) == 0:
			if len(words) == 0 {
				span = w.spans[next]
			}
			words, span.End = append(words, strings.ToLower(next.Word)), w.spans[next].End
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
	a, ok := w.argument(name, complement)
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
