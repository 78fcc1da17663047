package phraseloom

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// The README's code is the body of Example, so it compiles and prints what the README says.
func TestReadmeShowsTheExample(t *testing.T) {
	between := func(file, start, end string) []string {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		_, rest, _ := strings.Cut(string(text), start)
		body, _, _ := strings.Cut(rest, end)
		return strings.Fields(body)
	}
	if diff := cmp.Diff(between("example_test.go", "func Example() {", "\n}\n"), between("README.md", "```go", "```")); diff != "" {
		t.Error(diff)
	}
}
