package english

import (
	"slices"
	"strings"
	"testing"
)

func TestWordsAreAReaders(t *testing.T) {
	for text, want := range map[string]string{
		"It's a well-known 'fact', isn’t it?":                   "It's a well known fact isn’t it",
		"didn&rsquo;t &amp;quot;go&amp;quot;&nbsp;caf&#233;":    "didn’t go café",
		"R&D, cut&copy &amp; paste":                             "R D cut copy paste",
		`<p class="a">un<b>seen</b><BR/>now<!-- a note --></p>`: "unseen now",
		"a <b and c> d": "a b and c d",
		"so[12] it [3, 4] was.[a] Then[^1] [Pg 7] we² left":   "so it was Then we left",
		"[T]he end<sup>3</sup> [sic]":                         "T he end sic",
		"see [the map](https://example.com/a) now":            "see the map now",
		"_any_body saw _Alice_'s *un*real __big old__ file_9": "anybody saw Alice's unreal big old file 9",
		"har\u00adbour li\u200bght\u2060s \ufb01ne don´t":     "harbour lights fine don't",
		"Ｔｈｅ　ｅｎｄ［１２］ cafe\u0301":                              "The end café",
		"私はｺｰﾋｰをしょっちゅう飲むiPhoneで":                              "私 は コーヒー を しょ っ ちゅ う 飲 む iPhone で",
		"我喜欢猫。":              "我 喜 欢 猫",
		"ไปประเทศนี้":        "ไป ป ระ เท ศ นี้",
		"안녕 하세요 \xff नमस्ते": "안녕 하세요 नमस्ते",
	} {
		if got := strings.Join(slices.Collect(Words(text)), " "); got != want {
			t.Errorf("Words(%q) = %q, want %q", text, got, want)
		}
	}
}

func FuzzCutWord(f *testing.F) {
	f.Add("it's <i>猫</i> &amp;amp; _a_")
	f.Fuzz(func(t *testing.T, text string) {
		plain := Plain(text)
		before, word, after := CutWord(plain)
		start, end := findWord(plain)
		if before+word+after != plain || word != plain[start:end] || IsWord(before) || IsWord(word) != IsWord(plain) {
			t.Errorf("CutWord(%q) = %q, %q, %q", plain, before, word, after)
		}
	})
}
