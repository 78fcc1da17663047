package realize

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/phraseloom/phraseloom/realize/internal/lexicon"
)

// A Style holds the choices that apply to a whole text. The zero value writes formal American English.
type Style struct {
	Contract      bool     // write "won't" and "I'm" where English allows it
	NoSerialComma bool     // write "A, B and C"
	Lexicon       *Lexicon // the caller's own words
}

// Sentence realizes a phrase in the zero [Style], with a capital and an end mark.
func Sentence(p Phrase) (string, error) { return Style{}.Sentence(p) }

// Fragment realizes a phrase in the zero [Style], with no capital and no end mark.
func Fragment(p Phrase) (string, error) { return Style{}.Fragment(p) }

// Sentence realizes a phrase with a capital and an end mark. The error names the first
// contradiction in the phrase, such as a passive with no object.
func (s Style) Sentence(p Phrase) (string, error) {
	w := newWriter(s)
	w.capitalDue, w.endMark = true, '.'
	w.clauses(p, mainClause)
	w.commaDue = false
	w.punctuate(w.endMark)
	return w.finish()
}

// Fragment is like [Style.Sentence], but adds no capital and no end mark.
func (s Style) Fragment(p Phrase) (string, error) {
	w := newWriter(s)
	w.clauses(p, mainClause)
	return w.finish()
}

// A writer holds the text of one realization, and what is owed to the next word.
type writer struct {
	vocabulary
	style Style
	text  []byte
	err   error
	punctuation

	subject    Phrase // what Self refers to
	antecedent antecedent
}

type punctuation struct {
	commaDue   bool // a comma comes first, unless the sentence ends
	capitalDue bool
	glued      bool // no space comes first
	articleEnd int  // where an "a" ends that may yet become "an", or 0
	openQuotes int
	quotesEnd  int  // where the last run of closing quotation marks ends
	quotesRun  int  // its length
	endMark    byte // of the sentence being written
}

var writers = sync.Pool{New: func() any { return &writer{vocabulary: newVocabulary(nil)} }}

func newWriter(s Style) *writer {
	w := writers.Get().(*writer)
	if w.style != s {
		w.own, w.style = s.Lexicon, s
	}
	w.text = w.text[:0]
	w.punctuation = punctuation{glued: true}
	return w
}

func (w *writer) finish() (string, error) {
	if w.err != nil {
		return "", w.err // w may have stopped halfway, so it is not reused
	}
	text := string(w.text)
	writers.Put(w)
	return text, nil
}

// fail records the first error. Writing goes on, and its text is thrown away.
func (w *writer) fail(format string, args ...any) {
	if w.err == nil {
		w.err = fmt.Errorf(format, args...)
	}
}

// phrase writes any phrase. A call through the interface would force every caller's clause onto
// the heap, which costs a tenth of the time of a sentence.
func (w *writer) phrase(p Phrase, at place) {
	if n, ok := p.(NounPhrase); ok { // by far the commonest, and so spared the switch's jump table
		w.noun(&n, at)
		return
	}
	switch p := p.(type) {
	case Modifier:
		p.write(w, at)
	case Coordination:
		p.write(w, at)
	case Clause:
		p.write(w, at)
	case Text:
		p.write(w, at)
	case date:
		p.write(w, at)
	case prepositional:
		p.write(w, at)
	case sharedSubject:
		p.write(w, at)
	case sharedObject:
		p.write(w, at)
	default:
		w.fail("a phrase is nil, or a pointer to one")
	}
}

func (w *writer) word(text string) {
	if !w.commaDue && !w.capitalDue && !w.glued && w.articleEnd == 0 && isTrimmed(text) {
		w.text = append(w.text, ' ')
		w.put(text)
		return
	}
	text = w.begin(text)
	w.put(text)
	if w.capitalDue {
		w.capitalize(len(w.text) - len(text))
	}
}

// put appends text. Unlike append, it stores no pointer unless the buffer grows, and so spares
// each word the garbage collector's write barrier.
func (w *writer) put(text string) {
	if n := len(w.text); n+len(text) <= cap(w.text) {
		w.text = w.text[:n+len(text)]
		copy(w.text[n:], text)
	} else {
		w.text = append(w.text, text...)
	}
}

// inflected writes a form of a word. A waiting article is chosen for the lemma.
func (w *writer) inflected(lemma string, form lexicon.Form) {
	if form == lexicon.Base {
		w.word(lemma)
		return
	}
	lemma = w.begin(lemma)
	start := len(w.text)
	w.text = w.appendForm(w.text, lemma, form)
	if w.capitalDue {
		w.capitalize(start)
	}
}

