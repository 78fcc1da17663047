package textio

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"github.com/phraseloom/phraseloom"
)

func TestWhatIsNotTextIsRefusedWithItsLine(t *testing.T) {
	for saved, cause := range map[string]error{
		"a\nb\x00":                         errNUL,
		"a\r\nwasn\x92t clean\n":           errNotUTF8,
		"a\rcut \xe2\x80":                  errNotUTF8,
		"\xff\xfea\x00\n\x00b\x00c":        errBadUTF16,
		"\xff\xfea\x00\n\x00\x00\xd8a\x00": errBadUTF16,
	} {
		_, err := ReadAll(strings.NewReader(saved))
		if place, ok := errors.AsType[*phraseloom.InputError](err); !ok || place.Line != 2 || !errors.Is(err, cause) {
			t.Errorf("%q: got %v, want line 2: %v", saved, err, cause)
		}
	}
}

func FuzzNewReader(f *testing.F) {
	for _, seed := range []string{"a\r\n\r\rb\ufffd", "a\xff", strings.Repeat("é€\r\n", 3000), strings.Repeat("\r\n", 5000)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, saved string) {
		saved = "." + saved // no byte-order mark
		want := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(saved)
		isText := utf8.ValidString(saved) && !strings.Contains(saved, "\x00")
		for _, r := range []io.Reader{strings.NewReader(saved), iotest.OneByteReader(strings.NewReader(saved))} {
			if got, err := ReadAll(r); isText != (err == nil) || isText && got != want {
				t.Fatalf("got %q, %v", got, err)
			}
		}
	})
}

func TestLimit(t *testing.T) {
	for size, fits := range map[int]bool{1 << 20: true, 1<<20 + 1: false} {
		if _, err := ReadAll(Limit(strings.NewReader(strings.Repeat("a", size)), 1)); fits != (err == nil) {
			t.Errorf("%d bytes: got %v", size, err)
		}
	}
}

func TestWithContext(t *testing.T) {
	text := strings.Repeat("line\n", 30_000)
	if err := iotest.TestReader(WithContext(t.Context(), strings.NewReader(text)), []byte(text)); err != nil {
		t.Error(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	silent, w := io.Pipe()
	defer w.Close()
	waiting := readFunc(func(p []byte) (int, error) {
		cancel()
		return silent.Read(p)
	})
	if _, err := ReadAll(WithContext(ctx, waiting)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestColourCodesAreDropped(t *testing.T) {
	const coloured, want = "the \x1b[01;31m\x1b[Kcat\x1b[m\x1b[Ks\r\x1b[0m\n\x1b[1 \x1b", "the cats\n\x1b[1 \x1b"
	for _, r := range []io.Reader{strings.NewReader(strings.Repeat(coloured, 999)), iotest.OneByteReader(strings.NewReader(strings.Repeat(coloured, 999)))} {
		if got, err := ReadAll(r); err != nil || got != strings.Repeat(want, 999) {
			t.Errorf("got %.60q, %v", got, err)
		}
	}
}
