package modelfile

import (
	"encoding/binary"
	"fmt"
	"math"
	"reflect"

	"github.com/phraseloom/phraseloom"
)

// An Encoder builds a payload. Each method has a counterpart on [Decoder].
type Encoder struct{ data []byte }

// Uint writes a variable-length integer.
func (e *Encoder) Uint(v uint64) { e.data = binary.AppendUvarint(e.data, v) }

// Int writes a length, an index or another integer that is not negative.
func (e *Encoder) Int(v int) { e.Uint(uint64(v)) }

// Float32 writes v exactly.
func (e *Encoder) Float32(v float32) {
	e.data = binary.LittleEndian.AppendUint32(e.data, math.Float32bits(v))
}

// Float64 writes v exactly.
func (e *Encoder) Float64(v float64) {
	e.data = binary.LittleEndian.AppendUint64(e.data, math.Float64bits(v))
}

// Bytes writes b with its length.
func (e *Encoder) Bytes(b []byte) {
	e.Int(len(b))
	e.data = append(e.data, b...)
}

// Text writes s with its length.
func (e *Encoder) Text(s string) {
	e.Int(len(s))
	e.data = append(e.data, s...)
}

// WriteSlice writes the length of items, then each item.
func WriteSlice[T any](e *Encoder, items []T, write func(T)) {
	e.Int(len(items))
	for _, item := range items {
		write(item)
	}
}

// A Decoder reads a payload. After the first fault every method returns zero, and [Format.Read]
// reports the fault, so decoding code checks [Decoder.OK] only before it uses what it has read.
type Decoder struct {
	Version uint32 // the file's format version

	data []byte
	err  error
}

// OK reports whether there has been no fault.
func (d *Decoder) OK() bool { return d.err == nil }

// Check records the named fault unless ok holds, and reports whether there has been no fault.
func (d *Decoder) Check(ok bool, fault string) bool {
	if !ok && d.err == nil {
		d.err, d.data = fmt.Errorf("%w: %s", phraseloom.ErrCorrupt, fault), nil
	}
	return d.err == nil
}

// Uint reads a variable-length integer.
func (d *Decoder) Uint() uint64 {
	v, n := binary.Uvarint(d.data)
	if !d.Check(n > 0, "bad integer") {
		return 0
	}
	d.data = d.data[n:]
	return v
}

// Int reads an integer that must be below limit, such as an index.
func (d *Decoder) Int(limit int) int {
	v := d.Uint()
	if !d.Check(limit > 0 && v < uint64(limit), "number out of range") {
		return 0
	}
	return int(v)
}

// Len reads the length of a list whose items each take at least itemSize bytes, so a list can be
// no longer than the file has room for.
func (d *Decoder) Len(itemSize int) int { return d.Int(len(d.data)/itemSize + 1) }

// Float32 reads a number, which may be infinite but not NaN.
func (d *Decoder) Float32() float32 {
	if !d.Check(len(d.data) >= 4, "data ends early") {
		return 0
	}
	v := math.Float32frombits(binary.LittleEndian.Uint32(d.take(4)))
	if !d.Check(!math.IsNaN(float64(v)), "NaN") {
		return 0
	}
	return v
}

// Float64 reads a number, which may be infinite but not NaN.
func (d *Decoder) Float64() float64 {
	if !d.Check(len(d.data) >= 8, "data ends early") {
		return 0
	}
	v := math.Float64frombits(binary.LittleEndian.Uint64(d.take(8)))
	if !d.Check(!math.IsNaN(v), "NaN") {
		return 0
	}
	return v
}

// Bytes reads a byte string. The result shares the payload's memory.
func (d *Decoder) Bytes() []byte { return d.take(d.Len(1)) }

// Text reads a string.
func (d *Decoder) Text() string { return string(d.Bytes()) }

func (d *Decoder) take(n int) []byte {
	if !d.Check(n <= len(d.data), "data ends early") {
		return nil
	}
	b := d.data[:n:n]
	d.data = d.data[n:]
	return b
}

// ReadSlice reads what [WriteSlice] wrote. Each item must take at least one byte.
func ReadSlice[T any](d *Decoder, read func() T) []T {
	n := d.Len(1)
	// An item may be far larger in memory than in the file, so a claimed length reserves no more
	// than a few times the bytes that are left.
	room := len(d.data) / max(int(reflect.TypeFor[T]().Size())/4, 1)
	items := make([]T, 0, min(n, room))
	for range n {
		if items = append(items, read()); !d.OK() {
			return nil
		}
	}
	return items
}
