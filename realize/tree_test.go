package realize_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/phraseloom/phraseloom/grammar/english"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/textio"
	"github.com/phraseloom/phraseloom/realize"
)

// treeCases returns the rows of testdata/trees.tsv: mode, tree and text.
func treeCases() (rows [][]string) {
	for line := range strings.Lines(must(textio.ReadFile("testdata/trees.tsv"))) {
		rows = append(rows, strings.Split(strings.TrimSpace(line), "\t"))
	}
	return rows[1:]
}

func TestTree(t *testing.T) {
	for _, row := range treeCases() {
		for _, inflected := range map[string][]bool{"lemmas": {false}, "inflected": {true}, "both": {false, true}}[row[0]] {
			got, err := realize.Tree(must(tree.Parse(row[1])), realize.TreeOptions{Inflected: inflected})
			if err != nil || got.Text != row[2] {
				t.Errorf("Inflected=%v: got %q, %v; want %q", inflected, got.Text, err, row[2])
			}
		}
	}
}

func TestTreeSpans(t *testing.T) {
	root := must(tree.Parse(`(S (NP (DT a) (NNS éclair)) (VP (MD will) (RB n't) (VP (VB sell) (NP (-NONE- *)) (PP (IN at) (NP (NNP Inc.))))) (. .))`))
	before := root.String()
	out := must(realize.Tree(root, realize.TreeOptions{}))
	var got []string
	for _, s := range out.Spans {
		got = append(got, out.Text[s.Start:s.End])
	}
	if diff := cmp.Diff([]string{"", "Éclairs", "wo", "n't", "sell", "", "at", "Inc.", ""}, got); diff != "" {
		t.Error(diff)
	}
	if root.String() != before {
		t.Errorf("the tree became %s", root)
	}
}

func TestTreeOptions(t *testing.T) {
	words := must(realize.NewLexicon(
		realize.Word{Lemma: "SQL", Article: "a"}, realize.Word{Lemma: "grok", Past: "grokt"}, realize.Word{Lemma: "index", Plural: "indices"},
	))
	for _, verb := range []string{"grok", "grokt"} {
		root := must(tree.Parse(`(S (NP (DT an) (NNP SQL) (NN user)) (VP (VBD ` + verb + `) (NP (DT this) (NNS index))))`))
		if got := must(realize.Tree(root, realize.TreeOptions{Fragment: true, Lexicon: words})).Text; got != "a SQL user grokt these indices" {
			t.Errorf("got %q", got)
		}
	}
}

