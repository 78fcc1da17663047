package migrate

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/realize/morph"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/inventory"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/trait"
)

const (
	one          = trait.Shape("1")
	tellerLabel  = "X^teller"
	settingLabel = "X^setting^"
)

// A variant is one way to read the slots that vary with a review.
type variant struct {
	past, we, plural bool
	construction     spec.Construction
}

// convert adds the fragments of an entry.
func (m migration) convert(e entry) {
	binding := strings.Split(e.binding, "/") // a noun, its number and an adjective
	needsNoun := func(noun string, plural bool) *tree.Tree {
		if plural {
			noun = morph.Inflect(noun, "NNS")
		}
		return trait.Noun(noun).Leaf(trait.Feature, 0, true)
	}
	switch e.kind {
	case "predicative", "attributive", "relative", "complement":
		if len(binding) < 2 || !m.screen.AdmitsNoun(binding[0]) || !m.screen.Admits(binding[2:]) {
			return
		}
		v := variant{plural: binding[1] == "plural", construction: spec.Construction(e.kind)}
		conditions := []*tree.Tree{needsNoun(binding[0], v.plural), trait.Common.Leaf(trait.Feature, 0, true), trait.Negated.Leaf(trait.Opinion, 0, false)}
		for _, adjective := range binding[2:] {
			conditions = append(conditions, trait.Word(adjective, "").Leaf(trait.Opinion, 0, true))
		}
		for _, v.past = range []bool{true, false} {
			m.add(one.Statement(trait.Clause), e.frame, e.weight, v, append(conditions, trait.Past.Leaf(trait.Setting, 0, v.past))...)
		}
	case "form":
		if m.screen.AdmitsNoun(e.binding) {
			m.add(trait.NounPhrase, e.frame, e.weight, variant{}, needsNoun(e.binding, strings.Contains(e.frame, "{Ns}")), trait.Common.Leaf(trait.Feature, 0, true))
		}
	case "degree":
		if e.binding != "" && m.screen.Admits([]string{e.binding}) && !strings.Contains(e.frame, "too") { // which needs a polarity
			m.add(one.Adjectives(trait.Quality, false, spec.Predicative), e.frame+" {word}", e.weight, variant{}, trait.Word(e.binding, "").Leaf(trait.Opinion, 0, true),
				trait.Form("JJ").Leaf(trait.Opinion, 0, true), trait.Negated.Leaf(trait.Opinion, 0, false), trait.Negative.Leaf(trait.Opinion, 0, strings.HasPrefix(e.frame, "a ")))
		}
	case "story":
		m.add(trait.Scene, "{teller} "+e.frame+" .", e.weight, variant{past: true})
	case "teller":
		m.add(tellerLabel, e.frame, e.weight, variant{})
	case "setting":
		m.add(settingLabel+e.binding, e.frame, e.weight, variant{past: true})
	}
}

// add adds a frame for a writer who says "I" and for one who says "we", if it suits them.
func (m migration) add(label, frame string, weight float64, v variant, conditions ...*tree.Tree) {
	tokens := strings.Fields(frame)
	words := slices.DeleteFunc(slices.Clone(tokens), func(token string) bool { return strings.HasPrefix(token, "{") })
	if !m.screen.Admits(words) || len(tokens) > inventory.MaxParts/4 {
		return
	}
	isWe := slices.Contains(words, "our") || label == tellerLabel && len(tokens) > 1
	isI := !isWe && (slices.Contains(words, "my") || slices.Contains(words, "myself"))
	for _, v.we = range []bool{false, true} {
		fragment, ok := v.fragment(label, tokens)
		if ok && (v.we && !isI || !v.we && !isWe) && trait.Fits(fragment) {
			fragment.Children = slices.Concat(fragment.Children, conditions, []*tree.Tree{trait.We.Leaf(trait.Setting, 0, v.we)})
			m.Add(fragment, weight)
		}
	}
}

// fragment returns false if a slot is of no known kind, or does not suit the variant.
func (v variant) fragment(label string, tokens []string) (*tree.Tree, bool) {
	fragment := tree.Phrase(label)
	add := func(children ...*tree.Tree) { fragment.Children = append(fragment.Children, children...) }
	pick := func(second bool, a, b string) string { return map[bool]string{false: a, true: b}[second] }
	for _, token := range tokens {
		slot, argument, _ := strings.Cut(strings.Trim(token, "{}"), ":")
		switch {
		case token == ".":
			add(tree.Leaf(".", "."))
		case !strings.HasPrefix(token, "{"):
			add(word(token))
		case token == "{F}":
			add(tree.Phrase(trait.NounPhrase))
		case token == "{N}", token == "{Ns}":
			add(tree.Leaf(trait.FeatureSlot, grammar.Slot(trait.Feature)))
		case token == "{A}":
			add(tree.Phrase(one.Adjectives(trait.Quality, false, v.construction)))
		case token == "{word}":
			add(tree.Leaf(trait.Slot("JJ", spec.Predicative), grammar.Slot(trait.Opinion)))
		case token == "{aAF}":
			add(tree.Phrase(one.Statement(trait.Indefinite)))
		case token == "{AF}":
			add(tree.Phrase(one.Statement(trait.Definite)))
		case token == "{P}":
			add(word("this"), word(trait.ProductWord))
		case token == "{it}":
			add(word(pick(label == trait.Scene, "it", "this")))
		case token == "{teller}":
			add(tree.Phrase(tellerLabel))
		case writerSlots[slot] != [2]string{}:
			add(word(pick(v.we, writerSlots[slot][0], writerSlots[slot][1])))
		case (slot == "F" || slot == "P") && argument != "":
			add(word(trait.Verb(argument, v.past, slot == "F" && v.plural)))
		case slot == "" && argument != "":
			add(tree.Phrase(settingLabel + argument))
		case slot != "only" || (argument == "past") != v.past:
			return nil, false
		}
	}
	return fragment, len(fragment.Children) > 0
}

var writerSlots = map[string][2]string{"I": {"I", "we"}, "me": {"me", "us"}, "my": {"my", "our"}, "am": {"am", "are"}, "was": {"was", "were"}}

func word(text string) *tree.Tree { return tree.Leaf("X", text) }
