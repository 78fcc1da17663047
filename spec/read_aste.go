package spec

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"strconv"
	"strings"

	"github.com/phraseloom/phraseloom/internal/textio"
)

// asteTriplet matches a triplet and what parts it from the next. The list is a Python literal, so
// it may have either kind of quote, and lists for tuples.
var asteTriplet = regexp.MustCompile(`^[(\[]\s*\[([^][]*)\]\s*,\s*\[([^][]*)\]\s*,\s*['"](\w*)['"]\s*[)\]]\s*(?:,\s*|$)`)

func readASTE(r io.Reader) iter.Seq2[Review, error] {
	return func(yield func(Review, error) bool) {
		id := 0
		for line, err := range textio.Lines(r) {
			if err != nil {
				yield(Review{}, err)
				return
			}
			if isBlank(line.Text) {
				continue
			}
			review, err := parseASTE(id, line.Text)
			if err != nil {
				yield(Review{}, textio.AtLine(line.Number, err))
				return
			}
			if id++; !yield(review, nil) {
				return
			}
		}
	}
}

func parseASTE(id int, line string) (Review, error) {
	const separator, example = "####", "([1], [3, 4], 'POS')"
	at := strings.LastIndex(line, separator)
	if at < 0 {
		return Review{}, errors.New(`no "####": a line of ASTE is like "The room was not bad .####[` + example + `]"`)
	}
	words := strings.Fields(line[:at])
	r := Review{ID: id, Text: strings.Join(words, " ")}
	r.Sentences = []Span{{End: len(r.Text)}}
	tokens, start := make([]Span, len(words)), 0
	for i, word := range words {
		tokens[i] = Span{Start: start, End: start + len(word)}
		start += len(word) + 1
	}
	list, opens := strings.CutPrefix(strings.TrimSpace(line[at+len(separator):]), "[")
	list, closes := strings.CutSuffix(list, "]")
	if !opens || !closes {
		return Review{}, errors.New(`after "####" must come a list such as [` + example + "]")
	}
	for list = strings.TrimSpace(list); list != ""; {
		triplet := asteTriplet.FindStringSubmatch(list)
		if triplet == nil {
			return Review{}, fmt.Errorf("expected a triplet such as %s, not %.40q", example, list)
		}
		if len(r.Opinions) == maxOpinions {
			return Review{}, errManyOpinions
		}
		o, err := asteOpinion(r.Text, tokens, triplet[1], triplet[2], triplet[3])
		if err != nil {
			return Review{}, fmt.Errorf("triplet %d: %w", len(r.Opinions)+1, err)
		}
		r.Opinions = append(r.Opinions, o)
		list = list[len(triplet[0]):]
	}
	return r, nil
}

func asteOpinion(text string, tokens []Span, aspect, opinion, polarity string) (o Opinion, err error) {
	if o.FeatureSpan, err = tokenSpan(tokens, aspect); err != nil {
		return o, err
	}
	if o.AdjectiveSpan, err = tokenSpan(tokens, opinion); err != nil {
		return o, err
	}
	if o.Polarity, err = parsePolarity(polarity); err != nil {
		return o, err
	}
	if word, ok := cutNegation(o.AdjectiveSpan.Of(text)); ok && word != "" {
		for more := true; more; {
			word, more = cutModifier(word)
		}
		o.Negated, o.PhraseSpan = true, o.AdjectiveSpan
		o.AdjectiveSpan.Start = o.AdjectiveSpan.End - len(word)
	}
	o.FeatureText, o.AdjectiveText = o.FeatureSpan.Of(text), o.AdjectiveSpan.Of(text)
	o.Feature, o.Adjective = o.FeatureText, o.AdjectiveText
	return o, nil
}

// tokenSpan returns the span from the first to the last token of a list of rising indices.
func tokenSpan(tokens []Span, indices string) (span Span, err error) {
	last := -1
	for index := range strings.SplitSeq(indices, ",") {
		i, err := strconv.Atoi(strings.TrimSpace(index))
		if err != nil || i <= last || i >= len(tokens) {
			return Span{}, fmt.Errorf("[%.40s] is not a list of rising indices, from 0, of the sentence's %d tokens", indices, len(tokens))
		}
		if last < 0 {
			span.Start = tokens[i].Start
		}
		span.End, last = tokens[i].End, i
	}
	return span, nil
}
