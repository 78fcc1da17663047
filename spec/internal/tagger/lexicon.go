package tagger

// A Lexicon puts words in classes, such as "food" or "a little negative", so that what is learned of
// one word carries over to others. It holds only hashes. Make one with make.
type Lexicon map[key][]key

// Add puts a lower-case lemma in a class. Its word class is the first letter of its tags, or "" for
// the classes that it has under any tag for which it has none.
func (l Lexicon) Add(lemma, wordClass, class string) {
	entry := newKey(wordClass, lemma)
	l[entry] = append(l[entry], newKey("class", class))
}

func (l Lexicon) classes(w *word) []key {
	for _, entry := range [...]key{newKey(w.wordClass(), w.lemma), newKey("J", w.folded), newKey("N", w.lemma), newKey("V", w.lemma)} {
		if classes, ok := l[entry]; ok {
			return classes
		}
	}
	return nil
}
