package corpus_test

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/phraseloom/phraseloom"
	"github.com/phraseloom/phraseloom/internal/testenv"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/corpus"
)

func read(text string, layout corpus.Layout, field string) (reviews []string, err error) {
	for review, err := range corpus.Read(context.Background(), strings.NewReader(text), corpus.Options{Layout: layout, Field: field}) {
		if err != nil {
			return nil, err
		}
		reviews = append(reviews, review)
	}
	return reviews, nil
}

func saved(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestSavedCorpora(t *testing.T) {
	for name, want := range map[string][]string{
		"multiline.csv": {"The room was small. The staff were kind, though.", `The pool was clean. The "free" breakfast was great.`, "The bed was hard."},
		"escaped.jsonl": {"We stayed in May. The room was small.", "The pool was clean. The staff were kind."},
		"cr.txt":        {"The room was small.", "The staff were rude.", "The bed was soft."},
		"wrapped.txt": {
			"We stayed here for three nights in May, and although the room was small for the two of us, the staff at the front desk were always friendly.",
			"The pool on the roof was clean every time that we went up, but the breakfast was cold.",
		},
	} {
		for _, layout := range []corpus.Layout{corpus.LayoutOf(strings.ToUpper(name) + ".gz"), ""} {
			got, err := read(saved(t, name), layout, "")
			if diff := cmp.Diff(want, got); err != nil || diff != "" {
				t.Errorf("%s as %q: %v\n%s", name, layout, err, diff)
			}
		}
	}
}

func TestLayoutsOfOneCorpus(t *testing.T) {
	const a, b = "The room was small, but clean.", `"Free" wifi was slow.`
	const csvA, csvB, jsonB = `"` + a + `"`, `"""Free"" wifi was slow."`, `"\"Free\" wifi was slow."`
	for _, c := range []struct {
		layout      corpus.Layout // that is tried; the text must also show it, unless it is needed
		needed      bool
		field, text string
	}{
		{corpus.Lines, false, "", "\uFEFF\r\n " + a + "\r\n \r\n<p></p>\r\n" + b},
		{"", false, "", "Review\n" + a + "\n" + b},
		{corpus.Paragraphs, true, "", "The room was\nsmall, but clean.\n\n\n\"Free\" wifi\nwas slow."},
		{corpus.CSV, false, "", "id, TEXT \n1, " + csvA + "\n,\n\n2," + csvB + ",,\n3,\n"},
		{corpus.CSV, false, "", "Hotel reviews,\n\nid,text\n1," + csvA + "\nid,text\n2," + csvB},
		{corpus.CSV, false, "", "sep=;\nid;Review\n1;" + a + "\n2;" + csvB},
		{corpus.CSV, false, "", "review\n" + csvA + "\n" + csvB},
		{corpus.CSV, false, "", "review\n" + a + "\n" + csvB},
		{corpus.CSV, false, "", csvA + "\n" + csvB},
		{corpus.CSV, false, "Body", "text,body\nx," + csvA + "\ny," + csvB},
		{corpus.CSV, false, "2", "1," + csvA + "\n2," + csvB},
		{corpus.CSV, false, "2", "id,text\n1," + csvA + "\n2," + csvB},
		{"Semicolons", false, "1", a + ";1\n" + csvB + ";2"},
		{corpus.TSV, false, "", "a\tb\ttext\n\t\t" + a + "\n1\t\t" + b},
		{corpus.TSV, false, "", "id\ttext\n1\t\"The room was small,\nbut clean.\"\n2\t" + csvB},
		{corpus.TSV, false, "2", "room\t" + a + "\nwifi\t" + csvB},
		{corpus.JSONL, false, "", `{"Text": "` + a + `"}` + "\n\n" + `{"text": null}` + "\n" + `{"review": ` + jsonB + `, "x": [1]}`},
		{corpus.JSONL, false, "", "[\n {\n  \"text\": \"" + a + "\"\n },\n " + jsonB + "\n]\n"},
		{corpus.JSONL, false, "", "[\n \"" + a + "\",\n " + jsonB + "\n]\n"},
		{corpus.JSONL, false, "", csvA + "\n" + jsonB},
		{corpus.JSONL, false, "reviewtext", `{"id": 1} {"reviewText": "` + a + `"} {"reviewText": ` + jsonB + `}`},
	} {
		layouts := []corpus.Layout{c.layout, ""}
		if c.needed {
			layouts = layouts[:1]
		}
		for _, layout := range layouts {
			if got, err := read(c.text, layout, c.field); err != nil || !slices.Equal(got, []string{a, b}) {
				t.Errorf("%q as %q: %q, %v", c.text, layout, got, err)
			}
		}
	}
}

func TestLinesThatOnlyResembleOtherLayouts(t *testing.T) {
	for _, text := range []string{
		"Overall, the room was small.\nSadly, the bed was hard.",
		"the room was small and the bed was hard\nthe staff were kind and the pool clean\n\nthe breakfast was cold every single day",
		"The room was small and the bed was hard\nThe staff were kind and the pool clean\n\nThe breakfast was cold every single day.",
		"The room was small.\nThe bed was hard.\n\nThe staff were kind.\nThe pool was clean.",
		"[Update] The battery died.\n{sigh} It was cheap.",
		"\"Great\" is not the word.\n\"Quiet\" it was not.",
		"1,000 times better than the last one.\n5/5, would stay again.\nGreat hotel,nice staff.",
	} {
		want := slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool { return line == "" })
		if got, err := read(text, "", ""); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: %q, %v", text, got, err)
		}
	}
}

