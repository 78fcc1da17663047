// Package analysis finds the clauses of Japanese sentences, in three steps: kagome's dictionary cuts the
// text into morphemes, rules group those into phrases (bunsetsu), and a log-linear model attaches each
// noun phrase to a later predicate.
package analysis

import (
	"slices"
	"strings"
	"sync"

	"github.com/ikawaha/kagome-dict/dict"
	"github.com/ikawaha/kagome-dict/ipa"
)

// A pos is a part of speech, as coarse as the rules allow.
type pos uint8

const (
	other pos = iota
	noun
	verbalNoun     // 勉強, which takes する
	adjectivalNoun // 静か
	dependentNoun  // こと, の
	pronoun
	personName
	placeName
	otherName
	number
	counter
	suffix
	prefix
	verb
	helperVerb // いる in 見ている, られる
	adjective
	auxiliary        // た, ない, だ
	caseParticle     // が, を, に
	compoundParticle // について
	topicParticle    // は, も
	conjunctive      // て, ので
	particle         // any other
	comma
	period
	quote
	openParen
	closeParen
	space
)

func (p pos) nominal() bool  { return noun <= p && p <= prefix }
func (p pos) particle() bool { return caseParticle <= p && p <= particle }

// parts maps IPADIC's parts of speech to ours. The first prefix that matches counts.
var parts = []struct {
	prefix string
	pos    pos
}{
	{"名詞,サ変接続", verbalNoun}, {"名詞,形容動詞語幹", adjectivalNoun}, {"名詞,接尾,形容動詞語幹", adjectivalNoun},
	{"名詞,非自立,助動詞語幹", auxiliary}, {"名詞,接尾,助動詞語幹", auxiliary}, {"名詞,特殊", auxiliary},
	{"名詞,動詞非自立的", auxiliary}, {"名詞,非自立", dependentNoun}, {"名詞,代名詞", pronoun},
	{"名詞,固有名詞,人名", personName}, {"名詞,接尾,人名", personName}, {"名詞,固有名詞,地域", placeName},
	{"名詞,固有名詞", otherName}, {"名詞,数", number}, {"名詞,接尾,助数詞", counter}, {"名詞,接尾", suffix},
	{"名詞", noun}, {"記号,アルファベット", otherName}, {"接頭詞", prefix},
	{"動詞,自立", verb}, {"動詞", helperVerb}, {"形容詞,自立", adjective}, {"形容詞", auxiliary}, {"助動詞", auxiliary},
	{"助詞,格助詞,連語", compoundParticle}, {"助詞,格助詞", caseParticle}, {"助詞,係助詞", topicParticle},
	{"助詞,接続助詞", conjunctive}, {"助詞", particle},
	{"記号,読点", comma}, {"記号,句点", period}, {"記号,括弧", quote}, {"記号,空白", space},
}

// A tag is what all the morphemes of one IPADIC connection class share.
type tag struct {
	pos        pos
	continuing bool   // in the 連用形
	detail     uint32 // a hash of the full part of speech and the inflected form
}

// Columns of an IPADIC entry, after its part of speech.
const formColumn, baseColumn = 1, 2

type lexicon struct {
	dict       *dict.Dict
	tags       []tag   // by left connection class
	homographs []uint8 // by entry: how many of the next entries have its spelling
}

var loadLexicon = sync.OnceValue(func() *lexicon {
	d := ipa.Dict()
	l := &lexicon{d, make([]tag, d.Connection.Col), make([]uint8, len(d.Morphs))}
	for first, n := range d.Index.Dup {
		l.homographs[first] = uint8(n)
	}
	for id, m := range d.Morphs {
		if l.tags[m.LeftID].detail != 0 {
			continue
		}
		var name string
		for _, part := range d.POSTable.POSs[id] {
			name += d.POSTable.NameList[part] + ","
		}
		form := d.Contents[id][formColumn]
		t := tag{continuing: form == "連用形", detail: hash(name + form)}
		for _, p := range parts {
			if strings.HasPrefix(name, p.prefix) {
				t.pos = p.pos
				break
			}
		}
		l.tags[m.LeftID] = t
	}
	return l
})

type morpheme struct {
	tag
	text  string
	start int
	entry int // in the dictionary, or -1
}

func (m *morpheme) end() int { return m.start + len(m.text) }

// base returns m's dictionary form.
func (m *morpheme) base() string {
	if m.entry < 0 {
		return m.text
	}
	return loadLexicon().dict.Contents[m.entry][baseColumn]
}

// tidy drops spaces, and marks the ASCII punctuation that IPADIC takes for nouns.
func tidy(words []morpheme) []morpheme {
	for i := range words {
		switch m := &words[i]; m.text {
		case "(", "（":
			m.pos = openParen
		case ")", "）":
			m.pos = closeParen
		case ",", "､":
			m.pos = comma
		case "?", "!", "？", "！", "｡":
			m.pos = period
		case ".":
			if i+1 == len(words) {
				m.pos = period
			}
		case `"`, "｢", "｣":
			m.pos = quote
		}
	}
	return slices.DeleteFunc(words, func(m morpheme) bool { return m.pos == space })
}

// hash is FNV-1a. Saved attachment weights depend on it.
func hash(s string) uint32 {
	h := uint32(2166136261)
	for i := range len(s) {
		h = (h ^ uint32(s[i])) * 16777619
	}
	return h
}
