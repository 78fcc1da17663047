package textio

import (
	"bytes"
	"regexp"

	"golang.org/x/text/transform"
)

const (
	escape = 0x1b

	// maxColourCode is more bytes than a code has that sets both colours and every style.
	maxColourCode = 64
)

// colourCode also matches the code that clears the rest of a line, which grep adds.
var colourCode = regexp.MustCompile(`^\x1b\[[\d;:]*[mK]`)

// withoutColours drops a terminal's colour codes, which come with text that was piped or logged.
type withoutColours struct{ transform.NopResetter }

func (withoutColours) Transform(dst, src []byte, atEOF bool) (nDst, nSrc int, err error) {
	for nSrc < len(src) {
		rest := src[nSrc:]
		if rest[0] == escape {
			if code := colourCode.Find(rest[:min(len(rest), maxColourCode)]); code != nil {
				nSrc += len(code)
				continue
			}
			if !atEOF && len(rest) < maxColourCode && !bytes.ContainsRune(rest, '\n') {
				return nDst, nSrc, transform.ErrShortSrc
			}
		}
		if i := bytes.IndexByte(rest[1:], escape); i >= 0 {
			rest = rest[:i+1]
		}
		n := copy(dst[nDst:], rest)
		if nDst, nSrc = nDst+n, nSrc+n; n < len(rest) {
			return nDst, nSrc, transform.ErrShortDst
		}
	}
	return nDst, nSrc, nil
}
