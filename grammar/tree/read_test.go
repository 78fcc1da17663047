package tree_test

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/phraseloom/phraseloom"
	"github.com/phraseloom/phraseloom/grammar/tree"
)

func parse(t *testing.T, text string) *tree.Tree {
	t.Helper()
	tr, err := tree.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return tr
}

// awkwardText is made of what breaks Penn notation or looks like its escapes.
var awkwardText = rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]string{
	"a", "long-word", "é", "-", "(", ")", " ", "\n", "\u00a0", "\ufeff", "\ufffd", "\x00", "\x7f", "\xff", "LRB", "RSB", "U+0020", "0xFF", "0x41", "*", `\`, "/",
}), 1, 5), func(parts []string) string { return strings.Join(parts, "") })

func drawTree(t *rapid.T, depth int) *tree.Tree {
	label := awkwardText.Draw(t, "label")
	children := rapid.IntRange(-1, depth).Draw(t, "children")
	if children != 0 && rapid.Bool().Draw(t, "unlabelled") {
		label = ""
	}
	if children < 0 {
		return tree.Leaf(label, awkwardText.Draw(t, "word"))
	}
	phrase := tree.Phrase(label)
	for range children {
		phrase.Children = append(phrase.Children, drawTree(t, depth-1))
	}
	return phrase
}

var anyTree = rapid.Custom(func(t *rapid.T) *tree.Tree { return drawTree(t, 3) })

func TestWhatIsWrittenReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.SliceOfN(anyTree, 1, 3).Draw(t, "trees")
		var text strings.Builder
		if err := tree.Write(&text, slices.Values(want)); err != nil {
			t.Fatal(err)
		}
		if s := text.String(); !utf8.ValidString(s) || strings.Count(s, "\n") != len(want) {
			t.Fatalf("%q is not a line of text for each tree", s)
		}
		for _, r := range []io.Reader{strings.NewReader(text.String()), iotest.OneByteReader(strings.NewReader(text.String()))} {
			got, err := tree.ReadAll(r)
			if diff := cmp.Diff(want, got); err != nil || diff != "" {
				t.Fatalf("%s: %v\n%s", &text, err, diff)
			}
		}
	})
}

func TestLayoutDoesNotMatter(t *testing.T) {
	const clean = "( (S (NP-SBJ-1 (NN café)) (-LRB- -LRB-)))\n(X a-b-c)\n"
	wide, _ := utf.UTF16(utf.LittleEndian, utf.UseBOM).NewEncoder().String(clean)
	want := []*tree.Tree{
		tree.Phrase("", tree.Phrase("S", tree.Phrase("NP-SBJ-1", tree.Leaf("NN", "café")), tree.Leaf("-LRB-", "("))),
		tree.Leaf("X", "a-b-c"),
	}
	for _, text := range []string{
		clean, wide, "\ufeff" + clean,
		"((S(NP-SBJ-1(NN café))(-LRB- -LRB-)))(X a-b-c)",
		"\r\n( ( S\r\n\u00a0\u00a0(NP-SBJ-1\t( NN  café ) )\r\n (-LRB-\u00a0-LRB-) ) )\r\n\r\n\ufeff(X a-b-c )  \r\n",
	} {
		got, err := tree.ReadAll(strings.NewReader(text))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%q: %v\n%s", text, err, diff)
		}
	}
}

func TestOtherToolsEscapes(t *testing.T) {
	for text, want := range map[string][]string{
		"(ROOT (NP (CD 3\u00a01/2) (NNS inches)))":                                   {"3\u00a01/2", "inches"},
		"(\u00a0NP\u00a0(\u00a0NN\u00a0pool\u00a0)\u00a0)":                           {"pool"},
		`(S (NN and\/or) (SYM \*) (NN either\/or\/both) (NN C:\dos) (SYM \) (NN x))`: {"and/or", "*", "either/or/both", `C:\dos`, `\`, "x"},
	} {
		if diff := cmp.Diff(want, parse(t, text).Words()); diff != "" {
			t.Errorf("%s: %s", text, diff)
		}
	}
}

// NLTK 3.10 reads a backslash and a bracket as part of a word.
func TestNoBracketFollowsABackslash(t *testing.T) {
	if got, want := tree.Phrase("X", tree.Leaf("NFP", `:\`)).String(), `(X (NFP :\ ))`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestWriteRefusesABrokenTree(t *testing.T) {
	loop := tree.Phrase("S", nil)
	loop.Children[0] = loop
	for want, root := range map[string]*tree.Tree{`child 1 of "NP" is nil`: tree.Phrase("S", tree.Phrase("NP", nil)), "deeper than": loop} {
		if err := tree.Write(io.Discard, slices.Values([]*tree.Tree{root})); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	latin1, _ := charmap.ISO8859_1.NewEncoder().String("(A a)\n(A café)")
	for _, c := range []struct{ text, want string }{
		{"(A a)\n(A a))", "line 2: a closing bracket too many"},
		{"(A a)\n\n(A (B b)\n(A a)\n", "line 3: the tree that opens here is never closed"},
		{"(", "line 1: the tree that opens here is never closed"},
		{"My trees\n(A a)", `line 1: "My" is outside any tree`},
		{"(A a)\nend", `line 2: "end" is outside any tree`},
		{"(A\nNew York)", `line 2: the word "York" has no tag of its own, inside the "A" opened on line 1`},
		{"(A (B b) c)", `the word "c" has no tag`},
		{"(A a (B b))", `a bracket after the word "a"`},
		{"(A\n())", "line 2: empty brackets"},
		{latin1, "line 2: not UTF-8"},
		{"\x1f\x8b\x08", "line 1: not UTF-8"},
		{strings.Repeat("(A ", 50_001), "nested deeper than the limit of 50000"},
		{"\n(A " + strings.Repeat("a", 16<<20), "line 2: no tree ends within the limit of 16 MiB"},
	} {
		if _, err := tree.ReadAll(strings.NewReader(c.text)); err == nil || !strings.Contains(err.Error(), c.want) || !errors.As(err, new(*phraseloom.InputError)) {
			t.Errorf("%.30q: got %v, want %s", c.text, err, c.want)
		}
	}
	for text, want := range map[string]string{" ": "line 1: no tree", "(A a)\n(B b)": "line 2: more than one tree"} {
		if _, err := tree.Parse(text); err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestAFailingReaderIsNotBlamedOnTheText(t *testing.T) {
	_, err := tree.ReadAll(io.MultiReader(strings.NewReader("(A a)\n(B (C"), iotest.ErrReader(io.ErrClosedPipe)))
	if !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("( (S (NP-SBJ-1 (-NONE- *)) (VP (VBZ RSQUOs) (NP (NN :-RRB-)))) (ID 1))\r\n( A a-U+0020-b )")
	f.Add("(ROOT (SQ (VBZ is) (NP (PRP it)) (ADJP (JJ a) (CC or) (JJ b))) (X) ( w))")
	f.Fuzz(func(t *testing.T, text string) {
		for tr, err := range tree.Read(strings.NewReader(text)) {
			if err != nil {
				if !strings.HasPrefix(err.Error(), "line ") {
					t.Fatalf("%v names no line", err)
				}
				return
			}
			written := tr.String()
			if strings.ContainsFunc(written, unicode.IsControl) || parse(t, written).String() != written {
				t.Fatalf("%q does not read back", written)
			}
			tr.Clauses()
			tr.HeadLeaf()
			tr.Normalize(tree.NormalizeOptions{KeepFunctionTags: true})
		}
	})
}

func TestReadAllKeepsNeighboursApart(t *testing.T) {
	var want []string
	for i := range 500 {
		want = append(want, "(S"+strings.Repeat(" (NP (NN pool))", 1+i%40)+")")
	}
	want[250] = "(S" + strings.Repeat(" (NN pool)", 10_000) + ")" // larger than a block
	trees, err := tree.ReadAll(strings.NewReader(strings.Join(want, "\n")))
	if err != nil || len(trees) != len(want) {
		t.Fatalf("%d trees, %v; want %d", len(trees), err, len(want))
	}
	for i, got := range trees {
		if got.String() != want[i] {
			t.Fatalf("tree %d is %v, want %s", i, got, want[i])
		}
		got.Children = append(got.Children, tree.Leaf(".", "."))
	}
}
