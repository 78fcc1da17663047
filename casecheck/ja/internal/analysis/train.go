package analysis

import (
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/casecheck"
	"github.com/phraseloom/phraseloom/casecheck/internal/dataset"
	"github.com/phraseloom/phraseloom/internal/modelfile"
)

// sameArgument reports whether a case and noun of ours are those of a gold triple. Analysers cut
// compounds differently, so nouns match by their ending.
func sameArgument(gold casecheck.Triple, marker, noun string) bool {
	if marker == "は" || marker == "も" {
		marker = "-"
	}
	return gold.Case == marker && (strings.HasSuffix(gold.Noun, noun) || strings.HasSuffix(noun, gold.Noun))
}

// A decision is one noun's candidates, and which of them agree with the gold triples.
type decision struct {
	candidates []candidate
	right      []bool
}

func decisions(sentence dataset.Analysed) (out []decision) {
	unused := slices.Clone(sentence.Triples)
	for c := range new(scratch).sentences(sentence.Text) {
		for i := range c.phrases {
			p := &c.phrases[i]
			if !c.attaches(i) {
				continue
			}
			span := c.argumentOf(sentence.Text, p).NounSpan
			verb := "" // a noun with no gold triple depends on something other than a verb
			if g := slices.IndexFunc(unused, func(t casecheck.Triple) bool {
				return sameArgument(t, p.marker, sentence.Text[span.Start:span.End])
			}); g >= 0 {
				verb = unused[g].Verb
				unused = slices.Delete(unused, g, g+1)
			}
			d := decision{candidates: c.appendCandidates(nil, i)}
			for _, to := range d.candidates {
				d.right = append(d.right, to.target == nowhere && verb == "" || to.target != nowhere && c.phrases[to.target].verb == verb)
			}
			if slices.Contains(d.right, true) && !c.bound(i) {
				out = append(out, d)
			}
		}
	}
	return out
}

// Train fits attachment weights by stochastic gradient ascent on the likelihood of the gold triples.
func Train(sentences []dataset.Analysed) *Weights {
	const epochs, firstRate, decay = 12, 0.08, 0.004
	var all []decision
	for _, s := range sentences {
		all = append(all, decisions(s)...)
	}
	w, rng := new(Weights), rand.New(rand.NewPCG(1, 1))
	for epoch := range epochs {
		rate := firstRate * float64(epochs-epoch) / epochs
		for _, i := range rng.Perm(len(all)) {
			d, right := all[i], 0.0
			w.weigh(d.candidates)
			for k, c := range d.candidates {
				if d.right[k] {
					right += c.p
				}
			}
			for k, c := range d.candidates {
				gradient := -c.p
				if d.right[k] {
					gradient += c.p / right
				}
				for _, f := range c.features {
					w[f] += float32(rate * (gradient - decay*float64(w[f])))
				}
			}
		}
	}
	return w
}

// Measure compares the triples that w extracts with the gold ones.
func (w *Weights) Measure(sentences []dataset.Analysed) (precision, recall, f1 float64) {
	var found, gold, right float64
	for _, s := range sentences {
		gold += float64(len(s.Triples))
		unused := slices.Clone(s.Triples)
		for _, c := range w.Extract(s.Text) {
			for _, a := range c.Arguments {
				found++
				if g := slices.IndexFunc(unused, func(t casecheck.Triple) bool {
					return t.Verb == c.Verb && sameArgument(t, a.Case, a.Noun)
				}); g >= 0 {
					right++
					unused = slices.Delete(unused, g, g+1)
				}
			}
		}
	}
	return right / found, right / gold, 2 * right / (found + gold)
}

var format = modelfile.Format{Kind: "Japanese attachment weights", Version: 1, Compressed: true}

// SaveFile is Save to a path.
func (w *Weights) SaveFile(path string) error { return format.File().Write(path, w.Save) }

// Save writes the weights, rounded to 1/256.
func (w *Weights) Save(to io.Writer) error {
	return format.Write(to, func(e *modelfile.Encoder) {
		for _, weight := range w {
			e.Float32(float32(math.Round(float64(weight)*256) / 256))
		}
	})
}

// Load reads what Save wrote.
func Load(r io.Reader) (*Weights, error) {
	w := new(Weights)
	return w, format.Read(r, func(d *modelfile.Decoder) {
		for i := range w {
			w[i] = d.Float32()
		}
	})
}
