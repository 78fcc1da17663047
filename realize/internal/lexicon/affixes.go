package lexicon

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
