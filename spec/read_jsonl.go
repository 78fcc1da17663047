package spec

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/phraseloom/phraseloom"
	"github.com/phraseloom/phraseloom/internal/textio"
)

// maxOpinions bounds one review's opinions, since matching them takes quadratic time. It is more
// than a spec file has room for features.
const maxOpinions = 5000

var errManyOpinions = fmt.Errorf("more than the limit of %d opinions", maxOpinions)

func readJSONL(r io.Reader) iter.Seq2[Review, error] {
	return func(yield func(Review, error) bool) {
		for gold, err := range readRecords(r, (*record).parseGold) {
			if !yield(gold.Review, err) {
				return
			}
		}
	}
}

// A record is a line of gold labels or predictions.
type record struct {
	Review
	line   int
	stress PairKind // set, with target, if the review is half of a pair
	target string
}

// readRecords yields a record for each line that is not blank.
func readRecords(r io.Reader, parse func(*record, textio.Line) error) iter.Seq2[record, error] {
	return func(yield func(record, error) bool) {
		for line, err := range textio.Lines(r) {
			if err != nil {
				yield(record{}, err)
				return
			}
			if isBlank(line.Text) {
				continue
			}
			parsed := record{line: line.Number}
			if err := parse(&parsed, line); err != nil {
				yield(record{}, textio.AtLine(line.Number, err))
				return
			}
			if !yield(parsed, nil) {
				return
			}
		}
	}
}

// A predictedLine is what is scored or checked of a line. Whatever else it holds may be of any type.
type predictedLine struct {
	ID       *wholeNumber
	Text     string
	Opinions []predictedOpinion
}

type predictedOpinion struct {
	Feature, Adjective string
	Negated            *bool
	Polarity           *string
}

type goldLine struct {
	ID        *wholeNumber
	Text      *string
	Sentences [][]wholeNumber
	Stress    PairKind
	Target    string
	Opinions  []struct {
		predictedOpinion
		Category      string
		Construction  Construction
		Confidence    float64
		FeatureText   string        `json:"feature_text"`
		FeatureSpan   []wholeNumber `json:"feature_span"`
		AdjectiveText string        `json:"adjective_text"`
		AdjectiveSpan []wholeNumber `json:"adjective_span"`
		PhraseSpan    []wholeNumber `json:"phrase_span"`
	}
}

// A wholeNumber also reads 3.0 and "3", which is what data frames and CSV readers make of 3.
type wholeNumber int

func (n *wholeNumber) UnmarshalJSON(text []byte) error {
	value, err := strconv.Atoi(strings.TrimSuffix(strings.Trim(string(text), `"`), ".0"))
	if err != nil {
		return fmt.Errorf("an id or offset must be a whole number, not %.40s", text)
	}
	*n = wholeNumber(value)
	return nil
}

var errNoID, errNoOpinions = errors.New(`"id" is missing`), errors.New(`"opinions" is missing; write [] for none`)

func decode[L goldLine | predictedLine](line textio.Line) (decoded L, err error) {
	err = json.Unmarshal([]byte(line.Text), &decoded)
	if bad, ok := errors.AsType[*json.SyntaxError](err); ok {
		column := utf8.RuneCountInString(line.Text[:bad.Offset])
		err = &phraseloom.InputError{Line: line.Number, Column: column, Err: fmt.Errorf("not one JSON object a line: %w", err)}
	} else if bad, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		key := strings.ToLower(bad.Field[strings.LastIndexByte(bad.Field, '.')+1:])
		err = fmt.Errorf("%s cannot be a JSON %s", cmp.Or(key, "a line"), bad.Value)
	}
	return decoded, err
}

// hasOpinionsKey tells a null, which is how Go writes no opinions, from a missing or misspelled key.
func hasOpinionsKey(line string) bool {
	var keys struct{ Opinions json.RawMessage }
	return json.Unmarshal([]byte(line), &keys) == nil && keys.Opinions != nil
}

func (r *record) parsePrediction(line textio.Line) error {
	p, err := decode[predictedLine](line)
	switch {
	case err != nil:
		return err
	case p.ID == nil:
		return errNoID
	case p.Opinions == nil && !hasOpinionsKey(line.Text):
		return errNoOpinions
	}
	r.ID, r.Text = int(*p.ID), p.Text
	if r.Opinions, err = scoredParts(line.Text, p.Opinions); err != nil {
		return err
	}
	if i := slices.IndexFunc(r.Opinions, func(o Opinion) bool { return isBlank(o.Adjective) }); i >= 0 {
		return fmt.Errorf(`opinions[%d] needs "adjective"`, i)
	}
	return nil
}

