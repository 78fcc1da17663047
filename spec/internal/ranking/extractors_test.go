package ranking

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/phraseloom/phraseloom/grammar/tree"
)

// A sentence is a parse with one letter for the class of each word.
type sentence struct {
	tree    *tree.Tree
	leaves  []*tree.Tree
	classes string // Noun, adJective, linking Verb, adveRb, Conjunction or comma, or "."
}

var (
	linkingVerbs = strings.Fields("is are was were be been 's 're seems seem seemed looks look looked feels feel felt")
	negators     = strings.Fields("not n't never hardly neither nor")
)

func newSentence(t *tree.Tree) sentence {
	s := sentence{tree: t, leaves: t.Leaves()}
	for _, leaf := range s.leaves {
		switch tag := leaf.Label; {
		case strings.HasPrefix(tag, "NN"), strings.HasPrefix(tag, "JJ"), strings.HasPrefix(tag, "RB"):
			s.classes += tag[:1]
		case strings.HasPrefix(tag, "VB") && slices.Contains(linkingVerbs, strings.ToLower(leaf.Word)):
			s.classes += "V"
		case tag == "CC", tag == ",":
			s.classes += "C"
		default:
			s.classes += "."
		}
	}
	return s
}

func (s sentence) words(start, end int) string {
	return strings.Join(tree.Phrase("", s.leaves[start:end]...).Words(), " ")
}

// A link joins the adjective at one index to the nouns from start up to end.
type link struct {
	start, end, adjective int
	negated               bool
}

// link joins an adjective to the run of nouns around the given one.
func (s sentence) link(noun, adjective int) link {
	start := len(strings.TrimRight(s.classes[:noun], "N"))
	return link{start: start, end: len(s.classes) - len(strings.TrimLeft(s.classes[noun:], "N")), adjective: adjective}
}

// An extractor knows no features or adjectives beforehand. A careful one also handles negation and
// coordination.
type extractor struct {
	name    string
	method  func(s sentence, careful bool) []link
	careful bool
}

var extractors = []extractor{
	{"nearest adjective", nearest, false},
	{"nearest adjective, careful", nearest, true},
	{"tag patterns", patterns, false},
	{"tag patterns, careful", patterns, true},
	{"parse", parsed, false},
	{"parse, careful", parsed, true},
}

func (e extractor) extract(s sentence) (links []link) {
	for _, l := range e.method(s, e.careful) {
		l.negated = e.careful && s.negated(l.adjective)
		if !slices.Contains(links, l) {
			links = append(links, l)
		}
	}
	return links
}

// negated looks for a negator in the three words before an adjective, but not past a conjunction.
func (s sentence) negated(adjective int) bool {
	for i := adjective - 1; i >= max(adjective-3, 0); i-- {
		if slices.Contains(negators, strings.ToLower(s.leaves[i].Word)) {
			return !strings.EqualFold(s.leaves[i+1].Word, "only")
		}
		if s.classes[i] == 'C' {
			break
		}
	}
	return false
}

var (
	nounRun          = regexp.MustCompile(`N+`)
	joinedAdjectives = regexp.MustCompile(`J(?:C+R*J)*`)
)

// nearest gives every noun the closest adjective of its sentence.
func nearest(s sentence, careful bool) (links []link) {
	for _, noun := range nounRun.FindAllStringIndex(s.classes, -1) {
		adjective, after := strings.LastIndex(s.classes[:noun[0]], "J"), strings.Index(s.classes[noun[1]:], "J")
		if after >= 0 && (adjective < 0 || after+1 < noun[0]-adjective) {
			adjective = noun[1] + after
		}
		for _, group := range joinedAdjectives.FindAllStringIndex(s.classes, -1) {
			for i := group[0]; i < group[1] && group[0] <= adjective && adjective < group[1]; i++ {
				if i == adjective || careful && s.classes[i] == 'J' {
					links = append(links, s.link(noun[0], i))
				}
			}
		}
	}
	return links
}

var tagPatterns = map[bool][]*regexp.Regexp{
	false: {regexp.MustCompile(`JN+`), regexp.MustCompile(`N+R*VR*J`)},
	true:  {regexp.MustCompile(`J(?:C*J)*N+`), regexp.MustCompile(`N+(?:CN+)*R*VR*J(?:C+R*J)*`)},
}

