package cut

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/syntax"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/trait"
)

// maxDegree is the most words that give one degree: "a little bit".
const maxDegree = 3

// degreeStart returns the first of the words of degree before a claim's word, or that word if there are none.
func (s *sentence) degreeStart(c *claim) int {
	for start := max(c.core.start-maxDegree, c.negator+1); start < c.core.start; start++ {
		words := s.words(span{start, c.core.start})
		isAdverb := start+1 == c.core.start && s.leaves[start].Is("RB") && strings.HasSuffix(words, "ly") && !plainWords.Has(words)
		if frequencies.Has(words) {
			continue
		}
		if isAdverb || degreeWords.Has(words) && words != "this" && words != "as" || softeners.Has(words) || excesses.Has(words) || negatedDegrees.Has(words) {
			if c.attributive && s.leaves[start].Is("DT") {
				continue // the article of "a little noisy room"
			}
			return start
		}
	}
	return c.core.start
}

func (s *sentence) words(leaves span) string {
	words := make([]string, 0, leaves.end-leaves.start)
	for _, leaf := range s.leaves[leaves.start:leaves.end] {
		words = append(words, leaf.Word)
	}
	return strings.Join(words, " ")
}

// addDegree adds the words of degree that start at a leaf, if any do, and returns the index after
// them, or else 0. The common ones are left for the chain to choose.
func (d *draft) addDegree(leaf *syntax.Node) int {
	i := slices.IndexFunc(d.claims, func(c *claim) bool { return c.core.start > leaf.Start && d.degreeStart(c) == leaf.Start })
	if i < 0 {
		return 0
	}
	c := d.claims[i]
	words, grade, negated := d.spell(span{leaf.Start, c.core.start}), trait.Grade(c.Lemma), c.negator >= 0
	isCommon := grade == trait.Gradable && (gradableDegrees.Has(words) && !negated || negatedDegrees.Has(words) && negated) ||
		grade == trait.Extreme && extremeDegrees.Has(words) && !negated
	isComplaint := grade == trait.Gradable && !negated && c.polarity == spec.Negative
	switch {
	case words == "" || d.isStatementFrame() || !d.Example && comparing.Has(words) && !isCommon:
		d.refused = true
	case c.tag == "JJ" && isCommon:
		label := strings.Join([]string{"RB^degree", string(grade), string(d.degreeSign(i)), d.place(c)}, "^")
		d.need(grade.Of(trait.Opinion, i, true))
		d.addMember(label, words, [2]string{leaf.Before().Word, c.Lemma})
		return c.core.start
	case c.tag == "JJ" && isComplaint && excesses.Has(words) && english.Polarity(c.Lemma) == 0:
		d.need(trait.Dependent.Of(trait.Opinion, i, true))
		fallthrough
	case c.tag == "JJ" && (isComplaint && softeners.Has(words) || d.Example && grade != ""):
		d.need(grade.Of(trait.Opinion, i, true))
		d.degreeSign(i)
	default:
		d.wordBound, d.graded = true, true
	}
	d.markArticle()
	d.children = append(d.children, tree.Leaf(otherTag, words))
	return c.core.start
}

// degreeSign makes the draft need its i-th claim's polarity, and returns that. A complaint and praise
// take different words of degree.
func (d *draft) degreeSign(i int) trait.Trait {
	sign := trait.Sign(d.claims[i].polarity)
	if d.Example && sign == trait.Unsigned {
		return ""
	}
	d.need(sign.Of(trait.Opinion, i, true))
	return sign
}

func (d *draft) place(c *claim) string {
	switch {
	case c.negator >= 0:
		return "negated"
	case c.attributive:
		return "attributive"
	}
	return "predicative"
}

// addInterchangeable leaves a word such as "June" for the chain to choose, and reports whether it is one.
func (d *draft) addInterchangeable(leaf *syntax.Node, word string) bool {
	class := interchangeable.Head(word)
	if next := leaf.After(); next.Is("NNS") && timeNouns.Has(next.Lemma) {
		class = smallNumbers.Head(word)
	}
	if class == "" {
		return false
	}
	d.addMember(otherTag+"^like "+class, word, [2]string{d.Screen.Spelling(leaf.Before()), d.Screen.Spelling(leaf.After())})
	return true
}

// addMember adds an open place for a class of words, and counts one of them between its neighbours.
func (d *draft) addMember(label, word string, neighbours [2]string) {
	d.addOpen(label)
	d.Add(tree.Leaf(label, word), d.Weight)
	if !d.Screen.Knows(english.Fold(neighbours[0])) {
		neighbours[0] = ""
	}
	d.Contexts[[3]string{neighbours[0], word, neighbours[1]}] += d.Weight
}
