package parse

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/phraseloom/phraseloom"
)

func TestFirstFormatStillOpens(t *testing.T) { checkKnowsSmallTreebank(t, smallParser(t)) }

func TestSavingLosesNothing(t *testing.T) {
	trained, path := train(t, smallCorpus(t), TrainOptions{Size: 16, Epochs: 5}), filepath.Join(t.TempDir(), "small.model")
	if err := trained.SaveFile(path); err != nil {
		t.Fatal(err)
	}
	loaded, err := LoadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	words := strings.Fields("the dog saw a unicorn .")
	if want, got := trained.Parse(words), loaded.Parse(words); got.Confidence != want.Confidence || got.Tree.String() != want.Tree.String() {
		t.Errorf("got %v, want %v", got, want)
	}
	if !bytes.Equal(saved(t, trained), saved(t, loaded)) {
		t.Error("saving again gave other bytes")
	}
}

func TestLoadNamesACutOffFile(t *testing.T) {
	file := saved(t, smallParser(t))
	if _, err := Load(bytes.NewReader(file[:len(file)/2])); !errors.Is(err, phraseloom.ErrTruncated) {
		t.Errorf("got %v", err)
	}
}

// FuzzLoad overwrites part of a good payload, behind a valid checksum.
func FuzzLoad(f *testing.F) {
	file := saved(f, smallParser(f))
	f.Add(uint16(0), []byte{})
	f.Add(uint16(0), []byte{32})
	f.Add(uint16(3), []byte("\n\n"))
	f.Add(uint16(9000), []byte{0x7f, 0x7f, 0x80, 0x80})
	f.Fuzz(func(t *testing.T, at uint16, patch []byte) {
		p, err := Load(bytes.NewReader(patched(file, int(at), patch)))
		if err == nil {
			words := strings.Fields("the old dog saw a cat on the bed .")
			checkWellFormed(t, words, p.Parse(words))
		} else if !errors.Is(err, phraseloom.ErrCorrupt) {
			t.Fatal(err)
		}
	})
}

func patched(file []byte, at int, patch []byte) []byte {
	const headerSize = len("\x89phraseloom\n\x06parser") + 4 + 8 + crc32.Size
	header, payload := file[:headerSize], bytes.Clone(file[headerSize:len(file)-crc32.Size])
	copy(payload[at%len(payload):], patch)
	return binary.LittleEndian.AppendUint32(slices.Concat(header, payload), crc32.Checksum(payload, crc32.MakeTable(crc32.Castagnoli)))
}
