package main

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/internal/dataset"
)

var (
	// joints stand between two sentences, as in careful and in hasty writing.
	joints = []string{" and ", " and ", ", and ", ", but ", " but ", ", ", " ", "; ", " - ", ", although "}

	// hedges turn the statement after them into a distractor.
	hedges = []string{
		"I had heard that ", "I had read that ", "Some reviewers say ", "People say ", "My sister told me ", "They claim ",
		"I was told ", "According to the reviews, ", "Apparently ", "I hoped ", "I hope ", "I wish ", "I asked if ",
		"I wonder whether ", "I don't know if ", "Check that ", "Make sure ", "At the last place ", "With my old one ",
	}
)

// generate makes n new sentences from short ones, by joining two or by hedging one.
func generate(sentences []dataset.Sentence, n int, rng *rand.Rand) []dataset.Sentence {
	const maxWords = 11
	var short, statements []dataset.Sentence
	for _, s := range sentences {
		if len(strings.Fields(s.Text)) > maxWords || !strings.HasSuffix(s.Text, ".") || len(s.Distractors) > 0 ||
			slices.ContainsFunc(s.Opinions, func(o dataset.Opinion) bool { return o.TargetKind == dataset.NoTarget }) {
			continue
		}
		short = append(short, s)
		if strings.HasPrefix(s.Text, "The ") && len(s.Opinions) > 0 && !strings.Contains(s.Text, ",") && !strings.Contains(s.Text, " but ") {
			statements = append(statements, s)
		}
	}
	pick := func(from []dataset.Sentence) dataset.Sentence { return from[rng.IntN(len(from))] }
	made := make([]dataset.Sentence, n)
	for i := range made {
		if i%4 > 0 {
			made[i] = join(pick(short), joints[rng.IntN(len(joints))], pick(short))
			continue
		}
		hedge := hedges[rng.IntN(len(hedges))]
		text := hedge + uncapitalize(pick(statements).Text)
		made[i] = dataset.Sentence{Text: text, Distractors: []dataset.Distractor{{Span: spec.Span{Start: len(hedge), End: len(text) - 1}}}}
	}
	return made
}

// uncapitalize leaves "I" and acronyms as they are.
func uncapitalize(text string) string {
	if len(text) > 1 && 'A' <= text[0] && text[0] <= 'Z' && 'a' <= text[1] && text[1] <= 'z' {
		return strings.ToLower(text[:1]) + text[1:]
	}
	return text
}

func join(first dataset.Sentence, joint string, second dataset.Sentence) dataset.Sentence {
	lead := strings.TrimRight(first.Text, ". ") + joint
	shift := func(s spec.Span) spec.Span { return spec.Span{Start: s.Start + len(lead), End: s.End + len(lead)} }
	joined := dataset.Sentence{Text: lead + uncapitalize(second.Text), Opinions: slices.Clone(first.Opinions), Implied: slices.Clone(first.Implied)}
	for _, o := range second.Opinions {
		o.Target, o.Phrase = shift(o.Target), shift(o.Phrase)
		joined.Opinions = append(joined.Opinions, o)
	}
	for _, span := range second.Implied {
		joined.Implied = append(joined.Implied, shift(span))
	}
	return joined
}
