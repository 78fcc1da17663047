package main

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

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
// sides work in float32, and neither rate includes setting up or the first iteration.
func comparePLSI() ([]result, error) {
	const iterations = 30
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
		var times []time.Duration // at the end of each iteration; the word vectors come after them
		_, err := counts.Build(context.Background(), casecheck.Options{
			Classes: rank, Iterations: 1 + iterations, MinCount: 1, Progress: func(int, int) { times = append(times, cpuTime()) },
		})
		if err != nil {
			return nil, err
		}
		theirs, err := peerRate("apt-get install python3-sklearn", matrix.String(),
			"/usr/bin/python3", "peers/sklearn_nmf.py", strconv.Itoa(rank), strconv.Itoa(iterations))
		if err != nil {
			return nil, err
		}
		results = append(results, result{fmt.Sprint("rank ", rank), iterations / (times[iterations] - times[0]).Seconds(), "scikit-learn NMF", theirs})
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
	if _, err := checker.Check("本を読む。"); err != nil { // loads the rest
		return nil, err
	}
	var results []result
	for _, corpus := range []string{"ja-tanaka", "ja-wikinews"} {
		sentences, err := japaneseSentences(corpus)
		if err != nil {
			return nil, err
		}
		// The two take turns, so that a busy machine slows both alike, on different sentences, so
		// that neither warms the cache for the other.
		const total, turn = 30000, 500
		var ours, theirs time.Duration
		for i := 0; i < total; i += turn {
			start := cpuTime()
			for _, s := range sentences[i:][:turn] {
				if _, err := checker.Check(s); err != nil {
					return nil, err
				}
			}
			middle := cpuTime()
			for _, s := range sentences[(i+total/2)%total:][:turn] {
				kagome.Tokenize(s)
			}
			ours, theirs = ours+middle-start, theirs+cpuTime()-middle
		}
		results = append(results, result{corpus, total / ours.Seconds(), "kagome tokenising", total / theirs.Seconds()})
	}
	return results, nil
}
