package spec

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/phraseloom/phraseloom/internal/english"
)

var astePolarity = map[Polarity]string{Positive: "POS", Negative: "NEG", Neutral: "NEU"}

// A mark is an opinion as the formats of tokens show it.
type mark struct {
	*Opinion
	phrase Span
}

func (e *exporter) aste(r *Review) error {
	return e.eachSentence(r, func(_ int, sentence Span, opinions []*Opinion) error {
		opinions = e.namedIn(sentence, opinions)
		if err := needPolarity(opinions); err != nil || len(opinions) == 0 {
			return err
		}
		e.tokenize(r.Text, sentence, opinions)
		for i, token := range e.tokens {
			if i > 0 {
				e.add(" ")
			}
			e.add(token.Of(r.Text))
		}
		if e.out[len(e.out)-1] == '#' {
			e.add(" ") // or it would run into the separator
		}
		before := "####[("
		for _, m := range e.marks {
			if !given(m.phrase) {
				return fmt.Errorf("%q has no opinion word, which this format needs", m.Opinion)
			}
			e.add(before)
			e.tokenIndices(m.FeatureSpan)
			e.add(", ")
			e.tokenIndices(m.phrase)
			e.add(", '" + astePolarity[m.Polarity] + "')")
			before = ", ("
		}
		e.add("]\n")
		return nil
	})
}

func (e *exporter) tokenIndices(label Span) {
	before := "["
	for i, token := range e.tokens {
		if token.Within(label) {
			e.add(before)
			e.number(i)
			before = ", "
		}
	}
	e.add("]")
}

func (e *exporter) conll(r *Review) error {
	return e.eachSentence(r, func(_ int, sentence Span, opinions []*Opinion) error {
		e.tokenize(r.Text, sentence, e.namedIn(sentence, opinions))
		var previous chunk
		for _, token := range e.tokens {
			e.add(token.Of(r.Text))
			current := e.chunkOf(token)
			switch current {
			case chunk{}:
				e.add("\tO")
			case previous:
				e.add("\tI-")
			default:
				e.add("\tB-")
			}
			e.add(current.tag)
			e.add("\n")
			previous = current
		}
		if len(e.tokens) > 0 {
			e.add("\n")
		}
		return nil
	})
}

// A chunk is a labelled stretch of a CoNLL sentence.
type chunk struct {
	tag  string
	span Span
}

// chunkOf returns the chunk that a token is in, if any. A token has one tag, so a feature comes
// before a phrase that runs across it, and a phrase before one inside it.
func (e *exporter) chunkOf(token Span) (found chunk) {
	for _, m := range e.marks {
		if token.Within(m.FeatureSpan) {
			return chunk{"ASP", m.FeatureSpan}
		}
		if token.Within(m.phrase) && (found.tag == "" || found.span.Within(m.phrase)) {
			found = chunk{"OP", m.phrase}
		}
	}
	return found
}

// tokenize sets e.marks and e.tokens to those of a sentence. No token crosses the edge of a mark.
func (e *exporter) tokenize(text string, sentence Span, opinions []*Opinion) {
	cuts := append(make([]int, 0, 16), sentence.Start, sentence.End)
	e.marks = e.marks[:0]
	for _, o := range opinions {
		m := mark{o, o.Phrase(text)}
		cuts = append(cuts, o.FeatureSpan.Start, o.FeatureSpan.End)
		if given(m.phrase) {
			m.phrase.Start = max(m.phrase.Start, sentence.Start)
			cuts = append(cuts, m.phrase.Start, m.phrase.End)
		}
		e.marks = append(e.marks, m)
	}
	slices.Sort(cuts)
	e.tokens = e.tokens[:0]
	for i, end := range cuts[1:] {
		for at := cuts[i]; at < end; {
			r, size := utf8.DecodeRuneInString(text[at:end])
			if !unicode.IsSpace(r) {
				size = tokenLength(text[at:end])
				e.tokens = append(e.tokens, Span{Start: at, End: at + size})
			}
			at += size
		}
	}
}

// tokenLength measures the token that starts s, as the published ASTE files cut them: punctuation
// and clitics ("was n't", "it 's") stand alone, and hyphenated words and numbers stay whole.
func tokenLength(s string) int {
	if n := cliticLength(s); n > 0 {
		return n
	}
	last, n := utf8.DecodeRuneInString(s)
	if last == '.' || last == '-' {
		return len(s) - len(strings.TrimLeft(s, s[:1]))
	}
	if !english.InWord(last) {
		return n
	}
	for n < len(s) && s[n] != ' ' && cliticLength(s[n:]) == 0 {
		r, size := utf8.DecodeRuneInString(s[n:])
		if !english.InWord(r) {
			next, _ := utf8.DecodeRuneInString(s[n+size:])
			inNumber := (r == ',' || r == ':') && unicode.IsDigit(last) && unicode.IsDigit(next)
			if !inNumber && (!strings.ContainsRune("-./", r) && !english.IsApostrophe(r) || !english.InWord(next)) {
				break
			}
		}
		last, n = r, n+size
	}
	return n
}

var clitics = english.NewList("tokens/clitic")

// cliticLength measures the clitic that starts s and ends a word ("n't", "'s"), or returns 0.
func cliticLength(s string) int {
	rest, negative := s, s[0] == 'n' || s[0] == 'N'
	if negative {
		rest = s[1:]
	}
	apostrophe, size := utf8.DecodeRuneInString(rest)
	if !english.IsApostrophe(apostrophe) {
		return 0
	}
	after := strings.TrimLeftFunc(rest[size:], english.InWord)
	if ending := rest[size : len(rest)-len(after)]; negative && strings.EqualFold(ending, "t") || !negative && clitics.HasFolded(ending) {
		return len(s) - len(after)
	}
	return 0
}
