package analysis

import (
	"slices"
	"strings"
	"testing"

	"github.com/ikawaha/kagome-dict/ipa"
	"github.com/ikawaha/kagome/v2/tokenizer"
	"pgregory.net/rapid"

	"github.com/phraseloom/phraseloom/internal/testenv"
)

func agreeWithKagome(t rapid.TB, text string) {
	type word struct {
		text         string
		start, entry int
		left         tag
	}
	d := ipa.Dict()
	kagome, err := tokenizer.New(d, tokenizer.OmitBosEos())
	if err != nil {
		t.Fatal(err)
	}
	var got, want []word
	for _, m := range new(lattice).appendMorphemes(nil, text) {
		got = append(got, word{m.text, m.start, m.entry, m.tag})
	}
	for _, token := range kagome.Tokenize(text) {
		entry, morphs := token.ID, d.Morphs
		if token.Class != tokenizer.KNOWN {
			entry, morphs = -1, d.UnkDict.Morphs
		}
		want = append(want, word{token.Surface, token.Position, entry, loadLexicon().tags[morphs[token.ID].LeftID]})
	}
	if !slices.Equal(got, want) {
		t.Fatalf("%q:\n got %v\nwant %v", text, got, want)
	}
}

func TestMorphemesAreKagomes(t *testing.T) {
	agreeWithKagome(t, strings.Repeat("ア", maxUnknownLength+9)+"を見る")
	piece := rapid.OneOf(rapid.String(), rapid.StringOf(rapid.RuneFrom([]rune("すもの内彼は本を読んだ東京都ヴァイー一二12ab 、。\ufffd😀"))))
	rapid.Check(t, func(t *rapid.T) {
		agreeWithKagome(t, strings.Join(rapid.SliceOfN(piece, 0, 4).Draw(t, "pieces"), ""))
	})
}

func TestQualityMorphemesAreKagomesOnNews(t *testing.T) {
	for _, line := range strings.Split(testenv.SharedText(t, "data/japanese/ja-wikinews.txt.gz"), "\n")[:10000] {
		agreeWithKagome(t, line)
	}
}
