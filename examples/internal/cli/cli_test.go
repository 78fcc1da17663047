package cli

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestEachInput(t *testing.T) {
	file, piped := filepath.Join(t.TempDir(), "file"), filepath.Join(t.TempDir(), "piped")
	for _, path := range []string{file, piped} {
		if err := os.WriteFile(path, []byte(filepath.Base(path)), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	defer func(old *os.File) { os.Stdin = old }(os.Stdin)
	for _, c := range []struct {
		stdin       string
		paths, want []string
	}{
		{os.DevNull, nil, []string{"sample"}},
		{piped, nil, []string{"piped"}},
		{piped, []string{file}, []string{"file"}},
		{piped, []string{file, "-"}, []string{"file", "piped"}},
	} {
		stdin, err := os.Open(c.stdin)
		if err != nil {
			t.Fatal(err)
		}
		os.Stdin = stdin
		var got []string
		err = EachInput(c.paths, "sample", func(r io.Reader) error {
			text, err := io.ReadAll(r)
			got = append(got, string(text))
			return err
		})
		if err = errors.Join(err, stdin.Close()); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("paths %q, stdin %s:\n%s", c.paths, c.stdin, diff)
		}
	}
	err := ReadPath(file, func(io.Reader) error { return errors.New("line 1: bad") })
	if want := file + ": line 1: bad"; err == nil || err.Error() != want {
		t.Errorf("error %v, want %s", err, want)
	}
}
