package splice

import (
	"iter"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/internal/wordset"
)

// A run is two or more content words with only function words between them, such as "crossed the
// river". Bigrams cannot see across "the", so where every content word is replaced, those of a run
// are replaced together, by a run with the same function words and kinds. That keeps verbs with
// their own objects.

// maxRun is the most words in a run. Longer ones seldom recur, and would be copying.
const maxRun = 5

type runClass struct {
	members  [][]*node
	weights  []float64
	wordings wordset.Set
	hasRules bool
}

// runsFrom yields the key and the length of each run that starts parts, shortest first.
func runsFrom(parts []*node) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		name := "run"
		for i, part := range parts[:min(len(parts), maxRun)] {
			switch {
			case !part.isLeaf() || !part.isWord() || part.clitic || i > 0 && part.capital, i == 0 && part.kind() == "":
				return
			case part.kind() == "":
				name = key(name, state(part.written()))
			default:
				if name = key(name, part.kind()); i > 0 && !part.after().isNoun() && !part.after().is("JJ", "POS") && !yield(name, i+1) {
					return
				}
			}
		}
	}
}

func (c *compiler) enrolRuns(source Source) {
	for _, s := range source.Text.sentences {
		for i := range s.leaves {
			for name, length := range runsFrom(s.leaves[i:]) {
				if c.runs[name] == nil {
					c.runs[name] = &runClass{wordings: wordset.Set{}}
				}
				class, run := c.runs[name], join(s.leaves[i:i+length])
				class.members, class.weights = append(class.members, run.leaves()), append(class.weights, source.Weight)
				if len(class.wordings) < minClass {
					class.wordings[run.wording()] = true
				}
			}
		}
	}
}

// longestRun returns the nonterminal for the longest run that starts parts and can be replaced,
// and its length, which is 0 if there is none.
func (s *splicer) longestRun(parts []*node) (name string, length int) {
	if !s.AnyWords {
		return "", 0
	}
	for run, n := range runsFrom(parts) {
		if class := s.runs[run]; class != nil && (len(class.wordings) > 1 || s.borrowed) {
			name, length = run, n
		}
	}
	if class := s.runs[name]; class != nil && !class.hasRules {
		class.hasRules = true
		for i, member := range class.members {
			rule := grammar.Rule{Left: name, Weight: class.weights[i]}
			for _, leaf := range member {
				rule.Right = append(rule.Right, grammar.Word(s.fixed(leaf)))
			}
			s.shared = append(s.shared, rule)
		}
	}
	return name, length
}
