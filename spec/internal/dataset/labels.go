package dataset

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/internal/textio"
	"github.com/phraseloom/phraseloom/spec"
)

var (
	distractorKinds = []string{"wish", "if", "expect", "question", "hearsay", "other", "former"}
	signs           = map[string]spec.Polarity{"+": spec.Positive, "-": spec.Negative, "=": spec.Neutral}
	opinionItem     = regexp.MustCompile(`^(.+?) > (.+) ([-+=])$`)
)

// A notation is what the two formats differ in: how they give a sentence, and a phrase of it.
type notation struct {
	sentence func(field string) (string, error)
	places   func(sentence, phrase string) ([]spec.Span, error) // at least one, or an error
}

func (n notation) parse(r io.Reader) ([]Review, error) {
	var reviews []Review
	product, inReview := "", false
	for line, err := range textio.Lines(r) {
		if err != nil {
			return nil, err
		}
		text := strings.TrimSpace(line.Text)
		if name, ok := strings.CutPrefix(text, "# product:"); ok {
			product, inReview = strings.TrimSpace(name), false
			continue
		}
		if text == "" {
			inReview = false
			continue
		}
		if text[0] == '#' && !strings.Contains(text, "\t") {
			continue
		}
		sentence, err := n.parseLine(text)
		if err != nil {
			return nil, textio.AtLine(line.Number, err)
		}
		if !inReview {
			reviews, inReview = append(reviews, Review{Product: product}), true
		}
		review := &reviews[len(reviews)-1]
		review.Sentences = append(review.Sentences, sentence)
	}
	return reviews, nil
}

func (n notation) parseLine(line string) (Sentence, error) {
	field, labels, ok := strings.Cut(line, "\t")
	if !ok {
		return Sentence{}, errors.New("no labels: they follow the sentence and a TAB, and 0 stands for none")
	}
	text, err := n.sentence(field)
	s := Sentence{Text: text}
	if labels = strings.TrimSpace(labels); err != nil || labels == "0" {
		return s, err
	}
	for item := range strings.SplitSeq(labels, " ; ") {
		if err := n.addItem(&s, strings.TrimSpace(item)); err != nil {
			return s, fmt.Errorf("label %q: %w", item, err)
		}
	}
	return s, nil
}

func (n notation) addItem(s *Sentence, item string) error {
	mark, phrase, _ := strings.Cut(item, " ")
	kind, isDistractor := strings.CutPrefix(mark, "?")
	if mark != "~" && !isDistractor {
		opinion, err := n.opinion(s.Text, item)
		s.Opinions = append(s.Opinions, opinion)
		return err
	}
	places, err := n.places(s.Text, phrase)
	switch {
	case err != nil:
		return err
	case !isDistractor:
		s.Implied = append(s.Implied, places[0])
	case slices.Contains(distractorKinds, kind):
		s.Distractors = append(s.Distractors, Distractor{kind, places[0]})
	default:
		return fmt.Errorf("the kind is not one of %s", strings.Join(distractorKinds, ", "))
	}
	return nil
}

// opinion takes the closest pair, where a target or a phrase occurs twice.
func (n notation) opinion(sentence, item string) (Opinion, error) {
	parts := opinionItem.FindStringSubmatch(item)
	if parts == nil {
		return Opinion{}, errors.New(`it is not "TARGET > OPINION SIGN", "~ PHRASE" or "?KIND PHRASE"`)
	}
	phrases, err := n.places(sentence, parts[2])
	if err != nil {
		return Opinion{}, err
	}
	polarity := signs[parts[3]]
	if parts[1] == "_" {
		return Opinion{TargetKind: NoTarget, Phrase: phrases[0], Polarity: polarity}, nil
	}
	kind := Aspect
	name, isProduct := strings.CutPrefix(parts[1], "@")
	if isProduct {
		kind = Product
	}
	targets, err := n.places(sentence, name)
	if err != nil {
		return Opinion{}, err
	}
	var pairs []Opinion
	for _, target := range targets {
		for _, phrase := range phrases {
			if pair := (Opinion{target, kind, phrase, polarity}); gap(pair) >= 0 {
				pairs = append(pairs, pair)
			}
		}
	}
	if len(pairs) == 0 {
		return Opinion{}, errors.New("the target and the opinion overlap")
	}
	return slices.MinFunc(pairs, func(a, b Opinion) int { return cmp.Compare(gap(a), gap(b)) }), nil
}

// gap is the number of bytes between target and phrase, and negative if they overlap.
func gap(o Opinion) int { return max(o.Target.Start-o.Phrase.End, o.Phrase.Start-o.Target.End) }
