package parse

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/phraseloom/phraseloom/internal/nn"
)

// A word is known to the model by the 32-bit FNV-1a hashes of its features, so a model holds no
// text. Saved models depend on everything in this file.

const (
	maxSuffix = 4
	maxPrefix = 3
	maxShape  = 5

	maxFeatures = 3 + maxSuffix + maxPrefix // with the word, its shape and, in training, its source
)

func hash(kind byte, s string) uint32 {
	const offset, prime = 2166136261, 16777619
	h := (offset ^ uint32(kind)) * prime
	for i := range len(s) {
		h = (h ^ uint32(s[i])) * prime
	}
	return h
}

func wordKey(folded string) uint32 { return hash('w', folded) }

// sourceKey marks the words of each source but the main treebank in training. The network puts a
// source's own conventions down to its mark, which parsing never sets.
func sourceKey(source int) uint32 { return hash('t', strconv.Itoa(source)) }

// appendFeatures appends the keys of a word's features: first the folded word, then its shape,
// suffixes and prefixes.
func appendFeatures(keys []uint32, word string) []uint32 {
	folded := fold(word)
	keys = append(keys, wordKey(folded), shapeKey(word))
	for n, start := 0, len(folded); n < maxSuffix; n++ {
		_, size := utf8.DecodeLastRuneInString(folded[:start])
		if start -= size; start == 0 {
			break
		}
		keys = append(keys, hash('s', folded[start:]))
	}
	for n, end := 0, 0; n < maxPrefix; n++ {
		_, size := utf8.DecodeRuneInString(folded[end:])
		if end += size; end == len(folded) {
			break
		}
		keys = append(keys, hash('p', folded[:end]))
	}
	return keys
}

// fold merges the spellings of a word that parse alike.
func fold(word string) string {
	first, _ := utf8.DecodeRuneInString(word)
	switch {
	case strings.LastIndexByte(word, '@') > 0:
		return "name@host"
	case strings.Contains(word, "://") || strings.HasPrefix(word, "www."):
		return "http://host"
	case word == "…":
		return "..."
	case word == "—" || word == "―":
		return "--"
	case word == "``" || word == "''":
		return `"`
	case isEmoji(first):
		return ":)"
	}
	return strings.Map(foldRune, norm.NFC.String(word))
}

func isEmoji(r rune) bool { return 0x1F000 <= r && r <= 0x1FAFF || 0x2600 <= r && r <= 0x27BF }

func foldRune(r rune) rune {
	switch r {
	case '‘', '’', '`', '´':
		return '\''
	case '“', '”', '„', '«', '»':
		return '"'
	case '–', '‐', '‑':
		return '-'
	}
	if unicode.IsDigit(r) {
		return '0'
	}
	return unicode.ToLower(r)
}

// shapeKey hashes the kinds of character in a word, without repeats: "Xx" for "Paris".
func shapeKey(word string) uint32 {
	shape := make([]byte, 0, maxShape+utf8.UTFMax)
	var last rune
	for _, r := range norm.NFC.String(word) {
		if r = shapeRune(r); r != last {
			shape, last = utf8.AppendRune(shape, r), r
		}
		if len(shape) >= maxShape {
			break
		}
	}
	return hash('c', string(shape))
}

func shapeRune(r rune) rune {
	switch {
	case unicode.IsLower(r):
		return 'x'
	case unicode.IsUpper(r):
		return 'X'
	case unicode.IsDigit(r):
		return '0'
	case !unicode.IsLetter(r):
		return r
	case unicode.Is(unicode.Hiragana, r):
		return 'h'
	case unicode.Is(unicode.Katakana, r):
		return 'k'
	}
	return 'l'
}

// An embeddings table holds a row of numbers for each key that it knows.
type embeddings struct {
	nn.Matrix
	keys []uint32
	rows map[uint32]int32
}

func newEmbeddings(keys []uint32, m nn.Matrix) embeddings {
	rows := make(map[uint32]int32, len(keys))
	for i, key := range keys {
		rows[key] = int32(i)
	}
	return embeddings{m, keys, rows}
}

// input looks up a word's features, keeping the list of rows in buf.
func (p *Parser) input(buf []int32, word string) nn.Input {
	keys := appendFeatures(make([]uint32, 0, maxFeatures), word)
	for _, key := range keys {
		if row, ok := p.features.rows[key]; ok {
			buf = append(buf, row)
		}
	}
	vector, ok := p.vectors.rows[keys[0]]
	if !ok {
		vector = -1
	}
	return nn.Input{Learned: buf, Fixed: vector}
}
