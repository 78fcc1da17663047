package modelfile

import (
	"bytes"
	"errors"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/phraseloom/phraseloom"
	"pgregory.net/rapid"
)

func saveWords(f Format, words []string) []byte {
	var buf bytes.Buffer
	if err := f.Write(&buf, func(e *Encoder) { WriteSlice(e, words, e.Text) }); err != nil {
		panic(err)
	}
	return buf.Bytes()
}

func loadWords(f Format, data []byte) (words []string, err error) {
	err = f.Read(bytes.NewReader(data), func(d *Decoder) { words = ReadSlice(d, d.Text) })
	return words, err
}

func TestRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := Format{Kind: "words", Version: 1, Compressed: rapid.Bool().Draw(t, "compressed")}
		words := append(rapid.SliceOf(rapid.String()).Draw(t, "words"), strings.Repeat("a", rapid.IntRange(0, 50_000).Draw(t, "run")))
		got, err := loadWords(f, saveWords(f, words))
		if diff := cmp.Diff(words, got); err != nil || diff != "" {
			t.Fatal(err, diff)
		}
	})
}

func TestDamageIsNamed(t *testing.T) {
	f := Format{Kind: "words", Version: 1}
	words := []string{strings.Repeat("loom", 100)}
	data := saveWords(f, words)
	check := func(data []byte, want error) {
		t.Helper()
		if _, err := loadWords(f, data); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	for n := 1; n < len(data); n++ {
		check(data[:n], phraseloom.ErrTruncated)
	}
	for i := len(magic); i < len(data); i++ {
		damaged := bytes.Clone(data)
		damaged[i] ^= 0x10
		check(damaged, phraseloom.ErrCorrupt)
	}
	check(nil, phraseloom.ErrNotModel)
	check([]byte("reviews: 10"), phraseloom.ErrNotModel)
	check(saveWords(Format{Kind: "words", Version: 2}, words), phraseloom.ErrNewer)
	if _, err := loadWords(f, saveWords(Format{Kind: "tunes"}, words)); err == nil || !strings.Contains(err.Error(), "tunes") {
		t.Errorf("another kind: got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	format := Format{Kind: "words", Version: 1, Compressed: true}
	f.Add(saveWords(format, []string{"warp", "weft"}))
	f.Fuzz(func(t *testing.T, data []byte) {
		if words, err := loadWords(format, data); err == nil {
			if again, err := loadWords(format, saveWords(format, words)); err != nil || !cmp.Equal(words, again) {
				t.Fatalf("%q came back as %q, %v", words, again, err)
			}
		}
	})
}

func TestClaimedLengthReservesLittle(t *testing.T) {
	const size = 1 << 20
	f := Format{Kind: "rows", Version: 1}
	var file bytes.Buffer
	if err := f.Write(&file, func(e *Encoder) { e.Bytes(bytes.Repeat([]byte{0xff}, size)) }); err != nil {
		t.Fatal(err)
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	err := f.Read(&file, func(d *Decoder) { ReadSlice(d, func() [8]uint64 { return [8]uint64{d.Uint()} }) })
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, phraseloom.ErrCorrupt) || allocated > 8*size {
		t.Errorf("got %v after allocating %d bytes", err, allocated)
	}
}
