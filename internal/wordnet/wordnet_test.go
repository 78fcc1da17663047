package wordnet

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const nouns = `  1 The licence is indented.
00000001 13 n 01 food 0 000 | what is eaten
00000002 13 n 02 soup 0 broth 0 001 @ 00000001 n 0000 | liquid food; "hot soup"
`

func readNouns(t testing.TB, data, index string) (*Database, error) {
	dir, texts := t.TempDir(), map[string]string{"data.noun": data, "index.noun": index, "noun.exc": "soupen soup\n"}
	for _, pos := range []string{"noun", "verb", "adj", "adv"} {
		for _, name := range []string{"data." + pos, "index." + pos, pos + ".exc"} {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(texts[name]), 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
	return Read(dir)
}

func TestRead(t *testing.T) {
	db, err := readNouns(t, nouns, "soup n 1 1 @ 1 0 00000002\n")
	if err != nil {
		t.Fatal(err)
	}
	entry := Entry{"soup", Noun}
	soup := db.Senses[entry][0]
	food := soup.Links[Hypernym]
	if soup.Words[1] != "broth" || !soup.IsA(food) || food[0].IsA(db.Senses[entry]) || db.Irregular[entry][0] != "soupen" {
		t.Errorf("got %+v", soup)
	}
	if _, err := readNouns(t, "00000001 13 n 09 food 0\n", ""); err == nil || !strings.Contains(err.Error(), "data.noun") {
		t.Errorf("a short record gave the error %v", err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(nouns, "soup n 1 1 @ 1 0 00000002\n")
	f.Fuzz(func(t *testing.T, data, index string) {
		if db, err := readNouns(t, data, index); (db == nil) == (err == nil) {
			t.Errorf("got %v and the error %v", db, err)
		}
	})
}
