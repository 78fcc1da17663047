package spec

import (
	"cmp"
	"math"
	"slices"
)

// This file plans a feature whose mentions may state two opinions.
//
// Two opinions can share a mention if they are different words on one side: both positive, both
// negative or both neutral after negation. A side with t opinions, of which the commonest word has
// w, fits in m mentions exactly if max(t/2, w) ≤ m ≤ t. To see it, lay the opinions end to end, word
// by word, and wrap the line at m: each place gets one opinion or two, and no word meets itself.
// (This is McNaughton's rule for scheduling.) The plan rounds the counts so that they fit, shares
// the mentions among the sides, and wraps each side in many rounds, each in another order, so that
// the pairs vary.

// rounds is enough to show every pair of a dozen words, at a few kilobytes for each word.
const rounds = 64

// A side is a polarity after negation, as an index.
type side int

const (
	positiveSide side = iota
	negativeSide
	neutralSide
	noSide // words with no polarity may disagree, so each has a mention to itself
	sides
)

func sideOf(f Feature, o outcome) side {
	polarity := f.Adjectives[o.adjective()].Polarity
	if o.negated() {
		polarity = polarity.Opposite()
	}
	switch polarity {
	case Positive:
		return positiveSide
	case Negative:
		return negativeSide
	case Neutral:
		return neutralSide
	}
	return noSide
}

// A load measures the opinions of each side, as shares or as counts.
type load [sides]struct{ total, commonest float64 }

// with returns the load after one outcome has grown by more, to what amounts holds for it.
func (l load) with(f Feature, amounts []float64, o outcome, more float64) load {
	s, word := sideOf(f, o), amounts[o]
	if twin := o ^ 1; sideOf(f, twin) == s {
		word += amounts[twin]
	}
	l[s].total += more
	l[s].commonest = max(l[s].commonest, word)
	return l
}

func loadOf(f Feature, amounts []float64) (l load) {
	for o, amount := range amounts {
		l = l.with(f, amounts, outcome(o), amount)
	}
	return l
}

// need returns the fewest mentions that hold a side's opinions.
func (l load) need(s side) float64 {
	if s == noSide {
		return l[s].total
	}
	return max(l[s].total/2, l[s].commonest)
}

// needs returns the fewest mentions that hold all opinions: in fractions, and in whole mentions.
func (l load) needs() (exact, whole float64) {
	for s := range sides {
		exact += l.need(s)
		whole += math.Ceil(l.need(s))
	}
	return exact, whole
}

// outcomeShares returns each outcome's share of the feature's mentions, times scale.
func outcomeShares(f Feature, scale float64) []float64 {
	shares := make([]float64, 0, 2*len(f.Adjectives))
	for _, a := range f.Adjectives {
		// The conversions keep every platform from fusing these products into later sums.
		shares = append(shares, float64(scale*a.Probability*(1-a.Negated)), float64(scale*a.Probability*a.Negated))
	}
	return shares
}

// MaxSum returns the most that the adjectives' shares can sum to under Several, if they keep their
// proportions. It is from 1 to 2. The two opinions of a mention are different words with the same
// polarity after negation, and a word with no polarity stands alone, so it is lower where one word
// outweighs the others of its polarity.
//
// When nearly every mention that can state two opinions does, and some are neutral, the counts of a
// small corpus may not round to whole reviews, which [Spec.Validate] reports. With a polarity on
// every word, a sum of up to 1.75 always rounds.
func (f Feature) MaxSum() float64 {
	need, _ := loadOf(f, outcomeShares(f, 1)).needs()
	if need == 0 {
		return 1
	}
	return min(max(f.adjectiveSum()/need, 1), 2)
}

// A tally is the whole numbers of a feature's mentions and of each outcome.
type tally struct {
	feature  Feature
	mentions float64
	counts   []float64
	load     load
}

// try returns the load that one more of an outcome would make.
func (t *tally) try(o outcome) load {
	t.counts[o]++
	l := t.load.with(t.feature, t.counts, o, 1)
	t.counts[o]--
	return l
}

func (t *tally) add(o outcome) {
	t.load = t.try(o)
	t.counts[o]++
}

