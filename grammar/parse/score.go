package parse

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/phraseloom/phraseloom/grammar/tree"
)

// A Score compares parses with a treebank's trees. As in the evalb program, the root, function
// tags and Penn's punctuation do not count, and PRT equals ADVP. Nor does NML count, since only
// some treebanks have it. The zero value is empty.
type Score struct {
	Wanted, Found, Right int // phrases: in the treebank, in the parses, and in both
	Words, RightTags     int
}

var punctuation = []string{",", ":", ".", "``", "''", `"`}

// Add compares a parse with the right tree. It normalizes both, after which they must have as many
// words.
func (s *Score) Add(gold, parsed *tree.Tree) error {
	if err := cmp.Or(gold.Check(), parsed.Check()); err != nil {
		return err
	}
	gold, parsed = gold.Normalize(tree.NormalizeOptions{}), parsed.Normalize(tree.NormalizeOptions{})
	wantLeaves, gotLeaves := gold.Leaves(), parsed.Leaves()
	if len(wantLeaves) != len(gotLeaves) {
		return fmt.Errorf("the parse has %d words, and the right tree %d", len(gotLeaves), len(wantLeaves))
	}
	if len(wantLeaves) == 0 {
		return nil
	}
	positions := make([]int, len(wantLeaves)+1) // how many words that count come before each
	for i, leaf := range wantLeaves {
		positions[i+1] = positions[i]
		if !slices.Contains(punctuation, leaf.Label) {
			positions[i+1]++
			s.Words++
			if leaf.Label == gotLeaves[i].Label {
				s.RightTags++
			}
		}
	}
	wanted := map[bracket]int{}
	for _, b := range brackets(gold, positions) {
		wanted[b]++
		s.Wanted++
	}
	for _, b := range brackets(parsed, positions) {
		s.Found++
		if wanted[b]--; wanted[b] >= 0 {
			s.Right++
		}
	}
	return nil
}

// F1 returns the harmonic mean of the precision and recall of phrases, from 0 to 1.
func (s Score) F1() float64 { return 2 * float64(s.Right) / float64(max(s.Wanted+s.Found, 1)) }

// Tagging returns the share of words with the right tag.
func (s Score) Tagging() float64 { return float64(s.RightTags) / float64(max(s.Words, 1)) }

type bracket struct {
	category   string
	start, end int
}

func brackets(root *tree.Tree, positions []int) (found []bracket) {
	at := 0
	var visit func(*tree.Tree)
	visit = func(t *tree.Tree) {
		if t.IsLeaf() {
			at++
			return
		}
		start := at
		for _, child := range t.Children {
			visit(child)
		}
		b := bracket{t.Category(), positions[start], positions[at]}
		if b.category == "PRT" {
			b.category = "ADVP"
		}
		if b.start < b.end && b.category != tree.Root && b.category != "NML" {
			found = append(found, b)
		}
	}
	visit(root)
	return found
}