func TestBadCorpora(t *testing.T) {
	for _, c := range []struct {
		layout            corpus.Layout
		field, text, want string
	}{
		{"", "", " \n<br>\n", "the corpus is empty"},
		{corpus.CSV, "", "", "the corpus is empty"},
		{corpus.CSV, "", ",,\n", "the corpus is empty"},
		{corpus.CSV, "", "id,text\n", "the corpus is empty"},
		{"xml", "", "a", `the layout "xml" is not one of lines,`},
		{corpus.Lines, "text", "a", `the field "text" would have no effect`},
		{"", "body", "The room was small.", `line 1: no column is named "body"`},
		{"", "", saved(t, "cp1252.txt"), "line 1: not UTF-8 text; save the file as UTF-8"},
		{"", "", saved(t, "utf16-cut.txt"), "save the file as UTF-8"},
		{"", "", "Fine.\n" + strings.Repeat("Good. ", 200_000), "line 2: a review is longer than the limit of 1 MiB"},

		{corpus.CSV, "", "id,body\n1,Fine.", `line 1: no column is named "text" or "review" among ["id" "body"]; set the field (-field,`},
		{corpus.CSV, "", "comments\nFine.", `no column is named`},
		{corpus.CSV, "", "1;5;The room was small.\n2;4;The bed was hard.", "or to its number if the table has no header"},
		{corpus.CSV, "", "text,Review\na,b", "line 1: more than one column is named"},
		{corpus.CSV, "3", "a,b", "line 1: there is no column 3"},
		{corpus.CSV, "", "id,text\n1,Small, but clean.", "line 2: the number of cells is 3, but on line 1 it is 2; put in quotes"},
		{corpus.CSV, "", "id,text\n1,Small\nbut clean.", "line 3: the number of cells is 1"},
		{corpus.CSV, "", "id,text\n1,\"Small.\n2,Clean.", "line 2: not valid CSV"},
		{corpus.JSONL, "", `{"text":"a"}` + "\n" + `{"txt":"b"}`, `line 2: no key is named "text" or "review" among ["txt"]; set the field`},
		{corpus.JSONL, "body", `{"text":"a"}`, `line 1: no key is named "body"`},
		{corpus.JSONL, "", `{"text":"a","review":"b"}`, "line 1: more than one key"},
		{corpus.JSONL, "", `{"review":5}`, `line 1: "review" must be a JSON string`},
		{corpus.JSONL, "", "{\"text\":\"a\"}\n\n{\"text\":\"b", "line 3: not valid JSON: it is cut short"},
		{corpus.JSONL, "", "[\"a\",\n\"b\"", "line 2: not valid JSON"},
		{corpus.JSONL, "", "[\"a\"]\n[\"b\"]", "line 2: not valid JSON"},
		{corpus.JSONL, "", "\"a\"\n}\"b\"", "line 2: not valid JSON"},

		{"", "", "{'text': 'Fine.'}", `looks like JSON; if each line is a review, set the layout (-layout, or LearnOptions.Layout) to "lines"`},
		{"", "", "id,text\n1,Small, but clean.", "looks like a table"},
		{"", "", "id,rating,body\n1,5,Small, but clean.\n2,4,Fine.", `line 1: this looks like a table (csv or tsv) with no column named "text" or "review"; set the field`},
		{"", "", "id,body\n1,\"Small.\nClean.\nQuiet.\nCheap.\"\n2,Fine.", "looks like a table"},
		{"", "", "The room was small.\t0\nThe bed was soft.\t1", "looks like a table"},
		{"", "", "\"Small, but clean.\",4\n\"Fine.\",5", "looks like a table"},
		{"", "", "1, 5, The room was small.\n2, 4, The bed was soft.", "looks like a table"},
		{"", "", "a|The room was small.\nb|The bed was soft.", "looks like a table"},
		{"", "", "\"The \"free\" wifi.\"\n\"A 15\" screen.\"", `set the layout (-layout, or LearnOptions.Layout) to "csv"`},
		{"", "", strings.ReplaceAll(saved(t, "wrapped.txt"), "\n\n", "\n"), `line 1: the sentence runs on into the next line, as in wrapped text; set the layout`},
		{"", "", "Great stay\n" + saved(t, "wrapped.txt"), `line 2: the sentence runs on`},
	} {
		got, err := read(c.text, c.layout, c.field)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.60q: %.60q and the error %v\nwant one with: %s", c.text, got, err, c.want)
		}
		if _, placed := errors.AsType[*phraseloom.InputError](err); !placed && strings.HasPrefix(c.want, "line") {
			t.Errorf("%v is no InputError", err)
		}
	}
}

