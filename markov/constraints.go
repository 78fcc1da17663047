package markov

import "errors"

// ErrImpossible reports a request that no sequence meets.
var ErrImpossible = errors.New("no sequence meets the request")

const maxBackoff = 1e3

type graph struct{}

func (m *model) newGraph() *graph     { return nil }
func (m *model) newReverser() *walker { return nil }
