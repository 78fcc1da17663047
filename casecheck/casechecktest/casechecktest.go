// Package casechecktest checks implementations of the interfaces that package casecheck takes. Each
// function returns the first breach of the contract that it finds. Run them with -race, since each
// also uses its subject from two goroutines.
package casechecktest

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/sync/errgroup"

	"github.com/phraseloom/phraseloom/casecheck"
)

func inParallel(check func() error) error {
	var group errgroup.Group
	group.Go(check)
	group.Go(check)
	return group.Wait()
}

// awkward are texts on which extractors tend to fail. None needs to give a clause.
var awkward = []string{"", " \n", "?!…", "go", "見る", strings.Repeat("so ", 300)}

// prefix makes offsets in bytes differ from those in characters.
const prefix = "😀😀!\n\n"

// TestExtractor checks that x finds a verb with a noun in each of the sentences, takes awkward texts
// without an error, and gives the same clauses each time. Each clause must have a verb, and its
// arguments a case and a doubt from 0 to 1. Spans must be in bytes, and fit the text.
func TestExtractor(x casecheck.Extractor, sentences ...string) error {
	if x == nil || len(sentences) == 0 {
		return errors.New("give an extractor that is not nil, and at least one sentence")
	}
	return inParallel(func() error {
		for i, text := range slices.Concat(sentences, awkward) {
			if err := checkText(x, text, i < len(sentences)); err != nil {
				return fmt.Errorf("on %.60q: %w", text, err)
			}
		}
		return nil
	})
}

func checkText(x casecheck.Extractor, text string, hasTriple bool) error {
	clauses, err := x.Extract(text)
	if err != nil {
		return err
	}
	words, err := spanned(text, clauses)
	if err != nil {
		return err
	}
	if again, _ := x.Extract(text); !reflect.DeepEqual(clauses, again) {
		return fmt.Errorf("it gave %+v, and then %+v", clauses, again)
	}
	if !hasTriple {
		return nil
	}
	hasNoun := func(a casecheck.Argument) bool { return a.Noun != "" }
	if !slices.ContainsFunc(clauses, func(c casecheck.Clause) bool { return slices.ContainsFunc(c.Arguments, hasNoun) }) {
		return errors.New("it finds no verb with a noun")
	}
	if clauses, err = x.Extract(prefix + text); err != nil {
		return err
	}
	moved, err := spanned(prefix+text, clauses)
	if err == nil && !slices.Contains(moved, words[0]) {
		err = fmt.Errorf("the verb %q is not among the spans %q after %q; are they in bytes?", words[0], moved, prefix)
	}
	return err
}

// spanned checks the clauses of a text, and returns what their spans cover, each verb first.
func spanned(text string, clauses []casecheck.Clause) (words []string, err error) {
	for _, c := range clauses {
		if c.Verb == "" {
			return nil, fmt.Errorf("the clause %+v has no verb", c)
		}
		spans := []casecheck.Span{c.VerbSpan}
		for _, a := range c.Arguments {
			if a.Case == "" || !(a.Doubt >= 0 && a.Doubt <= 1) || a.ClassOnly && a.Class == "" {
				return nil, fmt.Errorf("the argument %+v needs a case, a doubt from 0 to 1, and a class if it is ClassOnly", a)
			}
			spans = append(spans, a.CaseSpan, a.NounSpan)
		}
		for _, span := range spans {
			if !span.Within(casecheck.Span{End: len(text)}) || !utf8.ValidString(span.Of(text)) {
				return nil, fmt.Errorf("the span %v in the clause of %q is not that of whole characters, in bytes", span, c.Verb)
			}
			words = append(words, span.Of(text))
		}
	}
	return words, nil
}

// TestScorer checks that s knows both triples and scores the wrong one higher, and that it gives any
// triple the same answer each time, with a finite score where it can tell.
func TestScorer(s casecheck.Scorer, right, wrong casecheck.Triple) error {
	if s == nil {
		return errors.New("the scorer is nil")
	}
	const unseen = "zorbl"
	triples := []casecheck.Triple{right, wrong, {}, {Verb: "\xff"}, right, right, right}
	triples[4].Verb, triples[5].Case, triples[6].Noun = unseen, unseen, unseen
	return inParallel(func() error {
		for _, t := range triples {
			score, known := s.ErrorScore(t)
			if known && (math.IsNaN(score) || math.IsInf(score, 0)) {
				return fmt.Errorf("the score of %v is %v", t, score)
			}
			if again, stillKnown := s.ErrorScore(t); stillKnown != known || known && again != score {
				return fmt.Errorf("the answer for %v changed", t)
			}
		}
		low, knowsRight := s.ErrorScore(right)
		high, knowsWrong := s.ErrorScore(wrong)
		if !knowsRight || !knowsWrong || low >= high {
			return fmt.Errorf("%v scores %v (known: %v), and the wrong %v scores %v (known: %v)", right, low, knowsRight, wrong, high, knowsWrong)
		}
		return nil
	})
}
