// Package migrate reads review models of version 1, which held tables of frames such as "{F} {F:be} {A}".
//
// All that a model learned of its corpus becomes counts and fragments, as far as the rule of package
// privacy admits its words. Frames that suit any noun were the embedded model's, and stay so.
package migrate

import (
	"math"
	"strings"

	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/internal/modelfile"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/inventory"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/privacy"
)

const (
	maxWeight = 1e15 // far above any count
	maxFrame  = 1000 // bytes
)

// An entry is a frame of the table that has its kind and binding.
type entry struct {
	kind, binding, frame string
	weight               float64
}

type migration struct {
	*inventory.Inventory
	screen *privacy.Screen
}

// FromVersion1 reads the payload of a model.
func FromVersion1(d *modelfile.Decoder) *inventory.Inventory {
	var entries []entry
	reviews := map[string]int{} // that judge a noun
	for range d.Len(3) {
		kind, binding := d.Text(), d.Text()
		for range d.Len(9) {
			e := entry{kind, binding, d.Text(), d.Float64()}
			if !d.Check(e.weight > 0 && e.weight < maxWeight && len(e.frame) <= maxFrame, "bad frame") {
				return nil
			}
			if entries = append(entries, e); kind == "mention" {
				reviews[e.frame] = int(min(e.weight, math.MaxInt32))
			}
		}
	}
	m := migration{inventory.New(), privacy.ScreenOfNouns(reviews)}
	for _, e := range entries {
		m.count(e)
		m.convert(e)
	}
	return m.Inventory
}

// count adds what an entry says of the corpus's use of words.
func (m migration) count(e entry) {
	add := func(split *inventory.Split, yes bool) {
		if yes {
			split.Yes += e.weight
		} else {
			split.No += e.weight
		}
	}
	switch isNoun := m.screen.AdmitsNoun(e.binding); {
	case e.kind == "mention" && e.frame == "{all}":
		m.Reviews = e.weight
	case e.kind == "mention" && m.screen.AdmitsNoun(e.frame):
		m.Noun(e.frame).Reviews += e.weight
	case e.kind == "name" && m.screen.AdmitsNoun(e.frame):
		m.Products[e.frame] += e.weight
	case e.kind == "voice" && (e.frame == "we" || e.frame == "I"):
		add(&m.Writers, e.frame == "we")
	case e.kind == "voice":
		add(&m.Past, e.frame == "past")
	case e.kind == "form" && isNoun:
		add(&m.Noun(e.binding).Plural, strings.Contains(e.frame, "{Ns}"))
	case e.kind == "article" && isNoun && e.frame != "{Ns}":
		add(&m.Noun(e.binding).Article, e.frame == "a {N}")
	case e.kind == "opinion" && isNoun:
		word, negated := strings.CutPrefix(e.frame, "not ")
		if word == "" || !m.screen.Admits(strings.Fields(word)) {
			return
		}
		use := m.Noun(e.binding).Use(inventory.Word{Lemma: word})
		use.Count, use.Sure = use.Count+e.weight, use.Sure+e.weight
		if negated {
			use.Negated += e.weight
		}
		use.Vote(map[int]spec.Polarity{1: spec.Positive, -1: spec.Negative}[english.Polarity(word)], e.weight)
	}
}
