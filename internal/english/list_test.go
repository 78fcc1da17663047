package english

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestRowsAndHeads(t *testing.T) {
	pronouns := NewList("pronouns/personal")
	if got := pronouns.Head("ourselves"); got != "we" || !pronouns.Has("thee") || pronouns.Has("A") || pronouns.Has("") {
		t.Errorf("the head of ourselves is %q, and the list is %q", got, pronouns.All())
	}
}

func TestAListIncludesOthers(t *testing.T) {
	list := ListIn("\n[a]\nfirst\n+verbs/modal\n+ can last\n", "a")
	got := [][]string{list.Row("first"), list.Row("wo"), list.Row("can"), list.Row("+"), list.Row("+verbs/modal")}
	want := [][]string{{"first"}, {"will", "wo", "'ll"}, {"can", "ca"}, {"+", "can", "last"}, nil}
	if !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFoldingAndEndings(t *testing.T) {
	list := ListIn("\n[a]\n# note\nbe 's ice_cream\nping\n\n[b]\nother\n", "a")
	got := []string{list.HeadFolded("’S"), list.Head("BE"), list.Head("ice cream"), list.Head("other"), list.Head("note"), list.Ending("sleeping")}
	if want := []string{"be", "", "be", "", "", "ping"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// A misspelt name would otherwise be found only when its list is first used.
func TestEveryNamedListExists(t *testing.T) {
	module, call := os.DirFS("../.."), regexp.MustCompile(`NewList\("([^"]+)"\)`)
	err := fs.WalkDir(module, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") {
			return err
		}
		code, err := fs.ReadFile(module, path)
		for _, match := range call.FindAllSubmatch(code, -1) {
			if len(NewList(string(match[1])).All()) == 0 {
				t.Errorf("%s: the list %s is empty", path, match[1])
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
