package grammar_test

import (
	"bytes"
	"testing"

	"github.com/phraseloom/phraseloom/grammar"
)

var benchOptions = []struct {
	name string
	grammar.Options
}{
	{"plain", grammar.Options{}},
	{"annotated", grammar.Options{Parents: 1, HeadCount: 50, Markovize: true, Siblings: 1}},
	{"split5", grammar.Options{Splits: 5}},
}

func BenchmarkInduce(b *testing.B) {
	bank := treebank(b, "masc-train")
	for _, o := range benchOptions {
		b.Run(o.name, func(b *testing.B) {
			for b.Loop() {
				must(grammar.Induce(bank, o.Options))
			}
		})
	}
}

func BenchmarkGrammar(b *testing.B) {
	bank := treebank(b, "gum-train")
	for _, o := range benchOptions {
		g, rng, ctx := must(grammar.Induce(bank, o.Options)), seeded(1), b.Context()
		constraints := grammar.Constraints{MinLength: 8, MaxLength: 30, Require: []string{"city", "was"}}
		constrained := must(g.Constrain(ctx, constraints))
		var saved, pcfg bytes.Buffer
		if g.Save(&saved) != nil || g.WritePCFG(&pcfg) != nil {
			b.Fatal("cannot write the grammar")
		}
		var text []byte
		var buf grammar.TreeBuffer
		sentence := bank[1].Words()
		run := func(name string, work func()) {
			b.Run(o.name+"/"+name, func(b *testing.B) {
				for b.Loop() {
					work()
				}
			})
		}
		run("text", func() { text = g.Sampler().AppendText(text[:0], rng) })
		run("tree", func() { g.Sampler().TreeInto(&buf, rng) })
		run("constrain", func() { must(g.Constrain(ctx, constraints)) })
		run("constrained-text", func() { text = constrained.AppendText(text[:0], rng) })
		run("parse", func() { _, _, _ = g.Parse(ctx, sentence) })
		run("inside", func() { must(g.SentenceLogProb(ctx, sentence)) })
		run("tree-score", func() { g.TreeLogProb(bank[1]) })
		run("validate", func() { _ = g.Validate() })
		run("load", func() { must(grammar.Load(bytes.NewReader(saved.Bytes()))) })
		run("read-nltk", func() { must(grammar.ReadNLTK(bytes.NewReader(pcfg.Bytes()))) })
		run("enumerate-1000", func() {
			n := 0
			for range g.Enumerate() {
				if n++; n == 1000 {
					break
				}
			}
		})
	}
}
