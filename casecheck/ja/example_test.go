package ja_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/phraseloom/phraseloom/casecheck"
	"github.com/phraseloom/phraseloom/casecheck/ja"
)

func Example() {
	result, err := ja.Default().CheckParaphrase("チームプレーに徹する。", "チームプレーに貫く。")
	if err != nil {
		log.Fatal(err)
	}
	f := result.Findings[0]
	fmt.Println(result.Verdict, f.Triple, f.Kind, f.Fix)
	// Output: wrong <貫く, に, プレー> case を
}

func ExampleExtractor_Extract() {
	clauses, err := ja.Extractor{}.Extract("学生は図書館で日本語を勉強した。")
	if err != nil {
		log.Fatal(err)
	}
	for _, a := range clauses[0].Arguments {
		fmt.Println(clauses[0].Verb, a.Case, a.Noun, a.NounSpan)
	}
	// Output:
	// 勉強する は 学生 {0 6}
	// 勉強する で 図書館 {9 18}
	// 勉強する を 日本語 {21 30}
}

func ExampleLearn() {
	corpus := strings.Repeat("本を読む。\n新聞を読んだ。\n駅に着く。\n学校に着いた。\n", 200)
	checker, err := ja.Learn(context.Background(), strings.NewReader(corpus), casecheck.Options{Classes: 2})
	if err != nil {
		log.Fatal(err)
	}
	result, err := checker.Check("駅を着いた。")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Verdict, result.Findings[0].Fix)
	// Output: wrong に
}
