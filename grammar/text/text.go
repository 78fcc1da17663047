// Package text splits raw English into sentences and tokens, with byte offsets. It uses no model.
//
// Tokens follow the treebanks that the parser learns from: punctuation, contractions ("do", "n't")
// and most hyphens ("well", "-", "known") stand alone, while URLs, e-mail addresses, numbers,
// abbreviations, emoticons and emoji stay whole.
//
// No text is lost. Tokens never overlap, and between them lie only white space, control characters
// and invisible marks such as a byte-order mark; invalid UTF-8 becomes tokens too. Time is linear
// in the input.
package text

import "iter"

// A Token is a word, a number or a mark.
type Token struct {
	Text       string // as written, but with HTML entities decoded; never empty, and without spaces
	Start, End int    // byte offsets in the input; End is exclusive
}

// A Sentence is a run of tokens.
type Sentence struct {
	Start, End int     // byte offsets of the first token's start and the last token's end
	Tokens     []Token // never empty
}

// Words returns the text of each token.
func (s Sentence) Words() []string {
	words := make([]string, len(s.Tokens))
	for i, t := range s.Tokens {
		words[i] = t.Text
	}
	return words
}

// Tokens returns the tokens of s, taking it for one sentence.
func Tokens(s string) []Token {
	decoded, shifts := decodeEntities(s)
	lex := lexer{src: decoded}
	var tokens []Token
	for lex.more() {
		tokens = lex.appendChunk(tokens)
	}
	tokens = splitFinalStop(tokens)
	shifts.restore(tokens)
	return tokens
}

// Sentences yields the sentences of s in order. The caller may keep them.
//
// A blank line always ends a sentence. A single line break ends one only where it cannot be the
// wrapping of a paragraph, so hard-wrapped books and files with an item on each line both work.
// A sentence also ends after 10,000 tokens.
func Sentences(s string) iter.Seq[Sentence] {
	return func(yield func(Sentence) bool) {
		decoded, shifts := decodeEntities(s)
		split := splitter{lexer: lexer{src: decoded}}
		for tokens := split.next(); len(tokens) > 0; tokens = split.next() {
			tokens = splitFinalStop(tokens)
			shifts.restore(tokens)
			if !yield(Sentence{tokens[0].Start, tokens[len(tokens)-1].End, tokens}) {
				return
			}
		}
	}
}

// splitFinalStop gives the sentence the full stop of an abbreviation that ends it.
func splitFinalStop(tokens []Token) []Token {
	if len(tokens) == 0 {
		return tokens
	}
	last := &tokens[len(tokens)-1]
	if !isAbbreviated(last.Text) {
		return tokens
	}
	last.Text, last.End = last.Text[:len(last.Text)-1], last.End-1
	return append(tokens, Token{".", last.End, last.End + 1})
}