func TestMarkupAndBreaks(t *testing.T) {
	for written, want := range map[string]string{
		"The room was <b>very</b> small.<BR/>It&#39;s <a href='/x'>cheap</a>.": "The room was very small. It's cheap.",
		"<p>Great room</p><p>rude staff</p>":                                   "Great room. Rude staff",
		"Great room<br />\r\nThe staff were rude":                              "Great room. The staff were rude",
		"Small room.&lt;br /&gt;&amp;quot;Free&quot wifi&nbsp;too":             `Small room. "Free" wifi too`,
		"<style>p {margin: 0}</style><!-- x -->Fine<o:p></o:p>":                "Fine",
		"a < b, x<y, I <3 it <sigh> <a night in Paris><br>Fine":                "a < b, x<y, I <3 it <sigh> <a night in Paris>. Fine",
		"<script> is <!-- no tag. AT&T, R&B; bed&notes; C:\\new":               "is <!-- no tag. AT&T, R&B; bed&notes; C:\\new",
		`Small room.\n\nRude staff\nNever again`:                               "Small room. Rude staff. Never again",
		"Small\u00a0\troom\u2028Rude sta\u00adff":                              "Small room. Rude staff",

		"**Great cafe\u0301**, \x1b[32mf**k\x1b[0m the ** rating": "Great café, f**k the ** rating",

		"The room was\nsmall.":                                       "The room was small.",
		"The room<br>was small":                                      "The room was small",
		"We had a small\nroom.":                                      "We had a small room.",
		"The room wasn't\nclean":                                     "The room wasn't clean",
		"We flew to\nParis":                                          "We flew to Paris",
		"We checked in\nThe room was small":                          "We checked in. The room was small",
		"A well-\nkept garden":                                       "A well-kept garden",
		"Great hotel\nI loved it":                                    "Great hotel. I loved it",
		"the room was small\nthe staff were kind.":                   "the room was small. The staff were kind.",
		"Pros:\ngreat room\nkind staff\n\niPod dock":                 "Pros: great room. Kind staff. iPod dock",
		"- great room\n- kind staff.\n• quiet":                       "great room. Kind staff. quiet",
		"<ul><li>great room<li>kind staff</ul>":                      "great room. Kind staff",
		"It was \"great!\"\n\nSmall, though,\nAnd dear":              `It was "great!" Small, though, And dear`,
		"We had a small room on the\nthird floor, facing old\nRome.": "We had a small room on the third floor, facing old Rome.",
	} {
		line, _ := json.Marshal(written)
		if got, err := read(string(line), corpus.JSONL, ""); err != nil || got[0] != want {
			t.Errorf("%q:\n got %q, %v\nwant %q", written, got, err, want)
		}
	}
}

