package prose

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/internal/archaic"
	"github.com/phraseloom/phraseloom/grammar/text"
	"github.com/phraseloom/phraseloom/grammar/tree"
)

// The Penn tags of quotation marks.
const (
	opening = "``"
	closing = "''"
)

type token struct {
	text  string
	quote string // opening, closing or ""
}

// A Piece is a sentence, or a part of a long one, whose quotation marks balance.
type Piece []token

func (p Piece) words() []string {
	words := make([]string, len(p))
	for i, t := range p {
		words[i] = t.text
	}
	return words
}

// ParserWords returns the tokens to parse. The parser knows today's English, so it is given "you
// have" for "thou hast", and small letters for capitals that only lend emphasis.
func (p Piece) ParserWords() []string {
	written, words := p.words(), p.words()
	for i, word := range words {
		switch today := archaic.Modernize(written, i); {
		case p[i].quote != "":
			words[i] = `"`
		case today != word:
			words[i] = today
		case len(word) > 3 && isShouted(word):
			words[i] = strings.ToLower(word)
		}
	}
	return words
}

// Restore puts the words as written into the parse of [Piece.ParserWords].
func (p Piece) Restore(parse *tree.Tree) {
	for i, leaf := range parse.Leaves() {
		if leaf.Word = p[i].text; p[i].quote != "" {
			leaf.Label = p[i].quote
		}
	}
}

// face returns which way the quotation mark tokens[i] faces, and keeps count of those open.
func face(tokens []text.Token, i int, open *int) string {
	t := tokens[i]
	spaceBefore := i == 0 || tokens[i-1].End < t.Start || strings.Trim(tokens[i-1].Text, `-—("“`) == ""
	spaceAfter := i+1 == len(tokens) || tokens[i+1].Start > t.End
	opens := spaceBefore && !spaceAfter
	switch {
	case t.Text == "“" || t.Text == "‘":
		opens = true
	case t.Text == "”" || t.Text == "’" || i+1 == len(tokens):
		opens = false
	case spaceBefore && spaceAfter:
		opens = *open == 0
	}
	if opens {
		*open++
		return opening
	}
	*open = max(*open-1, 0)
	return closing
}

// cut splits a long sentence after each semicolon and colon outside brackets.
func cut(tokens []token) []Piece {
	var pieces []Piece
	start, depth := 0, 0
	for i, t := range tokens {
		switch t.text {
		case "(":
			depth++
		case ")":
			depth--
		}
		if i+1 == len(tokens) || i+1-start == maxPiece || len(tokens) >= longSentence && depth == 0 && (t.text == ";" || t.text == ":") {
			if piece := balance(tokens[start : i+1]); len(piece) > 0 {
				pieces = append(pieces, piece)
			}
			start = i + 1
		}
	}
	return pieces
}

var counterparts = map[string]string{"“": "”", "”": "“", "‘": "’", "’": "‘", `"`: `"`, "'": "'"}

// balance mends quotations that run past either end of tokens. A lone mark at the very edge is
// dropped; any other gets its counterpart at the edge.
func balance(tokens []token) Piece {
	var piece, prefix Piece
	var open []int
	for i, t := range tokens {
		switch {
		case t.quote == opening:
			open = append(open, len(piece))
		case t.quote != closing:
		case len(open) > 0 && open[len(open)-1] == len(piece)-1: // nothing is quoted
			piece, open = piece[:len(piece)-1], open[:len(open)-1]
			continue
		case len(open) > 0 && counterparts[piece[open[len(open)-1]].text] == t.text:
			open = open[:len(open)-1]
		case len(open) > 0 || len(piece) == 0 || !slices.ContainsFunc(tokens[i:], isNotQuote):
			continue
		default:
			prefix = append(prefix, token{counterparts[t.text], opening})
		}
		piece = append(piece, t)
	}
	for _, at := range slices.Backward(open) {
		if !slices.ContainsFunc(piece[:at], isNotQuote) || !slices.ContainsFunc(piece[at:], isNotQuote) {
			piece = slices.Delete(piece, at, at+1)
		} else {
			piece = append(piece, token{counterparts[piece[at].text], closing})
		}
	}
	slices.Reverse(prefix)
	return append(prefix, piece...)
}

func isNotQuote(t token) bool { return t.quote == "" }
