package tagger

import (
	"slices"

	"github.com/phraseloom/phraseloom/spec/internal/dataset"
)

// A sample is an example as questions for each scorer, with their right answers.
type sample struct {
	*sentence
	tokens  []tokenSample
	extents [2][]extentSample // for each role
	links   []linkSample
	judges  bool
}

// A question holds its features' keys until the tagger has chosen its features, and then their rows.
type question struct {
	words []int
	keys  []key
	rows  []int32
}

type tokenSample struct {
	question
	anchor                              [2]int
	judging, unasserted, polarity, role int
}

type extentSample struct {
	options []question
	answer  int // counts each option once for each kind
}

type linkSample struct {
	question
	polarity int
	likely   bool // whether its target is a noun, any opinion's target, or none
}

func newSample(e Example) *sample {
	s := &sample{sentence: analyse(e.Tree), judges: slices.Contains(e.Judging, true)}
	for i := range s.words {
		t := tokenSample{question: question{words: []int{i}, keys: s.wordFeatures(i)}}
		if e.Judging[i] {
			t.judging = 1
		}
		if e.Unasserted[i] {
			t.unasserted = 1
		}
		s.tokens = append(s.tokens, t)
	}
	linked := map[[2]int]int{}
	for _, o := range e.Opinions {
		polarity := slices.Index(polarities, o.Polarity)
		phrase := s.addExtent(phraseRole, o.Phrase, 0)
		target := phrase
		if o.TargetKind != dataset.NoTarget {
			target = s.addExtent(targetRole, o.Target, int(o.TargetKind))
		}
		linked[[2]int{phrase, target}] = polarity
		for i := o.Phrase.Start; i < o.Phrase.End; i++ {
			s.tokens[i].polarity = polarity
		}
	}
	for phrase, p := range s.tokens {
		for target, t := range s.tokens {
			if p.anchor[phraseRole] == 1 && distance(phrase, target) <= maxReach {
				q := question{words: []int{phrase, target}, keys: s.linkFeatures(phrase, target)}
				likely := t.anchor[targetRole] == 1 || target == phrase || s.words[target].wordClass() == "N"
				s.links = append(s.links, linkSample{q, linked[[2]int{phrase, target}], likely})
			}
		}
	}
	return s
}

// addExtent teaches a range in a role, and returns its anchor.
func (s *sample) addExtent(role int, r Range, kind int) int {
	anchor := s.anchor(r)
	if s.tokens[anchor].anchor[role] == 1 {
		return anchor
	}
	s.tokens[anchor].anchor[role] = 1
	for i := r.Start; i < r.End; i++ {
		s.tokens[i].role = 1 + role
	}
	ranges := s.sentence.extents(anchor)
	if right := slices.Index(ranges, r); right >= 0 {
		e := extentSample{answer: right*kinds[role] + kind}
		for _, option := range ranges {
			e.options = append(e.options, question{words: []int{option.Start, anchor, option.End - 1}, keys: s.extentFeatures(option, anchor)})
		}
		s.extents[role] = append(s.extents[role], e)
	}
	return anchor
}

// questions returns all of the sample's questions.
func (s *sample) questions() (all []*question) {
	for i := range s.tokens {
		all = append(all, &s.tokens[i].question)
	}
	for _, e := range slices.Concat(s.extents[:]...) {
		for i := range e.options {
			all = append(all, &e.options[i])
		}
	}
	for i := range s.links {
		all = append(all, &s.links[i].question)
	}
	return all
}