func (r *record) parseGold(line textio.Line) error {
	g, err := decode[goldLine](line)
	switch {
	case err != nil:
		return err
	case g.ID == nil:
		return errNoID
	case g.Text == nil:
		return errors.New(`"text" is missing, so this is not a labelled review`)
	case g.Opinions == nil && !hasOpinionsKey(line.Text):
		return errNoOpinions
	}
	span := func(key string, ends []wholeNumber) Span {
		if len(ends) == 2 {
			return Span{Start: int(ends[0]), End: int(ends[1])}
		}
		if ends != nil {
			err = fmt.Errorf("%s must be [start, end]", key)
		}
		return Span{}
	}
	r.ID, r.Text, r.stress, r.target = int(*g.ID), *g.Text, g.Stress, g.Target
	for _, s := range g.Sentences {
		r.Sentences = append(r.Sentences, span("a sentence", s))
	}
	opinions, badOpinion := scoredParts(line.Text, g.Opinions)
	if badOpinion != nil {
		return badOpinion
	}
	for i, label := range g.Opinions {
		o := &opinions[i]
		o.Category, o.Construction, o.Confidence = label.Category, label.Construction, label.Confidence
		o.FeatureText, o.FeatureSpan = label.FeatureText, span("feature_span", label.FeatureSpan)
		o.AdjectiveText, o.AdjectiveSpan = label.AdjectiveText, span("adjective_span", label.AdjectiveSpan)
		o.PhraseSpan = span("phrase_span", label.PhraseSpan)
	}
	if r.Opinions = opinions; err != nil {
		return err
	}
	return r.spansToBytes()
}

func (p predictedOpinion) scored() predictedOpinion { return p }

// scoredParts checks and returns what labels and predictions have in common.
func scoredParts[O interface{ scored() predictedOpinion }](line string, decoded []O) (opinions []Opinion, err error) {
	if len(decoded) > maxOpinions {
		return nil, errManyOpinions
	}
	opinions, complete := slices.Grow(opinions, len(decoded)), true
	for i := range decoded {
		p := decoded[i].scored()
		if isBlank(p.Feature) {
			return nil, fmt.Errorf(`opinions[%d] needs "feature"`, i)
		}
		o := Opinion{Feature: p.Feature, Adjective: p.Adjective, Negated: p.Negated != nil && *p.Negated}
		if p.Polarity != nil {
			if o.Polarity, err = parsePolarity(*p.Polarity); err != nil {
				return nil, fmt.Errorf("opinions[%d]: %w", i, err)
			}
		}
		complete = complete && p.Negated != nil && p.Polarity != nil
		opinions = append(opinions, o)
	}
	if !complete {
		err = checkStrayKeys(line)
	}
	return opinions, err
}

// spansToBytes converts a review's spans from code points, and checks each against the words said
// to be there.
func (r *Review) spansToBytes() (err error) {
	length := utf8.RuneCountInString(r.Text)
	var offsets []int // of each code point and the end; nil if each is one byte
	if length < len(r.Text) {
		for offset := range r.Text {
			offsets = append(offsets, offset)
		}
		offsets = append(offsets, len(r.Text))
	}
	convert := func(key string, s *Span, said string) {
		points := *s
		if !points.Within(Span{End: length}) {
			err = fmt.Errorf("%s [%d,%d] is not within the text's %d code points", key, points.Start, points.End, length)
			return
		}
		if offsets != nil {
			*s = Span{Start: offsets[s.Start], End: offsets[s.End]}
		}
		if found := s.Of(r.Text); said != "" && found != "" && found != said {
			err = fmt.Errorf("%s [%d,%d] holds %.40q, not %.40q; spans count code points", key, points.Start, points.End, found, said)
		}
	}
	for i := range r.Sentences {
		convert("sentence", &r.Sentences[i], "")
	}
	for i := range r.Opinions {
		o := &r.Opinions[i]
		convert("feature_span", &o.FeatureSpan, o.FeatureText)
		convert("adjective_span", &o.AdjectiveSpan, o.AdjectiveText)
		convert("phrase_span", &o.PhraseSpan, "")
		if err != nil {
			return err
		}
		o.FeatureText = cmp.Or(o.FeatureText, o.FeatureSpan.Of(r.Text))
		o.AdjectiveText = cmp.Or(o.AdjectiveText, o.AdjectiveSpan.Of(r.Text))
		if o.PhraseSpan == o.AdjectiveSpan && !o.Negated {
			o.PhraseSpan = Span{}
		}
	}
	if err != nil {
		return err
	}
	return r.check()
}
