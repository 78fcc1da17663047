package syntax

// A run is two or more content words with only function words between them, such as "crossed the
// river". Bigrams cannot see across "the", so where every content word is replaced, those of a run
// are replaced together, by a run with the same function words and kinds. That keeps verbs with
// their own objects.

import (
	"iter"

	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/english"
)

// maxRun is the most words in a run. Longer ones seldom recur, and would be copying.
const maxRun = 5

// A runKey holds each function word of a run, and the name of each content word's kind.
type runKey [maxRun]string

type runClass struct {
	members [][]*Node
	varied  bool // they have more than one wording
}

// runsFrom yields the key and the length of each run that starts parts, shortest first.
func (c *cutter) runsFrom(parts []*Node) iter.Seq2[runKey, int] {
	return func(yield func(runKey, int) bool) {
		var key runKey
		for i, part := range parts[:min(len(parts), maxRun)] {
			switch {
			case !part.isLeaf() || !part.isWord() || part.clitic || i > 0 && part.capital, i == 0 && part.kinds == nil:
				return
			case part.Word == "an":
				key[i] = "a"
			case part.kinds == nil:
				key[i] = english.Fold(part.written())
			default:
				key[i] = c.kinds.of(part.kind().key)
				if i > 0 && !part.After().Is("NN", "NNS", "JJ", "POS") && !yield(key, i+1) {
					return
				}
			}
		}
	}
}

func (c *cutter) findRuns() {
	c.runs = map[runKey]*runClass{}
	for _, s := range c.words.sentences {
		for i := range s.Leaves {
			for key, length := range c.runsFrom(s.Leaves[i:]) {
				if c.runs[key] == nil {
					c.runs[key] = &runClass{}
				}
				class, run := c.runs[key], s.Leaves[i:i+length]
				class.members = append(class.members, run)
				class.varied = class.varied || join(run).wording() != join(class.members[0]).wording()
			}
		}
	}
}

// openRun returns an open place for the longest run that starts parts and can be replaced, and its
// length, or nil. It yields the members of the run's class the first time.
func (c *cutter) openRun(f *fragment, parts []*Node) (place *tree.Tree, length int) {
	if !c.AnyWords {
		return nil, 0
	}
	var longest runKey
	for key, n := range c.runsFrom(parts) {
		if class := c.runs[key]; class != nil && (class.varied || c.Donor != nil) {
			longest, length = key, n
		}
	}
	if length == 0 {
		return nil, 0
	}
	label, class := "X^"+fingerprint(longest), c.runs[longest]
	if !c.opened[label] {
		c.opened[label] = true
		for _, member := range class.members {
			run := tree.Phrase(label)
			for _, leaf := range member {
				run.Children = append(run.Children, c.fixed(leaf, leaf.written()))
			}
			c.emit(run, 1)
		}
	}
	f.variety *= float64(len(class.members))
	return tree.Phrase(label), length
}
