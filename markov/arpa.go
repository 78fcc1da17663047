package markov

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/phraseloom/phraseloom/internal/textio"
)

// arpaMarkers are the names of the reserved IDs.
var arpaMarkers = [firstState]string{Unknown: "<unk>", begin: "<s>", End: "</s>"}

func isSpace(r rune) bool { return r == ' ' || r >= '\t' && r <= '\r' }

// WriteARPA writes the smoothed model in the ARPA format that KenLM, SRILM and IRSTLM read. Each
// state is written as [fmt.Sprint] shows it, which must give distinct words without white space,
// other than <s>, </s> and <unk>.
func (c *Chain[S]) WriteARPA(w io.Writer) error {
	if err := c.check(); err != nil {
		return err
	}
	if w == nil {
		return textio.ErrNilWriter
	}
	names, err := c.arpaNames()
	if err != nil {
		return err
	}
	s, out := c.scorer(), bufio.NewWriter(w) // it keeps its first error for Flush
	fmt.Fprintln(out, `\data\`)
	for length := 1; length <= c.order; length++ {
		fmt.Fprintf(out, "ngram %d=%d\n", length, c.level[length+1]-c.level[length])
	}
	for length := 1; length <= c.order; length++ {
		fmt.Fprintf(out, "\n\\%d-grams:\n", length)
		for n, gram := range c.grams(length) {
			line, separator := appendLog10(out.AvailableBuffer(), s.prob[n]), byte('\t')
			for _, id := range gram {
				line, separator = append(append(line, separator), names[id]...), ' '
			}
			if length < c.order {
				line = appendLog10(append(line, '\t'), s.backoff[n])
			}
			_, _ = out.Write(append(line, '\n'))
		}
	}
	fmt.Fprint(out, "\n\\end\\\n")
	return out.Flush()
}

func appendLog10(dst []byte, p float32) []byte {
	if p <= minProb {
		return append(dst, "-99"...) // the format's zero
	}
	return strconv.AppendFloat(dst, math.Log10(float64(p)), 'f', -1, 32)
}

func (c *Chain[S]) arpaNames() ([]string, error) {
	names, taken := slices.Clone(arpaMarkers[:]), make(map[string]bool, len(c.states))
	for state := range c.States() {
		name := fmt.Sprint(state)
		if name == "" || strings.ContainsFunc(name, isSpace) || taken[name] || arpaMarker(name) != 0 {
			return nil, fmt.Errorf("ARPA cannot hold the state %s: it is empty, has white space or is named like another", quote(name))
		}
		names, taken[name] = append(names, name), true
	}
	return names, nil
}

// arpaMarker returns the reserved ID that a word names, or zero.
func arpaMarker(word string) ID {
	if word == "<UNK>" {
		return Unknown
	}
	return ID(slices.Index(arpaMarkers[1:], word) + 1)
}

// ReadARPA reads a back-off model in the ARPA format, as KenLM, SRILM and IRSTLM write it, pruned
// or not. The chain has no counts. It scores and draws by the file's probabilities and back-off
// weights, but never draws <unk>.
func ReadARPA(r io.Reader) (*Chain[string], error) { return ReadARPAContext(context.Background(), r) }

// ReadARPAContext is [ReadARPA] that stops when ctx is done.
func ReadARPAContext(ctx context.Context, r io.Reader) (*Chain[string], error) {
	p := arpaReader{length: beforeData}
	for line, err := range textio.Lines(textio.WithContext(ctx, r)) {
		if err != nil {
			return nil, err
		}
		p.line = line.Number
		text := strings.TrimFunc(line.Text, isSpace)
		if err := p.parse(text); err != nil {
			return nil, textio.AtLine(p.line, err)
		}
	}
	switch p.length {
	case beforeData:
		return nil, errors.New(`not an ARPA file: there is no \data\ line`)
	case afterEnd:
		return p.build(ctx)
	}
	return nil, textio.AtLine(p.line, errors.New(`the file is cut off before \end\`))
}

// The parts of a file outside its sections of n-grams.
const (
	inHeader   = 0
	beforeData = -1
	afterEnd   = -2
)

type arpaReader struct {
	line     int
	length   int   // of the n-grams in this section, or another part of the file
	declared []int // the size of each section
	found    int   // n-grams in this section

	vocabulary[string]
	entries []arpaEntry
	ids     []ID // of the entries, one after another
	fields  []string
}

type arpaEntry struct {
	line, length  int32
	prob, backoff float32
}

func (p *arpaReader) parse(text string) error {
	switch {
	case text == "":
	case p.length == beforeData:
		if text == "iARPA" || strings.HasPrefix(text, "qARPA") {
			return errors.New("this is a format of IRSTLM's own; convert it with compile-lm --text=yes")
		}
		if strings.EqualFold(text, `\data\`) {
			p.length = inHeader
		}
	case p.length == afterEnd:
		return fmt.Errorf(`%.40q follows \end\`, text)
	case text[0] == '\\':
		return p.parseHeading(text)
	case p.length == inHeader:
		return p.parseSize(text)
	default:
		return p.parseGram(text)
	}
	return nil
}

func (p *arpaReader) parseSize(text string) error {
	want := fmt.Sprintf("ngram%d=", len(p.declared)+1)
	digits, ok := strings.CutPrefix(strings.ToLower(strings.Join(strings.Fields(text), "")), want)
	size, err := strconv.Atoi(digits)
	if !ok || err != nil || size < 0 {
		return fmt.Errorf(`want "ngram %d=COUNT", not %.40q`, len(p.declared)+1, text)
	}
	if p.declared = append(p.declared, size); len(p.declared) > maxOrder {
		return fmt.Errorf("the order is above the limit of %d", maxOrder)
	}
	return nil
}

func (p *arpaReader) parseHeading(text string) error {
	if p.length > 0 && p.found != p.declared[p.length-1] {
		return fmt.Errorf("there are %d %d-grams, but the header says %d", p.found, p.length, p.declared[p.length-1])
	}
	if len(p.declared) == 0 {
		return errors.New(`the header has no "ngram 1=COUNT"`)
	}
	want, next := fmt.Sprintf(`\%d-grams:`, p.length+1), p.length+1
	if p.length == len(p.declared) {
		want, next = `\end\`, afterEnd
	}
	if !strings.EqualFold(text, want) {
		return fmt.Errorf("want %s, not %.40q", want, text)
	}
	p.length, p.found = next, 0
	return nil
}

func (p *arpaReader) parseGram(text string) error {
	fields := slices.AppendSeq(p.fields[:0], strings.FieldsFuncSeq(text, isSpace))
	if p.fields = fields; len(fields) != p.length+1 && len(fields) != p.length+2 {
		return fmt.Errorf("want a log probability, a %d-gram and perhaps a back-off weight, not %d fields", p.length, len(fields))
	}
	e := arpaEntry{line: int32(p.line), length: int32(p.length), backoff: 1}
	var ok bool
	if e.prob, ok = parseLog10(fields[0], 1); !ok {
		return fmt.Errorf("%.40q is not the logarithm of a probability", fields[0])
	}
	if len(fields) == p.length+2 {
		if e.backoff, ok = parseLog10(fields[p.length+1], maxBackoff); !ok {
			return fmt.Errorf("%.40q is not the logarithm of a back-off weight", fields[p.length+1])
		}
	}
	start := len(p.ids)
	for _, word := range fields[1 : p.length+1] {
		id := max(arpaMarker(word), p.index[word])
		if id == 0 && p.length > 1 {
			return fmt.Errorf("%.40q is not among the 1-grams", word)
		} else if id == 0 {
			id = p.intern(strings.Clone(word))
		}
		p.ids = append(p.ids, id)
	}
	if p.found++; slices.Contains(p.ids[start+1:], begin) {
		p.ids = p.ids[:start] // IRSTLM's padding, which no sequence can match
	} else {
		p.entries = append(p.entries, e)
	}
	return nil
}

// parseLog10 returns the number that has the given logarithm, if it is at most limit. Some tools
// round a probability to just above 1.
func parseLog10(text string, limit float64) (float32, bool) {
	log, err := strconv.ParseFloat(text, 64)
	value := math.Exp(log * math.Ln10)
	return float32(min(max(value, minProb), limit)), err == nil && value <= limit*1.01
}

// grams yields each entry with its IDs.
func (p *arpaReader) grams(yield func(arpaEntry, []ID) bool) {
	ids := p.ids
	for _, e := range p.entries {
		if !yield(e, ids[:e.length]) {
			return
		}
		ids = ids[e.length:]
	}
}

func (p *arpaReader) build(ctx context.Context) (*Chain[string], error) {
	if len(p.states) == 0 {
		return nil, ErrEmpty
	}
	states, renamed := sortStates(p.states, nil)
	for i, id := range p.ids {
		p.ids[i] = renamed[id]
	}
	var all corpus
	for _, gram := range p.grams {
		all.addGram(gram, 0)
	}
	t, err := all.count(ctx, max(len(p.declared), 2), len(states))
	if err != nil {
		return nil, err
	}
	e := &estimate{make([]float32, len(t.count)), slices.Repeat([]float32{1}, len(t.last))}
	for entry, gram := range p.grams {
		n := root
		for _, id := range gram {
			n, _ = t.child(n, id)
		}
		if e.prob[n] > 0 {
			return nil, textio.AtLine(int(entry.line), fmt.Errorf("this %d-gram is listed twice", entry.length))
		}
		if e.prob[n] = entry.prob; len(gram) < len(p.declared) {
			e.backoff[n] = entry.backoff
		}
	}
	if e.prob[End] == 0 {
		return nil, errors.New("the 1-grams lack </s>, so no sequence could end")
	}
	// Pruning can drop a part of an n-gram that it keeps. Such a part gets what backing off gives.
	e.prob[root] = minProb
	for h := range t.contexts() {
		for n := t.first[h]; n < t.first[h+1]; n++ {
			if e.prob[n] == 0 {
				e.prob[n] = float32(clamp(float64(e.backoff[h] * e.prob[t.suffix[n]])))
			}
			if t.lastID(n) >= End {
				t.count[n] = float64(e.prob[n])
			}
		}
	}
	return newChain(states, t, e), nil
}
