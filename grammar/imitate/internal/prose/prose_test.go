package prose

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func pieces(raw string) []string {
	var got []string
	for _, s := range Read(raw) {
		for _, p := range s.Pieces {
			got = append(got, strings.Join(p.words(), " "))
		}
	}
	return got
}

func TestPieces(t *testing.T) {
	for raw, want := range map[string][]string{
		"“It is late. We must go,” she said. “Come.”":  {"It is late .", "“ We must go , ” she said .", "“ Come . ”"},
		`"Stay," he said, "it rains. It pours."`:       {`" Stay , " he said , " it rains . "`, "It pours ."},
		"‘The dogs aren’t in,’ said the girls’ aunt.":  {"‘ The dogs are n’t in , ’ said the girls ’ aunt ."},
		"A _very_ well-\nmade hat [12] lay there.*":    {"A very well-made hat lay there ."},
		"He said “” so.":                               {"He said so ."},
		"He came; he saw.":                             {"He came ; he saw ."},
		strings.Repeat("far ", 20) + "off (a; b); so.": {strings.Repeat("far ", 20) + "off ( a ; b ) ;", "so ."},
	} {
		if diff := cmp.Diff(want, pieces(raw)); diff != "" {
			t.Errorf("%q:\n%s", raw, diff)
		}
	}
}

func TestKinds(t *testing.T) {
	const filler = "It rained. It poured. It stopped.\n\n"
	for raw, want := range map[string]Kind{
		"The Red Room": Heading, "CHAPTER IV.": Heading, "# A title.": Heading, "[3] See the map.": Footnote,
		"So x1 = y.": Formula, "It follows from (12).": Formula, "He (left.": Fragment, "Part of it broke.": Prose, "OH NO!": Prose,
	} {
		if got := Read(filler + raw)[3].Kind; got != want {
			t.Errorf("%q is of kind %d, want %d", raw, got, want)
		}
	}
	if got := Read("we sang all night\n\nthe moon was high")[0].Kind; got != Prose {
		t.Errorf("a line of a text without stops is of kind %d", got)
	}
}

func TestParserWords(t *testing.T) {
	got := Read("Thou knowest that Elizabeth cometh unto THEIR twentieth feast.")[0].Pieces[0].ParserWords()
	if want := "you know that Elizabeth comes to their twentieth feast ."; strings.Join(got, " ") != want {
		t.Errorf("got %q", got)
	}
}
