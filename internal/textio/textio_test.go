package textio

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestLinesAsSaved(t *testing.T) {
	want := []Line{{1, "a"}, {2, ""}, {3, "é"}}
	for _, saved := range []string{"a\n\né", "\ufeffa\r\n\r\né\r\n", "\xff\xfea\x00\n\x00\n\x00\xe9\x00"} {
		var got []Line
		for line, err := range Lines(strings.NewReader(saved)) {
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, line)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%q: %s", saved, diff)
		}
	}
}

func TestLongLineIsRefused(t *testing.T) {
	var last error
	for _, err := range Lines(strings.NewReader("a\n" + strings.Repeat("b", MaxLine+1))) {
		last = err
	}
	if last == nil || !strings.Contains(last.Error(), "line 2: longer") {
		t.Errorf("got %v", last)
	}
}
