// Measure reports how well an embedded model finds case errors, beside the paper's four models.
// Every figure on the labelled paraphrases is cross-validated from the model without its labels.
//
//	go run ./casecheck/internal/measure -lang en|ja [-shared DIR] [-wordnet DIR] [-plots DIR]
package main

import (
	"flag"
	"fmt"
	"log"
	"maps"
	"path/filepath"
	"slices"

	"github.com/phraseloom/phraseloom/casecheck"
	"github.com/phraseloom/phraseloom/casecheck/en"
	"github.com/phraseloom/phraseloom/casecheck/internal/dataset"
	"github.com/phraseloom/phraseloom/casecheck/internal/quality"
	"github.com/phraseloom/phraseloom/casecheck/ja"
	"github.com/phraseloom/phraseloom/internal/chart"
	"github.com/phraseloom/phraseloom/internal/wordnet"
)

var (
	language = flag.String("lang", "", "en or ja")
	shared   = flag.String("shared", "../shared", "the `folder` that holds data/ and cases/")
	wordNet  = flag.String("wordnet", wordnet.DebianDir, "the `folder` that holds WordNet 3")
	plots    = flag.String("plots", "", "the `folder` to write plots to, if any")
)

const (
	dealings      = 3 // ways to deal the folds; figures are their mean
	samplingSeeds = 20
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	data := dataset.Dir(*shared)
	dictionary := must(data.Dictionary(*language, *wordNet))
	load, object, name := en.Default, en.Language().Object, "English"
	if *language == "ja" {
		load, object, name = ja.Default, ja.Language().Object, "Japanese"
	}
	checker := load()
	suite := must(quality.NewSuite(checker, data, *language))

	fmt.Println("measure\trandom folds\tfolds by rule")
	curves := chart.Lines{Title: name + " paraphrases, folds by rule", XLabel: "recall, %", YLabel: "interpolated precision, %"}
	curves.Series = slices.Concat(defaultModel(suite, object), paperModels(suite, dictionary))
	plot("precision", curves)
	plot("labels", chart.Lines{Title: name + " paraphrases: what labels buy", XLabel: "labels", YLabel: "11-point AP, %", Series: sampling(suite)})
	if *language == "ja" {
		pairs(checker, data, "JCoLA", dataset.JCoLA, "")
		pairs(checker, data, "JBLiMP", dataset.JBLiMP, "phenomenon")
		return
	}
	pairs(checker, data, "BLiMP", dataset.BLiMP, "paradigm")
	pairs(checker, data, "Kyoto", dataset.Kyoto, "kind")
	for _, name := range []string{"obj", "nsubj"} {
		fmt.Printf("SP-10K Spearman, %s\t%.3f\n", name, must(quality.SP10K(checker.Model, data, name)))
	}
}

func must[T any](v T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return v
}

// runs holds a result for each dealing: with random folds, then with folds by rule.
type runs[T any] [2][dealings]T

func run[T any](crossValidate func(byRule bool, seed uint64) (T, error)) (r runs[T]) {
	for kind := range r {
		for seed := range dealings {
			r[kind][seed] = must(crossValidate(kind == 1, uint64(seed+1)))
		}
	}
	return r
}

func (r runs[T]) print(name string, figure func(T) float64) {
	var means [2]float64
	for kind := range r {
		for _, result := range r[kind] {
			means[kind] += figure(result) / dealings
		}
	}
	fmt.Printf("%s\t%.1f\t%.1f\n", name, means[0], means[1])
}

