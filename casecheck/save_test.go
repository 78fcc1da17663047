package casecheck

import (
	"bytes"
	"compress/flate"
	"errors"
	"flag"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/phraseloom/phraseloom"
	"github.com/phraseloom/phraseloom/internal/modelfile"
)

var createSaved = flag.Bool("create", false, "write the saved files that testdata lacks")

func labelledToy(t testing.TB) *Model {
	return must(toyChecker().Calibrate(t.Context(), toyLessons())).Model.WithLabels(someLabels...)
}

func TestModelSurvivesSaving(t *testing.T) {
	m, path := labelledToy(t), filepath.Join(t.TempDir(), "toy.model")
	if err := m.SaveFile(path); err != nil {
		t.Fatal(err)
	}
	loaded, clauses := must(LoadFile(path)), must(toyExtractor{}.Extract("obey with:rule; visit nsubj:man obj:town; eat obj:law"))
	if diff := cmp.Diff(m.Judge(clauses), loaded.Judge(clauses)); diff != "" {
		t.Error(diff)
	}
	data := saved(t, loaded.Save)
	if !bytes.Equal(data, must(os.ReadFile(path))) {
		t.Error("saving again gave other bytes")
	}
	if _, err := Load(bytes.NewReader(data[:len(data)/2])); !errors.Is(err, phraseloom.ErrTruncated) {
		t.Errorf("half a file gave %v", err)
	}
}

// The files in testdata are from the first release, and must open for ever.
func TestReleasedFilesOpen(t *testing.T) {
	for path, save := range map[string]func(string) error{"testdata/v1.model": labelledToy(t).SaveFile, "testdata/v1-counts.model": toyCounts(toyCorpus()).SaveFile} {
		if _, err := os.Stat(path); err != nil && *createSaved {
			t.Log(path, save(path))
		}
	}
	m := must(LoadFile("testdata/v1.model"))
	if diff := cmp.Diff(someLabels, m.Labels()[len(toyLessons()):]); diff != "" {
		t.Error(diff)
	}
	pos, _ := m.Pos().score(Triple{"eat", "obj", "fish"}, MutualInformation)
	got := []float64{m.CheckTriple(Triple{"visit", "obj", "town"}).ErrorScore, m.Threshold(), pos}
	if diff := cmp.Diff([]float64{0.96332, 0.05, 1.60993}, got, cmpopts.EquateApprox(1e-3, 0)); diff != "" {
		t.Error(diff)
	}
	if !bytes.Equal(saved(t, must(LoadCountsFile("testdata/v1-counts.model")).Save), saved(t, toyCounts(toyCorpus()).Save)) {
		t.Error("the saved counts are not those of their corpus")
	}
}

// payload returns what a format's encoder writes.
func payload(t testing.TB, f modelfile.Format, encode func(*modelfile.Encoder)) []byte {
	header := len(saved(t, func(w io.Writer) error { return modelfile.Format{Kind: f.Kind}.Write(w, func(*modelfile.Encoder) {}) })) - 4
	file := saved(t, func(w io.Writer) error { return f.Write(w, encode) })
	return must(io.ReadAll(flate.NewReader(bytes.NewReader(file[header:]))))
}

// decodeSealed decodes any payload from a file with valid checksums.
func decodeSealed(t testing.TB, data []byte, decode func(*modelfile.Decoder)) error {
	var f modelfile.Format
	file := saved(t, func(w io.Writer) error { return f.Write(w, func(e *modelfile.Encoder) { e.Bytes(data) }) })
	return f.Read(bytes.NewReader(file), func(d *modelfile.Decoder) {
		d.Uint() // the length that Bytes put first
		decode(d)
	})
}

func FuzzLoad(f *testing.F) {
	small := must(toyCounts([]string{"obey obj:rule", "visit with:rule"}).Build(f.Context(), Options{Language: toyLanguage, Classes: 2, MinCount: 1}))
	f.Add(payload(f, modelFormat, small.WithLabels(someLabels[0]).encode))
	f.Fuzz(func(t *testing.T, data []byte) {
		m := new(Model)
		if decodeSealed(t, data, m.decode) != nil {
			return
		}
		c := Checker{Model: m, Extractor: toyExtractor{}}
		for _, r := range []Result{must(c.Check("obey with:rule; visit nsubj:man; sneeze obj:law")), must(c.CheckParaphrase("eat obj:fish", "obey obj:fish"))} {
			if !(r.ErrorScore >= 0 && r.ErrorScore <= 1) {
				t.Errorf("error score %g", r.ErrorScore)
			}
		}
		saved(t, m.Save)
	})
}

func FuzzLoadCounts(f *testing.F) {
	f.Add(payload(f, countsFormat, toyCounts([]string{"eat nsubj:man obj:fish", "sleep in:town"}).encode))
	f.Fuzz(func(t *testing.T, data []byte) {
		if b := new(Builder); decodeSealed(t, data, b.decode) == nil {
			if _, err := b.Build(t.Context(), Options{Classes: 2, Iterations: 1, MinCount: 1}); err != nil && !errors.Is(err, errNothingToLearn) {
				t.Error(err)
			}
		}
	})
}
