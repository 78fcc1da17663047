package spec

import (
	"fmt"
	"strings"
)

// A spelling is a name or one of its synonyms, folded, with its path in the spec.
type spelling struct{ text, path string }

func spellings(path, key, name string, synonyms []string) []spelling {
	all := []spelling{{fold(name), path + "." + key}}
	for i, synonym := range synonyms {
		all = append(all, spelling{fold(synonym), item(path+".synonyms", i)})
	}
	return all
}

// ambiguity returns the first place where an otherwise valid spec lets one text have two labellings.
func (s *Spec) ambiguity() *fault {
	var nouns []spelling
	owners := map[string]int{} // the feature of each noun, in either number
	attributes := make([]map[string]bool, len(s.Features))
	for i, f := range s.Features {
		path := item("features", i)
		if fault := ambiguousWord(path, f); fault != nil {
			return fault
		}
		for _, noun := range spellings(path, "name", f.Name, f.Synonyms) {
			nouns = append(nouns, noun)
			for _, form := range regularNumbers(noun.text) {
				if _, taken := owners[form]; !taken || form == noun.text {
					owners[form] = i
				}
			}
		}
		attributes[i] = map[string]bool{}
		for _, a := range f.Adjectives {
			for _, word := range spellings("", "", a.Word, a.Synonyms) {
				attributes[i][word.text] = a.As == ""
			}
		}
	}
	for _, noun := range nouns {
		for rest, more := noun.text, true; more; rest, more = cutDegree(rest) {
			for at, r := range rest {
				if r != ' ' {
					continue
				}
				word, head := rest[:at], rest[at+1:]
				if i, ok := owners[head]; ok && attributes[i][word] {
					return &fault{noun.path, fmt.Sprintf("%q also reads as the feature %q with its adjective %q, so one text would have "+
						"two labellings; rename it, or take %[3]q from the adjectives of %[2]q", noun.text, s.Features[i].Name, word)}
				}
			}
		}
	}
	return nil
}

// regularNumbers returns a noun and what it would be in the other number if it were regular. A
// form that is no word matches nothing.
func regularNumbers(noun string) []string {
	forms := []string{noun}
	for _, ending := range [][2]string{{"", "s"}, {"", "es"}, {"y", "ies"}} {
		if stem, ok := strings.CutSuffix(noun, ending[0]); ok {
			forms = append(forms, stem+ending[1])
		}
		if stem, ok := strings.CutSuffix(noun, ending[1]); ok {
			forms = append(forms, stem+ending[0])
		}
	}
	return forms
}

// ambiguousWord finds an opinion word that a writer could also make of another of the feature's, by
// negating or grading it, or that it would negate twice.
func ambiguousWord(path string, f Feature) *fault {
	words := make([][]spelling, len(f.Adjectives))
	owners := map[string]int{}
	for i, a := range f.Adjectives {
		words[i] = spellings(item(path+".adjectives", i), "word", a.Word, a.Synonyms)
		for _, word := range words[i] {
			owners[word.text] = i
		}
	}
	for i, a := range f.Adjectives {
		for _, word := range words[i] {
			rest, negative := cutNegation(word.text)
			cut := cutDegree
			if negative {
				cut = cutModifier
			}
			for more := true; more; rest, more = cut(rest) {
				switch owner, ok := owners[rest]; {
				case ok && negative:
					return &fault{word.path, fmt.Sprintf(`%q is %q negated, so one text would have two labellings; `+
						`remove it, and give %q a "negated" share`, word.text, rest, f.Adjectives[owner].Word)}
				case ok && owner != i:
					return &fault{word.path, fmt.Sprintf("%q is %q with a degree word, so one text would have two labellings; "+
						"keep one of them, with the sum of their probabilities", word.text, rest)}
				}
			}
			if negative && a.Negated > 0 {
				return &fault{word.path, fmt.Sprintf(`%q starts with a negator, so it cannot be negated; `+
					`write it without the negator, or remove "negated"`, word.text)}
			}
		}
	}
	return nil
}
