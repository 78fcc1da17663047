package phraseloom_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/phraseloom/phraseloom/casecheck/en"
	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/grammartest"
	"github.com/phraseloom/phraseloom/grammar/syntax"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/markov"
	"github.com/phraseloom/phraseloom/realize"
	"github.com/phraseloom/phraseloom/spec/spectest"
)

// Each package keeps the contract of an interface that it has never heard of.
func TestThePackagesFitTogether(t *testing.T) {
	const source = "the room is small\nthe pool was warm\n"
	chain, chainErr := markov.Learn(t.Context(), strings.NewReader(source), markov.Options{})
	guard, guardErr := markov.NewGuard(3, strings.Lines(source))
	g, grammarErr := grammar.ReadNLTK(strings.NewReader("S -> 'the' '{feature}' V '{opinion}'\nV -> 'is' | 'was'"))
	if err := errors.Join(chainErr, guardErr, grammarErr); err != nil {
		t.Fatal(err)
	}
	realizer := realize.Realizer[*tree.Tree]{}
	generator, err := grammar.NewGenerator(t.Context(), g, grammar.GeneratorOptions{Filling: grammar.FillWith(chain), Realizer: realizer})
	if err != nil {
		t.Fatal(err)
	}
	for name, err := range map[string]error{
		"markov.Chain":      grammartest.TestFiller(chain),
		"markov.Guard":      grammartest.TestFilter(guard, []string{"The room is warm."}, []string{"The room is small."}),
		"realize.Realizer":  grammartest.TestRealizer(realizer),
		"casecheck.Checker": grammartest.TestFilter(en.Default(), []string{"They obey the rules."}, []string{"They obey with the rules."}),
		"syntax.Annotation": grammartest.TestAnnotator(syntax.Annotation{}),
		"grammar.Generator": spectest.TestWriter(generator),
	} {
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
