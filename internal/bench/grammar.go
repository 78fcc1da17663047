package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/tree"
)

func init() {
	comparisons["tree-read"] = compareTreeReading
	comparisons["induce"] = compareInduction
	comparisons["pcfg-sample"] = comparePCFGSampling
	comparisons["viterbi"] = compareViterbi
}

const (
	mascTrain = "data/treebank/masc-train.ptb.gz"
	gumTrain  = "data/treebank/gum-train.ptb.gz"
)

// againstNLTK runs a job of peers/grammar_nltk.py beside work, which returns how many units it did.
func againstNLTK(name, job string, n int, input string, work func() (int, error)) (result, error) {
	var failure error
	ours := rate(func() int {
		units, err := work()
		if err != nil {
			failure = err
		}
		return units
	})
	if failure != nil {
		return result{}, failure
	}
	theirs, err := peerRate("apt-get install python3-nltk", input, "/usr/bin/python3", "peers/grammar_nltk.py", job, strconv.Itoa(n))
	return result{name, ours, "nltk", theirs}, err
}

// onceAndTenfold compares on masc-train and on ten copies of it.
func onceAndTenfold(job, input string, prepare func(copies int) func() (int, error)) ([]result, error) {
	var results []result
	for _, copies := range []int{1, 10} {
		r, err := againstNLTK(fmt.Sprintf("masc-train x%d", copies), job, copies, input, prepare(copies))
		if err != nil {
			return nil, err
		}
		results = append(results, r)
	}
	return results, nil
}

func normalizedTrees(name string) ([]*tree.Tree, error) {
	text, err := sharedText(name)
	if err != nil {
		return nil, err
	}
	var trees []*tree.Tree
	for t, err := range tree.Read(strings.NewReader(text)) {
		if err != nil {
			return nil, err
		}
		if t = t.Normalize(tree.NormalizeOptions{}); t != nil {
			trees = append(trees, t)
		}
	}
	return trees, nil
}

func pennText(trees []*tree.Tree) string {
	var text strings.Builder
	_ = tree.Write(&text, slices.Values(trees)) // a Builder takes every write
	return text.String()
}

func compareTreeReading() ([]result, error) {
	text, err := sharedText(mascTrain)
	if err != nil {
		return nil, err
	}
	return onceAndTenfold("read", text, func(copies int) func() (int, error) {
		input := strings.Repeat(text, copies)
		return func() (int, error) {
			trees, err := tree.ReadAll(strings.NewReader(input))
			return len(trees), err
		}
	})
}

func compareInduction() ([]result, error) {
	trees, err := normalizedTrees(mascTrain)
	if err != nil {
		return nil, err
	}
	return onceAndTenfold("induce", pennText(trees), func(copies int) func() (int, error) {
		input := slices.Repeat(trees, copies)
		return func() (int, error) {
			_, err := grammar.Induce(input, grammar.Options{})
			return len(input), err
		}
	})
}

func gumGrammar() ([]*tree.Tree, *grammar.Grammar, error) {
	trees, err := normalizedTrees(gumTrain)
	if err != nil {
		return nil, nil, err
	}
	g, err := grammar.Induce(trees, grammar.Options{})
	return trees, g, err
}

func compareViterbi() ([]result, error) {
	trees, g, err := gumGrammar()
	if err != nil {
		return nil, err
	}
	var samples []*tree.Tree // the first two sentences of each length
	for length := 7; length <= 10; length++ {
		ofLength := slices.DeleteFunc(slices.Clone(trees), func(t *tree.Tree) bool { return len(t.Words()) != length })
		samples = append(samples, ofLength[:2]...)
	}
	r, err := againstNLTK("gum-train", "viterbi", len(samples), pennText(trees)+pennText(samples), func() (int, error) {
		for _, t := range samples {
			if _, _, err := g.Parse(context.Background(), t.Words()); err != nil {
				return 0, err
			}
		}
		return len(samples), nil
	})
	return []result{r}, err
}

func comparePCFGSampling() ([]result, error) {
	_, g, err := gumGrammar()
	if err != nil {
		return nil, err
	}
	sampler, rng := g.Sampler(), rand.New(rand.NewPCG(1, 2))
	var text []byte
	ours := rate(func() int {
		text = text[:0]
		for range 1000 {
			text = append(sampler.AppendText(text, rng), ' ')
		}
		return bytes.Count(text, []byte(" "))
	})
	theirs, err := traceryRate(g)
	return []result{{"gum-train", ours, "tracery", theirs}}, err
}

// traceryRate returns the tokens a second at which Tracery samples an induced grammar. Tracery has no
// weights, so each rule is listed as often as it was counted.
func traceryRate(g *grammar.Grammar) (float64, error) {
	keys := map[string]string{g.Start(): "origin"} // a tag such as "." means something else to Tracery
	for i, name := range g.Nonterminals()[1:] {
		keys[name] = fmt.Sprint("n", i)
	}
	escape := strings.NewReplacer(`\`, `\\`, "#", `\#`, "[", `\[`, "]", `\]`)
	rules := map[string][]string{}
	for rule := range g.Rules() {
		var parts []string
		for _, s := range rule.Right {
			if s.IsWord {
				parts = append(parts, escape.Replace(s.Name))
			} else {
				parts = append(parts, "#"+keys[s.Name]+"#")
			}
		}
		key := keys[rule.Left]
		rules[key] = append(rules[key], slices.Repeat([]string{strings.Join(parts, " ")}, int(rule.Weight))...)
	}
	input, err := json.Marshal(rules)
	if err != nil {
		return 0, err
	}
	dir := peerDir("tracery")
	return peerRate("npm install --prefix "+dir+" tracery-grammar@2.8.4", string(input), "node", "--single-threaded", "peers/grammar_tracery.js", dir)
}
