package nn

import (
	"math"

	"github.com/phraseloom/phraseloom/internal/modelfile"
)

// A saved row is a scale and a signed byte for each number, from -levels to levels.
const levels = 127

// maxScale bounds a saved row's scale, far above any that training gives, so that no sum overflows.
const maxScale = 16

// scaleOf keeps few enough bits that multiples of the scale are exact. A rounded row therefore
// has the same scale again, and saving it loses nothing.
func scaleOf(row []float32) float32 {
	var top float32
	for _, v := range row {
		top = max(top, v, -v)
	}
	return math.Float32frombits(math.Float32bits(top/levels) &^ 0xfff)
}

func level(v, scale float32) int8 {
	if scale == 0 {
		return 0
	}
	return int8(math.Round(float64(v / scale)))
}

// Round changes m to what Encode would save of it.
func (m Matrix) Round() {
	for i := range m.Rows {
		row := m.Row(i)
		scale := scaleOf(row)
		for j, v := range row {
			row[j] = float32(level(v, scale)) * scale
		}
	}
}

// Encode writes m's numbers, but not its shape.
func (m Matrix) Encode(e *modelfile.Encoder) {
	bytes := make([]byte, 0, m.Rows*m.Cols)
	scales := make([]float32, m.Rows)
	for i := range m.Rows {
		scales[i] = scaleOf(m.Row(i))
		for _, v := range m.Row(i) {
			bytes = append(bytes, byte(level(v, scales[i])))
		}
	}
	e.Bytes(bytes)
	for _, scale := range scales {
		e.Float32(scale)
	}
}

// DecodeMatrix reads what Encode wrote of a matrix of the given shape.
func DecodeMatrix(d *modelfile.Decoder, rows, cols int) Matrix {
	bytes := d.Bytes()
	if !d.Check(int64(len(bytes)) == int64(rows)*int64(cols), "weights of the wrong shape") {
		return Matrix{}
	}
	m := NewMatrix(rows, cols)
	for i := range rows {
		scale, row := d.Float32(), m.Row(i)
		d.Check(0 <= scale && scale <= maxScale, "weights out of range")
		for j, b := range bytes[i*cols:][:len(row)] {
			row[j] = float32(int8(b)) * scale
		}
	}
	return m
}
