package tree

import (
	"bufio"
	"errors"
	"io"
	"iter"
)

// String returns t in Penn notation on one line, which [Parse] reads back to an equal tree.
//
// Round brackets in a word become -LRB- and -RRB-. Whatever else would break the notation becomes
// an escape of the same shape: -U+0020- for a space or a control character, and -0xFF- for a byte
// that is not UTF-8. A word that itself looks like an escape has its first character escaped.
func (t *Tree) String() string {
	if t == nil {
		return "<nil>"
	}
	return string(t.appendTo(nil))
}

// GoString is the same as String, so that %#v, with which rapid reports a failing value, shows the
// tree and not its children's addresses.
func (t *Tree) GoString() string { return t.String() }

// Write writes trees to w, one a line, as [Tree.String] does. It skips nil, which is what a tree without
// words normalizes to.
func Write(w io.Writer, trees iter.Seq[*Tree]) error {
	if w == nil || trees == nil {
		return errors.New("the writer or the trees are nil")
	}
	out := bufio.NewWriter(w)
	for t := range trees {
		if t == nil {
			continue
		}
		if err := t.Check(); err != nil {
			return errors.Join(err, out.Flush())
		}
		if _, err := out.Write(append(t.appendTo(out.AvailableBuffer()), '\n')); err != nil {
			return err
		}
	}
	return out.Flush()
}

func (t *Tree) appendTo(dst []byte) []byte {
	dst = appendEscaped(append(dst, '('), t.Label, asLabel)
	if t.IsLeaf() {
		dst = appendEscaped(append(dst, ' '), t.Word, asWord)
	}
	for _, child := range t.Children {
		dst = child.appendTo(append(dst, ' '))
	}
	if dst[len(dst)-1] == '\\' { // NLTK would take the bracket for part of the word
		dst = append(dst, ' ')
	}
	return append(dst, ')')
}