func asTable(reviews []string, delimiter rune, header ...string) string {
	var file strings.Builder
	w := csv.NewWriter(&file)
	w.Comma, w.UseCRLF = delimiter, true
	if len(header) > 0 {
		_ = w.Write(header)
	}
	for i, review := range reviews {
		row := []string{review, fmt.Sprint(i)}
		_ = w.Write(row[:max(len(header), 1)])
	}
	w.Flush()
	return "\uFEFF" + file.String()
}

func asJSONL(reviews []string) string {
	var file strings.Builder
	for _, review := range reviews {
		_ = json.NewEncoder(&file).Encode(map[string]string{"text": review})
	}
	return file.String()
}

func wrap(reviews []string, width int, between string) string {
	var file strings.Builder
	for _, review := range reviews {
		length := 0
		for word := range strings.FieldsSeq(review) {
			n := utf8.RuneCountInString(word)
			if length > 0 && length+1+n > width {
				file.WriteString("\n")
				length = 0
			} else if length > 0 {
				file.WriteString(" ")
				length++
			}
			file.WriteString(word)
			length += n
		}
		file.WriteString(between)
	}
	return file.String()
}

func TestEveryLayoutGivesTheSameTexts(t *testing.T) {
	piece := rapid.SampledFrom([]string{"room", "The", " ", " ", ",", ";", `"`, ".", "\n", "<br>", "<", "&amp;", "é", "-"})
	review := rapid.Map(rapid.SliceOfN(piece, 0, 12), func(pieces []string) string { return strings.Join(pieces, "") + "x" })
	rapid.Check(t, func(t *rapid.T) {
		reviews := rapid.SliceOfN(review, 1, 4).Draw(t, "reviews")
		want, err := read(asJSONL(reviews), corpus.JSONL, "")
		if err != nil || len(want) != len(reviews) {
			t.Fatal(want, err)
		}
		file := asTable(reviews, rapid.SampledFrom([]rune(",;\t")).Draw(t, "delimiter"), "review", "id")
		got, err := read(file, rapid.SampledFrom([]corpus.Layout{corpus.CSV, ""}).Draw(t, "layout"), "")
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Fatal(err, diff)
		}
	})
}

