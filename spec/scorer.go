package spec

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"
)

// other names the group of whatever no label has.
const other = "(other)"

// progressEvery is the number of reviews between reports of progress.
const progressEvery = 100

// A scorer adds up the verdicts on reviews.
type scorer struct {
	matcher
	progress      func(done, total int)
	reviews       int
	cells         map[claim]*cell
	constructions map[string]*Counts
	misses        map[missKind]*Miss
	stress        map[PairKind]*Stress
}

type missKind struct {
	cause        Cause
	construction Construction
	negated      bool
}

func newScorer(options ScoreOptions) *scorer {
	if options.Progress == nil {
		options.Progress = func(int, int) {}
	}
	return &scorer{
		progress: options.Progress, cells: map[claim]*cell{}, constructions: map[string]*Counts{},
		misses: map[missKind]*Miss{}, stress: map[PairKind]*Stress{},
	}
}

// entry returns m[key], which it first sets to a zero value if it is absent.
func entry[K comparable, V any](m map[K]*V, key K) *V {
	v := m[key]
	if v == nil {
		v = new(V)
		m[key] = v
	}
	return v
}

// add scores a review, and reports whether there was no error about the target feature.
func (s *scorer) add(review *Review, extracted []Opinion, target string) bool {
	right, target := true, fold(target)
	for _, o := range s.match(review.Opinions, extracted) {
		kind := missKind{cause: o.cause}
		if o.label != nil {
			kind.construction, kind.negated = o.label.Construction, o.label.Negated
		}
		construction := entry(s.constructions, cmp.Or(string(kind.construction), other))
		count := func(c claim, counts Counts) *cell {
			right = right && (o.cause == "" || c.feature != target)
			construction.add(counts)
			cell := entry(s.cells, c)
			cell.count(s.reviews%blocks, counts)
			return cell
		}
		if o.cause == "" {
			count(o.label.claim, Counts{1, 1, 1}).spell(o.label.Opinion)
			continue
		}
		if o.cause != Spurious {
			count(o.label.claim, Counts{Labelled: 1}).spell(o.label.Opinion)
		}
		if o.cause != Missed {
			count(o.extracted.claim, Counts{Extracted: 1})
		}
		s.addMiss(kind, review, o)
	}
	if s.reviews++; s.reviews%progressEvery == 0 {
		s.progress(s.reviews, 0)
	}
	return right
}

func (s *scorer) addMiss(kind missKind, review *Review, o verdict) {
	sentence := review.Text
	if o.label != nil && o.label.AdjectiveSpan != (Span{}) {
		if i := slices.IndexFunc(review.Sentences, o.label.AdjectiveSpan.Within); i >= 0 {
			sentence = review.Sentences[i].Of(review.Text)
		}
	}
	miss := entry(s.misses, kind)
	if miss.Count++; miss.Count > 1 && len(sentence) >= len(miss.Sentence) {
		return
	}
	*miss = Miss{
		Cause: kind.cause, Construction: kind.construction, Negated: kind.negated,
		Count: miss.Count, ReviewID: review.ID, Sentence: strings.Clone(sentence),
	}
	if o.label != nil {
		miss.Labelled = o.label.String()
	}
	if o.cause != Missed {
		miss.Extracted = o.extracted.String()
	}
	if o.cause == WrongPolarity {
		miss.Labelled += " (" + string(o.label.polarity) + ")"
		miss.Extracted += " (" + string(o.extracted.polarity) + ")"
	}
}

func (s *scorer) addPair(kind PairKind, original, changed bool) {
	stress := entry(s.stress, kind)
	stress.Kind = kind
	stress.Pairs++
	if original {
		stress.Original++
	}
	if changed {
		stress.Changed++
	}
	if original && changed {
		stress.Both++
	}
}

func (s *scorer) scores() (*Scores, error) {
	if s.reviews == 0 {
		return nil, errors.New("there are no reviews to score")
	}
	s.progress(s.reviews, s.reviews)
	scores := &Scores{Reviews: s.reviews, ByConstruction: groups(s.constructions)}
	cells := s.labelledCells()
	names := map[string]string{}
	for _, cell := range cells {
		names[fold(cell.opinion.Feature)] = cell.opinion.Feature
	}
	features, negations := map[string]*Counts{}, map[string]*Counts{}
	for c, cell := range s.cells {
		negation := "affirmed"
		if c.negated {
			negation = "negated"
		}
		scores.Overall.add(cell.Counts)
		entry(features, cmp.Or(names[c.feature], other)).add(cell.Counts)
		entry(negations, negation).add(cell.Counts)
	}
	scores.ByFeature, scores.ByNegation = groups(features), groups(negations)
	scores.Proportions = proportions(cells, scores.Overall)
	scores.Distance = distance(cells, s.reviews)
	for _, miss := range s.misses {
		scores.Misses = append(scores.Misses, *miss)
	}
	slices.SortFunc(scores.Misses, func(a, b Miss) int {
		return cmp.Or(b.Count-a.Count, cmp.Compare(a.Cause, b.Cause), cmp.Compare(a.Construction, b.Construction), compareBools(a.Negated, b.Negated))
	})
	for _, kind := range slices.Sorted(maps.Keys(s.stress)) {
		scores.Stress = append(scores.Stress, *s.stress[kind])
	}
	return scores, nil
}

// labelledCells returns the cells that labels have, in order, and then one for all the rest.
func (s *scorer) labelledCells() []*cell {
	var cells []*cell
	var rest cell
	for _, c := range slices.SortedFunc(maps.Keys(s.cells), func(a, b claim) int {
		return cmp.Or(cmp.Compare(a.feature, b.feature), cmp.Compare(a.adjective, b.adjective), compareBools(a.negated, b.negated))
	}) {
		if cell := s.cells[c]; cell.Labelled > 0 {
			cells = append(cells, cell)
		} else {
			for _, part := range cell.parts {
				rest.count(part.block, part.Counts)
			}
		}
	}
	if rest.Extracted > 0 {
		cells = append(cells, &rest)
	}
	return cells
}

func groups(counts map[string]*Counts) []Group {
	var groups []Group
	for name, c := range counts {
		groups = append(groups, Group{name, *c})
	}
	slices.SortFunc(groups, func(a, b Group) int {
		return cmp.Or(compareBools(a.Name == other, b.Name == other), cmp.Compare(a.Name, b.Name))
	})
	return groups
}

// compareBools orders false before true.
func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}
