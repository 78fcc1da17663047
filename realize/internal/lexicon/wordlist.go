package lexicon

import (
	"iter"
	"strings"
)

// A Wordlist is a file of word lists, by section. A section opens with a line "[name]" and holds
// items separated by white space. An underscore in an item stands for a space, and a line that
// starts with "#" is a comment.
type Wordlist map[string][]string

// ParseWordlist splits text into its sections.
func ParseWordlist(text string) Wordlist {
	list, section := Wordlist{}, ""
	for line := range strings.Lines(text) {
		switch line[0] {
		case '#':
		case '[':
			section = strings.Trim(line, "[]\r\n")
		default:
			list[section] = append(list[section], line)
		}
	}
	return list
}

// Items yields the items of a section.
func (w Wordlist) Items(section string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, line := range w[section] {
			for item := range strings.FieldsSeq(line) {
				if !yield(strings.ReplaceAll(item, "_", " ")) {
					return
				}
			}
		}
	}
}

// Set returns the items of a section as a set.
func (w Wordlist) Set(section string) map[string]bool {
	set := map[string]bool{}
	for item := range w.Items(section) {
		set[item] = true
	}
	return set
}

// irregulars yields the rows of the section "irregular": a lemma, and two forms with their variants.
func (w Wordlist) irregulars() iter.Seq2[string, [2][]string] {
	return func(yield func(string, [2][]string) bool) {
		for _, line := range w["irregular"] {
			f := strings.Fields(line)
			if len(f) == 3 && !yield(f[0], [2][]string{strings.Split(f[1], "/"), strings.Split(f[2], "/")}) {
				return
			}
		}
	}
}

// affixes holds word starts or word endings, of two letters or more, by their outermost letter.
type affixes[T any] struct {
	lists [32][]affix[T] // longest first
	inner [32]uint32     // the set of letters that come next
}

type affix[T any] struct {
	text  string
	value T
}

func (a *affixes[T]) add(outer, inner byte, text string, value T) {
	list := append(a.lists[outer%32], affix[T]{text, value})
	for i := len(list) - 1; i > 0 && len(list[i-1].text) < len(text); i-- {
		list[i-1], list[i] = list[i], list[i-1]
	}
	a.lists[outer%32] = list
	a.inner[outer%32] |= 1 << (inner % 32)
}

// candidates returns the affixes that a word with the given two outermost letters may have.
func (a *affixes[T]) candidates(outer, inner byte) []affix[T] {
	if a.inner[outer%32]&(1<<(inner%32)) == 0 {
		return nil
	}
	return a.lists[outer%32]
}

func (a *affixes[T]) addEnding(text string, value T) {
	a.add(text[len(text)-1], text[len(text)-2], text, value)
}

// ending returns the longest ending of word, or nil.
func (a *affixes[T]) ending(word string) *affix[T] {
	if len(word) < 2 {
		return nil
	}
	list := a.candidates(word[len(word)-1], word[len(word)-2])
	for i := range list {
		if at := len(word) - len(list[i].text); at >= 0 && word[at] == list[i].text[0] && word[at:] == list[i].text {
			return &list[i]
		}
	}
	return nil
}
