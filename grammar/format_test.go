package grammar_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/phraseloom/phraseloom"
	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/internal/modelfile"
)

func written(write func(io.Writer) error) string {
	var text strings.Builder
	return must(&text, write(&text)).String()
}

func probabilities(g *grammar.Grammar) map[string]float64 {
	all := map[string]float64{}
	for rule, p := range g.Rules() {
		rule.Weight = 0
		all[rule.String()] = p
	}
	return all
}

func sameProbabilities(t failer, got, want map[string]float64) {
	for rule, p := range want {
		if len(got) != len(want) || !near(got[rule], p) {
			t.Fatalf("%s has %v among %d rules, want %v among %d", rule, got[rule], len(got), p, len(want))
		}
	}
}

var awkwardGrammars = rapid.Custom(func(t *rapid.T) *grammar.Grammar {
	part := rapid.SampledFrom([]string{"a", "é", "-", ">", "$", "'", `"`, "#", "%", "|", `\`, "[1]", " ", "\n", "\xff", "_", "_x41", "_x41_"})
	text := rapid.Map(rapid.SliceOfN(part, 1, 3), func(parts []string) string { return strings.Join(parts, "") })
	texts := rapid.SliceOfNDistinct(text, 1, 3, rapid.ID)
	return smallGrammars(texts.Draw(t, "names"), texts.Draw(t, "words")).Draw(t, "grammar")
})

func TestFormatsRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := awkwardGrammars.Draw(t, "grammar")
		checkNormalized(t, g)
		pcfg, cfg := read(written(g.WritePCFG)), read(written(g.WriteCFG))
		sameProbabilities(t, probabilities(pcfg), probabilities(g))
		same(t, written(cfg.WriteCFG), written(g.WriteCFG))

		file := strings.NewReader(written(g.Save) + "more")
		loaded := must(grammar.Load(file))
		same(t, file.Len(), len("more"))
		same(t, probabilities(loaded), probabilities(g))
		same(t, loaded.Words(), g.Words())
		same(t, loaded.Sampler().Tree(seeded(1)).String(), g.Sampler().Tree(seeded(1)).String())
	})
}

func TestSavedFilesStillOpenAndSampleAlike(t *testing.T) {
	text := string(must(os.ReadFile("testdata/v1.pcfg")))
	for _, g := range []*grammar.Grammar{must(grammar.LoadFile("testdata/v1.model")), read(text)} {
		same(t, written(g.WritePCFG), text)
		constrained := must(g.Constrain(t.Context(), grammar.Constraints{MinLength: 7, MaxLength: 9, Require: []string{"café"}}))
		var got []byte
		for _, s := range []*grammar.Sampler{g.Sampler(), constrained} {
			for rng, n := seeded(1), 0; n < 10; n++ {
				got = append(s.AppendText(got, rng), '\n')
			}
		}
		same(t, string(got), string(must(os.ReadFile("testdata/seed1.golden"))))
	}
}

func TestSaveFile(t *testing.T) {
	g, path := read("S -> 'a' | S S"), filepath.Join(t.TempDir(), "g.model")
	if err := g.SaveFile(path); err != nil {
		t.Fatal(err)
	}
	same(t, rulesOf(must(grammar.LoadFile(path))), rulesOf(g))
	if _, err := grammar.Load(strings.NewReader(written(g.Save)[:40])); !errors.Is(err, phraseloom.ErrTruncated) {
		t.Errorf("got %v for a truncated file", err)
	}
}

func TestReadNLTKTakesFilesAsTyped(t *testing.T) {
	want := []string{`S -> A "it's" [0.25]`, `S -> "#" [0.75]`, "A -> [1]"}
	for _, text := range []string{
		"S -> A \"it's\" [0.25] | '#' [0.75]\nA -> [1.0]",
		"\ufeff# Title\r\n\r\n  S\t->A\"it's\"[.25]|\\\r\n '#' [ 7.5e-1 ] # note\r\nA -> '' [1]\r\n",
		"A -> [1]\n% start S\nS -> A \"it's\" [0.25]\nS -> '#' [0.5] | '#' [0.25] | 'never' [0]",
	} {
		same(t, rulesOf(read(text)), want)
	}
}

func TestReadNLTKEndsACommentAtItsLine(t *testing.T) {
	g := must(grammar.ReadNLTK(strings.NewReader("S -> 'a' # it's c \\\nS -> 'b' \\\n# between\n | '#' \\ # more\n | \"'#\"")))
	if got, want := slices.Sorted(slices.Values(g.Words())), []string{"#", "'#", "a", "b"}; !slices.Equal(got, want) {
		t.Errorf("the words are %q, want %q", got, want)
	}
	_, err := grammar.ReadNLTK(strings.NewReader("S -> 'a'\nS -> B"))
	if placed, ok := errors.AsType[*phraseloom.InputError](err); !ok || placed.Line != 2 {
		t.Errorf("got %v, want an InputError for line 2", err)
	}
}

func TestReadNLTKNamesTheFault(t *testing.T) {
	for text, want := range map[string]string{
		"":                              "line 1: the text has no rules",
		"S -> 'a'\nMy grammar":          `line 2: expected " -> ", with its spaces, after "My"`,
		"S->'a'":                        "with its spaces",
		"S -> 'a":                       "lacks its closing '",
		"S -> ‘a’":                      "straight quotes",
		"S -> 'a' [-0.5]":               "not a probability",
		"S -> 'a' [NaN]":                "not a probability",
		"S -> 'a' [0.5] 'b' [0.5]":      "two probabilities",
		"S -> 'a' [1]\nS -> 'b'":        "line 2: some rules have a probability",
		"S -> A [1]\n\nA -> 'a' [0.9]":  "line 3: the probabilities of A sum to 0.9",
		"S -> 'a' | A\nA -> A":          "line 2: non-terminating symbols: A",
		"S -> 'a'\n%start T":            "line 2: undefined symbols: T",
		"%include other":                "only directive",
		"S -> 'a' \\":                   "ends after a backslash",
		"S -> 'a'\nS -> 'caf\xe9'":      "line 2: not UTF-8",
		"S -> 'a' | \\\n 'b'\nS -> $\n": "line 3: expected a symbol",
	} {
		_, err := grammar.ReadNLTK(strings.NewReader(text))
		wantError(t, err, want)
	}
}

// exercise uses everything that an accepted grammar promises.
func exercise(t *testing.T, g *grammar.Grammar) {
	checkNormalized(t, g)
	same(t, written(read(written(g.WriteCFG)).WriteCFG), written(g.WriteCFG))
	_ = g.Validate()
	for range g.Enumerate() {
		break
	}
	g.Sampler().Tree(seeded(1))
	if s, err := g.Constrain(context.Background(), grammar.Constraints{MaxLength: 10}); err == nil {
		tr := s.Tree(seeded(1))
		if math.IsInf(g.TreeLogProb(tr), -1) || len(tr.Words()) > 10 {
			t.Fatalf("drew %v", tr)
		}
		_, _, _ = g.Parse(context.Background(), tr.Words())
	}
}

func FuzzReadNLTK(f *testing.F) {
	f.Add(string(must(os.ReadFile("testdata/v1.pcfg"))))
	f.Add("%start S\nS -> S S | A \\\n | \nA -> 'a' \"b\" # c")
	f.Fuzz(func(t *testing.T, text string) {
		if g, err := grammar.ReadNLTK(strings.NewReader(text)); err == nil {
			exercise(t, g)
		}
	})
}

// FuzzLoad changes the payload behind a valid checksum.
func FuzzLoad(f *testing.F) {
	const one = "\x00\x00\x00\x00\x00\x00\xf0\x3f"
	f.Add([]byte("\x02\x01S\x01A\x01\x01a" + "\x02" + one + "\x02\x00\x01" + one + "\x00" + "\x01" + one + "\x01\x02"))
	format := modelfile.Format{Kind: "grammar", Version: 1, Compressed: true}
	f.Fuzz(func(t *testing.T, payload []byte) {
		var file bytes.Buffer
		if err := format.Write(&file, func(e *modelfile.Encoder) {
			for ; len(payload)%4 != 0; payload = payload[1:] {
				e.Int(int(payload[0] & 0x7f))
			}
			for four := range slices.Chunk(payload, 4) { // the only way to write any bytes as they are
				e.Float32(math.Float32frombits(binary.LittleEndian.Uint32(four)))
			}
		}); err != nil {
			t.Fatal(err)
		}
		if g, err := grammar.Load(&file); err == nil {
			exercise(t, g)
		}
	})
}
