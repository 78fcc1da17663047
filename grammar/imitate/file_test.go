package imitate_test

import (
	"bytes"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/phraseloom/phraseloom"
	"github.com/phraseloom/phraseloom/grammar/imitate"
	"github.com/phraseloom/phraseloom/grammar/tree"
)

var update = flag.Bool("update", false, "rewrite the golden sentences")

func TestSaveAndLoad(t *testing.T) {
	m := must(imitate.Blend([]*imitate.Model{story().WithWords(recipes()), recipes()}, []float64{2, 1}))
	path := filepath.Join(t.TempDir(), "blend.model")
	if err := m.SaveFile(path); err != nil {
		t.Fatal(err)
	}
	loaded := must(imitate.LoadFile(path))
	if diff := cmp.Diff(write(m, imitate.Request{}, 50), write(loaded, imitate.Request{}, 50)); diff != "" || loaded.Report() != m.Report() {
		t.Error(diff, loaded.Report())
	}
	data := must(os.ReadFile(path))
	if _, err := imitate.Load(bytes.NewReader(data[:len(data)/2])); !errors.Is(err, phraseloom.ErrTruncated) {
		t.Errorf("half a file: got %v", err)
	}
}

// Every later release must open story-v1.model, so it is never rewritten.
func TestGolden(t *testing.T) {
	const path = "testdata/golden.txt"
	m, got := must(imitate.LoadFile("testdata/story-v1.model")), ""
	for fidelity := imitate.FreeGrammar; fidelity <= imitate.SameTrees; fidelity++ {
		got += strings.Join(write(m, imitate.Request{Fidelity: fidelity}, 4), "\n") + "\n\n"
	}
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(string(must(os.ReadFile(path))), got); diff != "" {
		t.Error(diff)
	}
}

// publishedTrees has traces, function tags and the one tag for both quotation marks.
func publishedTrees() string {
	var penn strings.Builder
	for _, who := range [][2]string{{"Ada", "her"}, {"Tom", "his"}, {"Eve", "her"}, {"Sam", "his"}} {
		for _, what := range []string{"(VBD lost) (NP (PRP$ POSS) (NN " + who[0] + "-hat))", "(VBD shook) (NP (PRP$ POSS) (NN head))", "(VBD fed) (NP (DT an) (NN owl))"} {
			penn.WriteString(`( (S (NP-SBJ-1 (NNP ` + who[0] + `)) (VP ` + strings.ReplaceAll(what, "POSS", who[1]) +
				` (ADVP-TMP (-NONE- *T*-2)) (PP (IN in) (NP (DT the) (" ") (NN ` + strings.ToLower(who[0]) + `wood) (" ")))) (. .)))` + "\n")
		}
	}
	return penn.String()
}

func TestNamesKeepTheGenderThatTheTextGivesThem(t *testing.T) {
	m := must(imitate.FromTrees(must(tree.ReadAll(strings.NewReader(publishedTrees())))))
	swapped := false
	for _, s := range write(m, imitate.Request{}, 100) {
		w := words(s)
		swapped = swapped || w[1] == "lost" && w[3] != w[0]
		if female := w[0] == "ada" || w[0] == "eve"; w[2] == "his" && female || w[2] == "her" && !female || strings.Count(s, `"`) != 2 {
			t.Errorf("got %q", s)
		}
	}
	if !swapped {
		t.Error("nobody lost another's hat")
	}
}

func TestFromTreesRefusesANilChild(t *testing.T) {
	_, err := imitate.FromTrees([]*tree.Tree{tree.Phrase("S", nil, tree.Leaf("NN", "tea"))})
	if err == nil || !strings.Contains(err.Error(), "tree 1") {
		t.Errorf("got %v", err)
	}
}
