package spec

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"reflect"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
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
		for gold, err := range readLines(r, parseGold) {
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

// batchBytes is how much is read ahead, so that all cores can share the decoding.
const batchBytes = 256 << 10

// readLines yields what parse makes of each line that is not blank.
func readLines(r io.Reader, parse func(string) (record, error)) iter.Seq2[record, error] {
	return func(yield func(record, error) bool) {
		var batch []textio.Line
		size := 0
		for line, err := range textio.Lines(r) {
			if strings.TrimSpace(line.Text) != "" {
				batch, size = append(batch, line), size+len(line.Text)
			}
			if err == nil && size < batchBytes {
				continue
			}
			if !yieldBatch(batch, parse, yield) {
				return
			}
			if err != nil {
				yield(record{}, err)
				return
			}
			batch, size = batch[:0], 0
		}
		yieldBatch(batch, parse, yield)
	}
}

// yieldBatch parses lines on all cores, yields them in order, and reports whether to go on.
func yieldBatch(lines []textio.Line, parse func(string) (record, error), yield func(record, error) bool) bool {
	records, errs := make([]record, len(lines)), make([]error, len(lines))
	var workers sync.WaitGroup
	var taken atomic.Int64
	for range min(runtime.GOMAXPROCS(0), len(lines)) {
		workers.Go(func() {
			for i := taken.Add(1) - 1; i < int64(len(lines)); i = taken.Add(1) - 1 {
				records[i], errs[i] = parse(lines[i].Text)
			}
		})
	}
	workers.Wait()
	for i, r := range records {
		if r.line = lines[i].Number; errs[i] != nil {
			yield(record{}, fmt.Errorf("line %d: %w", r.line, errs[i]))
			return false
		}
		if !yield(r, nil) {
			return false
		}
	}
	return true
}

// jsonClaim is the part of an opinion that is scored, and all that is read of a prediction.
type jsonClaim struct {
	Feature   string `json:"feature"`
	Adjective string `json:"adjective"`
	Negated   bool   `json:"negated"`
}

type jsonOpinion struct {
	jsonClaim
	Polarity      Polarity     `json:"polarity"`
	Construction  Construction `json:"construction"`
	FeatureText   string       `json:"feature_text"`
	FeatureSpan   []int        `json:"feature_span"`
	AdjectiveText string       `json:"adjective_text"`
	AdjectiveSpan []int        `json:"adjective_span"`
}

type jsonPrediction struct {
	ID       json.RawMessage `json:"id"`
	Opinions []jsonClaim     `json:"opinions"`
}

type jsonGold struct {
	ID        json.RawMessage `json:"id"`
	Text      *string         `json:"text"`
	Sentences [][]int         `json:"sentences"`
	Opinions  []jsonOpinion   `json:"opinions"`
	Stress    PairKind        `json:"stress"`
	Target    string          `json:"target"`
}

func parsePrediction(line string) (record, error) {
	// An empty list survives decoding only if the key is absent; null, as Go writes for no
	// opinions, makes it nil.
	absent := make([]jsonClaim, 0, 4)
	p := jsonPrediction{Opinions: absent}
	if err := unmarshal(line, &p); err != nil {
		return record{}, err
	}
	if len(p.Opinions) == 0 && cap(p.Opinions) > 0 {
		return record{}, errNoOpinions
	}
	return newRecord(p.ID, p.Opinions)
}

var errNoOpinions = errors.New(`"opinions" is missing; write [] for none`)

func parseGold(line string) (record, error) {
	var g jsonGold
	if err := unmarshal(line, &g); err != nil {
		return record{}, err
	}
	if g.Text == nil {
		return record{}, errors.New(`"text" is missing, so this is not a labelled review`)
	}
	if g.Opinions == nil {
		return record{}, errNoOpinions
	}
	r, err := newRecord(g.ID, g.Opinions)
	if err != nil {
		return record{}, err
	}
	r.Text, r.stress, r.target = *g.Text, g.Stress, g.Target
	spans := newSpanReader(r.Text)
	for _, s := range g.Sentences {
		r.Sentences = append(r.Sentences, spans.read("sentence", s, ""))
	}
	for i, from := range g.Opinions {
		o := &r.Opinions[i]
		o.Polarity, o.Construction = from.Polarity, from.Construction
		o.FeatureText, o.FeatureSpan = from.FeatureText, spans.read("feature_span", from.FeatureSpan, from.FeatureText)
		o.AdjectiveText, o.AdjectiveSpan = from.AdjectiveText, spans.read("adjective_span", from.AdjectiveSpan, from.AdjectiveText)
	}
	return r, cmp.Or(spans.err, r.checkSpans())
}

func (c jsonClaim) opinion() Opinion {
	return Opinion{Feature: c.Feature, Adjective: c.Adjective, Negated: c.Negated}
}

func newRecord[O interface{ opinion() Opinion }](id json.RawMessage, opinions []O) (r record, err error) {
	if id == nil {
		return r, errors.New(`"id" is missing`)
	}
	// Data frames and CSV readers turn 3 into 3.0 and "3".
	if r.ID, err = strconv.Atoi(strings.TrimSuffix(strings.Trim(string(id), `"`), ".0")); err != nil {
		return r, fmt.Errorf(`"id" must be a whole number, not %.40s`, id)
	}
	if len(opinions) > maxOpinions {
		return r, fmt.Errorf("more than the limit of %d opinions in a review", maxOpinions)
	}
	if len(opinions) > 0 {
		r.Opinions = make([]Opinion, len(opinions))
	}
	for i, from := range opinions {
		o := from.opinion()
		if strings.TrimSpace(o.Feature) == "" || strings.TrimSpace(o.Adjective) == "" {
			return r, fmt.Errorf(`%s needs both "feature" and "adjective"`, item("opinions", i))
		}
		r.Opinions[i] = o
	}
	return r, nil
}

var jsonKinds = map[reflect.Kind]string{
	reflect.Bool: "true or false", reflect.Int: "a whole number", reflect.String: "a string",
	reflect.Slice: "a list", reflect.Struct: "an object",
}

func unmarshal[T jsonGold | jsonPrediction](line string, into *T) error {
	if !utf8.ValidString(line) {
		return errors.New("not UTF-8; the file is binary or in another encoding")
	}
	if !strings.HasPrefix(strings.TrimSpace(line), "{") {
		return fmt.Errorf("expected one JSON object a line, not %.20q", line)
	}
	err := json.Unmarshal([]byte(line), into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := strings.ReplaceAll(wrong.Field, "jsonClaim.", "")
		return fmt.Errorf("%q: expected %s, found %s", field, jsonKinds[wrong.Type.Kind()], wrong.Value)
	}
	if err != nil {
		return fmt.Errorf("expected one JSON object a line: %w", err)
	}
	return nil
}

// A spanReader turns spans of code points into spans of bytes, and keeps the first fault.
type spanReader struct {
	text    string
	length  int   // in code points
	offsets []int // of each code point and the end; nil if each is one byte
	err     error
}

func newSpanReader(text string) spanReader {
	s := spanReader{text: text, length: utf8.RuneCountInString(text)}
	if s.length < len(text) {
		for offset := range text {
			s.offsets = append(s.offsets, offset)
		}
		s.offsets = append(s.offsets, len(text))
	}
	return s
}

// read converts a span, which may be absent, and checks it against the words said to be there.
func (s *spanReader) read(key string, points []int, said string) Span {
	if points == nil || s.err != nil {
		return Span{}
	}
	if len(points) != 2 || !(Span{points[0], points[1]}).within(Span{0, s.length}) {
		s.err = fmt.Errorf("%s %v is not a start and an end within the text's %d code points", key, points[:min(len(points), 4)], s.length)
		return Span{}
	}
	span := Span{points[0], points[1]}
	if s.offsets != nil {
		span = Span{s.offsets[span.Start], s.offsets[span.End]}
	}
	if found := span.of(s.text); said != "" && found != "" && found != said {
		s.err = fmt.Errorf("%s %v holds %.40q, not %.40q; spans count code points", key, points, found, said)
	}
	return span
}
