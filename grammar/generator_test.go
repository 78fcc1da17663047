package grammar_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/tree"
)

func generatorOf(t *testing.T, rules string, options grammar.GeneratorOptions) *grammar.Generator {
	t.Helper()
	g, err := grammar.ReadNLTK(strings.NewReader(rules))
	if err != nil {
		t.Fatal(err)
	}
	generator, err := grammar.NewGenerator(t.Context(), g, options)
	if err != nil {
		t.Fatal(err)
	}
	return generator
}

func request(g *grammar.Generator, values ...grammar.Value) (r grammar.Request) {
	for _, v := range values {
		b, err := g.Bind(v)
		if err != nil {
			panic(err)
		}
		r.Values = append(r.Values, b)
	}
	return r
}

func noun(text string, traits ...string) grammar.Value {
	return grammar.Value{Name: "noun", Text: text, Traits: traits}
}

const conditioned = `
	S -> C | C 'and' C | C 'but' C '{noun.1=odd}' | 'hello'
	C -> N 'is' '{noun!=plural}' D | N 'are' '{noun=plural}' D | N 'was' '{noun!=plural}' '{tense=past}' D
	N -> 'the' '{noun}' | '{noun=name}' '{noun}'
	D -> 'here' | 'there' | 'very' D`

func TestSlotsAndConditionsHold(t *testing.T) {
	g := generatorOf(t, conditioned, grammar.GeneratorOptions{})
	nouns := []grammar.Value{noun("cat"), noun("dogs", "plural"), noun("Ann", "name", "odd")}
	const place = " (very )*t?here"
	rapid.Check(t, func(t *rapid.T) {
		values, verb := rapid.SliceOfN(rapid.SampledFrom(nouns), 1, 2).Draw(t, "nouns"), "is"
		r := request(g, values...)
		if rapid.Bool().Draw(t, "past") {
			r.Values, verb = append(r.Values, request(g, grammar.Value{Name: "tense", Traits: []string{"past"}}).Values...), "(is|was)"
		}
		s, err := g.Generate(rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)), r)
		want := ""
		for i, v := range values {
			if i > 0 {
				want += map[bool]string{false: " and ", true: " (and|but) "}[v.Text == "Ann"]
			}
			want += map[string]string{"cat": "the cat " + verb, "dogs": "the dogs are", "Ann": "(the )?Ann " + verb}[v.Text] + place
		}
		if err != nil || !regexp.MustCompile("^"+want+"$").MatchString(s.Text) {
			t.Fatalf("got %q, %v; want %s", s.Text, err, want)
		}
		for i, v := range values {
			if p := s.Places[i]; p.Of(s.Text) != v.Text || p.Symbol != "N" || i > 0 && p.Start < s.Places[0].End {
				t.Fatalf("value %d is at %v of %q", i, p, s.Text)
			}
		}
	})
}

func TestRulesAreDrawnByWeightAmongThoseThatFit(t *testing.T) {
	g := generatorOf(t, "S -> 'a' '{noun}' [0.1] | 'b' '{noun}' [0.3] | 'c' [0.3] | 'd' N [0.3]\nN -> '{noun}' '{noun=name}' [1]", grammar.GeneratorOptions{})
	const draws = 4000
	rng, r, counts := rand.New(rand.NewPCG(1, 2)), request(g, noun("x")), map[string]float64{}
	for range draws {
		s, _ := g.Generate(rng, r)
		counts[s.Text]++
	}
	if len(counts) != 2 || math.Abs(counts["b x"]/draws-0.75) > 0.03 {
		t.Errorf("got %v", counts)
	}
}

func TestLikeChangesOnlyWhatItMust(t *testing.T) {
	g, rng := generatorOf(t, conditioned, grammar.GeneratorOptions{Filling: grammar.FillWith(lastWord{})}), rand.New(rand.NewPCG(1, 2))
	for range 100 {
		first, _ := g.Generate(rng, request(g, noun("cat"), noun("cow")))
		r := request(g, noun("dogs", "plural"), noun("pig"))
		r.Like = &first
		second, err := g.Generate(rng, r)
		_, tail, _ := strings.Cut(strings.Replace(first.Text, "cow", "pig", 1), " and ")
		if err != nil || !strings.HasPrefix(second.Text, "the dogs are") || !strings.HasSuffix(second.Text, " and "+tail) {
			t.Fatalf("%q became %q, %v", first.Text, second.Text, err)
		}
	}
}

func TestLikeKeepsThePhrasesBelowARuleThatChanges(t *testing.T) {
	g := generatorOf(t, "S -> N 'and' N '{noun.1!=odd}' | N 'but' N '{noun.1=odd}' | 'oh' N 'yet' N '{noun.1=odd}'\nN -> A '{noun}'\nA -> 'a' | 'b' | 'c' | 'd'", grammar.GeneratorOptions{})
	rng := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		first, _ := g.Generate(rng, request(g, noun("cat"), noun("cow")))
		r := request(g, noun("cat"), noun("cow", "odd"))
		r.Like = &first
		if second, err := g.Generate(rng, r); err != nil || second.Text != strings.Replace(first.Text, " and ", " but ", 1) {
			t.Fatalf("%q became %q, %v", first.Text, second.Text, err)
		}
	}
}

