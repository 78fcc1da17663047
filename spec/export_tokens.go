package spec

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var astePolarity = map[Polarity]string{Positive: "POS", Negative: "NEG", Neutral: "NEU"}

func (e *exporter) aste(r *Review) error {
	return r.eachSentence(func(_ int, sentence Span, opinions []*Opinion) error {
		if err := needPolarity(opinions); err != nil || len(opinions) == 0 {
			return err
		}
		e.tokenize(r.Text, sentence, opinions)
		for i, token := range e.tokens {
			if i > 0 {
				e.add(" ")
			}
			e.add(token.of(r.Text))
		}
		if e.out[len(e.out)-1] == '#' {
			e.add(" ") // or it would run into the separator
		}
		before := "####[("
		for _, o := range opinions {
			e.add(before)
			e.tokenIndices(o.FeatureSpan)
			e.add(", ")
			e.tokenIndices(o.AdjectiveSpan)
			e.add(", '" + astePolarity[o.Polarity] + "')")
			before = ", ("
		}
		e.add("]\n")
		return nil
	})
}

func (e *exporter) tokenIndices(label Span) {
	before := "["
	for i, token := range e.tokens {
		if token.within(label) {
			e.add(before)
			e.number(i)
			before = ", "
		}
	}
	e.add("]")
}

func (e *exporter) conll(r *Review) error {
	return r.eachSentence(func(_ int, sentence Span, opinions []*Opinion) error {
		e.tokenize(r.Text, sentence, opinions)
		previous := Span{-1, -1}
		for _, token := range e.tokens {
			e.add(token.of(r.Text))
			e.add(bioTag(token, previous, opinions))
			previous = token
		}
		if len(e.tokens) > 0 {
			e.add("\n")
		}
		return nil
	})
}

// bioTag returns the rest of a token's line.
func bioTag(token, previous Span, opinions []*Opinion) string {
	for _, o := range opinions {
		switch {
		case token.within(o.FeatureSpan) && previous.within(o.FeatureSpan):
			return "\tI-ASP\n"
		case token.within(o.FeatureSpan):
			return "\tB-ASP\n"
		case token.within(o.AdjectiveSpan) && previous.within(o.AdjectiveSpan):
			return "\tI-OP\n"
		case token.within(o.AdjectiveSpan):
			return "\tB-OP\n"
		}
	}
	return "\tO\n"
}

// tokenize sets e.tokens to those of a sentence. No token crosses the edge of a label.
func (e *exporter) tokenize(text string, sentence Span, opinions []*Opinion) {
	cuts := append(make([]int, 0, 16), sentence.Start, sentence.End)
	for _, o := range opinions {
		cuts = append(cuts, o.FeatureSpan.Start, o.FeatureSpan.End, o.AdjectiveSpan.Start, o.AdjectiveSpan.End)
	}
	slices.Sort(cuts)
	e.tokens = e.tokens[:0]
	for i, end := range cuts[1:] {
		for at := cuts[i]; at < end; {
			r, size := utf8.DecodeRuneInString(text[at:end])
			if !unicode.IsSpace(r) {
				size = tokenLength(text[at:end])
				e.tokens = append(e.tokens, Span{at, at + size})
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
	if !isWordRune(last) {
		return n
	}
	for n < len(s) && s[n] != ' ' && cliticLength(s[n:]) == 0 {
		r, size := utf8.DecodeRuneInString(s[n:])
		if !isWordRune(r) {
			next, _ := utf8.DecodeRuneInString(s[n+size:])
			inNumber := (r == ',' || r == ':') && unicode.IsDigit(last) && unicode.IsDigit(next)
			if !inNumber && (!strings.ContainsRune("-'’./", r) || !isWordRune(next)) {
				break
			}
		}
		last, n = r, n+size
	}
	return n
}

var clitics = strings.Fields("n't 's 're 've 'll 'd 'm n’t ’s ’re ’ve ’ll ’d ’m")

// cliticLength measures the clitic that starts s and ends a word, or returns 0.
func cliticLength(s string) int {
	rest := s
	if s[0] == 'n' || s[0] == 'N' {
		rest = s[1:]
	}
	if !strings.HasPrefix(rest, "'") && !strings.HasPrefix(rest, "’") {
		return 0
	}
	for _, clitic := range clitics {
		if n := len(clitic); n <= len(s) && strings.EqualFold(s[:n], clitic) {
			if next, _ := utf8.DecodeRuneInString(s[n:]); !isWordRune(next) {
				return n
			}
		}
	}
	return 0
}
