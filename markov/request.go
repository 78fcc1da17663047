package markov

import (
	"cmp"
	"maps"
	"slices"
)

// A rule is one constraint, as a conflict names it. Only the fields of its kind are set.
type rule struct {
	name           string
	position       int // of the first set in row; from the end if negative
	row            []set
	required       set
	banned         []ID
	minLen, maxLen int
}

// A set gives states a weight. The greatest is 1.
type set struct {
	only    ID             // if it has one member
	weights map[ID]float64 // otherwise
}

func newSet(candidates []Candidate) set {
	weights, most := map[ID]float64{}, 0.0
	for _, c := range candidates {
		if c.ID != Unknown && c.Weight > 0 {
			weights[c.ID] += c.Weight
			most = max(most, weights[c.ID])
		}
	}
	for id := range weights {
		if len(weights) == 1 {
			return set{only: id}
		}
		weights[id] /= most
	}
	return set{weights: weights}
}

func (s set) empty() bool { return s.only == 0 && len(s.weights) == 0 }

func (s set) weight(id ID) float64 {
	if s.only != 0 {
		return float64(oneIf(id == s.only))
	}
	return s.weights[id]
}

func (s set) members() []ID {
	if s.only != 0 {
		return []ID{s.only}
	}
	return slices.Sorted(maps.Keys(s.weights))
}

// sets are all that apply at one position.
type sets []set

func (all sets) weight(id ID) float64 {
	weight := 1.0
	for _, s := range all {
		weight *= s.weight(id)
	}
	return weight
}

// A mark says which required sets an ID belongs to, a bit for each, and whether it is banned.
type mark uint16

const banned mark = 1 << maxRequired

// A request is a list of rules, arranged by position.
type request struct {
	*model
	opening, closing []sets // the first positions and the last, both in reading order
	required         []set
	marks            []mark // by ID
	minLen, maxLen   int    // maxLen is zero if there is no limit
}

func (m *model) newRequest(rules []rule) *request {
	r := &request{model: m, marks: make([]mark, m.ids())}
	for _, rule := range rules {
		for i, s := range rule.row {
			side, at := &r.opening, rule.position+i
			if at < 0 {
				side, at = &r.closing, ^at
			}
			*side = append(*side, make([]sets, max(at+1-len(*side), 0))...)
			(*side)[at] = append((*side)[at], s)
		}
		if !rule.required.empty() {
			for _, id := range rule.required.members() {
				r.marks[id] |= 1 << len(r.required)
			}
			r.required = append(r.required, rule.required)
		}
		for _, id := range rule.banned {
			r.marks[id] |= banned
		}
		r.minLen, r.maxLen = max(r.minLen, rule.minLen), cmp.Or(rule.maxLen, r.maxLen)
	}
	slices.Reverse(r.closing)
	r.minLen = max(r.minLen, len(r.opening), len(r.closing))
	return r
}

// complete returns the union of the marks of a sequence that meets the request.
func (r *request) complete() mark { return 1<<len(r.required) - 1 }

// limit returns the greatest length that a sequence may have.
func (r *request) limit() int { return cmp.Or(r.maxLen, maxLength-1) }

// weight returns the product of a sequence's weights, or zero if it does not meet the request.
func (r *request) weight(ids []ID) float64 {
	var seen mark
	for _, id := range ids {
		seen |= r.marks[id]
	}
	if seen != r.complete() || len(ids) < r.minLen || len(ids) > r.limit() {
		return 0
	}
	weight := 1.0
	for i, all := range r.opening {
		weight *= all.weight(ids[i])
	}
	for i, all := range r.closing {
		weight *= all.weight(ids[len(ids)-len(r.closing)+i])
	}
	return weight
}
