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
	"github.com/phraseloom/phraseloom/examples/internal/cli"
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
func (s *session) askAtTerminal(ctx context.Context, paths []string) error {
	if !slices.Contains(paths, "-") && (len(paths) > 0 || !cli.Piped()) {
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
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	lines, saved := readLines(ctx, answers), 0
	defer func() { fmt.Fprintf(prompt, "\nLabels added to %s: %d\n", s.path, saved) }()
	fmt.Fprintln(prompt, help)
	for {
		next := casecheck.Select(s.pool, 1, s, s.checker.Pos(), s.checker.Labels())
		if len(next) == 0 {
			return nil
		}
		t := next[0]
		fmt.Fprintf(prompt, "\n%s\n%v fine? ", s.worst[t].sentence, t)
		var line string
		var more bool
		select {
		case <-ctx.Done():
			return ctx.Err()
		case line, more = <-lines:
		}
		word, fix, _ := strings.Cut(strings.ToLower(strings.TrimSpace(width.Fold.String(line))), " ")
		label := casecheck.Label{Triple: t, Wrong: true}
		switch {
		case !more || word == "q" || word == "quit":
			return nil
		case word == "s" || word == "skip":
			s.pool = slices.DeleteFunc(s.pool, func(other casecheck.Triple) bool { return other == t })
			continue
		case word == "y" || word == "yes":
			label.Wrong = false
		case word == "n" || word == "no":
		case word == "c":
			label.Kind, label.Fix = casecheck.WrongCase, strings.TrimSpace(fix)
		case word == "w":
			label.Kind = casecheck.WrongNoun
		default:
			fmt.Fprintln(prompt, help)
			continue
		}
		if err := casecheck.AppendLabel(s.path, label); err != nil {
			return err
		}
		s.checker.Model = s.checker.WithLabels(label)
		saved++
	}
}

// readLines reads apart from its caller, who can then heed an interrupt while waiting.
func readLines(ctx context.Context, r io.Reader) <-chan string {
	lines := make(chan string)
	go func() {
		defer close(lines)
		for scanner := bufio.NewScanner(r); scanner.Scan(); {
			select {
			case lines <- scanner.Text():
			case <-ctx.Done():
				return
			}
		}
	}()
	return lines
}
