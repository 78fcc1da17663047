package markov

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/phraseloom/phraseloom"
	"github.com/phraseloom/phraseloom/internal/modelfile"
)

func readARPA(text string) (*Chain[string], error) { return ReadARPA(strings.NewReader(text)) }

func TestSavedFilesOpen(t *testing.T) {
	old := must(LoadFile[string]("testdata/harbour.model"))
	checkSameScores(t, harbour(2), old)
	if got := fmt.Sprint(old.Sample(seeded(7))); got != "[the island]" {
		t.Errorf("the saved chain now draws %s", got)
	}
	checkSameScores(t, must(readARPA(fixture("irstlm.arpa"))), must(LoadFile[string]("testdata/irstlm.model")))
	if g := must(LoadGuardFile("testdata/guard.model")); g.Allows("so the keeper lights the fire") || !g.Allows("so the keeper lights a fire") {
		t.Error("the saved guard does not allow runs of just 3 words")
	}
}

func TestSaveIsLosslessAndNests(t *testing.T) {
	type state struct {
		word  string
		n     [2]int8
		Float float32
		flags struct {
			b bool
			u uint64
		}
	}
	odd := state{word: "\xff\x00", n: [2]int8{-128, 5}, Float: 0.1}
	odd.flags.b, odd.flags.u = true, math.MaxUint64
	b := NewBuilder[state](3)
	b.Add([]state{odd, {}, odd})
	must(0, b.AddWeighted([]state{{}, odd, {word: "x"}}, 1.0/3))
	c := must(must(b.Build()).WithTemperature(0.7))

	r := strings.NewReader(saved(c) + "rest")
	loaded := must(Load[state](r))
	if r.Len() != len("rest") || saved(loaded) != saved(c) {
		t.Errorf("the chain changed, or %d bytes are left", r.Len())
	}
	if diff := cmp.Diff(first(30, c.Samples(seeded(1))), first(30, loaded.Samples(seeded(1))), cmp.Comparer(func(a, b state) bool { return a == b })); diff != "" {
		t.Error(diff)
	}
	path := filepath.Join(t.TempDir(), "chain.model")
	if saved(must(LoadFile[state](must(path, c.SaveFile(path))))) != saved(c) {
		t.Error("the chain changed in a file")
	}
}

func TestLoadNamesTheFault(t *testing.T) {
	file := saved(harbour(2))
	_, err := Load[Tagged](strings.NewReader(file))
	wantError(t, err, "its states are (string), not (string, string)")
	_, err = Load[string](strings.NewReader(file[:len(file)-9]))
	wantError(t, err, "truncated")
	_, err = Load[int8](strings.NewReader(saved(chainOf(2, [][]int{{300}}))))
	wantError(t, err, "does not fit")
	wantError(t, chainOf(2, [][]*int{{nil}}).Save(new(bytes.Buffer)), "cannot hold states of type *int")
}

func TestARPARoundTrip(t *testing.T) {
	for order := 2; order <= 4; order++ {
		var file strings.Builder
		c := harbour(order)
		must(0, c.WriteARPA(&file))
		checkSameScores(t, c, must(readARPA(file.String())))
		resaved := strings.NewReplacer("\n", " \r\n\r\n", "\t", "  ", "-grams", "-GRAMS").Replace(file.String())
		checkSameScores(t, c, must(readARPA("\uFEFFA title\r\n"+resaved)))
	}
	for _, word := range []string{"", "a b", "<s>"} {
		wantError(t, chainOf(2, [][]string{{word}}).WriteARPA(new(bytes.Buffer)), "ARPA cannot hold")
	}
}

// The file is from IRSTLM's "tlm -n=3 -lm=wb" on harbour.txt, and the figure from its "compile-lm --eval".
func TestARPAFromIRSTLM(t *testing.T) {
	c := must(readARPA(fixture("irstlm.arpa")))
	got, _ := c.Perplexity(slices.Values(splitLines("the gull follows the keeper to the tower\nthe ferry leaves the island at dusk")))
	if math.Abs(got-5.53) > 0.005 {
		t.Errorf("perplexity = %v, want 5.53", got)
	}
	for _, s := range first(2000, Sentences(c, seeded(1))) {
		if strings.Contains(s, "<") || strings.Contains(s, "  ") {
			t.Fatalf("a marker leaks in %q", s)
		}
	}
}

