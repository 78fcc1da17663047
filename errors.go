package phraseloom

import (
	"errors"
	"fmt"
)

// ErrImpossible is the cause of an error when a grammar, a chain or a model has nothing that meets
// a request. The error's text names what to relax.
var ErrImpossible = errors.New("nothing meets the request")

// The causes for which a saved model of any kind is refused.
var (
	ErrNotModel  = errors.New("not a phraseloom model file")
	ErrTruncated = errors.New("model file is truncated")
	ErrCorrupt   = errors.New("model file is corrupted")
	ErrNewer     = errors.New("model file was saved by a newer version of phraseloom")
)

// An InputError is a fault at a place in a text. Every reader in the module reports one.
type InputError struct {
	Line   int // from 1
	Column int // in characters from 1, or 0 for the line as a whole
	Err    error
}

// Error returns the place and the cause, as in "line 3, column 7: unknown key".
func (e *InputError) Error() string {
	if e.Column == 0 {
		return fmt.Sprintf("line %d: %v", e.Line, e.Err)
	}
	return fmt.Sprintf("line %d, column %d: %v", e.Line, e.Column, e.Err)
}

// Unwrap returns the cause.
func (e *InputError) Unwrap() error { return e.Err }
