package analysis

import (
	"math"
	"math/bits"
)

// Weights holds the attachment model: one weight for each hashed feature.
type Weights [1 << weightBits]float32

const (
	weightBits = 15
	// maxCandidates bounds the predicates that a noun may attach to, which keeps the work linear.
	maxCandidates = 8
	numFeatures   = 18
	nowhere       = -1 // the target of a noun that depends on no predicate
)

// A candidate is a phrase that a noun may depend on.
type candidate struct {
	target   int
	features [numFeatures]uint16
	p        float64
}

// contexts are the facts about a candidate that become features once joined with the particle.
type contexts [numFeatures]uint32

func (c *contexts) candidate(target int, marker uint32) candidate {
	out := candidate{target: target}
	for i, context := range c {
		out.features[i] = uint16(mix(mix(marker, uint32(i)), context) >> (32 - weightBits))
	}
	return out
}

func mix(a, b uint32) uint32 { return (bits.RotateLeft32(a, 13) ^ b) * 2654435761 }

func flags(set ...bool) (f uint32) {
	for _, b := range set {
		if f <<= 1; b {
			f |= 1
		}
	}
	return f
}

// appendCandidates appends the places where the noun phrase i may attach.
func (c *chunker) appendCandidates(dst []candidate, i int) []candidate {
	n, last := &c.phrases[i], len(c.phrases)-1
	marker := hash(n.marker) + flags(n.topic)
	nounTag, pause := c.words[n.end-1].detail, flags(n.comma)
	var following phrase
	if i < last {
		following = c.phrases[i+1]
	}
	final := &c.phrases[last]
	alone := contexts{
		0, pause, nounTag, n.head, n.ending, mix(n.ending, uint32(following.kind)), mix(following.ending, pause),
		following.head, mix(uint32(final.kind), flags(i == 0)), mix(n.ending, following.ending),
	}
	if following.kind != verbPhrase || n.marker != "が" && n.marker != "を" {
		dst = append(dst, alone.candidate(nowhere, ^marker))
	}

	var rank, commas, passed uint32
	var rival, topic, object bool // what lies between the noun and the candidate
	for j := i + 1; j <= last && rank < maxCandidates; j++ {
		p := &c.phrases[j]
		if p.predicate() || j == last {
			var after phrase
			if j < last {
				after = c.phrases[j+1]
			}
			form := mix(uint32(p.kind), flags(p.comma, p.fixed, j == last, after.kind == nounPhrase))
			distance := uint32(min(bits.Len(uint(j-i)), 4))
			between := flags(rival, topic, object)
			joined := contexts{
				mix(form, pause), mix(mix(min(rank, 3), pause), form), mix(distance, pause), mix(p.ending, form),
				mix(between, pause), mix(between, form), mix(min(commas, 2), pause), mix(p.head, flags(j == i+1)),
				mix(p.head, uint32(p.voice)), mix(uint32(p.voice), between), mix(passed, pause), mix(nounTag, form),
				mix(n.head, flags(rank == 0, j == last, p.comma)), mix(after.head, flags(p.comma)),
				mix(mix(after.ending, form), flags(j+1 == last)), mix(uint32(p.depth-n.depth), flags(n.quoted)),
				mix(mix(form, flags(i == 0, n.comma)), uint32(final.kind)), mix(mix(n.ending, distance), uint32(p.kind)),
			}
			dst = append(dst, joined.candidate(j, marker))
			if !p.fixed {
				rank++
				passed = max(passed, 1+flags(p.comma, after.kind != nounPhrase))
			}
			if len(dst) > 2*maxCandidates {
				break
			}
		} else if p.marker != "" && !c.phrases[j+1].fixed {
			rival = rival || p.marker == n.marker
			topic = topic || p.marker == "は"
			object = object || p.marker == "を"
		}
		commas += flags(p.comma)
	}
	return dst
}

// weigh gives each candidate its probability, and returns the likeliest.
func (w *Weights) weigh(candidates []candidate) *candidate {
	best, total := &candidates[0], 0.0
	for i := range candidates {
		c := &candidates[i]
		var sum float32
		for _, f := range c.features {
			sum += w[f%uint16(len(w))]
		}
		c.p = math.Exp(float64(sum))
		if total += c.p; c.p > best.p {
			best = c
		}
	}
	for i := range candidates {
		candidates[i].p /= total
	}
	return best
}