// countSeveral rounds each count of a feature up or down, so that the opinions fit the mentions. It
// reports whether the number of mentions is then within 1 of the spec's, as all the others are.
func countSeveral(f Feature, reviews int) (t tally, ok bool) {
	mentions, sum := float64(float64(reviews)*f.Probability), f.adjectiveSum()
	scale := mentions * min(max(sum, 1), f.MaxSum()) / sum // takes up what validation tolerates
	wanted := outcomeShares(f, scale)
	t = tally{feature: f, counts: make([]float64, len(wanted))}
	opinions := 0.0
	for o, want := range wanted {
		t.counts[o] = math.Floor(want)
		opinions += t.counts[o]
	}
	t.load = loadOf(f, t.counts)
	lack := func(o outcome) float64 { return wanted[o] - t.counts[o] }

	// A word that lacks a whole opinion between its two outcomes gets it where it needs least room.
	var words []outcome // each one's affirmed outcome
	for o := outcome(0); int(o) < len(wanted); o += 2 {
		words = append(words, o)
		if lack(o)+lack(o+1) < 1 {
			continue
		}
		ifAffirmed, _ := t.try(o).needs()
		ifNegated, _ := t.try(o + 1).needs()
		if cmp.Or(cmp.Compare(ifAffirmed, ifNegated), cmp.Compare(lack(o+1), lack(o))) <= 0 {
			t.add(o)
		} else {
			t.add(o + 1)
		}
		opinions++
	}
	_, need := t.load.needs()
	t.mentions = max(math.Round(mentions), need)

	// The words with the largest remainders are rounded up, as long as there is room.
	slices.SortStableFunc(words, func(a, b outcome) int { return cmp.Compare(lack(b)+lack(b+1), lack(a)+lack(a+1)) })
	target := max(math.Round(scale*sum), t.mentions)
	for _, o := range words {
		if opinions >= target || lack(o)+lack(o+1) <= 0 {
			break
		}
		if lack(o+1) > lack(o) {
			o++
		}
		if _, need := t.try(o).needs(); need <= t.mentions {
			t.add(o)
			opinions++
		}
	}
	t.mentions = min(t.mentions, opinions)
	return t, math.Abs(t.mentions-mentions) <= 1
}

// laySeveral lays out the runs of a valid feature. The mentions with two opinions go to the sides
// in proportion to how many each has room for.
func (p *featurePlan) laySeveral(f Feature, reviews int, key uint64) {
	t, _ := countSeveral(f, reviews)
	var room [sides]int
	opinions := 0
	for s := range sides {
		room[s] = int(t.load[s].total - math.Ceil(t.load.need(s)))
		opinions += int(t.load[s].total)
	}
	_, need := t.load.needs()
	doubles := apportion(room[:], opinions-int(t.mentions), opinions-int(need))
	start := 0
	for s := range sides {
		left := make([]int, len(t.counts))
		for o, count := range t.counts {
			if sideOf(f, outcome(o)) == s {
				left[o] = int(count)
			}
		}
		mentions := int(t.load[s].total) - doubles[s]
		for round := min(rounds, mentions); round > 0; round-- {
			length := mentions / round
			counts := apportion(left, length, mentions)
			for o, count := range counts {
				left[o] -= count
			}
			key = mix(key)
			p.wrap(start, length, counts, newPermutation(len(f.Adjectives), ^key))
			start += length
			mentions -= length
		}
	}
}

// apportion scales counts by part/whole. It rounds their running total, so the sum of any
// neighbours is rounded up or down and no further, and what fitted before still fits.
func apportion(counts []int, part, whole int) []int {
	scaled := make([]int, len(counts))
	var total, before int64
	for i, count := range counts {
		total += int64(count)
		upTo := total * int64(part) / int64(max(whole, 1))
		scaled[i] = int(upTo - before)
		before = upTo
	}
	return scaled
}

// wrap lays the counted outcomes end to end, with their words in the given order, over the length
// positions from start, and what does not fit over the same positions again.
func (p *featurePlan) wrap(start, length int, counts []int, words permutation) {
	var line []outcome
	var ends []int
	total := 0
	for i := range len(counts) / 2 {
		affirmed := outcome(2 * words.at(i))
		for _, o := range []outcome{affirmed, affirmed + 1} {
			if counts[o] > 0 {
				total += counts[o]
				line = append(line, o)
				ends = append(ends, total)
			}
		}
	}
	for at := 0; at < length; {
		first, _ := slices.BinarySearch(ends, at+1)
		end, second := min(ends[first], length), noOutcome
		if next, _ := slices.BinarySearch(ends, length+at+1); next < len(ends) {
			end, second = min(end, ends[next]-length), line[next]
		}
		p.addRun(start+end, line[first], second)
		at = end
	}
}
