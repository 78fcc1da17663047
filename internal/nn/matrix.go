// Package nn is the small neural network toolkit behind the parser and the opinion tagger:
// matrices, a few layers that know their own gradients, and an optimiser.
//
// Nearly all the time goes into one matrix product, which has vector kernels and a portable twin.
// Every kernel adds an element's terms in the same order, so a row of a result never depends on
// which other rows were computed with it.
package nn

// lanes is the width of a kernel's tile. Every product's column count is a multiple of it.
const lanes = 16

// Pad rounds a column count up to one that the kernels accept.
func Pad(cols int) int { return (cols + lanes - 1) / lanes * lanes }

// A Matrix is a row-major view of numbers. Views share memory.
type Matrix struct {
	Rows, Cols int
	stride     int
	data       []float32
}

// NewMatrix returns a matrix of zeros.
func NewMatrix(rows, cols int) Matrix {
	return Matrix{rows, cols, cols, make([]float32, rows*cols)}
}

// Row returns row i.
func (m Matrix) Row(i int) []float32 { return m.data[i*m.stride:][:m.Cols] }

// rows returns a view of n rows.
func (m Matrix) rows(first, n int) Matrix {
	if n == 0 {
		return Matrix{Cols: m.Cols}
	}
	return Matrix{n, m.Cols, m.stride, m.data[first*m.stride:]}
}

// cols returns a view of n columns.
func (m Matrix) cols(first, n int) Matrix { return Matrix{m.Rows, n, m.stride, m.data[first:]} }

// Add adds scale times src to dst.
func Add(dst []float32, scale float32, src []float32) {
	dst = dst[:len(src)]
	done := addVector(dst, scale, src)
	for i := done; i < len(src); i++ {
		dst[i] += scale * src[i]
	}
}

// A factor is the left side of a product: element (i, k) is data[i*rowStep+k*colStep].
type factor struct {
	rows, cols       int
	rowStep, colStep int
	data             []float32
}

func (m Matrix) plain() factor      { return factor{m.Rows, m.Cols, m.stride, 1, m.data} }
func (m Matrix) transposed() factor { return factor{m.Cols, m.Rows, 1, m.stride, m.data} }

// panels is the right side of a product, cut into strips of lanes columns. Each strip is
// contiguous, so that it stays in the first-level cache while rows of the left side pass by.
type panels struct {
	rows, cols int
	data       []float32
}

// pack lays f out in buf, which holds f.rows*Pad(f.cols) numbers. Padding is left as it is.
func pack(buf []float32, f factor) panels {
	for j := 0; j < f.cols; j += lanes {
		strip, width := buf[j*f.rows:], min(lanes, f.cols-j)
		if f.colStep == 1 && width == lanes {
			for k := range f.rows {
				row := [lanes]float32(f.data[k*f.rowStep+j:])
				*(*[lanes]float32)(strip[k*lanes:]) = row
			}
			continue
		}
		for lane := range width {
			column := f.data[(j+lane)*f.colStep:]
			for k := range f.rows {
				strip[k*lanes+lane] = column[k*f.rowStep]
			}
		}
	}
	return panels{f.rows, Pad(f.cols), buf}
}

// mulAdd adds the product of a and b to c.
func mulAdd(c Matrix, a factor, b panels) {
	if c.Rows != a.rows || a.cols != b.rows || c.Cols != b.cols {
		panic("nn: matrix shapes do not match") // the kernels check no bounds
	}
	if vectorized {
		mulAddVector(c, a, b)
	} else {
		mulAddPortable(c, a, b)
	}
}

// mulAddPortable keeps eight sums in registers.
func mulAddPortable(c Matrix, a factor, b panels) {
	for j := 0; j < b.cols; j += lanes / 2 {
		strip := b.data[j/lanes*lanes*b.rows+j%lanes:]
		for i := range a.rows {
			out := (*[lanes / 2]float32)(c.Row(i)[j:])
			s0, s1, s2, s3, s4, s5, s6, s7 := out[0], out[1], out[2], out[3], out[4], out[5], out[6], out[7]
			at := i * a.rowStep
			for k := 0; k < b.rows*lanes; k += lanes {
				x, w := a.data[at], strip[k:k+lanes/2:k+lanes/2]
				at += a.colStep
				s0 += x * w[0]
				s1 += x * w[1]
				s2 += x * w[2]
				s3 += x * w[3]
				s4 += x * w[4]
				s5 += x * w[5]
				s6 += x * w[6]
				s7 += x * w[7]
			}
			*out = [...]float32{s0, s1, s2, s3, s4, s5, s6, s7}
		}
	}
}

// tanhTerms holds the bound past which tanh is 1, then the coefficients of Lambert's continued
// fraction cut after seven terms: x(x⁶+378x⁴+17325x²+135135) / (28x⁶+3150x⁴+62370x²+135135).
// Its error is below 0.0001.
var tanhTerms = [...]float32{4.97, -4.97, 378, 17325, 135135, 28, 3150, 62370}

// tanh replaces each number with its hyperbolic tangent.
func tanh(xs []float32) {
	t := &tanhTerms
	for i := tanhVector(xs); i < len(xs); i++ {
		x := max(min(xs[i], t[0]), t[1])
		q := x * x
		xs[i] = x * (((q+t[2])*q+t[3])*q + t[4]) / (((t[5]*q+t[6])*q+t[7])*q + t[4])
	}
}
