package spec

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/phraseloom/phraseloom/internal/textio"
)

// maxSentenceBytes bounds the XML from the end of one sentence to the end of the next.
const maxSentenceBytes = 1 << 20

type semEvalSentence struct {
	Text       *string      `xml:"text"`
	Terms      semEvalGroup `xml:"aspectTerms"`
	Categories semEvalGroup `xml:"aspectCategories"`
	Opinions   semEvalGroup `xml:"Opinions"` // in 2015 and 2016
	Unknown    []xml.Name   `xml:",any"`
}

type semEvalGroup struct {
	Labels []semEvalLabel `xml:",any"`
}

type semEvalLabel struct {
	Term     string `xml:"term,attr"`
	Target   string `xml:"target,attr"`
	Category string `xml:"category,attr"`
	Polarity string `xml:"polarity,attr"`
	From     string `xml:"from,attr"`
	To       string `xml:"to,attr"`
}

func readSemEval(r io.Reader) iter.Seq2[Review, error] {
	return func(yield func(Review, error) bool) {
		limited := &io.LimitedReader{R: textio.NewReader(r)}
		decoder := xml.NewDecoder(limited)
		// Whatever the file declares, textio has made it UTF-8.
		decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
		for id := 0; ; id++ {
			limited.N = maxSentenceBytes
			review, err := nextSemEval(decoder)
			line, _ := decoder.InputPos()
			if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
				err = errors.New("not valid XML: " + syntax.Msg)
			}
			switch {
			case err != nil && limited.N == 0:
				err = fmt.Errorf("a sentence is larger than the limit of %d MiB", maxSentenceBytes>>20)
			case errors.Is(err, io.EOF):
				return
			}
			if err != nil {
				yield(Review{}, textio.AtLine(line, err))
				return
			}
			if review.ID = id; !yield(review, nil) {
				return
			}
		}
	}
}

// nextSemEval reads the next sentence, or returns [io.EOF].
func nextSemEval(decoder *xml.Decoder) (Review, error) {
	for {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if err != nil {
			return Review{}, err
		}
		switch token := token.(type) {
		case xml.CharData:
			if text := strings.TrimSpace(string(token)); text != "" {
				return Review{}, fmt.Errorf("not SemEval's XML: the text %.40q is in no <sentence>", text)
			}
		case xml.StartElement:
			switch name := token.Name.Local; name {
			case "Reviews", "Review", "sentences":
			case "sentence":
				var s semEvalSentence
				if err := decoder.DecodeElement(&s, &token); err != nil {
					return Review{}, err
				}
				review, err := s.review()
				if err != nil {
					return Review{}, textio.AtLine(line, err)
				}
				return review, nil
			default:
				return Review{}, fmt.Errorf("expected SemEval's <sentences> or <sentence>, not <%.40s>", name)
			}
		}
	}
}

func (s *semEvalSentence) review() (Review, error) {
	switch {
	case len(s.Unknown) > 0:
		return Review{}, fmt.Errorf("a sentence holds <text>, <aspectTerms>, <aspectCategories> or <Opinions>, not <%.40s>", s.Unknown[0].Local)
	case s.Text == nil:
		return Review{}, errors.New("the sentence has no <text>")
	}
	r := Review{Text: *s.Text, Sentences: []Span{{End: len(*s.Text)}}}
	var err error
	if r.Opinions, err = semEvalOpinions(r.Text, slices.Concat(s.Terms.Labels, s.Opinions.Labels)); err != nil {
		return Review{}, err
	}
	categories, err := semEvalOpinions(r.Text, s.Categories.Labels)
	if err != nil {
		return Review{}, err
	}
	if len(r.Opinions)+len(categories) > maxOpinions {
		return Review{}, errManyOpinions
	}
	r.Opinions = linkCategories(r.Opinions, categories)
	return r, nil
}

func semEvalOpinions(text string, labels []semEvalLabel) (opinions []Opinion, err error) {
	if len(labels) > maxOpinions {
		return nil, errManyOpinions
	}
	for _, l := range labels {
		o := Opinion{Feature: l.Category}
		if term := cmp.Or(l.Term, l.Target); term != "" && l.Target != "NULL" {
			o = Opinion{Feature: term, Category: l.Category, FeatureText: term}
			if o.FeatureSpan, err = l.find(term, text); err != nil {
				return nil, err
			}
		}
		if isBlank(o.Feature) {
			return nil, errors.New("a label has no term, target or category")
		}
		if Polarity(fold(l.Polarity)) == conflict {
			o.Polarity = Positive
			opinions = append(opinions, o)
			o.Polarity = Negative
		} else if o.Polarity, err = parsePolarity(l.Polarity); err != nil {
			return nil, err
		}
		opinions = append(opinions, o)
	}
	return opinions, nil
}

// find returns the span of a term: where its offsets say, or else its only place in the text.
func (l semEvalLabel) find(term, text string) (Span, error) {
	start := -1
	if from, err := strconv.Atoi(l.From); err == nil && from >= 0 {
		for start = 0; from > 0 && start < len(text); from-- {
			_, size := utf8.DecodeRuneInString(text[start:])
			start += size
		}
	}
	if start < 0 || !strings.HasPrefix(text[start:], term) {
		if strings.Count(text, term) != 1 {
			return Span{}, fmt.Errorf("the term %.40q is not from %.10q to %.10q in the text; offsets count code points", term, l.From, l.To)
		}
		start = strings.Index(text, term)
	}
	return Span{Start: start, End: start + len(term)}, nil
}

// linkCategories gives terms their categories where that is certain, and adds the categories that
// no term then accounts for.
func linkCategories(terms, categories []Opinion) []Opinion {
	categories = slices.DeleteFunc(categories, func(c Opinion) bool { return c.Feature == noCategory && c.Polarity == Neutral })
	names := map[string]string{} // of the categories, by their folded form
	for _, c := range categories {
		names[fold(c.Feature)] = c.Feature
	}
	others := maps.Clone(names) // those that are not a term's own name
	for _, term := range terms {
		delete(others, fold(term.Feature))
	}
	only := ""
	if len(others) == 1 {
		only = slices.Collect(maps.Values(others))[0]
	}
	stated := map[Opinion]bool{}
	for i := range terms {
		term := &terms[i]
		category := cmp.Or(term.Category, names[fold(term.Feature)], only, term.Feature)
		stated[Opinion{Feature: category, Polarity: term.Polarity}] = true
		if category != term.Feature {
			term.Category = category
		}
	}
	return append(terms, slices.DeleteFunc(categories, func(c Opinion) bool { return stated[c] })...)
}
