package grammar

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/phraseloom/phraseloom/internal/textio"
)

// sumTolerance is how far from 1 NLTK lets a symbol's probabilities sum.
const sumTolerance = 0.01

// ReadNLTK reads a grammar in the text format of NLTK's PCFG.fromstring or CFG.fromstring:
//
//	# The first rule's symbol is the start, unless a line says "%start NAME".
//	S -> NP 'sleeps' [0.7] | NP "doesn't" [0.3]
//
// Either every rule has a probability, and those of a symbol sum to 1 within 0.01, or none has, and
// a symbol's rules are equally likely. The empty word is read as nothing. Escapes are undone as
// [Grammar.WritePCFG] describes. An error is a [*phraseloom.InputError], and may wrap one of [New].
func ReadNLTK(r io.Reader) (*Grammar, error) {
	reader := nltkReader{firstUse: map[string]int{}, sums: map[string]*probabilitySum{}}
	var statement strings.Builder
	for line, err := range textio.Lines(r) {
		if err != nil {
			return nil, err
		}
		if statement.Len() == 0 {
			reader.line = line.Number
		}
		text := strings.TrimSpace(reader.withoutComment(line.Text))
		if text == "" && strings.Contains(line.Text, "#") { // it may stand among the lines of a rule
			continue
		}
		text, continued := strings.CutSuffix(text, `\`)
		if statement.WriteString(text + " "); !continued {
			if err := reader.statement(statement.String()); err != nil {
				return nil, textio.AtLine(reader.line, err)
			}
			statement.Reset()
		}
	}
	if statement.Len() > 0 {
		return nil, textio.AtLine(reader.line, errors.New("the text ends after a backslash"))
	}
	return reader.grammar()
}

type nltkReader struct {
	line  int    // where the current statement starts
	rest  string // of the statement
	quote rune   // that opened a word which is not yet closed, or 0

	start    string
	rules    []Rule
	weighted bool                       // whether the first rule had a probability
	firstUse map[string]int             // the line on which each nonterminal first stands
	sums     map[string]*probabilitySum // by left side
}

type probabilitySum struct {
	line  int // of the symbol's first rule
	total float64
}

// skip consumes prefix and the space after it, if it comes next.
func (r *nltkReader) skip(prefix string) bool {
	rest, ok := strings.CutPrefix(r.rest, prefix)
	r.rest = strings.TrimSpace(rest)
	return ok
}

// withoutComment cuts a line at the first "#" that is in no word.
func (r *nltkReader) withoutComment(line string) string {
	for i, c := range line {
		switch {
		case r.quote == 0 && c == '#':
			return line[:i]
		case r.quote == 0 && (c == '"' || c == '\''):
			r.quote = c
		case c == r.quote:
			r.quote = 0
		}
	}
	return line
}

func (r *nltkReader) atEnd() bool { return r.rest == "" }

func (r *nltkReader) statement(text string) (err error) {
	if r.rest = strings.TrimSpace(text); r.atEnd() {
		return nil
	}
	if r.skip("%") {
		if !r.skip("start") {
			return errors.New("the only directive is %start")
		}
		if r.start, err = r.nonterminal(); err == nil && !r.atEnd() {
			err = fmt.Errorf("unexpected %.20q after the start symbol", r.rest)
		}
		return err
	}
	left, err := r.nonterminal()
	if err != nil {
		return err
	}
	if !r.skip("->") {
		return fmt.Errorf(`expected " -> ", with its spaces, after %.40q`, left)
	}
	for more := true; more; more = r.skip("|") {
		if err := r.alternative(left); err != nil {
			return err
		}
	}
	return nil
}

func (r *nltkReader) alternative(left string) error {
	rule, weighted := Rule{Left: left, Weight: 1}, false
	for !r.atEnd() && r.rest[0] != '|' {
		switch opener := r.rest[0]; opener {
		case '[':
			text, err := r.enclosed("]")
			if err != nil {
				return err
			}
			if weighted {
				return errors.New(`a rule has two probabilities; is a "|" missing?`)
			}
			rule.Weight, err = strconv.ParseFloat(strings.TrimSpace(text), 64)
			if weighted = true; err != nil || !(0 <= rule.Weight && rule.Weight <= 1) {
				return fmt.Errorf("%.20q is not a probability from 0 to 1", text)
			}
		case '"', '\'':
			word, err := r.enclosed(string(opener))
			if err != nil {
				return err
			}
			if word != "" {
				rule.Right = append(rule.Right, Word(unescapeNLTK(word)))
			}
		default:
			name, err := r.nonterminal()
			if err != nil {
				return err
			}
			rule.Right = append(rule.Right, Nonterminal(name))
		}
	}
	if len(r.rules) == 0 {
		r.weighted = weighted
	} else if weighted != r.weighted {
		return errors.New("some rules have a probability and some have none")
	}
	if r.sums[left] == nil {
		r.sums[left] = &probabilitySum{line: r.line}
	}
	r.sums[left].total += rule.Weight
	r.rules = append(r.rules, rule)
	return nil
}

// enclosed consumes the next byte and all up to closer, and returns what was between.
func (r *nltkReader) enclosed(closer string) (string, error) {
	text, rest, ok := strings.Cut(r.rest[1:], closer)
	if !ok {
		return "", fmt.Errorf("%.20q lacks its closing %s", r.rest, closer)
	}
	r.rest = strings.TrimSpace(rest)
	return text, nil
}

// isNameRune reports whether NLTK allows c at byte offset i of a nonterminal.
func isNameRune(i int, c rune) bool {
	return unicode.IsLetter(c) || unicode.IsNumber(c) || c == '_' || c == '/' || i > 0 && strings.ContainsRune("^<>-", c)
}

func (r *nltkReader) nonterminal() (string, error) {
	end := len(r.rest)
	for i, c := range r.rest {
		if !isNameRune(i, c) {
			end = i
			break
		}
	}
	if end == 0 {
		return "", fmt.Errorf("expected a symbol, or a word in straight quotes, but found %.20q", r.rest)
	}
	name := unescapeNLTK(r.rest[:end])
	if r.skip(r.rest[:end]); r.firstUse[name] == 0 {
		r.firstUse[name] = r.line
	}
	return name, nil
}

func (r *nltkReader) grammar() (*Grammar, error) {
	if len(r.rules) == 0 {
		return nil, textio.AtLine(1, errors.New("the text has no rules"))
	}
	for _, rule := range r.rules {
		if sum := r.sums[rule.Left]; r.weighted && math.Abs(sum.total-1) > sumTolerance+1e-9 {
			return nil, textio.AtLine(sum.line, fmt.Errorf("the probabilities of %s sum to %.6g, not 1", rule.Left, sum.total))
		}
	}
	if r.start == "" {
		r.start = r.rules[0].Left
	}
	g, err := New(r.start, r.rules)
	if faults, ok := errors.AsType[*ValidationError](err); ok {
		if len(faults.Undefined) > 0 {
			return nil, textio.AtLine(r.firstUse[faults.Undefined[0]], err)
		}
		return nil, textio.AtLine(r.sums[faults.NonTerminating[0]].line, err)
	}
	return g, err
}

// WritePCFG writes g in the text format of NLTK's PCFG.fromstring, one rule a line.
//
// That format has no escapes, and cannot hold a tag such as PRP$, or a word with both kinds of quote.
// A byte that it cannot hold is written as _xHH_, so PRP$ becomes PRP_x24_. NLTK takes that as the
// name, and [ReadNLTK] turns it back.
func (g *Grammar) WritePCFG(w io.Writer) error { return g.writeNLTK(w, true) }

// WriteCFG is like [Grammar.WritePCFG] without the probabilities, for NLTK's CFG.fromstring.
func (g *Grammar) WriteCFG(w io.Writer) error { return g.writeNLTK(w, false) }

func (g *Grammar) writeNLTK(w io.Writer, probabilities bool) error {
	if w == nil {
		return textio.ErrNilWriter
	}
	texts := make([]string, 0, len(g.names)+len(g.words)) // by item
	for _, name := range g.names {
		texts = append(texts, escapeNLTK(name, isNameRune))
	}
	for _, word := range g.words {
		texts = append(texts, quoteNLTK(word))
	}
	out := bufio.NewWriter(w)
	for r, left := range g.left {
		line := append(append(out.AvailableBuffer(), texts[left]...), " ->"...)
		for _, child := range g.rightOf(int32(r)) {
			line = append(append(line, ' '), texts[g.item(child)]...)
		}
		if probabilities { // NLTK reads no exponent
			line = append(strconv.AppendFloat(append(line, " ["...), g.probs[r], 'f', -1, 64), ']')
		}
		if _, err := out.Write(append(line, '\n')); err != nil {
			return err
		}
	}
	return out.Flush()
}

func quoteNLTK(word string) string {
	quote := '\''
	if strings.ContainsRune(word, quote) {
		quote = '"'
	}
	return string(quote) + escapeNLTK(word, func(_ int, c rune) bool { return c != quote && !unicode.IsControl(c) }) + string(quote)
}

var (
	nltkEscape      = regexp.MustCompile(`_x[0-9A-F]{2}_`)
	nltkEscapeStart = regexp.MustCompile(`^_x[0-9A-F]{2}`) // the next escape could supply the rest
)

func escapeNLTK(s string, allowed func(i int, c rune) bool) string {
	var out []byte
	for i := 0; i < len(s); {
		c, size := utf8.DecodeRuneInString(s[i:])
		if allowed(i, c) && c != utf8.RuneError && (c != '_' || !nltkEscapeStart.MatchString(s[i:])) {
			out = append(out, s[i:i+size]...)
		} else {
			for _, b := range []byte(s[i : i+size]) {
				out = fmt.Appendf(out, "_x%02X_", b)
			}
		}
		i += size
	}
	return string(out)
}

func unescapeNLTK(s string) string {
	if !strings.Contains(s, "_x") {
		return s
	}
	return nltkEscape.ReplaceAllStringFunc(s, func(escape string) string {
		b, _ := strconv.ParseUint(escape[2:4], 16, 8) // the pattern admits only hex digits
		return string([]byte{byte(b)})
	})
}
