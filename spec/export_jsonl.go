package spec

import (
	"cmp"
	"encoding/json"
	"io"
	"iter"
	"strconv"
	"unicode/utf8"
)

// WritePairs writes stress pairs as [JSONL], for an extractor outside Go to read like any corpus.
// Pair k becomes reviews 2k (the original) and 2k+1, and both have two more keys, "stress" (the
// kind) and "target", by which [ScorePredictions] knows them.
func WritePairs(w io.Writer, pairs iter.Seq[Pair]) error {
	e, err := newExporter(w, pairs)
	if err != nil {
		return err
	}
	id := 0
	for pair := range pairs {
		encode := func(r *Review) error {
			e.jsonFields(r)
			e.jsonString(`,"stress":`, string(pair.Kind))
			e.jsonString(`,"target":`, pair.Target)
			e.add("}\n")
			return nil
		}
		for _, review := range []Review{pair.Original, pair.Changed} {
			review.ID = id
			id++
			if err := e.export(&review, encode); err != nil {
				return err
			}
		}
	}
	return e.flush()
}

func (e *exporter) jsonl(r *Review) error {
	e.jsonFields(r)
	e.add("}\n")
	return nil
}

// jsonFields writes a review's object up to its closing brace. It is spelled out because
// encoding/json would take several times as long as generating the review does.
func (e *exporter) jsonFields(r *Review) {
	e.add(`{"id":`)
	e.number(r.ID)
	plain := e.jsonString(`,"text":`, r.Text)
	points := codePoints{text: r.Text}
	span := func(s Span) {
		if !plain {
			s = Span{Start: points.before(s.Start), End: points.before(s.End)}
		}
		e.add("[")
		e.number(s.Start)
		e.add(",")
		e.number(s.End)
		e.add("]")
	}
	optionalSpan := func(key string, s Span) {
		if e.add(key); given(s) {
			span(s)
		} else {
			e.add("null")
		}
	}
	e.add(`,"sentences":[`)
	for i, s := range r.Sentences {
		if i > 0 {
			e.add(",")
		}
		span(s)
	}
	e.add(`],"opinions":[`)
	for i := range r.Opinions {
		o := &r.Opinions[i]
		if i > 0 {
			e.add(",")
		}
		e.jsonString(`{"feature":`, o.Feature)
		if o.Category != "" && o.Category != o.Feature {
			e.jsonString(`,"category":`, o.Category)
		}
		e.optionalString(`,"adjective":`, o.Adjective)
		e.optionalString(`,"polarity":`, string(o.Polarity))
		e.add(`,"negated":`)
		e.out = strconv.AppendBool(e.out, o.Negated)
		e.jsonString(`,"construction":`, string(o.Construction))
		e.optionalString(`,"feature_text":`, cmp.Or(o.FeatureText, o.FeatureSpan.Of(r.Text)))
		optionalSpan(`,"feature_span":`, o.FeatureSpan)
		e.optionalString(`,"adjective_text":`, cmp.Or(o.AdjectiveText, o.AdjectiveSpan.Of(r.Text)))
		optionalSpan(`,"adjective_span":`, o.AdjectiveSpan)
		optionalSpan(`,"phrase_span":`, o.Phrase(r.Text))
		if o.Confidence != 0 {
			e.add(`,"confidence":`)
			e.out = strconv.AppendFloat(e.out, o.Confidence, 'g', -1, 64)
		}
		e.add("}")
	}
	e.add("]")
}

func (e *exporter) number(n int) { e.out = strconv.AppendInt(e.out, int64(n), 10) }

// jsonString writes key and then s in quotes. It reports whether s is plain.
func (e *exporter) jsonString(key, s string) bool {
	out := append(e.out, key...)
	plain := isPlain(s)
	if plain {
		e.out = append(append(append(out, '"'), s...), '"')
	} else {
		quoted, _ := json.Marshal(s) // cannot fail on a string
		e.out = append(out, quoted...)
	}
	return plain
}

// optionalString writes key and then s, or null if s is empty.
func (e *exporter) optionalString(key, s string) {
	if s != "" {
		e.jsonString(key, s)
		return
	}
	e.add(key)
	e.add("null")
}

// isPlain reports whether s is ASCII that JSON does not escape.
func isPlain(s string) bool {
	for _, b := range []byte(s) {
		if b < ' ' || b == '"' || b == '\\' || b >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// codePoints turns byte offsets of a text into code points, counting from the last one asked for.
type codePoints struct {
	text          string
	offset, count int
}

func (c *codePoints) before(offset int) int {
	if offset >= c.offset {
		c.count += utf8.RuneCountInString(c.text[c.offset:offset])
	} else {
		c.count -= utf8.RuneCountInString(c.text[offset:c.offset])
	}
	c.offset = offset
	return c.count
}
