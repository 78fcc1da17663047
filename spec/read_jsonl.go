package spec

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/phraseloom/phraseloom/internal/textio"
)

// maxOpinions bounds one review's opinions, since matching them takes quadratic time. It is more
// than a spec file has room for features.
const maxOpinions = 5000

// ReadJSONL yields the reviews of a [JSONL] file, with their spans in bytes. A line needs "id",
// "text" and "opinions", and an opinion "feature" and "adjective". Blank lines and unknown keys are
// passed over. An error gives its line, and is the last item.
func ReadJSONL(r io.Reader) iter.Seq2[Review, error] {
	return func(yield func(Review, error) bool) {
		for gold, err := range readRecords(r, true) {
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
func readRecords(r io.Reader, gold bool) iter.Seq2[record, error] {
	return func(yield func(record, error) bool) {
		for line, err := range textio.Lines(r) {
			if err != nil {
				yield(record{}, err)
				return
			}
			if strings.TrimSpace(line.Text) == "" {
				continue
			}
			parsed := record{line: line.Number}
			if err := parsed.parse(line.Text, gold); err != nil {
				yield(record{}, fmt.Errorf("line %d: %w", line.Number, err))
				return
			}
			if !yield(parsed, nil) {
				return
			}
		}
	}
}

// parse reads all of a gold line, and of a prediction only what is scored.
func (r *record) parse(line string, gold bool) error {
	if !utf8.ValidString(line) {
		return errors.New("not UTF-8; the file is binary or in another encoding")
	}
	var hasID, hasText, hasOpinions bool
	j := &jsonLine{text: line}
	j.whole(func(key string) {
		switch {
		case key == "id":
			r.ID, hasID = j.int(), true
		case key == "opinions":
			r.Opinions, hasOpinions = readOpinions(j, gold), true
		case gold && key == "text":
			r.Text, hasText = j.string(), true
		case gold && key == "sentences":
			j.list(func() { r.Sentences = append(r.Sentences, readSpan(j)) })
		case gold && key == "stress":
			r.stress = PairKind(j.string())
		case gold && key == "target":
			r.target = j.string()
		default:
			j.skip(0)
		}
	})
	switch {
	case j.err != nil:
		return j.err
	case !hasID:
		return errors.New(`"id" is missing`)
	case gold && !hasText:
		return errors.New(`"text" is missing, so this is not a labelled review`)
	case !hasOpinions:
		return errors.New(`"opinions" is missing; write [] for none`)
	}
	return r.spansToBytes()
}

func readOpinions(j *jsonLine, gold bool) []Opinion {
	opinions := make([]Opinion, 0, 8) // on the stack, so that the usual review allocates once
	j.list(func() {
		if len(opinions) == maxOpinions {
			j.fail(fmt.Sprintf("no more than the limit of %d opinions", maxOpinions))
		}
		j.peek()
		start := j.at
		o := readOpinion(j, gold)
		if j.err == nil && (strings.TrimSpace(o.Feature) == "" || strings.TrimSpace(o.Adjective) == "") {
			j.at = start
			j.fail(`an opinion with both "feature" and "adjective"`)
		}
		opinions = append(opinions, o)
	})
	return append([]Opinion(nil), opinions...)
}

func readOpinion(j *jsonLine, gold bool) (o Opinion) {
	j.object(func(key string) {
		switch {
		case key == "feature":
			o.Feature = j.string()
		case key == "adjective":
			o.Adjective = j.string()
		case key == "negated":
			o.Negated = j.bool()
		case gold && key == "polarity":
			o.Polarity = Polarity(j.string())
		case gold && key == "construction":
			o.Construction = Construction(j.string())
		case gold && key == "feature_text":
			o.FeatureText = j.string()
		case gold && key == "feature_span":
			o.FeatureSpan = readSpan(j)
		case gold && key == "adjective_text":
			o.AdjectiveText = j.string()
		case gold && key == "adjective_span":
			o.AdjectiveSpan = readSpan(j)
		default:
			j.skip(0)
		}
	})
	return o
}

func readSpan(j *jsonLine) (s Span) {
	if j.takeWord("null") {
		return s
	}
	expect := func(b byte) {
		if !j.take(b) {
			j.failValue("[start, end]")
		}
	}
	expect('[')
	s.Start = j.int()
	expect(',')
	s.End = j.int()
	expect(']')
	return s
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
		if !points.within(Span{0, length}) {
			err = fmt.Errorf("%s [%d,%d] is not within the text's %d code points", key, points.Start, points.End, length)
			return
		}
		if offsets != nil {
			*s = Span{offsets[s.Start], offsets[s.End]}
		}
		if found := s.of(r.Text); said != "" && found != "" && found != said {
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
	}
	if err != nil {
		return err
	}
	return r.checkSpans()
}
