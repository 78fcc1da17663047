package spec

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"slices"
	"strings"
)

const (
	semEvalHead = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>` + "\n<sentences>\n"
	semEvalFoot = "</sentences>\n"

	// noCategory, with the polarity neutral, is how SemEval labels a sentence that judges nothing.
	// Its baseline script fails on a sentence with no category at all.
	noCategory = "anecdotes/miscellaneous"
	// conflict is SemEval's polarity for an aspect that is both praised and blamed.
	conflict Polarity = "conflict"
)

var noOpinion = []*Opinion{{Feature: noCategory, Polarity: Neutral}}

func (e *exporter) semEval(r *Review) error {
	return e.eachSentence(r, func(index int, sentence Span, opinions []*Opinion) error {
		if err := needPolarity(opinions); err != nil {
			return err
		}
		e.add(`    <sentence id="`)
		e.number(r.ID)
		e.add(":")
		e.number(index)
		e.add("\">\n        <text>")
		e.xmlText(sentence.Of(r.Text))
		e.add("</text>\n")
		if named := e.namedIn(sentence, opinions); len(named) > 0 {
			e.aspectTerms(r.Text, sentence, named)
		}
		if len(opinions) == 0 {
			opinions = noOpinion
		}
		e.aspectCategories(opinions)
		e.add("    </sentence>\n")
		return nil
	})
}

func (e *exporter) aspectTerms(text string, sentence Span, opinions []*Opinion) {
	points := codePoints{text: sentence.Of(text)}
	e.add("        <aspectTerms>\n")
	eachAspect(opinions, func(o *Opinion) Span { return o.FeatureSpan }, func(term Span, polarity Polarity) {
		e.add(`            <aspectTerm term="`)
		e.xmlText(term.Of(text))
		e.add(`" polarity="`)
		e.add(string(polarity))
		e.add(`" from="`)
		e.number(points.before(term.Start - sentence.Start))
		e.add(`" to="`)
		e.number(points.before(term.End - sentence.Start))
		e.add("\"/>\n")
	})
	e.add("        </aspectTerms>\n")
}

func (e *exporter) aspectCategories(opinions []*Opinion) {
	e.add("        <aspectCategories>\n")
	eachAspect(opinions, func(o *Opinion) string { return cmp.Or(o.Category, o.Feature) }, func(category string, polarity Polarity) {
		e.add(`            <aspectCategory category="`)
		e.xmlText(category)
		e.add(`" polarity="`)
		e.add(string(polarity))
		e.add("\"/>\n")
	})
	e.add("        </aspectCategories>\n")
}

// eachAspect calls write once for each different aspect, with the polarity of all its opinions:
// conflict if it is both praised and blamed.
func eachAspect[A comparable](opinions []*Opinion, aspect func(*Opinion) A, write func(A, Polarity)) {
	for i, o := range opinions {
		same := func(other *Opinion) bool { return aspect(other) == aspect(o) }
		if slices.ContainsFunc(opinions[:i], same) {
			continue
		}
		polarity := o.Polarity
		for _, other := range opinions[i+1:] {
			switch {
			case !same(other) || other.Polarity == Neutral || other.Polarity == polarity:
			case polarity == Neutral:
				polarity = other.Polarity
			default:
				polarity = conflict
			}
		}
		write(aspect(o), polarity)
	}
}

func (e *exporter) xmlText(s string) {
	if isPlain(s) && !strings.ContainsAny(s, "<>&") {
		e.add(s)
		return
	}
	out := bytes.NewBuffer(e.out)
	_ = xml.EscapeText(out, []byte(s)) // a Buffer takes every write
	e.out = out.Bytes()
}