// lastWord is a filler that always takes the last word of a class.
type lastWord struct{}

func (lastWord) Weighted(words []string, _ []float64) (string, error) {
	return words[len(words)-1], nil
}
func (lastWord) Fill(_ *rand.Rand, classes []string) ([]string, error) { return classes, nil }

func TestFillingKeepsToConstraints(t *testing.T) {
	g := generatorOf(t, "S -> A A '{noun}'\nA -> 'need' | 'x' | 'y' | 'long word'", grammar.GeneratorOptions{
		Filling:     grammar.FillWith(lastWord{}),
		Constraints: &grammar.Constraints{MaxLength: 3, Require: []string{"need"}, Length: func(word string) int { return len(strings.Fields(word)) }},
	})
	rng := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		if text, _, err := g.Write(rng, map[string]string{"noun": "z"}); !slices.Contains([]string{"need y z", "y need z", "need need z"}, text) {
			t.Fatalf("got %q, %v", text, err)
		}
	}
}

func TestValuesTakeTheFormOfTheirSlot(t *testing.T) {
	g := generatorOf(t, "S -> NN VBD\nNN -> '{noun}'\nVBD -> '{verb}'", grammar.GeneratorOptions{})
	s, err := g.Generate(rand.New(rand.NewPCG(1, 2)), request(g, noun(""), grammar.Value{Name: "verb", Text: "go", Forms: map[string]string{"VBD": "went"}}))
	if s.Text != "went" || s.Places[0].Span != (grammar.Span{}) || s.Places[1].Of(s.Text) != "went" {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestRequestsThatCannotBeMet(t *testing.T) {
	g, rng := generatorOf(t, conditioned, grammar.GeneratorOptions{}), rand.New(rand.NewPCG(1, 2))
	refused := request(g, noun("cat"))
	refused.Filter = grammar.FilterFunc(func(string) bool { return false })
	failing := generatorOf(t, "S -> '{noun}' '{noun=name}'", grammar.GeneratorOptions{})
	for want, generate := range map[string]func() (grammar.Sentence, error){
		"exactly the slots": func() (grammar.Sentence, error) { return g.Generate(rng, request(g, noun("a"), noun("b"), noun("c"))) },
		"by a filter":       func() (grammar.Sentence, error) { return g.Generate(rng, refused) },
		"has a condition":   func() (grammar.Sentence, error) { return failing.Generate(rng, request(failing, noun("a"))) },
	} {
		if _, err := generate(); !errors.Is(err, grammar.ErrImpossible) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	_, _, unknown := g.Write(rng, map[string]string{"verb": "go"})
	_, foreign := failing.Generate(rng, refused)
	if _, noRand := g.Generate(nil, refused); unknown == nil || foreign == nil || noRand == nil {
		t.Errorf("got %v; %v; %v", unknown, foreign, noRand)
	}
}

func TestGrammarsThatAGeneratorRefuses(t *testing.T) {
	for rules, want := range map[string]string{
		"S -> A\nA -> '{x}' | 'a'":   "the rules for A lead to different slots",
		"S -> S S | '{x}'":           "the rules for S lead to different slots",
		"S -> '{x}' '{x.1=big}'":     "a slot that it does not lead to",
		"S -> '{x}' | 'a' '{x=big}'": "a slot that it does not lead to",
	} {
		g, _ := grammar.ReadNLTK(strings.NewReader(rules))
		if _, err := grammar.NewGenerator(t.Context(), g, grammar.GeneratorOptions{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", rules, err)
		}
	}
}

func TestThreadingKeepsSlotsAttached(t *testing.T) {
	trees, _ := tree.ReadAll(strings.NewReader(`
		(S (NP (DT the) (NN {feature})) (VP (VBD was) (JJ {opinion})))
		(S (NP (PRP we)) (VP (VBD had) (NP (DT a) (JJ {opinion}) (NN {feature}))))
		(S (NP (DT the) (NN bus)) (VP (VBD was) (JJ late)))`))
	for _, options := range []grammar.Options{{Thread: true}, {Thread: true, Markovize: true, Parents: 1, Splits: 1}} {
		g, _ := grammar.Induce(trees, options)
		generator, err := grammar.NewGenerator(t.Context(), g, grammar.GeneratorOptions{})
		if err != nil {
			t.Fatal(err)
		}
		rng := rand.New(rand.NewPCG(1, 2))
		for range 100 {
			text, _, err := generator.Write(rng, map[string]string{"feature": "room", "opinion": "big"})
			if !regexp.MustCompile(`^\w+ room \w+ big$|^[\w ]+ big room$`).MatchString(text) {
				t.Fatalf("got %q, %v", text, err)
			}
		}
	}
}
