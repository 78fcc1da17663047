package casecheck_test

import (
	"context"
	"fmt"
	"log"

	"github.com/phraseloom/phraseloom/casecheck"
)

// smallModel is built from triples that any analyser could supply.
func smallModel() *casecheck.Model {
	var counts casecheck.Builder
	for _, noun := range []string{"rule", "law", "order"} {
		counts.AddTriple(casecheck.Triple{Verb: "obey", Case: "obj", Noun: noun}, 200)
		counts.AddTriple(casecheck.Triple{Verb: "comply", Case: "with", Noun: noun}, 200)
	}
	for _, noun := range []string{"bread", "fish", "rice"} {
		counts.AddTriple(casecheck.Triple{Verb: "eat", Case: "obj", Noun: noun}, 200)
	}
	model, err := counts.Build(context.Background(), casecheck.Options{Classes: 2})
	if err != nil {
		log.Fatal(err)
	}
	return model
}

func Example() {
	model := smallModel()
	for _, t := range []casecheck.Triple{
		{Verb: "obey", Case: "obj", Noun: "rule"},
		{Verb: "obey", Case: "with", Noun: "rule"},
		{Verb: "obey", Case: "obj", Noun: "fish"},
		{Verb: "flout", Case: "obj", Noun: "rule"},
	} {
		f := model.CheckTriple(t)
		fmt.Printf("%v: %s %q %q\n", t, f.Verdict, f.Kind, f.Fix)
	}
	// Output:
	// <obey, obj, rule>: ok "" ""
	// <obey, with, rule>: wrong "case" "obj"
	// <obey, obj, fish>: wrong "noun" ""
	// <flout, obj, rule>: cannot tell "" ""
}

func ExampleModel_WithLabels() {
	model := smallModel()
	t := casecheck.Triple{Verb: "eat", Case: "obj", Noun: "rice"}
	fmt.Println(model.CheckTriple(t).Verdict)
	fmt.Println(model.WithLabels(casecheck.Label{Triple: t, Wrong: true}).CheckTriple(t).Verdict)
	// Output:
	// ok
	// wrong
}

func ExampleNewEns() {
	ens, err := casecheck.NewEns(smallModel().Pos(), casecheck.MutualInformation, []casecheck.Label{
		{Triple: casecheck.Triple{Verb: "obey", Case: "obj", Noun: "bread"}, Wrong: true},
		{Triple: casecheck.Triple{Verb: "eat", Case: "obj", Noun: "fish"}},
	})
	if err != nil {
		log.Fatal(err)
	}
	bad, _ := ens.ErrorScore(casecheck.Triple{Verb: "obey", Case: "obj", Noun: "rice"})
	good, _ := ens.ErrorScore(casecheck.Triple{Verb: "eat", Case: "obj", Noun: "rice"})
	fmt.Println(bad > 0.5, good > 0.5)
	// Output: true false
}

func ExampleSelect() {
	model := smallModel()
	pool := []casecheck.Triple{
		{Verb: "eat", Case: "obj", Noun: "fish"},
		{Verb: "obey", Case: "with", Noun: "law"},
		{Verb: "obey", Case: "obj", Noun: "law"},
	}
	fmt.Println(casecheck.Select(pool, 1, model, model.Pos(), model.Labels()))
	// Output: [<obey, with, law>]
}

func ExampleAveragePrecision() {
	outcomes := []casecheck.Outcome{{ErrorScore: 0.9, Wrong: true}, {ErrorScore: 0.6}, {ErrorScore: 0.4, Wrong: true}, {ErrorScore: 0.1}}
	fmt.Printf("%.3f\n", casecheck.AveragePrecision(outcomes))
	// Output: 0.848
}