// gappedARPA has a trigram whose prefix and suffix were pruned.
const gappedARPA = `\data\
ngram 1=4
ngram 2=1
ngram 3=1
\1-grams:
-99 <s> -0.1
-0.5 </s>
-0.6 a -0.2
-0.7 b -0.3
\2-grams:
-0.25 <s> a -0.4
\3-grams:
-0.05 a b a
\end\
`

func TestARPAWithGaps(t *testing.T) {
	unigrams := "\\data\\\nngram 1=2\n\\1-grams:\n-0.3 </s>\n-0.2 a -1\n\\end\\"
	for file, want := range map[string]float64{
		gappedARPA: -0.25 + (-0.4 - 0.2 - 0.7) - 0.05 + (-0.2 - 0.5),
		unigrams:   -0.2 + math.Log10(minProb) - 0.2 - 0.3,
	} {
		c := must(readARPA(file))
		if got := c.LogProb([]string{"a", "b", "a"}) / math.Ln10; !near(got, want, 1e-6) {
			t.Errorf("log10 probability = %v, want %v", got, want)
		}
		exercise(t, c)
	}
}

func TestBadARPA(t *testing.T) {
	for _, test := range [][3]string{
		{`\data\`, "data", `no \data\ line`},
		{`\data\`, "iARPA", "line 1: this is a format of IRSTLM's own"},
		{"2=1", "2=x", `line 3: want "ngram 2=COUNT"`},
		{"1=4", "1=999999999", "line 10: there are 4 1-grams, but the header says 999999999"},
		{"-0.6", "NaN", `line 8: "NaN" is not the logarithm of a probability`},
		{"-0.6", "0.6", `line 8: "0.6" is not`},
		{"-0.3", "b", `line 9: "b" is not the logarithm of a back-off`},
		{"-0.7 b", "-0.7 a", `line 13: "b" is not among the 1-grams`},
		{"-0.5 </s>", "-0.5 a", "line 8: this 1-gram is listed twice"},
		{"</s>", "c", "lack </s>"},
		{"a b a", "a b", "line 13: want a log probability"},
		{`\3-`, `\4-`, `line 12: want \3-grams:`},
		{"\\end\\\n", "", "line 13: the file is cut off"},
		{`\end\`, "\\end\\\nmore", `line 15: "more" follows`},
	} {
		_, err := readARPA(strings.Replace(gappedARPA, test[0], test[1], 1))
		wantError(t, err, test[2])
	}
}

// The files hold harbour.txt in the layouts that the to_json methods in markovify's source define.
func TestMarkovify(t *testing.T) {
	for name, order := range map[string]int{"chain": 2, "chain-compiled": 2, "text": 3, "text-compiled": 3} {
		c := must(ReadMarkovify(strings.NewReader("\uFEFF" + fixture("markovify-"+name+".json"))))
		if checkSameScores(t, harbour(order), c); c.Order() != order {
			t.Errorf("%s has order %d, want %d", name, c.Order(), order)
		}
	}
}

func TestMarkovifyDumpedAsAString(t *testing.T) {
	c := must(ReadMarkovify(strings.NewReader(fixture("markovify-json-dump.json"))))
	if got := key(c.Sample(seeded(1))); got != "The room was small." {
		t.Errorf("drew %q", got)
	}
}

func TestReadersPlaceTheirErrors(t *testing.T) {
	_, learnErr := Learn(t.Context(), strings.NewReader("a\nb\x01"), Options{})
	_, arpaErr := readARPA("\\data\\\nx")
	_, jsonErr := ReadMarkovify(strings.NewReader("[\n}"))
	for _, err := range []error{learnErr, arpaErr, jsonErr} {
		if placed, ok := errors.AsType[*phraseloom.InputError](err); !ok || placed.Line != 2 {
			t.Errorf("%v is no InputError for line 2", err)
		}
	}
}

func TestCancellingEndsAWaitForInput(t *testing.T) {
	learn := func(ctx context.Context, r io.Reader) (*Chain[string], error) { return Learn(ctx, r, Options{}) }
	for _, read := range []func(context.Context, io.Reader) (*Chain[string], error){learn, ReadARPAContext, ReadMarkovifyContext} {
		ctx, cancel := context.WithCancel(t.Context())
		r, w := io.Pipe()
		go func() {
			_, _ = w.Write([]byte("some text\n"))
			cancel()
		}()
		if _, err := read(ctx, r); !errors.Is(err, context.Canceled) {
			t.Errorf("error = %v", err)
		}
		must(0, w.Close())
	}
}

func TestBadMarkovify(t *testing.T) {
	const start = `[[["___BEGIN__"],{"a":1}],`
	for file, want := range map[string]string{
		"":                                "line 1, column 1: unexpected end",
		"[\n[}":                           "line 2, column 2: invalid character",
		"[]":                              "nothing to learn",
		"[1]":                             "not a markovify model",
		`{"state_size":2}`:                `no "chain"`,
		`{"chain":"[["}`:                  "inside a string: line 1",
		`[[["a"],{"b":1}]]`:               "no state that is all ___BEGIN__",
		start + `[["a","b"],{}]]`:         "entry 2 of the chain: the state has 2 words",
		start + `[["a"],{"b":-1}]]`:       `entry 2 of the chain: "b": weight -1`,
		start + `[["a"],{"b":null}]]`:     `the count of "b" is null`,
		start + `[["a"],[["b"],[]]]]`:     "running totals",
		start + `[["___END__"],{"b":1}]]`: "out of place",
	} {
		_, err := ReadMarkovify(strings.NewReader(file))
		wantError(t, err, want)
	}
}

func FuzzReadARPA(f *testing.F) {
	f.Add(gappedARPA)
	f.Fuzz(func(t *testing.T, text string) {
		if c, err := readARPA(text); err == nil {
			exercise(t, c)
		}
	})
}

func FuzzReadMarkovify(f *testing.F) {
	f.Add(`[[["___BEGIN__"],{"a":1,"b":2}],[["a"],[["b","___END__"],[1,3]]]]`)
	f.Add(`{"chain":"[[[\"___BEGIN__\",\"___BEGIN__\"],{\"a\":1}]]"}`)
	f.Fuzz(func(t *testing.T, text string) {
		if c, err := ReadMarkovify(strings.NewReader(text)); err == nil {
			exercise(t, c)
		}
	})
}

// payloadOf and fileOf move a payload out of and into a file with valid checksums.
func payloadOf(format modelfile.Format, file string) []byte {
	header := len(fileOf(format, nil).Bytes()) - 4
	return []byte(file[header : len(file)-4])
}

func fileOf(format modelfile.Format, payload []byte) *bytes.Buffer {
	var file bytes.Buffer
	must(0, format.Write(&file, func(e *modelfile.Encoder) {
		for range payload {
			e.Uint(0)
		}
	}))
	file.Truncate(file.Len() - len(payload) - 4)
	file.Write(payload)
	file.Write(binary.LittleEndian.AppendUint32(nil, crc32.Checksum(payload, crc32.MakeTable(crc32.Castagnoli))))
	return &file
}

func FuzzLoad(f *testing.F) {
	f.Add(payloadOf(chainFormat, saved(chainOf(3, splitLines("a b a\nb b")))))
	f.Add(payloadOf(chainFormat, saved(must(readARPA(gappedARPA)))))
	f.Fuzz(func(t *testing.T, payload []byte) {
		if c, err := Load[string](fileOf(chainFormat, payload)); err == nil {
			exercise(t, c)
		}
	})
}

func FuzzLoadGuard(f *testing.F) {
	f.Add(payloadOf(guardFormat, fixture("guard.model")))
	f.Fuzz(func(t *testing.T, payload []byte) {
		if g, err := LoadGuard(fileOf(guardFormat, payload)); err == nil {
			g.Allows(fixture("harbour.txt"))
		} else if !errors.Is(err, phraseloom.ErrCorrupt) {
			t.Errorf("error = %v", err)
		}
	})
}