func defaultModel(suite *quality.Suite, object string) []chart.Line {
	type trials = quality.Trials
	r := run(suite.CrossValidate)
	r.print("AP, default", func(t trials) float64 { return t.AP(quality.Paired) })
	r.print("AP, default, no source given", func(t trials) float64 { return t.AP(quality.Alone) })
	r.print("unedited sources flagged", func(t trials) float64 { return t.Flagged(quality.Unedited) })
	r.print("errors found", func(t trials) float64 { return t.Errors().Flagged(quality.Paired) })
	r.print("errors found, no source given", func(t trials) float64 { return t.Errors().Flagged(quality.Alone) })
	r.print("good paraphrases flagged", func(t trials) float64 {
		return t.Where(func(l casecheck.Label) bool { return !l.Wrong }).Flagged(quality.Paired)
	})
	r.print("case or noun rightly blamed", trials.RightKinds)
	r.print("right case first", func(t trials) float64 { return t.RightFixes("") })
	r.print("right case first, other than "+object, func(t trials) float64 { return t.RightFixes(object) })
	return []chart.Line{precisionLine("default", r[1][0].Outcomes(quality.Paired)), precisionLine("default, no source", r[1][0].Outcomes(quality.Alone))}
}

func paperModels(suite *quality.Suite, dictionary *casecheck.Dictionary) (lines []chart.Line) {
	pos := suite.Checker.Pos()
	for _, model := range []struct {
		name    string
		learn   quality.Learner
		plotted bool
	}{
		{"dictionary", quality.Fixed(dictionary), true},
		{"Pos, mutual information", quality.Fixed(pos.Scorer(casecheck.MutualInformation)), true},
		{"Pos, probability", quality.Fixed(pos.Scorer(casecheck.Probability)), false},
		{"Pos, Dice", quality.Fixed(pos.Scorer(casecheck.Dice)), false},
		{"Neg", suite.Neg, true},
		{"Ens", suite.Ens, true},
		{"default without labels or source", quality.Fixed(suite.Checker), false},
	} {
		r := run(func(byRule bool, seed uint64) ([]casecheck.Outcome, error) {
			return suite.CrossValidatePaper(model.learn, byRule, seed)
		})
		r.print("AP, "+model.name, func(o []casecheck.Outcome) float64 { return 100 * casecheck.AveragePrecision(o) })
		if model.plotted {
			lines = append(lines, precisionLine(model.name, r[1][0]))
		}
	}
	return lines
}

func precisionLine(name string, outcomes []casecheck.Outcome) chart.Line {
	line := chart.Line{Name: name}
	for tenths, precision := range casecheck.InterpolatedPrecision(outcomes) {
		line.X, line.Y = append(line.X, 10*float64(tenths)), append(line.Y, 100*precision)
	}
	return line
}

func sampling(suite *quality.Suite) (lines []chart.Line) {
	for _, model := range []struct {
		name    string
		student quality.Student
		sampler quality.Sampler
	}{
		{"default", suite.DefaultStudent, suite.DefaultSampler},
		{"Ens", suite.PaperStudent(suite.Ens), suite.PaperSampler},
	} {
		c := must(suite.LearningCurves(model.student, model.sampler, samplingSeeds))
		fmt.Printf("selected labels that match 800 random ones, %s\t%.0f\n", model.name, c.LabelsToMatch())
		fmt.Printf("  AP at %.0f labels\trandom %.1f\tselected %.1f\n", quality.Budgets, c.Random, c.Selective)
		lines = append(lines,
			chart.Line{Name: model.name + ", selected", X: quality.Budgets, Y: c.Selective},
			chart.Line{Name: model.name + ", random", X: quality.Budgets, Y: c.Random})
	}
	return lines
}

func pairs(c *casecheck.Checker, data dataset.Dir, name, file, column string) {
	scores := must(quality.Pairs(c, data, file, column))
	for _, group := range slices.Sorted(maps.Keys(scores)) {
		s := scores[group]
		fmt.Printf("%s %s (%d pairs)\t%.1f with ties as half\t%.1f with ties as wrong\n", name, group, s.Pairs, s.Accuracy(), s.Strict())
	}
}

func plot(name string, lines chart.Lines) {
	if *plots == "" {
		return
	}
	if err := chart.File.Write(filepath.Join(*plots, "casecheck-"+*language+"-"+name+".svg"), lines.WriteSVG); err != nil {
		log.Fatal(err)
	}
}
