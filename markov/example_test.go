package markov_test

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/markov"
)

const story = `the ferry leaves the harbour at dawn
a gull follows the ferry to the island
the keeper climbs the tower at dusk
the keeper lights the lamp
a storm reaches the island at night
`

func learn() *markov.Chain[string] {
	chain, err := markov.Learn(context.Background(), strings.NewReader(story), markov.Options{})
	if err != nil {
		log.Fatal(err)
	}
	return chain
}

func Example() {
	chain, err := markov.Learn(context.Background(), strings.NewReader(story), markov.Options{})
	if err != nil {
		log.Fatal(err)
	}
	rng := rand.New(rand.NewPCG(1, 2))
	for range 3 {
		fmt.Println(strings.Join(chain.Sample(rng), " "))
	}
	// Output:
	// the island at night
	// a gull follows the ferry leaves the harbour at dusk
	// the island
}

func ExampleChain_Constrain() {
	chain, rng := learn(), rand.New(rand.NewPCG(1, 2))
	wanted := markov.Constraints[string]{Require: []string{"gull"}, End: []string{"dusk"}, MaxLength: 10}
	sampler, err := chain.Constrain(context.Background(), wanted)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(sampler.Sample(rng))

	wanted.Ban = []string{"at"}
	_, err = chain.Constrain(context.Background(), wanted)
	fmt.Println(err)
	// Output:
	// [a gull follows the keeper climbs the island at dusk]
	// nothing meets the request: relax End "dusk" or Ban "at"
}

func ExampleChain_Best() {
	fmt.Println(learn().Best(context.Background(), markov.Constraints[string]{Require: []string{"storm"}}))
	// Output:
	// [a storm reaches the lamp] <nil>
}

func ExampleChain_Fill() {
	var b markov.Builder[markov.Tagged]
	for _, sentence := range []string{"the/DT pool/NN was/VBD warm/JJ", "our/PRP room/NN looked/VBD clean/JJ"} {
		var pairs []markov.Tagged
		for token := range strings.FieldsSeq(sentence) {
			word, tag, _ := strings.Cut(token, "/")
			pairs = append(pairs, markov.Tagged{Word: word, Tag: tag})
		}
		b.Add(pairs)
	}
	chain, err := b.Build()
	if err != nil {
		log.Fatal(err)
	}
	tagged := func(tag string) markov.Slot[markov.Tagged] {
		return chain.Class(func(t markov.Tagged) bool { return t.Tag == tag })
	}
	unseen := chain.OneOf(markov.Tagged{Word: "large", Tag: "JJ"})
	fmt.Println(chain.Fill(rand.New(rand.NewPCG(1, 2)), []markov.Slot[markov.Tagged]{tagged("DT"), tagged("NN"), tagged("VBD"), unseen}))
	// Output:
	// [the/DT pool/NN was/VBD large/JJ] <nil>
}

func ExampleChain_LogProb() {
	// A consumer declares the one method that it needs.
	var scorer interface{ LogProb([]string) float64 } = learn()
	fmt.Printf("%.1f\n", scorer.LogProb(strings.Fields("the keeper follows the ferry")))
	fmt.Printf("%.1f\n", scorer.LogProb(strings.Fields("ferry the follows keeper the")))
	// Output:
	// -13.6
	// -17.1
}

func ExampleChain_Step() {
	chain := learn()
	history := chain.Begin()
	for _, id := range []markov.ID{chain.ID("the"), chain.ID("lamp"), markov.End} {
		var logProb float64
		logProb, history = chain.Step(history, id)
		fmt.Printf("%.2f\n", logProb)
	}
	// Output:
	// -1.81
	// -3.01
	// -1.14
}

func ExampleBuilder_AddChain() {
	var b markov.Builder[string]
	b.Add(strings.Fields("the robot lights the lamp"))
	if err := b.AddChain(learn(), 0.1); err != nil {
		log.Fatal(err)
	}
	blend, err := b.Build()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(blend.Best(context.Background(), markov.Constraints[string]{MinLength: 5}))
	// Output:
	// [the robot lights the lamp] <nil>
}

func ExampleLoad() {
	var file bytes.Buffer
	if err := learn().Save(&file); err != nil {
		log.Fatal(err)
	}
	chain, err := markov.Load[string](&file)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(chain.Continue(rand.New(rand.NewPCG(1, 2)), []string{"a", "storm"}))
	// Output:
	// [reaches the keeper lights the lamp]
}

func ExampleReadARPA() {
	var file bytes.Buffer
	if err := learn().WriteARPA(&file); err != nil {
		log.Fatal(err)
	}
	chain, err := markov.ReadARPA(&file)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.1f\n", chain.LogProb(strings.Fields("the keeper follows the ferry")))
	// Output:
	// -13.6
}

func ExampleReadMarkovify() {
	chain, err := markov.ReadMarkovify(strings.NewReader(
		`[[["___BEGIN__"], {"hello": 1}], [["hello"], {"world": 1}], [["world"], {"___END__": 1}]]`))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(chain.Sample(rand.New(rand.NewPCG(1, 2))))
	// Output:
	// [hello world]
}

func ExampleGuard() {
	guard, err := markov.NewGuard(3, slices.Values([]string{"The keeper lights the lamp.", "Good night!"}))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(guard.Allows("The keeper lights a fire."))
	fmt.Println(guard.Allows("A KEEPER lights the lamp-post."))
	fmt.Println(guard.Allows("good night"))
	// Output:
	// true
	// false
	// false
}

func ExampleNewRunGuard() {
	// A name has been cut out between the two stretches.
	guard, err := markov.NewRunGuard(3, slices.Values([]string{"Great stay. We asked", "for a quiet room."}))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(guard.Allows("Great stay!"))
	fmt.Println(guard.Allows("We asked for a towel."))
	fmt.Println(guard.Allows("We paid for a quiet room."))
	// Output:
	// true
	// true
	// false
}

func ExampleGuard_Filter() {
	guard, err := markov.NewGuard(4, strings.Lines(story))
	if err != nil {
		log.Fatal(err)
	}
	for sentence, err := range guard.Filter(markov.Sentences(learn(), rand.New(rand.NewPCG(1, 2)))) {
		if err != nil {
			log.Fatal(err)
		}
		if strings.Count(sentence, " ") > 4 {
			fmt.Println(sentence)
			break
		}
	}
	// Output:
	// the keeper lights the island at night
}
