package syntax

import (
	"strings"
)

// isPlain reports whether a clause has only scene-setting before its subject, and nothing but its
// verb phrase after. Anything else may have been moved out of the verb phrase.
func (n *Node) isPlain() bool {
	vp, subject := n.Child("VP"), n.subject()
	if vp == nil || subject != nil && (!subject.Is("NP") || len(subject.Children) > 1 && subject.Children[1].Is("NP")) {
		return false
	}
	for _, k := range n.Children {
		switch {
		case k == vp, k == subject, k.isMark():
		case k.Start > vp.Start:
			return false
		case k.Is("CC", "ADVP", "RB", "INTJ"):
			if first := k.first().Word; pointers.Has(first) && first != "so" || first == "however" && k.End > k.Start+1 {
				return false
			}
		case subject != nil && k.Start > subject.Start:
			return false
		case k.After().Word == "," && (k.Is("S") && k.first().Is("VBG", "VBN", "TO") || k.Is("PP") && k.Head.Word != "of" && k.Head.Word != "to"):
			// The comma shows that it was not moved.
		case k.Is("PP"):
			if !settingPrepositions.Has(k.first().Word) || pointers.Has(k.final().Word) {
				return false
			}
		case !k.Is("SBAR") || !subordinators.Has(k.first().Word):
			return false
		}
	}
	return true
}

// A setting is how a clause hangs in its sentence. The zero value is for a clause that may have a
// gap which something outside fills, as "she bought" has in "the hat she bought".
type setting struct {
	link string // mainClause, relativeClause, or the word that introduces the clause

	// For a clause without tense.
	governor                          string
	afterPassive, afterObject, setOff bool
}

const mainClause, relativeClause = "(main)", "(relative)"

func (s setting) isKnown() bool     { return s != setting{} }
func (s setting) standsAlone() bool { return s.link == mainClause || factives.Has(s.link) }

func (n *Node) setting() setting {
	p := n.Parent
	switch {
	case p == nil, n.Before().Is("``") && n.subject() != nil:
		return setting{link: mainClause}
	case p.Is("S") && p.Child("VP") == nil:
		return p.setting()
	case p.Is("SBAR"):
		return setting{link: n.subordinator()}
	case n.subject() != nil || n.IsFinite():
	case p.Is("VP") && p.verb() != nil && p.isComplete():
		return setting{governor: p.verb().Lemma, afterPassive: p.isPassive(), afterObject: p.Child("NP") != nil, setOff: n.Before().isMark()}
	case p.Is("PP") && p.Parent != nil && n.Head.Is("VBG"):
		return setting{link: p.Head.Word, governor: p.Parent.Head.Lemma}
	case p.Is("ADJP") && willing.Has(p.Head.Word):
		return setting{governor: p.Head.Word}
	}
	return setting{}
}

// subordinator returns the link of a clause in an SBAR, or "".
func (n *Node) subordinator() string {
	sbar := n.Parent
	opener, host := sbar.Children[0], sbar.Parent
	switch {
	case host == nil || len(sbar.Children) > 2:
		return ""
	case opener.Is("WHNP") && n.subject() == nil && host.Is("NP") && n.IsFinite() && opener.End == opener.Start+1:
		return relativeClause
	case n.subject() == nil || !n.IsFinite():
		return ""
	case opener != n && opener.End == opener.Start+1 && subordinators.Has(opener.Head.Word):
		return opener.Head.Word
	case opener != n && opener.Word != "that", !reporters.Has(host.Head.Lemma):
		return ""
	case host.Is("VP") && host.isComplete(), host.Is("ADJP") && host.Parent.Is("VP") && host.Parent.isComplete():
		return "that"
	}
	return ""
}

// isComplete reports whether nothing has been moved out of a verb phrase.
func (n *Node) isComplete() bool {
	clause := n.clause()
	switch {
	case clause == nil, n.Parent.Is("VP") && n.Parent.verb() != nil && n.Parent.Child("NP") != nil && n.Parent.Child("NP").Start < n.Start:
		return false
	case clause.Is("SQ"):
		return clause.Parent == nil && clause.subject() != nil && !strings.HasPrefix(clause.first().Category, "W")
	}
	return clause.isPlain() && clause.setting().isKnown()
}

// frame lists what follows a verb or an adjective in its phrase, up to the first comma: its
// objects, particle, prepositions and kinds of clause.
func (n *Node) frame() string {
	var parts []string
	for _, k := range n.Rest() {
		switch {
		case k.isMark() || k.Is("CC"):
			return strings.Join(parts, " ")
		case k.Is("PP", "PRT"):
			parts = append(parts, k.Head.Word)
		case k.Is("SBAR") && subordinators.Has(k.first().Word), k.Is("NP") && k.adverbial:
		case k.Is("SBAR") && k.Children[0].Is("S"):
			parts = append(parts, "that")
		case k.Is("SBAR"):
			parts = append(parts, k.first().Word)
		case k.Is("S") && k.subject() != nil:
			parts = append(parts, "NP+"+k.Head.Category)
		case k.Is("S"):
			parts = append(parts, k.Head.Category)
		case k.Is("ADVP", "RB"):
			if !strings.HasSuffix(k.Head.Word, "ly") {
				parts = append(parts, k.Head.Word)
			}
		default:
			parts = append(parts, k.Category)
		}
	}
	return strings.Join(parts, " ")
}
