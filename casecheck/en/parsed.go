package en

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/phraseloom/phraseloom/casecheck"
	"github.com/phraseloom/phraseloom/casecheck/internal/pipeline"
	"github.com/phraseloom/phraseloom/grammar/english"
	"github.com/phraseloom/phraseloom/grammar/text"
	"github.com/phraseloom/phraseloom/grammar/tree"
)

// A parsed text has the trees of its sentences under one root, and a token for each leaf.
type parsed struct {
	root   *tree.Tree
	tokens []text.Token
}

func parseText(s string) (parsed, error) {
	p := parsed{root: tree.Phrase(tree.Root)}
	if err := pipeline.Validate(s); err != nil {
		return p, err
	}
	for sentence := range text.Sentences(s) {
		words := sentence.Words()
		for i, word := range words {
			words[i] = norm.NFC.String(word) // some systems store é as e and an accent
		}
		p.root.Children = append(p.root.Children, english.Default().Parse(words).WithFunctionTags())
		p.tokens = append(p.tokens, sentence.Tokens...)
	}
	return p, nil
}

func (p parsed) clauses() []casecheck.Clause { return Clauses(p.root, p.tokens) }

func isArticle(word string) bool {
	return strings.EqualFold(word, "a") || strings.EqualFold(word, "an")
}

// shapedLike returns p's words in the tree of source, if they differ only in one verb or noun of
// source's clauses, and perhaps in "a" for "an". Otherwise it returns p.
func (p parsed) shapedLike(source parsed, clauses []casecheck.Clause) parsed {
	if len(p.tokens) != len(source.tokens) {
		return p
	}
	changed := -1
	for i, old := range source.tokens {
		if word := p.tokens[i].Text; word != old.Text && (!isArticle(word) || !isArticle(old.Text)) {
			if changed >= 0 {
				return p
			}
			changed = i
		}
	}
	if changed < 0 || !inTriple(clauses, source.tokens[changed]) {
		return p
	}
	root := source.root.Clone()
	leaf, own := root.Leaves()[changed], p.root.Leaves()[changed]
	leaf.Word = own.Word
	switch oldClass, ownClass := wordClass(leaf.Label), wordClass(own.Label); {
	case oldClass == "" || ownClass == "" && own.Label != "JJ":
		return p
	case oldClass == ownClass && (oldClass == "NN" || lemma(leaf) != lemma(own)):
		leaf.Label = own.Label // the number or the tense may have changed too
	}
	return parsed{root, p.tokens}
}

// wordClass returns "NN" for the tag of a noun, "VB" for that of a verb, and otherwise "".
func wordClass(tag string) string {
	if strings.HasPrefix(tag, "NN") || strings.HasPrefix(tag, "VB") {
		return tag[:2]
	}
	return ""
}

func inTriple(clauses []casecheck.Clause, token text.Token) bool {
	span := casecheck.Span{Start: token.Start, End: token.End}
	return slices.ContainsFunc(clauses, func(c casecheck.Clause) bool {
		return slices.ContainsFunc(c.Arguments, func(a casecheck.Argument) bool { return c.VerbSpan == span || a.NounSpan == span })
	})
}
