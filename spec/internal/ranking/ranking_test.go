package ranking

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/phraseloom/phraseloom/grammar/english"
	"github.com/phraseloom/phraseloom/internal/testenv"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/reviews"
)

func TestQualityRanking(t *testing.T) {
	sets := []struct{ aste, spec string }{{"14res", "restaurant"}, {"16res", "restaurant"}, {"14lap", "laptop"}}
	generated := map[string][]float64{}
	meanReal, meanGenerated := make([]float64, len(extractors)), make([]float64, len(extractors))
	for _, set := range sets {
		onReal := scoreOnASTE(t, set.aste)
		if generated[set.spec] == nil {
			generated[set.spec] = scoreOnGenerated(t, set.spec)
		}
		t.Logf("%s: F1 %.3f, generated %.3f, Spearman %.2f", set.aste, onReal, generated[set.spec], spearman(onReal, generated[set.spec]))
		for i := range extractors {
			meanReal[i] += onReal[i] / float64(len(sets))
			meanGenerated[i] += generated[set.spec][i] / float64(len(sets))
		}
	}
	for i, e := range extractors {
		t.Logf("%-27s mean F1 %.3f, generated %.3f", e.name, meanReal[i], meanGenerated[i])
	}
	rho := spearman(meanReal, meanGenerated)
	t.Logf("Spearman correlation of the means: %.2f", rho)
	if rho < 0.8 {
		t.Error("want 0.8 or more")
	}
}

// scoreOnGenerated returns each extractor's F1 on the corpus of a spec, as a user would measure it.
func scoreOnGenerated(t *testing.T, name string) (f1 []float64) {
	s, err := spec.ReadFile("testdata/" + name + ".yaml")
	if err != nil {
		t.Fatal(err)
	}
	generator, err := reviews.Default().Generator(s, reviews.Options{Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	parses := map[string][]sentence{}
	for review := range generator.All() {
		parses[review.Text] = nil
		for _, parse := range english.Parse(review.Text) {
			parses[review.Text] = append(parses[review.Text], newSentence(parse.Tree))
		}
	}
	for _, e := range extractors {
		scores, err := spec.Score(t.Context(), spec.ExtractorFunc(func(text string) (found []spec.Opinion) {
			for _, s := range parses[text] {
				for _, l := range e.extract(s) {
					found = append(found, spec.Opinion{Feature: s.words(l.start, l.end), Adjective: s.leaves[l.adjective].Word, Negated: l.negated})
				}
			}
			return found
		}), generator.All(), spec.ScoreOptions{})
		if err != nil {
			t.Fatal(err)
		}
		f1 = append(f1, scores.Overall.F1())
	}
	return f1
}

type triplet struct {
	aspect, opinion []int
	polarity        spec.Polarity
}

type labelled struct {
	words    []string
	triplets []triplet
}

func readASTE(t *testing.T, name string) (lines []labelled) {
	pattern := regexp.MustCompile(`\(\[([\d, ]+)\], \[([\d, ]+)\], '(\w+)'\)`)
	polarities := map[string]spec.Polarity{"POS": spec.Positive, "NEG": spec.Negative, "NEU": spec.Neutral}
	indices := func(list string) (all []int) {
		for field := range strings.SplitSeq(list, ", ") {
			i, _ := strconv.Atoi(field)
			all = append(all, i)
		}
		return all
	}
	for line := range strings.Lines(testenv.SharedText(t, fmt.Sprintf("data/reviews/gold/aste-%s.txt", name))) {
		text, list, _ := strings.Cut(line, "####")
		l := labelled{words: strings.Fields(text)}
		for _, m := range pattern.FindAllStringSubmatch(list, -1) {
			l.triplets = append(l.triplets, triplet{indices(m[1]), indices(m[2]), polarities[m[3]]})
		}
		lines = append(lines, l)
	}
	return lines
}

// scoreOnASTE returns each extractor's F1 on a dev set. A link is right if it has a triplet's exact
// aspect, one of its opinion words, and its polarity. ASTE marks negation only through polarity, so
// every extractor takes a word's polarity from the training set (positive if unseen), and flips it
// if it finds the word negated.
func scoreOnASTE(t *testing.T, name string) (f1 []float64) {
	blame := map[string]int{}
	for _, line := range readASTE(t, name+"-train") {
		for _, gold := range line.triplets {
			if len(gold.opinion) == 1 {
				blame[strings.ToLower(line.words[gold.opinion[0]])] += map[spec.Polarity]int{spec.Negative: 1, spec.Positive: -1}[gold.polarity]
			}
		}
	}
	counts := make([]spec.Counts, len(extractors))
	for _, line := range readASTE(t, name+"-dev") {
		s := newSentence(english.Default().Parse(line.words).Tree)
		for i, e := range extractors {
			left := slices.Clone(line.triplets)
			counts[i].Labelled += len(left)
			for _, l := range e.extract(s) {
				polarity := spec.Positive
				if blame[strings.ToLower(line.words[l.adjective])] > 0 != l.negated {
					polarity = spec.Negative
				}
				counts[i].Extracted++
				if at := slices.IndexFunc(left, func(gold triplet) bool {
					return gold.aspect[0] == l.start && len(gold.aspect) == l.end-l.start &&
						slices.Contains(gold.opinion, l.adjective) && gold.polarity == polarity
				}); at >= 0 {
					left = slices.Delete(left, at, at+1)
					counts[i].Correct++
				}
			}
		}
	}
	for _, c := range counts {
		f1 = append(f1, c.F1())
	}
	return f1
}

// spearman returns the rank correlation. Ties share their mean rank.
func spearman(a, b []float64) float64 {
	ranks := func(values []float64) []float64 {
		ranks := make([]float64, len(values))
		for i, v := range values {
			for _, other := range values {
				if other < v {
					ranks[i]++
				} else if other == v {
					ranks[i] += 0.5
				}
			}
		}
		return ranks
	}
	return stat.Correlation(ranks(a), ranks(b), nil)
}

func TestSpearman(t *testing.T) {
	// One swap of neighbours among six: 1 - 6×2/(6×35).
	if got := spearman([]float64{1, 2, 3, 4, 5, 60}, []float64{2, 1, 3, 4, 5, 6}); fmt.Sprintf("%.4f", got) != "0.9429" {
		t.Errorf("got %v, want 0.9429", got)
	}
}