func TestTreeErrors(t *testing.T) {
	loop := tree.Phrase("S", nil)
	loop.Children[0] = loop
	for want, root := range map[string]*tree.Tree{"deeper than": loop, "no words": tree.Leaf("-NONE-", "*"), "has no words": nil,
		"is nil": tree.Phrase("S", tree.Leaf("NN", "pool"), nil)} {
		if _, err := realize.Tree(root, realize.TreeOptions{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestSpacingComesBack(t *testing.T) {
	for _, want := range []string{
		"Great hotel - would stay again.", "Nice pool - the kids loved it.", "It is a well-lit, state-of-the-art check-in desk.",
		`The 15" screen is bright.`, `The 15" and 17" models are "fast".`, `In 2019 "the best hotel" closed.`, `He is 6' tall.`,
		"It costs 5€ a night.", "It cost 20$.", "In 2019 $5 was enough.",
		"It was -10 outside.", "It fell to -3.5 (-4 at night).", "It is a top-10 hotel for 3-4 nights.",
		"It is in C++.", "It is in C# now.", "Im sure thats what we wanna see.",
	} {
		sentence := english.Parse(want)[0]
		if got := realize.Detokenize(sentence.Words()); got != want {
			t.Errorf("Detokenize gives %s, want %s", got, want)
		}
		if got := must(realize.Tree(sentence.Tree, realize.TreeOptions{Inflected: true})).Text; got != want {
			t.Errorf("Tree gives %s, want %s, for %v", got, want, sentence.Tree)
		}
	}
	for tokens, want := range map[string]string{"-LRB- all -RRB- -LSB- sic -RSB-": "(all) [sic]", "It was - 10 outside": "It was -10 outside"} {
		if got := realize.Detokenize(strings.Fields(tokens)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// Tokens alone cannot tell these dashes from hyphens, but a parse of the text can.
func TestTreeKeepsADashBetweenAnyWords(t *testing.T) {
	for _, want := range []string{"Good hotel - friendly staff.", "A dog-friendly hotel - clean rooms.", "Battery life - poor."} {
		if got := must(realize.Tree(english.Parse(want)[0].Tree, realize.TreeOptions{Inflected: true})).Text; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func FuzzTree(f *testing.F) {
	for _, row := range treeCases() {
		f.Add(row[1], row[0] == "inflected")
	}
	f.Fuzz(func(t *testing.T, text string, inflected bool) {
		if root, err := tree.Parse(text); err == nil {
			checkSpans(t, root, inflected)
		}
	})
}

// checkSpans checks that the spans are one a leaf, in order, and cover all but the spaces.
func checkSpans(t interface{ Fatalf(string, ...any) }, root *tree.Tree, inflected bool) {
	out, err := realize.Tree(root, realize.TreeOptions{Inflected: inflected})
	if err != nil {
		return
	}
	end := 0
	for _, s := range out.Spans {
		if s.Start < end || s.End < s.Start || s.End > len(out.Text) || strings.Trim(out.Text[end:s.Start], " ") != "" {
			t.Fatalf("bad span %v in %q", s, out.Text)
		}
		end = s.End
	}
	if end != len(out.Text) || len(out.Spans) != len(root.Leaves()) {
		t.Fatalf("spans %v do not cover %q", out.Spans, out.Text)
	}
}

func TestDetokenize(t *testing.T) {
	for tokens, want := range map[string]string{
		"":                                       "",
		", but":                                  ", but",
		"it was n't ; I can not , we 're gon na": "it wasn't; I cannot, we're gonna",
		"he said , `` go ( now ) ! '' and left .":    `he said, "go (now)!" and left.`,
		`a " big " , " bad " wolf`:                   `a "big", "bad" wolf`,
		"the boys ' toys and ' odd ' ones":           "the boys' toys and 'odd' ones",
		"“ it ’s ‘ fine ’ ” -- really":               "“it’s ‘fine’” -- really",
		"$ 5 , 10 % and / or a well - known 3 – 4 .": "$5, 10% and/or a well-known 3–4.",
		"at 10 : 30 , see Acme Inc. .":               "at 10:30, see Acme Inc.",
		"pre- and post- war ... what ?!":             "pre- and post-war... what?!",
		"it can not only fly":                        "it can not only fly",
	} {
		if got := realize.Detokenize(strings.Fields(tokens)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func FuzzDetokenize(f *testing.F) {
	f.Add("he said , `` do n't - go '' ' s \" $ 5 .")
	f.Fuzz(func(t *testing.T, text string) {
		letters := func(s string) string {
			return strings.NewReplacer(" ", "", ".", "", "`", "", "'", "", `"`, "").Replace(s)
		}
		if got := realize.Detokenize(strings.Split(text, " ")); letters(got) != letters(text) {
			t.Errorf("%q became %q", text, got)
		}
	})
}

func BenchmarkTree(b *testing.B) {
	trees, words := mascDev(b), 0
	for b.Loop() {
		for _, root := range trees {
			words += len(must(realize.Tree(root, realize.TreeOptions{})).Spans)
		}
	}
	b.ReportMetric(float64(words)/b.Elapsed().Seconds(), "words/s")
}

// BenchmarkWideTree shows how time grows with the number of children of one node.
func BenchmarkWideTree(b *testing.B) {
	for name, item := range map[string]string{"verbs": "(VBZ be)", "clauses": "(VP (VBZ 's))", "pronouns": "(NP (PRP he))", "articles": "(DT an) (NN house)", "mixed": "(NP (DT a) (NN cat)) (VP (VBD be))"} {
		for _, label := range []string{"S", "VP", "NP", "SQ"} {
			root := tree.Phrase(label, slices.Repeat(must(tree.Parse("(X "+item+")")).Children, 20_000)...)
			b.Run(label+"/"+name, func(b *testing.B) {
				for b.Loop() {
					must(realize.Tree(root, realize.TreeOptions{}))
				}
			})
		}
	}
}
