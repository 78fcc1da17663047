//go:build (amd64 || arm64) && !purego

package nn

// The shape of the kernels' tiles, and of the blocks of the left factor that stay in cache.
const (
	tileRows   = 6
	wideStrips = 4
	blockRows  = 16 * tileRows
	blockDepth = 256
)

// A tile tells a kernel where its operands are. Steps are in bytes.
type tile struct {
	a, b, c                               *float32
	depth                                 int
	aRowStep, aColStep, bStripStep, cStep int
}

// mulTile adds to tileRows rows of one strip.
//
//go:noescape
func mulTile(t *tile)

// mulWideRow adds to one row of wideStrips strips.
//
//go:noescape
func mulWideRow(t *tile)

// mulRow adds to one row of one strip.
//
//go:noescape
func mulRow(t *tile)

func mulAddVector(c Matrix, a factor, b panels) {
	const size = 4 // of a float32
	t := tile{aRowStep: a.rowStep * size, aColStep: a.colStep * size, bStripStep: b.rows * lanes * size, cStep: c.stride * size}
	tiled := a.rows - a.rows%tileRows
	for k := 0; k < b.rows; k += blockDepth {
		t.depth = min(blockDepth, b.rows-k)
		aim := func(i, j int) *tile {
			t.a, t.b, t.c = &a.data[i*a.rowStep+k*a.colStep], &b.data[j*b.rows+k*lanes], &c.data[i*c.stride+j]
			return &t
		}
		for first := 0; first < tiled; first += blockRows {
			for j := 0; j < b.cols; j += lanes {
				for i := first; i < min(first+blockRows, tiled); i += tileRows {
					mulTile(aim(i, j))
				}
			}
		}
		for j := 0; j < b.cols; {
			wide := b.cols-j >= wideStrips*lanes
			for i := tiled; i < a.rows; i++ {
				if wide {
					mulWideRow(aim(i, j))
				} else {
					mulRow(aim(i, j))
				}
			}
			if j += lanes; wide {
				j += (wideStrips - 1) * lanes
			}
		}
	}
}