// begin settles what is owed before a word, and returns the word without space around it.
func (w *writer) begin(word string) string {
	if !isTrimmed(word) {
		if word = strings.TrimSpace(word); word == "" {
			w.fail("a word is missing after %q", w.text)
		}
	}
	if w.articleEnd != 0 {
		if w.takesAn(word) {
			w.text = slices.Insert(w.text, w.articleEnd, 'n')
		}
		w.articleEnd = 0
	}
	w.space()
	return word
}

func isTrimmed(word string) bool { return word != "" && word[0] > ' ' && word[len(word)-1] > ' ' }

func (w *writer) space() {
	if w.commaDue {
		w.punctuate(',')
		w.commaDue = false
	}
	if !w.glued {
		w.text = append(w.text, ' ')
	}
	w.glued = false
}

// capitalize gives a capital to the text from start, after any opening marks.
func (w *writer) capitalize(start int) {
	w.capitalDue = false
	for start < len(w.text) && (w.text[start] == '"' || w.text[start] == '(') {
		start++
	}
	switch letter, capital := initialCapital(w.text[start:]); {
	case letter == capital:
	case letter < utf8.RuneSelf:
		w.text[start] = byte(capital)
	default:
		w.text = slices.Replace(w.text, start, start+utf8.RuneLen(letter), []byte(string(capital))...)
	}
}

// the writes "the". As a constant, the commonest word needs no call to copy it or to find its capital.
func (w *writer) the() {
	switch {
	case w.commaDue || w.articleEnd != 0 || w.capitalDue != w.glued:
		w.word("the")
	case w.capitalDue:
		w.text = append(w.text, "The"...)
		w.capitalDue, w.glued = false, false
	default:
		w.text = append(w.text, " the"...)
	}
}

// article writes "a", which the next word may turn into "an".
func (w *writer) article() {
	w.word("a")
	w.articleEnd = len(w.text)
}

// punctuate writes a mark, unless the text ends in one that serves. Commas and periods go inside
// closing quotation marks.
func (w *writer) punctuate(mark byte) {
	end := len(w.text)
	if end == w.quotesEnd {
		end -= w.quotesRun
	}
	if end == 0 || w.glued {
		return
	}
	switch last := w.text[end-1]; {
	case last == mark, mark == '.' && (last == '?' || last == '!'), mark == ',' && end < len(w.text) && (last == '?' || last == '!'):
	case end == len(w.text) || mark != ',' && mark != '.':
		w.text = append(w.text, mark)
	default:
		w.text = slices.Insert(w.text, end, mark)
		w.quotesEnd++
	}
}

func (w *writer) openQuote() {
	w.space()
	w.text = append(w.text, `"'`[w.openQuotes%2])
	w.openQuotes++
	w.glued = true
}

func (w *writer) closeQuote() {
	w.openQuotes--
	if len(w.text) != w.quotesEnd {
		w.quotesRun = 0
	}
	w.text = append(w.text, `"'`[w.openQuotes%2])
	w.quotesEnd, w.quotesRun = len(w.text), w.quotesRun+1
}

// speech writes a clause as direct speech. A statement gets its period from the sentence around it.
func (w *writer) speech(c Clause) {
	c.features &^= quotedSpeech
	outer := w.endMark
	w.commaDue = true
	w.openQuote()
	w.capitalDue, w.endMark = true, '.'
	w.clause(&c, mainClause)
	if w.commaDue = false; w.endMark != '.' {
		w.punctuate(w.endMark)
	}
	w.closeQuote()
	w.endMark = outer
}

func (w *writer) possessiveEnding(plural bool) {
	if n := len(w.text); plural && n > 0 && w.text[n-1] == 's' {
		w.text = append(w.text, '\'')
	} else {
		w.text = append(w.text, "'s"...)
	}
	w.commaDue = false
}

func (w *writer) prepositional(preposition string, object Phrase) {
	w.word(preposition)
	if c, ok := object.(Clause); ok && c.isPlain() {
		w.clauses(object, introduced) // "than he is"
	} else {
		w.phrase(object, asObject)
	}
}

func (w *writer) prepositionals(of parts) {
	for p := range of.all() {
		if p.role == prepRole {
			w.prepositional(p.word, p.phrase)
		}
	}
}
