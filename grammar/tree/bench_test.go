package tree_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/testenv"
)

func BenchmarkReadAll(b *testing.B) {
	text := testenv.SharedText(b, "data/treebank/masc-train.ptb.gz")
	for _, copies := range []int{1, 10} {
		b.Run(fmt.Sprint("x", copies), func(b *testing.B) {
			input := strings.Repeat(text, copies)
			b.SetBytes(int64(len(input)))
			for b.Loop() {
				if _, err := tree.ReadAll(strings.NewReader(input)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