func TestQualityRealCorporaInEveryLayout(t *testing.T) {
	for name, count := range map[string]int{
		"hotels-tripadvisor.txt": 1458, "hotels-oats.txt": 1443, "electronics-amazon.txt": 1615, "movies-amazon.txt": 544,
		"ewt-local-business.txt": 539, "opinosis-topics.tsv": 7076,
	} {
		text := testenv.SharedText(t, "data/reviews/raw/"+name+".gz")
		written := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
		field := ""
		if corpus.LayoutOf(name) == corpus.TSV {
			field = "2"
			for i, line := range written {
				_, written[i], _ = strings.Cut(line, "\t")
			}
		}
		want, err := read(text, corpus.LayoutOf(name), field)
		if err != nil || len(want) != count {
			t.Fatalf("%s: %d reviews, %v; want %d", name, len(want), err, count)
		}
		same := func(what, file string, layout corpus.Layout, share float64) {
			got, err := read(file, layout, "")
			if err != nil || len(got) != count {
				t.Errorf("%s as %s: %d reviews, %v", name, what, len(got), err)
				return
			}
			equal := 0
			for i := range got {
				if got[i] == want[i] {
					equal++
				}
			}
			if float64(equal) < share*float64(count) {
				t.Errorf("%s as %s: %d of %d reviews are the same", name, what, equal, count)
			}
		}
		same("lines", strings.Join(written, "\n"), "", 1)
		same("spaced lines", strings.Join(written, "\n\n"), "", 1)
		same("JSON Lines", asJSONL(written), "", 1)
		same("one column", asTable(written, ','), corpus.CSV, 1)
		for _, layout := range []corpus.Layout{corpus.CSV, ""} {
			same("one named column", asTable(written, ',', "review"), layout, 1)
			for _, delimiter := range ",;\t" {
				same("a table", asTable(written, delimiter, "Text", "id"), layout, 1)
			}
		}
		for _, width := range []int{50, 72, 120} {
			same("paragraphs", wrap(written, width, "\n\n"), "", 0.95) // "good- the" at a line's end reads as one word
			if _, err := read(wrap(written, width, "\n"), "", ""); err == nil && field == "" {
				t.Errorf("%s wrapped at %d with no blank lines is not refused", name, width)
			}
		}
		for part := range slices.Chunk(written, 20) {
			if got, err := read(strings.Join(part, "\n"), "", ""); err != nil || len(got) != len(part) {
				t.Errorf("%s: %d of %d lines from %.40q are read: %v", name, len(got), len(part), part[0], err)
			}
		}
	}
}

// endless yields lines for ever, and calls each before every read.
type endless struct{ each func() }

func (e endless) Read(p []byte) (int, error) {
	e.each()
	return copy(p, strings.Repeat("The room was small.\n", len(p)/20)), nil
}

func TestCancellingEndsAStream(t *testing.T) {
	waiting, w := io.Pipe()
	defer w.Close()
	for _, stalls := range []bool{false, true} {
		ctx, cancel := context.WithCancel(t.Context())
		var last error
		for _, last = range corpus.Read(ctx, endless{func() {
			if cancel(); stalls {
				_, _ = waiting.Read(make([]byte, 1))
			}
		}}, corpus.Options{}) {
			continue
		}
		if cancel(); !errors.Is(last, context.Canceled) {
			t.Errorf("got %v", last)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, name := range []string{"multiline.csv", "escaped.jsonl", "wrapped.txt"} {
		f.Add(saved(f, name), "")
	}
	f.Add("a\t\"<p>b &amp; c\"\nd\t- e<br>- f", "2")
	f.Fuzz(func(t *testing.T, text, field string) {
		for _, layout := range []corpus.Layout{"", corpus.Lines, corpus.Paragraphs, corpus.CSV, corpus.TSV, corpus.JSONL} {
			reviews, err := read(text, layout, field)
			if err == nil && len(reviews) == 0 {
				t.Fatalf("%s: no review and no error", layout)
			}
			for _, review := range reviews {
				if review == "" || review != strings.Join(strings.Fields(review), " ") || !utf8.ValidString(review) {
					t.Fatalf("%s: %q is not clean", layout, review)
				}
			}
		}
	})
}

func BenchmarkRead(b *testing.B) {
	file := strings.Repeat("We stayed for three nights in May. Our room was &quot;cosy&quot;.<br />The staff were friendly, and the breakfast good.\n", 10_000)
	b.SetBytes(int64(len(file)))
	for b.Loop() {
		if _, err := read(file, "", ""); err != nil {
			b.Fatal(err)
		}
	}
}
