package markov

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A vocabulary numbers states in order of first appearance.
type vocabulary[S comparable] struct {
	index  map[S]ID
	states []S // by ID
}

func (v *vocabulary[S]) intern(state S) ID {
	id, ok := v.index[state]
	if !ok {
		if v.index == nil {
			v.index, v.states = map[S]ID{}, make([]S, firstState)
		}
		id = ID(len(v.states))
		v.index[state] = id
		v.states = append(v.states, state)
	}
	return id
}

// adopt interns the states of another vocabulary and returns what each of its IDs becomes.
func (v *vocabulary[S]) adopt(states []S) []ID {
	ids := []ID{0, Unknown, begin, End}
	for id := firstState; id < len(states); id++ {
		ids = append(ids, v.intern(states[id]))
	}
	return ids
}

// sortStates renumbers states, whose order of first appearance would spell out the opening of the
// source. It returns them in their new order, and what each ID becomes. compare may be nil.
func sortStates[S comparable](states []S, compare func(a, b S) int) (sorted []S, renamed []ID) {
	order := identity(len(states))
	if compare != nil {
		slices.SortStableFunc(order[firstState:], func(a, b ID) int { return compare(states[a], states[b]) })
	} else if keys := sortKeys(states); keys != nil {
		// Short words come first. They are the common ones, which then lie together in memory.
		slices.SortFunc(order[firstState:], func(a, b ID) int {
			if len(keys[a]) != len(keys[b]) {
				return len(keys[a]) - len(keys[b])
			}
			return cmp.Or(strings.Compare(keys[a], keys[b]), cmp.Compare(a, b))
		})
	}
	sorted, renamed = make([]S, len(states)), make([]ID, len(states))
	for id, old := range order {
		sorted[id], renamed[old] = states[old], ID(id)
	}
	return sorted, renamed
}

// sortKeys returns a text for each state. It returns nil for states that no file can hold, such as
// pointers, whose text would differ from run to run.
func sortKeys[S comparable](states []S) []string {
	if words, ok := any(states).([]string); ok {
		return words
	}
	if _, err := newStateCodec[S](); err != nil {
		return nil
	}
	keys := make([]string, len(states))
	for id, state := range states {
		keys[id] = fmt.Sprintf("%#v", state)
	}
	return keys
}

// identity returns the first n IDs.
func identity(n int) []ID {
	ids := make([]ID, n)
	for i := range ids {
		ids[i] = ID(i)
	}
	return ids
}
