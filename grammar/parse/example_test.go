package parse_test

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/parse"
	"github.com/phraseloom/phraseloom/grammar/tree"
)

func ExampleTrain() {
	trees, err := tree.ReadAll(strings.NewReader(`
		(IP (PP (NP (N 犬)) (P が)) (PP (NP (N 猫)) (P を)) (VB 見る))
		(IP (PP (NP (N 猫)) (P が)) (PP (NP (N 魚)) (P を)) (VB 見る))
		(IP (PP (NP (N 魚)) (P が)) (VB 泳ぐ))
		(IP (PP (NP (N 犬)) (P が)) (VB 泳ぐ))`))
	if err != nil {
		log.Fatal(err)
	}
	rng := rand.New(rand.NewPCG(1, 1))
	parser, err := parse.Train(context.Background(), parse.Corpus{Trees: trees}, rng, parse.TrainOptions{Size: 16})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(parser.Parse([]string{"猫", "が", "犬", "を", "見る"}).Tree)
	// Output:
	// (ROOT (IP (PP (NP (N 猫)) (P が)) (PP (NP (N 犬)) (P を)) (VB 見る)))
}

func ExampleParser_ParseAll() {
	parser, err := parse.LoadFile("testdata/v1.model")
	if err != nil {
		log.Fatal(err)
	}
	sentences := [][]string{{"the", "dog", "slept", "."}, {"we", "saw", "a", "cat", "."}}
	for result, err := range parser.ParseAll(context.Background(), slices.Values(sentences), parse.Options{}) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(result.Tree)
	}
	// Output:
	// (ROOT (S (NP (DT the) (NN dog)) (VP (VBD slept)) (. .)))
	// (ROOT (S (NP (PRP we)) (VP (VBD saw) (NP (DT a) (NN cat))) (. .)))
}
