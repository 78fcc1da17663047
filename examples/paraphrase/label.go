package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"github.com/phraseloom/phraseloom/casecheck"
	"github.com/phraseloom/phraseloom/internal/textio"
)

// A session asks a person for labels.
type session struct {
	checker *casecheck.Checker
	path    string // of the labels file

	inputs []input
	pool   []casecheck.Triple
	worst  map[casecheck.Triple]sighting
}

// A sighting is a triple in a sentence.
type sighting struct {
	sentence string
	score    float64
}

// add puts the triples of a sentence up for labelling.
func (s *session) add(in input, r casecheck.Result) error {
	if s.inputs = append(s.inputs, in); s.worst == nil {
		s.worst = map[casecheck.Triple]sighting{}
	}
	for _, f := range r.Findings {
		old, seen := s.worst[f.Counted]
		if f.Kind == casecheck.Missing || seen && old.score >= f.ErrorScore {
			continue
		}
		if s.worst[f.Counted] = (sighting{in.sentence, f.ErrorScore}); !seen {
			s.pool = append(s.pool, f.Counted)
		}
	}
	return nil
}

// ErrorScore is the score that a triple had in its sentence, where the source counted as evidence.
func (s *session) ErrorScore(t casecheck.Triple) (float64, bool) { return s.worst[t].score, true }

// askAtTerminal takes answers from standard input, or from the terminal if the sentences came there.
func (s *session) askAtTerminal(ctx context.Context, stdinUsed bool) error {
	if !stdinUsed {
		return s.ask(ctx, os.Stdin, os.Stderr)
	}
	name := "/dev/tty"
	if runtime.GOOS == "windows" {
		name = "CONIN$"
	}
	terminal, err := os.Open(name)
	if err != nil {
		return fmt.Errorf("-label needs a terminal, or the sentences in a named file: %w", err)
	}
	defer terminal.Close()
	return s.ask(ctx, terminal, os.Stderr)
}

const help = "y = fine, n = wrong, c [CASE] = wrong case [and the right one], w = wrong noun, s = skip, q = quit"

// ask goes on until the triples or the answers run out.
func (s *session) ask(ctx context.Context, answers io.Reader, prompt io.Writer) error {
	lines, saved := bufio.NewScanner(textio.WithContext(ctx, answers)), 0
	defer func() { fmt.Fprintf(prompt, "\nLabels added to %s: %d\n", s.path, saved) }()
	fmt.Fprintln(prompt, help)
	for {
		next := casecheck.Select(s.pool, 1, s, s.checker.Pos(), s.checker.Labels())
		if len(next) == 0 {
			return nil
		}
		t := next[0]
		if s.checker.WithLabels(casecheck.Label{Triple: t}).Err() != nil { // a misreading that no label can name
			s.drop(t)
			continue
		}
		fmt.Fprintf(prompt, "\n%s\n%v fine? ", s.worst[t].sentence, t)
		if !lines.Scan() {
			return lines.Err()
		}
		word, fix, _ := strings.Cut(strings.ToLower(strings.TrimSpace(width.Fold.String(lines.Text()))), " ")
		label := casecheck.Label{Triple: t, Wrong: true}
		switch word {
		case "q", "quit":
			return nil
		case "s", "skip":
			s.drop(t)
			continue
		case "y", "yes":
			label.Wrong = false
		case "n", "no":
		case "c":
			label.Kind, label.Fix = casecheck.WrongCase, strings.TrimSpace(fix)
		case "w":
			label.Kind = casecheck.WrongNoun
		default:
			fmt.Fprintln(prompt, help)
			continue
		}
		labelled := s.checker.WithLabels(label)
		if err := labelled.Err(); err != nil { // a mistyped fix
			fmt.Fprintln(prompt, err)
			continue
		}
		if err := casecheck.AppendLabel(s.path, label); err != nil {
			return err
		}
		s.checker = labelled
		s.drop(t)
		saved++
	}
}

func (s *session) drop(t casecheck.Triple) {
	s.pool = slices.DeleteFunc(s.pool, func(other casecheck.Triple) bool { return other == t })
}
