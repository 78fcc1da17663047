package imitate

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/modelfile"
)

// FuzzLoad puts any trees behind a valid checksum, and writes from whatever loads.
func FuzzLoad(f *testing.F) {
	m, err := LoadFile("testdata/story-v1.model")
	if err != nil {
		f.Fatal(err)
	}
	trees := m.syntax[0].trees
	for i := 0; i+3 < len(trees); i += 8 {
		f.Add(trees[i].String()+"\n"+trees[i+1].String()+"\n"+trees[i+2].String(), 0, 1.0, uint8(i/8))
	}
	f.Add("(NN x)\n(ROOT (. .))\n(S (VP (VB go)) (POS 's))", 0, 0.5, uint8(0))
	f.Fuzz(func(t *testing.T, penn string, index int, weight float64, dial uint8) {
		var file bytes.Buffer
		lines := strings.Split(penn, "\n")
		if err := format.Write(&file, func(e *modelfile.Encoder) {
			for _, n := range []int{1, len(lines), 0, 0, 0, 0, 0, 0} { // one source, its report, no sentences
				e.Int(n)
			}
			modelfile.WriteSlice(e, lines, e.Text)
			for _, n := range []int{0, 1, index} { // no spare trees, one share
				e.Int(n)
			}
			e.Float64(weight)
			e.Int(0)
		}); err != nil {
			t.Fatal(err)
		}
		m, err := Load(&file)
		if err != nil {
			return
		}
		w, err := m.NewWriter(t.Context(), Request{MinWords: 1, MaxWords: 12, Fidelity: Fidelity(dial) % (SameTrees + 1)})
		if err != nil {
			return
		}
		if sentence, err := w.Sentence(rand.New(rand.NewPCG(1, 2))); err != nil || sentence == "" {
			t.Errorf("got %q, %v", sentence, err)
		}
	})
}

// A parser's mistakes can be anything, so real trees are damaged at random.
func TestWrongTreesDoNoHarm(t *testing.T) {
	m, err := LoadFile("testdata/story-v1.model")
	if err != nil {
		t.Fatal(err)
	}
	labels := strings.Fields("S SQ SINV SBAR NP VP PP ADJP WHNP NN NNP VBD VBN VBG MD TO IN CC POS PRP JJ RB , `` '' NP-SBJ")
	words := strings.Fields(`, . ( ) " 's n't than that which who and so if of be Ann`)
	rapid.Check(t, func(t *rapid.T) {
		var trees []*tree.Tree
		for _, source := range m.syntax[0].trees[:30] {
			damaged := source.Clone()
			nodes := rapid.SampledFrom(slices.Collect(damaged.All()))
			for range rapid.IntRange(0, 3).Draw(t, "changes") {
				switch n := nodes.Draw(t, "node"); {
				case rapid.Bool().Draw(t, "relabel"):
					n.Label = rapid.SampledFrom(labels).Draw(t, "label")
				case n.IsLeaf():
					n.Word = rapid.SampledFrom(words).Draw(t, "word")
				default:
					n.Children = rapid.Permutation(n.Children).Draw(t, "order")[:rapid.IntRange(1, len(n.Children)).Draw(t, "kept")]
				}
			}
			trees = append(trees, damaged)
		}
		m, err := FromTrees(trees)
		if err == nil {
			if err := m.syntax[0].analyze(t.Context()); err != nil {
				t.Fatal(err)
			}
			_, err = m.style(t.Context(), styleKey{Fidelity(rapid.IntRange(1, 6).Draw(t, "fidelity")), 4})
		}
		if err != nil && !errors.Is(err, ErrTooShort) {
			t.Fatal(err)
		}
	})
}
