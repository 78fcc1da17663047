// Reword composes a pipeline of its own: it writes paraphrases with package realize, by swapping
// verbs for near-synonyms, and keeps those that package casecheck/en accepts.
//
//	go run ./examples/reword
package main

import (
	"bufio"
	"context"
	"flag"
	"fmt"

	"github.com/phraseloom/phraseloom/casecheck"
	"github.com/phraseloom/phraseloom/casecheck/en"
	"github.com/phraseloom/phraseloom/examples/internal/cli"
	r "github.com/phraseloom/phraseloom/realize"
)

// A meaning is a clause with its verb left open. The first verb is known to be right.
type meaning struct {
	verbs  []string
	clause func(verb r.Clause) r.Clause
}

var meanings = []meaning{
	{[]string{"comply", "obey", "follow"}, func(verb r.Clause) r.Clause {
		return verb.Subject(r.The("driver").Plural()).Prep("with", r.The("rule").Plural()).Past()
	}},
	{[]string{"talk", "speak", "discuss", "chat"}, func(verb r.Clause) r.Clause {
		return verb.Subject(r.Pronoun("we")).Prep("about", r.The("plan")).Perfect()
	}},
	{[]string{"reach", "enter", "arrive"}, func(verb r.Clause) r.Clause {
		return verb.Subject(r.The("train")).Object(r.The("station")).Future()
	}},
}

func main() { cli.Main(run) }

func run(_ context.Context, out *bufio.Writer) error {
	if flag.NArg() > 0 {
		return fmt.Errorf("unexpected argument %q; this program reads no input", flag.Arg(0))
	}
	checker := en.Default()
	for _, m := range meanings {
		source, err := r.Sentence(m.clause(r.Verb(m.verbs[0])))
		if err != nil {
			return err
		}
		fmt.Fprintln(out, source)
		for _, verb := range m.verbs[1:] {
			paraphrase, err := r.Sentence(m.clause(r.Verb(verb)))
			if err != nil {
				return err
			}
			result, err := checker.CheckParaphrase(source, paraphrase)
			if err != nil {
				return err
			}
			fmt.Fprintf(out, "  %-12s %s%s\n", result.Verdict, paraphrase, advice(result))
		}
	}
	return nil
}

// advice names the first triple at fault, and the case that would mend it.
func advice(result casecheck.Result) string {
	for _, f := range result.Findings {
		if f.Verdict == casecheck.Wrong && f.Fix != "" {
			return fmt.Sprintf("  %v should have %q", f.Triple, f.Fix)
		}
	}
	return ""
}
