package casecheck

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"sync"
	"testing"
)

var toyLanguage = Language{Subject: "nsubj", Object: "obj"}

// toyExtractor reads clauses such as "eat nsubj:cat obj:fish", separated by semicolons.
type toyExtractor struct{}

var errToy = errors.New("unreadable")

func (toyExtractor) Extract(sentence string) (clauses []Clause, err error) {
	if strings.Contains(sentence, "!") {
		return nil, errToy
	}
	at := 0
	for part := range strings.SplitSeq(sentence, ";") {
		var c Clause
		for word := range strings.SplitSeq(part, " ") {
			if name, noun, ok := strings.Cut(word, ":"); ok {
				c.Arguments = append(c.Arguments, Argument{
					Case: name, Noun: noun, CaseSpan: Span{Start: at, End: at + len(name)}, NounSpan: Span{Start: at + len(name) + 1, End: at + len(word)},
				})
			} else if word != "" {
				c.Verb, c.VerbSpan = word, Span{Start: at, End: at + len(word)}
			}
			at += len(word) + 1
		}
		if c.Verb != "" {
			clauses = append(clauses, c)
		}
	}
	return clauses, nil
}

// toyCorpus has each verb with each noun of its class, except "cook obj:rice".
func toyCorpus() (sentences []string) {
	people := strings.Fields("man woman child teacher")
	for _, group := range []struct{ frames, nouns string }{
		{"eat obj,cook obj,taste obj,dine on", "bread fish rice soup cake"},
		{"obey obj,comply with,break obj", "rule law order treaty"},
		{"arrive at,visit obj,sleep in", "town hotel station village"},
	} {
		for frame := range strings.SplitSeq(group.frames, ",") {
			for noun := range strings.FieldsSeq(group.nouns) {
				if frame == "cook obj" && noun == "rice" {
					continue
				}
				for i := range 60 {
					verb, name, _ := strings.Cut(frame, " ")
					sentences = append(sentences, verb+" nsubj:"+people[i%len(people)]+" "+name+":"+noun)
				}
			}
		}
	}
	for range 50 {
		for _, person := range people {
			sentences = append(sentences, "sleep nsubj:"+person, "arrive nsubj:"+person, "sneeze nsubj:"+person, "sneeze nsubj:"+person)
		}
	}
	return sentences
}

var toyOptions = Options{Language: toyLanguage, Classes: 8}

var toyChecker = sync.OnceValue(func() *Checker {
	return must(Learn(context.Background(), toyExtractor{}, slices.Values(toyCorpus()), toyOptions))
})

func toyCounts(sentences []string) *Builder {
	var b Builder
	for _, s := range sentences {
		b.Add(toyLanguage, must(toyExtractor{}.Extract(s))...)
	}
	return &b
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func saved(t testing.TB, save func(io.Writer) error) []byte {
	t.Helper()
	var buf bytes.Buffer
	if err := save(&buf); err != nil {
		t.Fatal(err)
	}
	return buf.Bytes()
}
