package phraseloom_test

import (
	"context"
	"fmt"
	"io"
	"iter"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/phraseloom/phraseloom/casecheck"
	"github.com/phraseloom/phraseloom/casecheck/en"
	"github.com/phraseloom/phraseloom/casecheck/ja"
	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/english"
	"github.com/phraseloom/phraseloom/grammar/imitate"
	"github.com/phraseloom/phraseloom/grammar/parse"
	"github.com/phraseloom/phraseloom/grammar/syntax"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/markov"
	"github.com/phraseloom/phraseloom/realize"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/report"
	reviewing "github.com/phraseloom/phraseloom/spec/reviews"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// Each call that can fail is made with each argument nil in turn, and with a nil element in each
// slice. It must fail, unless it is documented to skip nil trees.
func TestNilArgumentsGiveErrors(t *testing.T) {
	sentence := must(tree.Parse("(ROOT (S (NP (NN tea)) (VP (VBZ helps))))"))
	g := must(grammar.Induce([]*tree.Tree{sentence}, grammar.Options{}))
	chain := must(markov.Learn(t.Context(), strings.NewReader("tea helps"), markov.Options{}))
	hotel, story := must(spec.ReadFile("spec/testdata/hotel.yaml")), must(imitate.LoadFile("grammar/imitate/testdata/story-v1.model"))
	extractor, reviews := spec.ExtractorFunc(func(string) []spec.Opinion { return nil }), slices.Values([]spec.Review{{Text: "Tea."}})
	values := []any{
		t.Context(), strings.NewReader("tea"), io.Discard, rand.New(rand.NewPCG(1, 1)), 1, []float64{1}, []string{"tea"},
		slices.Values([]string{"tea"}), slices.Values([][]string{{"tea"}}), slices.Values([]*tree.Tree{sentence}), sentence,
		g, new(grammar.Builder), must(grammar.NewGenerator(t.Context(), g, grammar.GeneratorOptions{})), english.Default(), new(parse.Score),
		chain, new(markov.Builder[string]), must(markov.NewGuard(3, strings.Lines("tea"))), story, must(story.NewWriter(t.Context(), imitate.Request{})),
		hotel, must(spec.NewPlan(hotel, 1)), spec.JSONL, extractor, reviews, slices.Values([]spec.Pair{}),
		must(spec.Score(t.Context(), extractor, reviews, spec.ScoreOptions{})), realize.Style{}, realize.Realizer[*tree.Tree]{},
		reviewing.Default(), en.Default(), en.Default().Pos(), en.Extractor{}, new(casecheck.Builder),
	}
	calls := map[string]reflect.Value{}
	for _, f := range []any{
		tree.Read, tree.ReadAll, tree.Write, parse.Load, parse.Train, english.ParseAll, syntax.NewText,
		grammar.Blend, grammar.Induce, grammar.InduceFragments, grammar.Refine, grammar.Load, grammar.ReadNLTK, grammar.NewGenerator,
		imitate.Blend, imitate.FromTrees, imitate.Load, realize.Sentence, realize.Fragment, realize.Tree[*tree.Tree],
		markov.Learn, markov.Load[string], markov.LoadGuard, markov.NewGuard, markov.NewRunGuard, markov.ReadARPA, markov.ReadMarkovify,
		reviewing.Load, spec.Read, spec.NewPlan, spec.Score, spec.ScorePairs, spec.ScorePredictions, spec.WritePairs, report.WriteHTML, report.WriteText,
		casecheck.Learn, casecheck.Load, casecheck.LoadCounts, casecheck.NewEns, casecheck.ReadLabels, en.Learn, ja.Learn,
	} {
		calls[runtime.FuncForPC(reflect.ValueOf(f).Pointer()).Name()] = reflect.ValueOf(f)
	}
	for _, v := range values[4:] {
		for method, f := range reflect.ValueOf(v).Methods() {
			calls[fmt.Sprintf("%T.%s", v, method.Name)] = f
		}
	}
	skipsNil := []string{"*grammar.Builder.Add", "grammar.Refine", "syntax.NewText"}
	for name, f := range calls {
		for i := range f.Type().NumIn() {
			args, ok := withNil(f.Type(), i, values)
			if !ok || !canFail(f.Type()) {
				continue
			}
			t.Run(fmt.Sprint(name[strings.LastIndex(name, "/")+1:], "/", i), func(t *testing.T) {
				defer func() {
					if r := recover(); r != nil {
						t.Error(r)
					}
				}()
				if !fails(f.Call(args)) && !slices.ContainsFunc(skipsNil, func(s string) bool { return strings.HasSuffix(name, s) }) {
					t.Error("no error")
				}
			})
		}
	}
}

// withNil returns arguments from values, or zero ones, of which the i-th is nil or holds nil.
func withNil(f reflect.Type, i int, values []any) (args []reflect.Value, ok bool) {
	for in := range f.Ins() {
		arg := reflect.Zero(in)
		if at := slices.IndexFunc(values, func(v any) bool { return reflect.TypeOf(v).AssignableTo(in) }); at >= 0 {
			arg = reflect.ValueOf(values[at])
		}
		args = append(args, arg)
	}
	switch in := f.In(i); in.Kind() {
	case reflect.Pointer, reflect.Interface, reflect.Func:
		args[i] = reflect.Zero(in)
		return args, in != reflect.TypeFor[context.Context]()
	case reflect.Slice:
		args[i] = reflect.MakeSlice(in, 1, 1)
		return args, in.Elem().Kind() == reflect.Pointer
	}
	return nil, false
}

// canFail reports whether a function's last result is an error, or a stream that may end in one.
func canFail(f reflect.Type) bool {
	if f.NumOut() == 0 {
		return false
	}
	last := f.Out(f.NumOut() - 1)
	if last.CanSeq2() && last.Kind() == reflect.Func {
		last = last.In(0).In(1)
	}
	return last == reflect.TypeFor[error]()
}

func fails(results []reflect.Value) bool {
	last := results[len(results)-1]
	if last.Kind() == reflect.Func {
		next, stop := iter.Pull2(last.Seq2())
		defer stop()
		_, last, _ = next()
	}
	return last.IsValid() && !last.IsNil()
}
