package grammar_test

import (
	"context"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"strings"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/tree"
)

const hotelTrees = `
	(S (NP (PRP we)) (VP (VBD liked) (NP (DT the) (NN pool))))
	(S (NP (PRP they)) (VP (VBD cleaned) (NP (DT our) (NN room))))
	(S (NP (DT the) (NN porter)) (VP (VBD helped) (NP (PRP us))))
	(S (NP (DT our) (NN room)) (VP (VBD was) (ADJP (JJ quiet))))
	(S (NP (DT the) (NN pool)) (VP (VBD looked) (ADJP (JJ clean))))`

const hotelGrammar = `
	S -> NP 'was' Adj [0.8] | S 'but' S [0.2]
	NP -> 'it' [0.3] | 'the' N [0.6] | NP 'by' NP [0.1]
	N -> 'room' [0.75] | 'pool' [0.25]
	Adj -> 'clean' [0.5] | 'small' [0.3] | 'very' Adj [0.2]`

// Splitting keeps subjects apart from objects, and each verb with its kind of complement.
func ExampleInduce() {
	trees, err := tree.ReadAll(strings.NewReader(hotelTrees))
	if err != nil {
		log.Fatal(err)
	}
	g, err := grammar.Induce(trees, grammar.Options{Splits: 2})
	if err != nil {
		log.Fatal(err)
	}
	rng := rand.New(rand.NewPCG(1, 2))
	fmt.Println(g.Sampler().AppendWords(nil, rng))
	fmt.Println(grammar.Restore(g.Sampler().Tree(rng)))
	// Output:
	// [our room liked us]
	// (S (NP (PRP they)) (VP (VBD helped) (NP (PRP us))))
}

func ExampleGrammar_WordClasses() {
	trees, err := tree.ReadAll(strings.NewReader(hotelTrees))
	if err != nil {
		log.Fatal(err)
	}
	g, err := grammar.Induce(trees, grammar.Options{Splits: 1})
	if err != nil {
		log.Fatal(err)
	}
	for _, class := range g.WordClasses() {
		if class.Tag == "VBD" {
			fmt.Println(class.Words)
		}
	}
	// Output:
	// [liked cleaned helped]
	// [was looked]
}

func ExampleNew() {
	g, err := grammar.New("S", []grammar.Rule{
		{Left: "S", Right: []grammar.Symbol{grammar.Word("good")}, Weight: 3},
		{Left: "S", Right: []grammar.Symbol{grammar.Word("very"), grammar.Nonterminal("S")}, Weight: 1},
	})
	if err != nil {
		log.Fatal(err)
	}
	if err := g.WritePCFG(os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// S -> 'good' [0.75]
	// S -> 'very' S [0.25]
}

func ExampleGrammar_Constrain() {
	g, err := grammar.ReadNLTK(strings.NewReader(hotelGrammar))
	if err != nil {
		log.Fatal(err)
	}
	sampler, err := g.Constrain(context.Background(), grammar.Constraints{MinLength: 8, MaxLength: 9, Require: []string{"pool", "small"}})
	if err != nil {
		log.Fatal(err)
	}
	rng := rand.New(rand.NewPCG(1, 2))
	for range 3 {
		fmt.Printf("%s\n", sampler.AppendText(nil, rng))
	}
	// Output:
	// the room was small but the pool was clean
	// it was small but the pool was small
	// the pool was small but the room was clean
}

func ExampleGrammar_Enumerate() {
	g, err := grammar.ReadNLTK(strings.NewReader(hotelGrammar))
	if err != nil {
		log.Fatal(err)
	}
	for t, logProb := range g.Enumerate() {
		if logProb < math.Log(0.07) {
			break
		}
		fmt.Printf("%.3f %s\n", math.Exp(logProb), t.Words())
	}
	// Output:
	// 0.180 [the room was clean]
	// 0.120 [it was clean]
	// 0.108 [the room was small]
	// 0.072 [it was small]
}

func ExampleGrammar_Parse() {
	g, err := grammar.ReadNLTK(strings.NewReader(`
		NP -> NP NP [0.2] | N [0.8]
		N -> 'hotel' [0.5] | 'room' [0.5]`))
	if err != nil {
		log.Fatal(err)
	}
	t, logProb, err := g.Parse(context.Background(), []string{"hotel", "room"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%v %.3f\n", t, math.Exp(logProb))
	// Output: (NP (NP (N hotel)) (NP (N room))) 0.032
}

func ExampleGrammar_Validate() {
	g, err := grammar.ReadNLTK(strings.NewReader("S -> S S | 'a'\nT -> 'b'"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Validate())
	// Output: unreachable symbols: T; the expected length is infinite: give the recursive rules less weight
}

// Threading lets the generator draw only trees that have the slots, each in a place that it was seen in.
func ExampleGenerator() {
	trees, err := tree.ReadAll(strings.NewReader(`
		(S (NP (DT the) (NN {feature})) (VP (VBD was) (ADJP (JJ {opinion}))))
		(S (NP (DT our) (NN {feature})) (VP (VBD looked) (ADJP (RB very) (JJ {opinion}))))
		(S (NP (DT the) (NN taxi)) (VP (VBD was) (ADJP (JJ late))))`))
	if err != nil {
		log.Fatal(err)
	}
	g, err := grammar.Induce(trees, grammar.Options{Thread: true})
	if err != nil {
		log.Fatal(err)
	}
	generator, err := grammar.NewGenerator(context.Background(), g, grammar.GeneratorOptions{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(generator.Write(rand.New(rand.NewPCG(1, 2)), map[string]string{"feature": "room", "opinion": "small"}))
	// Output: the room was small map[feature:{4 8} opinion:{13 18}] <nil>
}

// A condition keeps a rule to the values that have a trait.
func ExampleGenerator_Generate() {
	g, err := grammar.ReadNLTK(strings.NewReader(`
		S -> 'ask' '{noun}' '{noun=person}' | 'open' 'the' '{noun}' '{noun!=person}'`))
	if err != nil {
		log.Fatal(err)
	}
	generator, err := grammar.NewGenerator(context.Background(), g, grammar.GeneratorOptions{})
	if err != nil {
		log.Fatal(err)
	}
	doctor, err := generator.Bind(grammar.Value{Name: "noun", Text: "Dr. Lee", Traits: []string{"person"}})
	if err != nil {
		log.Fatal(err)
	}
	sentence, err := generator.Generate(rand.New(rand.NewPCG(1, 2)), grammar.Request{Values: []*grammar.Binding{doctor}})
	fmt.Println(sentence.Text, sentence.Places[0].Span, err)
	// Output: ask Dr. Lee {4 11} <nil>
}
