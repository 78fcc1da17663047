package realize_test

import (
	"strings"
	"testing"

	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/testenv"
	"github.com/phraseloom/phraseloom/realize"
	"github.com/phraseloom/phraseloom/realize/morph"
)

// mascDev returns the trees of masc-dev, as a parser would give them.
func mascDev(t testing.TB) []*tree.Tree {
	t.Helper()
	published, err := tree.ReadAll(strings.NewReader(testenv.SharedText(t, "data/treebank/masc-dev.ptb.gz")))
	if err != nil {
		t.Fatal(err)
	}
	var trees []*tree.Tree
	for _, p := range published {
		if normal := p.Normalize(tree.NormalizeOptions{}); normal != nil {
			trees = append(trees, normal)
		}
	}
	return trees
}

func isVerbOrNoun(leaf tree.Tree) bool {
	return strings.HasPrefix(leaf.Label, "VB") || strings.HasPrefix(leaf.Label, "NN")
}

// shareKept realizes each tree of masc-dev after change has seen its leaves, and returns the share
// of the counted leaves that come out as they were.
func shareKept(t *testing.T, options realize.TreeOptions, counted func(tree.Tree) bool, change func(*tree.Tree)) float64 {
	total, kept := 0, 0
	for _, root := range mascDev(t) {
		var leaves []tree.Tree
		for _, leaf := range root.Leaves() {
			leaves = append(leaves, *leaf)
			change(leaf)
		}
		out := must(realize.Tree(root, options))
		for i, leaf := range leaves {
			if s := out.Spans[i]; counted(leaf) {
				total++
				if strings.EqualFold(out.Text[s.Start:s.End], leaf.Word) {
					kept++
				}
			}
		}
	}
	t.Logf("%d of %d words kept (%.2f%%)", kept, total, 100*float64(kept)/float64(total))
	return float64(kept) / float64(total)
}

func TestQualityRoundTrip(t *testing.T) {
	lemmatize := func(leaf *tree.Tree) {
		if isVerbOrNoun(*leaf) {
			leaf.Word = morph.Lemma(leaf.Word, leaf.Label)
		}
	}
	t.Run("all", func(t *testing.T) {
		if share := shareKept(t, realize.TreeOptions{}, isVerbOrNoun, lemmatize); !(share >= 0.975) {
			t.Error("too few verbs and nouns came back from their lemmas")
		}
	})
	// A lemma does not say that its verb was contracted, so "'s" comes back as "is".
	t.Run("uncontracted", func(t *testing.T) {
		counted := func(leaf tree.Tree) bool { return isVerbOrNoun(leaf) && !strings.HasPrefix(leaf.Word, "'") }
		if share := shareKept(t, realize.TreeOptions{}, counted, lemmatize); !(share >= 0.99) {
			t.Error("too few verbs and nouns came back from their lemmas")
		}
	})
}

func TestQualityRealTextIsKept(t *testing.T) {
	isWord := func(leaf tree.Tree) bool { return "A" <= leaf.Label && leaf.Label <= "Z" }
	for _, inflected := range []bool{false, true} {
		if share := shareKept(t, realize.TreeOptions{Inflected: inflected}, isWord, func(*tree.Tree) {}); !(share >= 0.997) {
			t.Errorf("Inflected=%v: real text was changed too often", inflected)
		}
	}
}

// TestQualityDetokenize counts the gaps between tokens that are spaced as in the original text.
func TestQualityDetokenize(t *testing.T) {
	var tokens []string
	var text string
	gaps, wrong := 0, 0
	for line := range strings.Lines(testenv.SharedText(t, "data/conllu/gum-dev.conllu.gz")) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if original, ok := strings.CutPrefix(fields[0], "# text = "); ok {
			text, tokens = original, nil
		} else if len(fields) > 1 && !strings.ContainsAny(fields[0], "-.") {
			tokens = append(tokens, fields[1])
		} else if fields[0] == "" {
			gaps += len(tokens) - 1
			got := realize.Detokenize(tokens)
			for i, j := 0, 0; i < len(got) && j < len(text); {
				if (got[i] == ' ') == (text[j] == ' ') {
					i, j = i+1, j+1
					continue
				}
				if wrong++; got[i] == ' ' {
					i++
				} else {
					j++
				}
			}
		}
	}
	t.Logf("%d of %d gaps right (%.2f%%)", gaps-wrong, gaps, 100-100*float64(wrong)/float64(gaps))
	if gaps == 0 || wrong*100 > gaps {
		t.Error("fewer than 99% of gaps are right")
	}
}
