package main

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/ikawaha/kagome-dict/ipa"
	"github.com/ikawaha/kagome/v2/tokenizer"

	"github.com/phraseloom/phraseloom/casecheck"
	"github.com/phraseloom/phraseloom/casecheck/ja"
)

func init() {
	comparisons["plsi"] = comparePLSI
	comparisons["casecheck-ja"] = compareJapaneseChecking
}

func japaneseSentences(corpus string) ([]string, error) {
	text, err := sharedText("data/japanese/" + corpus + ".txt.gz")
	return strings.Split(strings.TrimSpace(text), "\n"), err
}

// comparePLSI times EM iterations. NMF under the KL divergence maximises the same likelihood. Both
// sides work in float32, and both rates include setting up.
func comparePLSI() ([]result, error) {
	const iterations = 20
	sentences, err := japaneseSentences("ja-tanaka")
	if err != nil {
		return nil, err
	}
	var counts casecheck.Builder
	var matrix strings.Builder // the peer sums repeated cells
	rows, columns := map[string]int{}, map[string]int{}
	index := func(ids map[string]int, key string) int {
		if _, ok := ids[key]; !ok {
			ids[key] = len(ids)
		}
		return ids[key]
	}
	for _, sentence := range sentences {
		clauses, err := ja.Extractor{}.Extract(sentence)
		if err != nil {
			return nil, err
		}
		for _, c := range clauses {
			for _, a := range c.Arguments {
				counts.AddTriple(casecheck.Triple{Verb: c.Verb, Case: a.Case, Noun: a.Noun}, 1)
				fmt.Fprintln(&matrix, index(rows, c.Verb+"\t"+a.Case), index(columns, a.Noun), 1)
			}
		}
	}
	var results []result
	for _, rank := range []int{32, 128} {
		ours := rate(func() int {
			_, err = counts.BuildPos(context.Background(), casecheck.Options{Classes: rank, Iterations: iterations, MinCount: 1})
			return iterations
		})
		if err != nil {
			return nil, err
		}
		theirs, err := peerRate("apt-get install python3-sklearn", matrix.String(),
			"/usr/bin/python3", "peers/sklearn_nmf.py", strconv.Itoa(rank), strconv.Itoa(iterations))
		if err != nil {
			return nil, err
		}
		results = append(results, result{fmt.Sprint("rank ", rank), ours, "scikit-learn NMF", theirs})
	}
	return results, nil
}

// compareJapaneseChecking times the whole check, in sentences a second, against tokenising alone.
func compareJapaneseChecking() ([]result, error) {
	kagome, err := tokenizer.New(ipa.Dict(), tokenizer.OmitBosEos())
	if err != nil {
		return nil, err
	}
	checker := ja.Default()
	var results []result
	for _, corpus := range []string{"ja-tanaka", "ja-wikinews"} {
		sentences, err := japaneseSentences(corpus)
		if err != nil {
			return nil, err
		}
		sentences = sentences[:20000]
		ours := rate(func() int {
			for i := 0; i < len(sentences) && err == nil; i++ {
				_, err = checker.Check(sentences[i])
			}
			return len(sentences)
		})
		if err != nil {
			return nil, err
		}
		theirs := rate(func() int {
			for _, s := range sentences {
				kagome.Tokenize(s)
			}
			return len(sentences)
		})
		results = append(results, result{corpus, ours, "kagome tokenising", theirs})
	}
	return results, nil
}
