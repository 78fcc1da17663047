package text_test

import (
	"html"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/phraseloom/phraseloom/grammar/text"
)

func TestTokens(t *testing.T) {
	for input, want := range map[string]string{
		"":                                      "",
		"I can't, won’t and shouldn't've.":      "I ca n't , wo n’t and should n't 've .",
		"You cannot, i dont, we're gonna":       "You can not , i do nt , we 're gon na",
		"O'Brien's dogs' 1990's o'clock":        "O'Brien 's dogs ' 1990's o'clock",
		"a well-known non-smoker's e-mail":      "a well - known non-smoker 's e-mail",
		"$1,200.50 (5%) at 3:30pm on the 3rd":   "$ 1,200.50 ( 5 % ) at 3:30 pm on the 3rd",
		"555-0100, 2001-05-04 or 3-4 days":      "555-0100 , 2001-05-04 or 3 - 4 days",
		"Dr. J. Doe, Ph.D., of the U.S.":        "Dr. J. Doe , Ph.D. , of the U.S .",
		"(see https://example.com/a?b=1&c=2).":  "( see https://example.com/a?b=1&c=2 ) .",
		"Write to a.b@example.org, or x.com.":   "Write to a.b@example.org , or x.com .",
		"AT&amp;T &quot;isn&#39;t&quot;&nbsp;a": `AT&T " is n't " a`,
		"it was -10 (-3.5), not a-10":           "it was -10 ( -3.5 ) , not a - 10",
		"a .pdf to 77002-7361":                  "a .pdf to 77002-7361",
		"&notice; R&D":                          "& notice ; R&D",
		"nice:-) 👍🏽👨‍👩‍👧🇫🇷🇩🇪":                   "nice :-) 👍🏽 👨‍👩‍👧 🇫🇷 🇩🇪",
		"“‘Tea?!’—and/or--no...”":               "“ ‘ Tea ?! ’ — and / or -- no ... ”",
		"\ufeffcafé \xff\xfe ok":                "café \xff \xfe ok",
	} {
		if got := strings.Join(text.Sentence{Tokens: text.Tokens(input)}.Words(), " "); got != want {
			t.Errorf("Tokens(%q)\n got %s\nwant %s", input, got, want)
		}
	}
}

func TestASentenceWithoutStopsEnds(t *testing.T) {
	var lengths []int
	for s := range text.Sentences(strings.Repeat("and so on ", 8_000)) {
		lengths = append(lengths, len(s.Tokens))
	}
	if want := []int{10_000, 10_000, 4_000}; !slices.Equal(lengths, want) {
		t.Errorf("got sentences of %d tokens, want %d", lengths, want)
	}
}

func TestSentences(t *testing.T) {
	for _, marked := range []string{ // "|" marks each boundary
		"It was great.|The room was not.| it smelled.",
		"Mr. Holmes met Mrs. St. Clair at 5 p.m. on Monday.| He left at 6 p.m.| She stayed.",
		"See No. 5 and Fig. 2.| I said no.| Then he left.",
		"“Is it?” said she.| “He said ‘Go.’”| Nobody went.",
		`"Stop!" he cried.| "Why?"| "Because."`,
		"Oh! how sad.| Was it really so bad?| yes it was.",
		"Well... maybe not...| But then again.",
		"Loved it! :)| Would go again 😀| The end",
		"It was the best of the many towns that we had seen since leaving\nLondon in the spring.",
		"CHAPTER I|\n\nA beginning|\r\n \r\nand an end",
		strings.Repeat("far\u00a0", 28) + "beyond\nLondon.",
		"Good value|\nFriendly staff|\r\nNice pool",
		"1. Open the box.| 2. Close it.",
		"Great service| We had a fine time reading The Times.",
		"He left (at last.)| (Nobody minded.)",
	} {
		input := strings.ReplaceAll(marked, "|", "")
		var got, want []string
		for s := range text.Sentences(input) {
			got = append(got, input[s.Start:s.End])
		}
		for s := range strings.SplitSeq(marked, "|") {
			want = append(want, strings.TrimSpace(s))
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%q (-want +got):\n%s", input, diff)
		}
	}
}

// checkNothingLost checks that the tokens are in order and cover all that is visible in input.
func checkNothingLost(t rapid.TB, input string) {
	visible := func(r rune) bool { return unicode.IsGraphic(r) && !unicode.IsSpace(r) }
	var all []text.Token
	for s := range text.Sentences(input) {
		if s.Start != s.Tokens[0].Start || s.End != s.Tokens[len(s.Tokens)-1].End {
			t.Fatalf("sentence %v does not span its tokens", s)
		}
		all = append(all, s.Tokens...)
	}
	for _, tokens := range [][]text.Token{all, text.Tokens(input)} {
		end := 0
		for _, token := range append(tokens, text.Token{Start: len(input), End: len(input)}) {
			if gap := input[end:token.Start]; strings.ContainsFunc(html.UnescapeString(gap), visible) {
				t.Fatalf("lost %q", gap)
			}
			source := input[token.Start:token.End]
			if source != token.Text && !strings.Contains(source, "&") || strings.ContainsFunc(token.Text, unicode.IsSpace) ||
				token.Text == "" && token.Start < len(input) {
				t.Fatalf("token %q stands for %q", token.Text, source)
			}
			end = token.End
		}
	}
}

func TestNothingIsLost(t *testing.T) {
	pieces := strings.Split("a|I|Mr|n|t|s|1|20|.|.|'|’|-|,|:|/|@|com|http://|&amp;|&#46;|&nbsp;|&fjlig;|&nvlt;|&|\"|)| | |\n|\xff|😀|\u200d", "|")
	rapid.Check(t, func(t *rapid.T) {
		checkNothingLost(t, strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 60).Draw(t, "pieces"), ""))
	})
}

func TestLongLineWithoutAStop(t *testing.T) {
	var lengths []int
	for s := range text.Sentences(strings.Repeat("word ", 10_000)) {
		lengths = append(lengths, len(s.Tokens))
	}
	if diff := cmp.Diff([]int{10_000}, lengths); diff != "" {
		t.Error(diff)
	}
}

func FuzzSentences(f *testing.F) {
	f.Add("Dr. No's “e-mail” isn&#39;t a@b.com :) 1,000.5.The end\n\n\xff👍🏽")
	f.Fuzz(func(t *testing.T, input string) { checkNothingLost(t, input) })
}

// BenchmarkSentences shows that speed does not fall with length, even on text without spaces.
func BenchmarkSentences(b *testing.B) {
	for _, unit := range []string{"“It isn't far,” said Mr. Gray, and they walked on.\n", "a.", "a-", "1-", "1,", "a'", "&", "'", "ab.", ") ", "a@", "&lt;"} {
		for name, size := range map[string]int{"20kB": 20_000, "200kB": 200_000} {
			input := strings.Repeat(unit, size/len(unit))
			b.Run(name+"/"+unit[:min(len(unit), 5)], func(b *testing.B) {
				b.SetBytes(int64(len(input)))
				for b.Loop() {
					for s := range text.Sentences(input) {
						_ = s
					}
				}
			})
		}
	}
}
