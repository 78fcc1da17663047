package phraseloom

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/phraseloom/phraseloom/"

func dependencies(t *testing.T, pkg string) []string {
	t.Helper()
	out, err := exec.Command("go", "list", "-deps", module+pkg).Output()
	if err != nil {
		t.Fatalf("go list %s: %v", pkg, err)
	}
	return strings.Fields(string(out))
}

func within(path, root string) bool { return path == root || strings.HasPrefix(path, root+"/") }

func TestFivePackagesStayApart(t *testing.T) {
	five := []string{"grammar", "markov", "realize", "spec", "casecheck"}
	for _, pkg := range five {
		for _, dep := range dependencies(t, pkg) {
			for _, other := range five {
				if other != pkg && within(dep, module+other) {
					t.Errorf("%s imports %s", pkg, dep)
				}
			}
		}
	}
}

func TestCallersPayOnlyForWhatTheyImport(t *testing.T) {
	const english, kagome, rapid, plot = module + "grammar/english", "github.com/ikawaha", "pgregory.net/rapid", "gonum.org/v1/plot"
	for pkg, allowed := range map[string][]string{
		"grammar": nil, "grammar/tree": nil, "grammar/text": nil, "grammar/parse": nil, "markov": nil,
		"realize": nil, "realize/morph": nil, "spec": nil, "casecheck": nil,
		"grammar/rapidgen": {rapid}, "casecheck/ja": {kagome},
		"casecheck/en": {english}, "grammar/imitate": {english}, "spec/reviews": {english}, "spec/opinions": {english},
	} {
		for _, dep := range dependencies(t, pkg) {
			for _, heavy := range []string{english, kagome, rapid, plot} {
				if within(dep, heavy) && !slices.Contains(allowed, heavy) {
					t.Errorf("%s pulls in %s", pkg, dep)
				}
			}
		}
	}
}

func TestPipelinesAreBuiltFromThePackages(t *testing.T) {
	for pipeline, parts := range map[string][]string{
		"spec/reviews":     {"spec", "grammar", "grammar/syntax", "markov", "realize"},
		"grammar/imitate":  {"grammar", "grammar/syntax", "markov", "realize"},
		"casecheck/en":     {"casecheck", "grammar/syntax"},
		"examples/compose": {"spec", "grammar", "markov", "realize", "casecheck"},
	} {
		all := dependencies(t, pipeline)
		for _, part := range parts {
			if !slices.Contains(all, module+part) {
				t.Errorf("%s does not use %s", pipeline, part)
			}
		}
	}
}
