package casecheck

import (
	"errors"
	"fmt"
	"slices"
)

// An example is one triple to learn weights from.
type example struct {
	item
	label Label
	own   int // the index of the label that came from its sentence
}

// A trainingSet is all that labelled sentences teach.
type trainingSet struct {
	examples [numModes][]example
	verdicts [numModes]mix // of the sentences that gave examples
	given    mix           // of all sentences, without their sources

	labels  []remembered
	earlier map[evidenceKey]int // the index of each label from an earlier calibration
	weight  float64             // of those labels, as a precision

	correct        [][]Clause
	judged         int   // the correct sentences that have a triple
	unmatched      int   // the wrong sentences that lack the triple which their label names
	firstUnmatched error // says so of the first
}

// A mix counts sentences by verdict.
type mix struct{ wrong, right int }

func (m *mix) add(l Label) {
	if l.Wrong {
		m.wrong++
	} else {
		m.right++
	}
}

func (m mix) isFair() bool {
	return float64(min(m.wrong, m.right)) >= minShare*float64(m.wrong+m.right)
}

type evidenceKey struct {
	Label
	source Triple
}

func newTrainingSet(labels []remembered) *trainingSet {
	set := &trainingSet{labels: slices.Clone(labels), earlier: map[evidenceKey]int{}}
	for i, l := range labels {
		if !l.decisive {
			set.earlier[evidenceKey{l.Label, l.source}] = i
			set.weight += labelPrecision
		}
	}
	return set
}

func (set *trainingSet) add(c *Checker, s LabelledSentence) error {
	if s.Label.Wrong && (s.Label.Verb == "" || s.Label.Case == "" || s.Label.Noun == "") {
		return errors.New("it is labelled wrong, so its label must name the verb, case and noun at fault")
	}
	clauses, err := c.Extractor.Extract(s.Sentence)
	if err != nil {
		return err
	}
	alone := c.whole(clauses).items
	changed := alone
	var unedited []item
	if s.Source != "" {
		before, after, err := c.extractPair(s.Source, s.Sentence)
		if err != nil {
			return err
		}
		changed = c.compare(before, after, editedSpan(s.Source, s.Sentence)).items
		unedited = c.whole(before).items
		set.addCorrect(before, unedited)
	} else if !s.Label.Wrong {
		set.addCorrect(clauses, alone)
	}
	if s.Label.Triple != (Triple{}) && named(changed, s.Label.Triple) == nil {
		if s.Label, err = c.understand(s.Label); err != nil {
			return err
		}
	}
	set.given.add(s.Label)
	own := unknown
	if it := named(changed, s.Label.Triple); it != nil {
		own = set.addLabel(s.Label, it[0])
	} else if s.Label.Wrong {
		if set.unmatched++; set.unmatched == 1 {
			set.firstUnmatched = fmt.Errorf("%q has no triple like %v", s.Sentence, s.Label.Triple)
		}
	}
	set.addExamples(withoutSource, alone, s.Label, own)
	set.addExamples(withoutSource, unedited, Label{}, own)
	set.addExamples(withSource, changed, s.Label, own)
	return nil
}

func (set *trainingSet) addCorrect(clauses []Clause, items []item) {
	set.correct = append(set.correct, clauses)
	if slices.ContainsFunc(items, func(it item) bool { return it.query.verb != unknown }) {
		set.judged++
	}
}

// addLabel returns the index of the label on an item, which is added unless the model has it.
func (set *trainingSet) addLabel(l Label, it item) int {
	key := evidenceKey{Label: l}
	if key.Triple = it.query.Triple; it.source != nil {
		key.source = it.source.Triple
	}
	if i, ok := set.earlier[key]; ok {
		return i
	}
	set.labels = append(set.labels, remembered{Label: key.Label, source: key.source})
	return len(set.labels) - 1
}

// addExamples adds those items of a sentence that are judged in the given mode.
func (set *trainingSet) addExamples(mode mode, items []item, l Label, own int) {
	if l.Wrong { // the other triples of a wrong sentence may be either
		items = named(items, l.Triple)
	}
	before := len(set.examples[mode])
	for _, it := range items {
		if it.query.verb != unknown && modeOf(it.source) == mode {
			set.examples[mode] = append(set.examples[mode], example{it, l, own})
		}
	}
	if len(set.examples[mode]) > before {
		set.verdicts[mode].add(l)
	}
}

// named returns the item that agrees best with t, if any agrees in two parts.
func named(items []item, t Triple) []item {
	for _, parts := range []int{3, 2} {
		if i := slices.IndexFunc(items, func(it item) bool { return agreement(it.written(), t) == parts }); i >= 0 {
			return items[i : i+1]
		}
	}
	return nil
}

// check refuses a set that teaches nothing, or that would undo what m knows. An analyser misses the
// triple of a few wrong sentences, but if it misses most, the labels are at fault.
func (set *trainingSet) check(m *Model) error {
	switch wrong := max(set.verdicts[withoutSource].wrong, set.verdicts[withSource].wrong); {
	case m.contradicts(set.examples[withoutSource]) || m.contradicts(set.examples[withSource]):
		return errors.New("the wrong sentences look better than the correct ones; if the labels are not swapped, add ordinary sentences, or settle these with WithLabels")
	case set.unmatched > wrong:
		return fmt.Errorf("%d wrong sentences lack the triple that their labels name: %w", set.unmatched, set.firstUnmatched)
	case wrong == 0 && !set.setsThreshold() && !slices.ContainsFunc(set.examples[withoutSource], func(e example) bool { return e.own != unknown }):
		return fmt.Errorf("the sentences teach nothing: give some that are wrong, or at least %d correct ones with words that the model knows", minCorrect)
	}
	return nil
}

// contradicts reports whether three quarters of the different wrong triples score better than the
// median right one.
func (m *Model) contradicts(examples []example) bool {
	const enough = 15 // of each verdict, so that chance seldom does it
	scores, seen := map[bool][]float64{}, map[Label]bool{}
	for _, e := range examples {
		if l := (Label{Triple: e.query.Triple, Wrong: e.label.Wrong}); !seen[l] {
			seen[l] = true
			scores[l.Wrong] = append(scores[l.Wrong], m.corpusScore(&e.query, e.source).either())
		}
	}
	wrong, right := scores[true], scores[false]
	slices.Sort(wrong)
	slices.Sort(right)
	return min(len(wrong), len(right)) >= enough && wrong[len(wrong)*3/4] < right[len(right)/2]
}

func (set *trainingSet) setsThreshold() bool { return set.judged >= minCorrect }

// prior says how far the examples of a mode may move the weights. How common errors are is learned
// only from a fair mix and, where an earlier threshold was set to suit that rate, only with a new one.
func (set *trainingSet) prior(mode int) prior {
	fair := set.given.isFair() && set.verdicts[mode].isFair()
	return prior{
		precision:    priorPrecision + set.weight,
		keepBaseRate: !fair || set.weight > 0 && !set.setsThreshold(),
	}
}
