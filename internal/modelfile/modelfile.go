// Package modelfile is the container of every binary model that phraseloom saves.
//
// A file is the magic string, the kind (one length byte, then the name), the format version
// (uint32), the payload's length (uint64), a CRC-32C of all that, the payload, and the payload's
// CRC-32C. Integers are little-endian. The header has its own checksum so that a damaged file is
// told from a cut-off or a newer one.
package modelfile

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"

	"github.com/phraseloom/phraseloom"
	"github.com/phraseloom/phraseloom/internal/textio"
)

const magic = "\x89phraseloom\n"

// maxPayload bounds a payload, before and after compression. The largest real model, a chain over
// tens of millions of words, is a few hundred megabytes; this still fits a 32-bit int.
const maxPayload = 1<<31 - 2

// maxExpansion bounds how far a compressed payload may grow, so that a small file cannot force a
// large allocation. Real models grow two to four times.
const maxExpansion = 64

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// A Format describes one kind of model file.
type Format struct {
	Kind       string // shown in errors, such as "markov chain"
	Version    uint32 // the version that Write writes and the newest that Read accepts
	Compressed bool   // whether the payload is deflated: smaller, but slower to load
}

// Write writes a file whose payload is what encode produces.
func (f Format) Write(w io.Writer, encode func(*Encoder)) error {
	if w == nil {
		return textio.ErrNilWriter
	}
	var e Encoder
	encode(&e)
	if len(e.data) > maxPayload {
		return fmt.Errorf("%s takes %d bytes; the limit is %d", f.Kind, len(e.data), maxPayload)
	}
	payload := e.data
	if f.Compressed {
		if payload = deflate(e.data, flate.BestCompression); len(e.data) > maxExpansion*len(payload) {
			payload = deflate(e.data, flate.HuffmanOnly) // at most eightfold, so that Read accepts it
		}
	}
	header := []byte(f.File().Mark)
	header = binary.LittleEndian.AppendUint32(header, f.Version)
	header = binary.LittleEndian.AppendUint64(header, uint64(len(payload)))
	for _, part := range [][]byte{header, checksum(header), payload, checksum(payload)} {
		if _, err := w.Write(part); err != nil {
			return fmt.Errorf("writing %s: %w", f.Kind, err)
		}
	}
	return nil
}

// Read reads one file from r, and no further, and hands its payload to decode, which must consume
// all of it. Memory grows with the bytes that r really yields, never with a length that they claim.
func (f Format) Read(r io.Reader, decode func(*Decoder)) error {
	d, err := f.open(r)
	if err == nil {
		decode(d)
		d.Check(len(d.data) == 0, "unread data at its end")
		err = d.err
	}
	if err != nil {
		return fmt.Errorf("reading %s: %w", f.Kind, err)
	}
	return nil
}

func (f Format) open(r io.Reader) (*Decoder, error) {
	if r == nil {
		return nil, textio.ErrNilReader
	}
	version, size, err := f.readHeader(r)
	if err != nil {
		return nil, err
	}
	payload, err := readExactly(r, size)
	if err != nil {
		return nil, err
	}
	sum, err := readExactly(r, crc32.Size)
	if err != nil {
		return nil, err
	}
	if !bytes.Equal(sum, checksum(payload)) {
		return nil, fmt.Errorf("%w: wrong checksum", phraseloom.ErrCorrupt)
	}
	if f.Compressed {
		limit := min(int64(size)*maxExpansion, maxPayload)
		payload, err = io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(payload)), limit+1))
		if err != nil || int64(len(payload)) > limit {
			return nil, fmt.Errorf("%w: bad compressed data", phraseloom.ErrCorrupt)
		}
	}
	return &Decoder{Version: version, data: payload}, nil
}

func (f Format) readHeader(r io.Reader) (version uint32, size int, err error) {
	header, err := readExactly(r, len(magic)+1)
	if err != nil && !errors.Is(err, phraseloom.ErrTruncated) {
		return 0, 0, err
	}
	if n := min(len(header), len(magic)); n == 0 || string(header[:n]) != magic[:n] {
		return 0, 0, phraseloom.ErrNotModel
	}
	if err != nil {
		return 0, 0, err
	}
	kindSize := int(header[len(magic)])
	rest, err := readExactly(r, kindSize+4+8+crc32.Size)
	if err != nil {
		return 0, 0, err
	}
	kind, numbers := string(rest[:kindSize]), rest[kindSize:]
	version, claimed := binary.LittleEndian.Uint32(numbers), binary.LittleEndian.Uint64(numbers[4:])
	switch {
	case !bytes.Equal(numbers[12:], checksum(append(header, rest[:kindSize+12]...))):
		return 0, 0, fmt.Errorf("%w: wrong header checksum", phraseloom.ErrCorrupt)
	case kind != f.Kind:
		return 0, 0, fmt.Errorf("%w of this kind: it holds another kind of model, %q", phraseloom.ErrNotModel, kind)
	case version > f.Version:
		return 0, 0, fmt.Errorf("%w: it has format %d, and this version reads up to %d", phraseloom.ErrNewer, version, f.Version)
	case claimed > maxPayload:
		return 0, 0, fmt.Errorf("%w: it claims %d bytes; the limit is %d", phraseloom.ErrCorrupt, claimed, maxPayload)
	}
	return version, int(claimed), nil
}

// readExactly reads n bytes, or returns those that it got with an error.
func readExactly(r io.Reader, n int) ([]byte, error) {
	var buf bytes.Buffer
	if sized, ok := r.(interface{ Len() int }); ok { // an embedded model: one allocation
		buf.Grow(min(n, sized.Len()) + bytes.MinRead)
	}
	_, err := io.CopyN(&buf, r, int64(n))
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = phraseloom.ErrTruncated
	}
	return buf.Bytes(), err
}

func checksum(data []byte) []byte {
	return binary.LittleEndian.AppendUint32(nil, crc32.Checksum(data, castagnoli))
}

// deflate cannot fail: the level is valid and the writer is a buffer.
func deflate(data []byte, level int) []byte {
	var buf bytes.Buffer
	w, _ := flate.NewWriter(&buf, level)
	_, _ = w.Write(data)
	_ = w.Close()
	return buf.Bytes()
}
