package casecheck

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A Checker judges raw sentences. It is safe for concurrent use.
type Checker struct {
	*Model
	Extractor Extractor

	err error // from a label that cannot take effect
}

// Err returns the error that every check would give: c lacks a part, or was given a label that
// cannot take effect.
func (c *Checker) Err() error {
	if c == nil || c.Model == nil || c.counts == nil || c.Extractor == nil {
		return errors.New("the checker, its model or its extractor is nil")
	}
	return c.err
}

// Check judges every triple of a sentence.
func (c *Checker) Check(sentence string) (Result, error) {
	if err := c.Err(); err != nil {
		return Result{}, err
	}
	clauses, err := c.Extractor.Extract(sentence)
	if err != nil {
		return Result{}, err
	}
	return c.Judge(clauses), nil
}

// Allows reports whether text can be checked and is not [Wrong]. It makes a checker a filter for a
// generator.
func (c *Checker) Allows(text string) bool {
	result, err := c.Check(text)
	return err == nil && result.Verdict != Wrong
}

// CheckParaphrase judges only the triples that differ from those of source, which is taken to be
// correct and serves as evidence. Spans refer to the paraphrase.
func (c *Checker) CheckParaphrase(source, paraphrase string) (Result, error) {
	if err := c.Err(); err != nil {
		return Result{}, err
	}
	before, after, err := c.extractPair(source, paraphrase)
	if err != nil {
		return Result{}, err
	}
	return c.judge(c.compare(before, after, editedSpan(source, paraphrase))), nil
}

func (c *Checker) extractPair(source, paraphrase string) (before, after []Clause, err error) {
	if x, ok := c.Extractor.(PairExtractor); ok {
		return x.ExtractPair(source, paraphrase)
	}
	if before, err = c.Extractor.Extract(source); err != nil {
		return nil, nil, fmt.Errorf("source: %w", err)
	}
	after, err = c.Extractor.Extract(paraphrase)
	return before, after, err
}

func (c *Checker) with(m *Model) *Checker { return &Checker{m, c.Extractor, c.err} }

// WithThreshold is [Model.WithThreshold] for a checker.
func (c *Checker) WithThreshold(threshold float64) *Checker {
	return c.with(c.Model.WithThreshold(threshold))
}

// Uncalibrated is [Model.Uncalibrated] for a checker.
func (c *Checker) Uncalibrated() *Checker { return c.with(c.Model.Uncalibrated()) }

// WithLabels is [Model.WithLabels] for labels as people type them: if the extractor is a [Lexicon],
// "Reads obj Books" settles <read, obj, book>. A label that cannot take effect, such as one with a
// case that the language lacks, is an error from [Checker.Err] and from every check.
func (c *Checker) WithLabels(labels ...Label) *Checker {
	if c.Err() != nil {
		return c
	}
	all, firstErr := slices.Clone(c.labels.all), error(nil)
	for _, typed := range labels {
		l, err := c.understand(typed)
		if err != nil {
			firstErr = cmp.Or(firstErr, fmt.Errorf("the label on %v: %w", typed.Triple, err))
			continue
		}
		all = append(all, remembered{Label: l, typed: typed.Triple, decisive: true})
	}
	return &Checker{c.holding(all), c.Extractor, firstErr}
}

// understand returns a typed label in the forms that the extractor gives.
func (c *Checker) understand(l Label) (Label, error) {
	if err := l.validate(); err != nil {
		return l, err
	}
	lexicon, ok := c.Extractor.(Lexicon)
	if !ok {
		return l, nil
	}
	cases := lexicon.Cases()
	l.Verb, l.Noun = norm.NFC.String(l.Verb), norm.NFC.String(l.Noun)
	l.Case, l.Fix = strings.ToLower(norm.NFC.String(l.Case)), strings.ToLower(norm.NFC.String(l.Fix))
	for _, name := range []string{l.Case, cmp.Or(l.Fix, l.Case)} {
		if c.counts.cases.id(name) == unknown && !slices.Contains(cases, name) {
			return l, fmt.Errorf("%q is no case; the usual ones are %s", name, strings.Join(cases, ", "))
		}
	}
	verbs, nouns := lexicon.VerbForms(l.Verb), lexicon.NounForms(l.Noun)
	if len(verbs) == 0 || len(nouns) == 0 {
		return l, errors.New("no sentence gives a triple with these words")
	}
	// A capital may mark a name, unless the verb has one too.
	if l.Verb == strings.ToLower(l.Verb) {
		nouns = slices.Insert(nouns, 0, l.Noun)
	}
	l.Verb = likeliestForm(verbs, &c.counts.verbs, c.counts.verbCount)
	l.Noun = likeliestForm(nouns, &c.counts.nouns, c.counts.nounCount)
	return l, nil
}

// formOdds is how many times as common a later form must be to displace an earlier one. So "found"
// stays a verb of its own beside "find", but "saw" is taken for "see".
const formOdds = 20

func likeliestForm(forms []string, words *vocabulary, counts []float32) string {
	best, most := forms[0], float32(0)
	for _, form := range forms {
		if id := words.id(form); id != unknown && counts[id] > formOdds*most {
			best, most = form, counts[id]
		}
	}
	return best
}