// patterns finds "small room" and "room was very small", and links each noun of a match to each
// adjective.
func patterns(s sentence, careful bool) (links []link) {
	for _, pattern := range tagPatterns[careful] {
		for _, match := range pattern.FindAllStringIndex(s.classes, -1) {
			for noun := match[0]; noun < match[1]; noun++ {
				for adjective := match[0]; adjective < match[1]; adjective++ {
					if s.classes[noun] == 'N' && s.classes[adjective] == 'J' {
						links = append(links, s.link(noun, adjective))
					}
				}
			}
		}
	}
	return links
}

// parsed reads modifiers, predicates and object complements off the tree.
func parsed(s sentence, careful bool) (links []link) {
	join := func(nouns, adjectives *tree.Tree) {
		for _, noun := range s.heads(nouns, 'N', careful) {
			for _, adjective := range s.heads(adjectives, 'J', careful) {
				links = append(links, s.link(noun, adjective))
			}
		}
	}
	for _, clause := range s.tree.Clauses() {
		if clause.Object != nil {
			join(clause.Object, clause.Predicate)
		} else {
			join(clause.Subject, clause.Predicate)
		}
	}
	for phrase := range s.tree.All() {
		if phrase.Label != "NP" {
			continue
		}
		head := phrase.Children[phrase.Head()]
		for _, child := range phrase.Children {
			join(head, child)
			if child.Label == "SBAR" && child.Children[0].Label == "WHNP" {
				if clauses := child.Clauses(); len(clauses) > 0 {
					join(head, clauses[0].Predicate)
				}
			}
		}
	}
	return links
}

// heads returns the index of a phrase's head word if that is of the class, and with coordination
// those of its conjuncts.
func (s sentence) heads(phrase *tree.Tree, class byte, coordination bool) (indices []int) {
	switch {
	case phrase == nil:
		return nil
	case phrase.IsLeaf():
		if i := slices.Index(s.leaves, phrase); s.classes[i] == class {
			return []int{i}
		}
		return nil
	case coordination && slices.ContainsFunc(phrase.Children, func(t *tree.Tree) bool { return t.Label == "CC" }):
		for _, child := range phrase.Children {
			indices = append(indices, s.heads(child, class, true)...)
		}
		return indices
	}
	return s.heads(phrase.Children[phrase.Head()], class, coordination)
}

func TestExtractorsDifferAsNamed(t *testing.T) {
	for parse, want := range map[string][6]string{
		"(S (NP (NN battery) (NN life)) (VP (VBZ is) (RB not) (ADJP (JJ long))))": {
			"battery life long", "battery life not long", "battery life long", "battery life not long", "battery life long", "battery life not long",
		},
		"(S (NP (NNS rooms)) (VP (VBD were) (ADJP (JJ small) (CC but) (JJ clean))))": {
			"rooms small", "rooms small, rooms clean", "rooms small", "rooms small, rooms clean", "rooms small", "rooms small, rooms clean",
		},
		"(S (NP (NP (NNS rooms)) (PP (IN in) (NP (NNP May)))) (VP (VBD were) (ADJP (JJ cold))))": {
			"rooms cold, May cold", "rooms cold, May cold", "May cold", "May cold", "rooms cold", "rooms cold",
		},
		"(S (NP (PRP We)) (VP (VBD found) (S (NP (DT the) (NN room)) (ADJP (JJ small)))))": {
			"room small", "room small", "", "", "room small", "room small",
		},
		"(NP (NP (DT a) (JJ big) (NN bed)) (SBAR (WHNP (WDT which)) (S (VP (VBD was) (ADJP (JJ hard))))))": {
			"bed big", "bed big", "bed big", "bed big", "bed hard, bed big", "bed hard, bed big",
		},
	} {
		root, err := tree.Parse(parse)
		if err != nil {
			t.Fatal(err)
		}
		s := newSentence(root)
		var got [6]string
		for i, e := range extractors {
			var found []string
			for _, l := range e.extract(s) {
				found = append(found, s.words(l.start, l.end)+map[bool]string{true: " not ", false: " "}[l.negated]+s.leaves[l.adjective].Word)
			}
			got[i] = strings.Join(found, ", ")
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s\n%s", parse, diff)
		}
	}
}
