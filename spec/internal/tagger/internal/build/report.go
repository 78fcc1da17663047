package main

import (
	"fmt"
	"io"
	"slices"

	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/internal/tagger"
)

// A trial is a labelled sentence with what the tagger made of it.
type trial struct {
	want tagger.Example
	got  tagger.Result
}

func report(w io.Writer, title string, t *tagger.Tagger, examples []tagger.Example) {
	trials := make([]trial, len(examples))
	for i, e := range examples {
		trials[i] = trial{e, t.Tag(e.Sentence)}
	}
	fmt.Fprintf(w, "\n== %s: %d sentences\n", title, len(trials))
	reportOpinions(w, trials)
	reportTokens(w, "Judging", trials, func(t trial) ([]float32, []bool) { return t.got.Judging, t.want.Judging })
	reportTokens(w, "Unasserted", trials, func(t trial) ([]float32, []bool) { return t.got.Unasserted, t.want.Unasserted })
	reportNeutral(w, trials)
	reportKept(w, trials)
}

func exact(got, want tagger.Opinion) bool {
	got.Confidence = 0
	return got == want
}

// alike forgives the edges of the ranges, and taking the product for an aspect or the reverse.
func alike(got, want tagger.Opinion) bool {
	return got.Polarity == want.Polarity && got.Phrase.Overlaps(want.Phrase) && (got.Target == want.Target || got.Target.Overlaps(want.Target))
}

// count scores the opinions of at least some confidence. Each label is matched once.
func count(trials []trial, confidence float32, match func(got, want tagger.Opinion) bool) (c spec.Counts) {
	for _, t := range trials {
		left := slices.Clone(t.want.Opinions)
		c.Labelled += len(left)
		for _, got := range t.got.Opinions {
			if got.Confidence < confidence {
				continue
			}
			c.Extracted++
			if i := slices.IndexFunc(left, func(want tagger.Opinion) bool { return match(got, want) }); i >= 0 {
				c.Correct++
				left = slices.Delete(left, i, i+1)
			}
		}
	}
	return c
}

func share(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }

func reportOpinions(w io.Writer, trials []trial) {
	fmt.Fprintln(w, "\nConfidence from   precision  recall     F1   precision, edges forgiven   opinions")
	for _, confidence := range []float32{tagger.MinConfidence, 0.25, 0.3, 0.35, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95} {
		c := count(trials, confidence, exact)
		fmt.Fprintf(w, "%15.2f %11.3f %7.3f %6.3f %11.3f %25d\n", confidence, c.Precision(), c.Recall(), c.F1(), count(trials, confidence, alike).Precision(), c.Extracted)
	}
}

func reportTokens(w io.Writer, name string, trials []trial, pick func(trial) ([]float32, []bool)) {
	fmt.Fprintf(w, "\n%10s below   share of tokens   of those, not so labelled\n", name)
	for _, limit := range []float32{0.02, 0.05, 0.1, 0.2, 0.5, 1} {
		var all, below, right int
		for _, t := range trials {
			chances, labels := pick(t)
			all += len(chances)
			for i, chance := range chances {
				if chance <= limit {
					below++
					if !labels[i] {
						right++
					}
				}
			}
		}
		fmt.Fprintf(w, "%16.2f %17.3f %11.3f\n", limit, share(below, all), share(right, below))
	}
}

func reportNeutral(w io.Writer, trials []trial) {
	fmt.Fprintln(w, "\nNeutral from   sentences   precision  recall   with no opinion")
	for _, limit := range []float32{0.3, 0.5, 0.6, 0.7, 0.8, 0.9} {
		var c spec.Counts
		silent := 0
		for _, t := range trials {
			neutral := !slices.Contains(t.want.Judging, true)
			if neutral {
				c.Labelled++
			}
			if t.got.Neutral < limit {
				continue
			}
			c.Extracted++
			if neutral {
				c.Correct++
			}
			if len(t.want.Opinions) == 0 {
				silent++
			}
		}
		fmt.Fprintf(w, "%12.2f %11d %11.3f %7.3f %11.3f\n", limit, c.Extracted, c.Precision(), c.Recall(), share(silent, c.Extracted))
	}
}

// keeps reports whether a sentence has opinions, all confident, and no other word that may judge.
func keeps(r tagger.Result, confidence, judging float32) bool {
	others := slices.Clone(r.Judging)
	for _, o := range r.Opinions {
		if o.Confidence < confidence {
			return false
		}
		clear(others[o.Phrase.Start:o.Phrase.End])
		clear(others[o.Target.Start:o.Target.End])
	}
	return len(r.Opinions) > 0 && slices.Max(others) < judging
}

// judgesElsewhere reports whether a labelled verdict or distractor lies wholly outside the phrases found.
func judgesElsewhere(t trial) bool {
	marks := t.want.Judging
	for start := 0; start < len(marks); start++ {
		stretch := tagger.Range{Start: start, End: start}
		for stretch.End < len(marks) && marks[stretch.End] {
			stretch.End++
		}
		if stretch.End > start && !slices.ContainsFunc(t.got.Opinions, func(o tagger.Opinion) bool { return o.Phrase.Overlaps(stretch) }) {
			return true
		}
		start = stretch.End
	}
	return false
}

func reportKept(w io.Writer, trials []trial) {
	fmt.Fprintln(w, "\nSentences whose opinions are all confident, and whose other words do not judge; edges forgiven")
	fmt.Fprintln(w, "Confidence from   Judging below   kept   precision  recall   judging nothing else")
	for _, confidence := range []float32{0.5, 0.7, 0.8, 0.9} {
		for _, judging := range []float32{0.3, 0.1, 0.05} {
			var kept []trial
			clean := 0
			for _, t := range trials {
				if keeps(t.got, confidence, judging) {
					kept = append(kept, t)
					if !judgesElsewhere(t) {
						clean++
					}
				}
			}
			c := count(kept, confidence, alike)
			fmt.Fprintf(w, "%15.2f %15.2f %6.3f %11.3f %7.3f %11.3f\n", confidence, judging, share(len(kept), len(trials)), c.Precision(), c.Recall(), share(clean, len(kept)))
		}
	}
}
