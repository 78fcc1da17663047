package markov

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"unicode/utf8"

	"github.com/phraseloom/phraseloom"
	"github.com/phraseloom/phraseloom/internal/textio"
)

// The words with which markovify pads a sequence.
const (
	markovifyBegin = "___BEGIN__"
	markovifyEnd   = "___END__"
)

// maxMarkovify, in MiB, is several times the JSON of a chain that markovify could hold in a
// machine's memory.
const maxMarkovify = 1 << 10

// ReadMarkovify reads what markovify's Text.to_json or Chain.to_json wrote, compiled or not, and
// also that text saved as a JSON string by json.dump. The chain has the same counts, and an order of
// one more than the state size. The sentences that a Text may hold besides its chain are not read.
func ReadMarkovify(r io.Reader) (*Chain[string], error) {
	return ReadMarkovifyContext(context.Background(), r)
}

// ReadMarkovifyContext is [ReadMarkovify] that stops when ctx is done.
func ReadMarkovifyContext(ctx context.Context, r io.Reader) (*Chain[string], error) {
	data, err := io.ReadAll(textio.NewReader(textio.Limit(textio.WithContext(ctx, r), maxMarkovify)))
	if err != nil {
		return nil, err
	}
	entries, err := markovifyEntries(data)
	if err != nil {
		return nil, err
	}
	var p markovifyReader
	for i, entry := range entries {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if err := p.add(entry); err != nil {
			return nil, fmt.Errorf("entry %d of the chain: %w", i+1, err)
		}
	}
	if len(entries) == 0 {
		return nil, ErrEmpty
	}
	if !p.begins {
		return nil, errors.New("the chain has no state that is all " + markovifyBegin)
	}
	p.order = p.stateSize + 1
	return p.build(ctx)
}

// markovifyEntries returns the [state, followers] pairs of a Chain, or of the chain in a Text.
func markovifyEntries(data []byte) (entries [][]json.RawMessage, err error) {
	var quoted string
	var text struct{ Chain json.RawMessage }
	switch start := bytes.TrimSpace(data); {
	case bytes.HasPrefix(start, []byte(`"`)): // a Text holds its chain so, and json.dump a whole model
		if err := json.Unmarshal(data, &quoted); err != nil {
			return nil, placeJSON(data, err)
		}
		if entries, err = markovifyEntries([]byte(quoted)); err != nil {
			return nil, fmt.Errorf("in the JSON inside a string: %w", err)
		}
		return entries, nil
	case bytes.HasPrefix(start, []byte("{")):
		if err := json.Unmarshal(data, &text); err != nil {
			return nil, placeJSON(data, err)
		}
		if text.Chain == nil || text.Chain[0] == '{' {
			return nil, errors.New(`not a markovify model: the object has no "chain" that is a list or a string`)
		}
		return markovifyEntries(text.Chain)
	}
	if err := json.Unmarshal(data, &entries); err != nil {
		return nil, placeJSON(data, err)
	}
	return entries, nil
}

// placeJSON puts the line and column before an error from decoding data.
func placeJSON(data []byte, err error) error {
	var offset int64
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = syntax.Offset
	} else if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset, err = mismatch.Offset, fmt.Errorf("not a markovify model: want a list, not a JSON %s", mismatch.Value)
	}
	before := data[:min(offset, int64(len(data)))]
	column := utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:])
	return &phraseloom.InputError{Line: bytes.Count(before, []byte("\n")) + 1, Column: max(column, 1), Err: err}
}

type markovifyReader struct {
	Builder[string]
	stateSize int
	begins    bool
}

func (p *markovifyReader) add(entry []json.RawMessage) error {
	var state []string
	if len(entry) != 2 || json.Unmarshal(entry[0], &state) != nil || len(state) == 0 {
		return errors.New("want a state, which is a list of strings, and what follows it")
	}
	gram, err := p.context(state)
	if err != nil {
		return err
	}
	words, counts, err := markovifyFollowers(entry[1])
	if err != nil {
		return err
	}
	for i, word := range words {
		if err := checkWeight(counts[i]); err != nil {
			return fmt.Errorf("%s: %w", quote(word), err)
		}
		switch word {
		case markovifyBegin:
			return errors.New(markovifyBegin + " follows a state")
		case markovifyEnd:
			p.corpus.addGram(append(gram, End), counts[i])
		default:
			p.corpus.addGram(append(gram, p.vocabulary.intern(word)), counts[i])
		}
	}
	return nil
}

// context returns the IDs of a state, with one begin for all of its padding.
func (p *markovifyReader) context(state []string) ([]ID, error) {
	if p.stateSize == 0 {
		p.stateSize = len(state)
	}
	if len(state) != p.stateSize {
		return nil, fmt.Errorf("the state has %d words, but the first has %d", len(state), p.stateSize)
	}
	if len(state) >= maxOrder {
		return nil, fmt.Errorf("the state has %d words; the limit is %d", len(state), maxOrder-1)
	}
	gram := make([]ID, 0, len(state)+1)
	for len(state) > 0 && state[0] == markovifyBegin {
		gram, state = append(gram[:0], begin), state[1:]
	}
	p.begins = p.begins || len(state) == 0
	for _, word := range state {
		if word == markovifyBegin || word == markovifyEnd {
			return nil, fmt.Errorf("%s is out of place in the state", word)
		}
		gram = append(gram, p.vocabulary.intern(word))
	}
	return gram, nil
}

// markovifyFollowers decodes {word: count} or, from a compiled chain, [words, running totals].
func markovifyFollowers(data json.RawMessage) (words []string, counts []float64, err error) {
	var byWord map[string]*float64
	if data[0] == '{' && json.Unmarshal(data, &byWord) == nil {
		words = slices.Sorted(maps.Keys(byWord))
		for _, word := range words {
			if byWord[word] == nil {
				return nil, nil, fmt.Errorf("the count of %s is null", quote(word))
			}
			counts = append(counts, *byWord[word])
		}
		return words, counts, nil
	}
	var pair []json.RawMessage
	if json.Unmarshal(data, &pair) != nil || len(pair) != 2 ||
		json.Unmarshal(pair[0], &words) != nil || json.Unmarshal(pair[1], &counts) != nil || len(words) != len(counts) {
		return nil, nil, errors.New("want {word: count} or [words, running totals] after the state")
	}
	for i := len(counts) - 1; i > 0; i-- {
		counts[i] -= counts[i-1]
	}
	return words, counts, nil
}
