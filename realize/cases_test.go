package realize_test

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/phraseloom/phraseloom/internal/textio"
)

// TestCases runs the rows of testdata/realize.tsv, or of the file that REALIZE_CASES names.
func TestCases(t *testing.T) {
	runCases(t, cmp.Or(os.Getenv("REALIZE_CASES"), "testdata/realize.tsv"))
}

func TestFurtherCases(t *testing.T) { runCases(t, "testdata/further.tsv") }

func runCases(t *testing.T, path string) {
	text, err := textio.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for i, line := range strings.Split(text, "\n") {
		if i == 0 || strings.TrimSpace(line) == "" {
			continue
		}
		row := strings.Split(strings.TrimSuffix(line, "\r"), "\t")
		t.Run(fmt.Sprintf("%d_%s", i+1, row[0]), func(t *testing.T) {
			defer func() {
				if problem := recover(); problem != nil {
					t.Errorf("%s: %v", line, problem)
				}
			}()
			checkCase(t, parsePairs(row[1], ';'), strings.Split(strings.ReplaceAll(row[2], `\n`, "\n"), " | "))
		})
	}
}

func checkCase(t *testing.T, input pairs, want []string) {
	if input.has("first") {
		must(interpret(braced(input.get("first")))())
	}
	realizeIt := interpret(input)
	for range must(strconv.Atoi(cmp.Or(input.get("repeat"), "1"))) {
		if got, err := realizeIt(); err != nil || !slices.Contains(want, got) {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
}
