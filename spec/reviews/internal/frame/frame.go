// Package frame defines what a review model holds: counted frames, in tables.
//
// A frame is a run of space-separated words and slots that was cut out of a real sentence, such as
// "{I} found {F} {A}". Frames are filed by kind, and by what they are bound to: a frame that is only
// known to make sense with "room" is bound to that noun, and a free frame suits any.
package frame

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/internal/modelfile"
)

// The slots. Saved models hold these names.
const (
	Feature    = "{F}"   // the room, our rooms
	AFeature   = "{aF}"  // a room
	Adjective  = "{A}"   // very small
	APair      = "{aAF}" // a very small room
	ThePair    = "{AF}"  // the very small room
	Noun       = "{N}"   // room, in a Form
	Nouns      = "{Ns}"  // rooms, in a Form
	Which      = "{which}"
	That       = "{that}"
	Product    = "{P}"  // this hotel
	It         = "{it}" // it, meaning the product
	I          = "{I}"  // I or we, and so on
	Me         = "{me}"
	My         = "{my}"
	Am         = "{am}"
	Was        = "{was}"
	Clause     = "{C}"    // a clause that states opinions
	Scene      = "{S}"    // we stayed here in June
	SceneIng   = "{Sing}" // staying here in June
	FeatureAct = "{F:"    // {F:seem} is a verb that agrees with the feature and takes the review's tense
	ProductAct = "{P:"    // {P:have} is the same for the product
	Only       = "{only:" // {only:past} writes nothing, and keeps the frame to reviews in that tense
	Filler     = "{:"     // {:date} is any frame of that Setting table
)

// A Kind is what the frames of a table are for. Saved models hold these names.
type Kind string

// The kinds, and what their tables are bound to.
const (
	Predicative Kind = "predicative" // these four are clauses: free, or bound by [BindNoun] or [BindPair]
	Attributive Kind = "attributive"
	Relative    Kind = "relative"
	Complement  Kind = "complement"
	Sentence    Kind = "sentence"  // whole sentences around clauses
	Form        Kind = "form"      // definite noun phrases; bound to a noun
	Article     Kind = "article"   // "a {N}", "{N}" or "{Ns}" after an adjective; bound to a noun
	Agreement   Kind = "agreement" // Noun or Nouns, as a collective noun's verb takes it; bound to the noun
	Degree      Kind = "degree"    // free, or bound to an adjective or to [Negated]
	Story       Kind = "story"     // a scene's predicate; bound to its aspect
	Teller      Kind = "teller"    // a scene's subject
	Setting     Kind = "setting"   // parts of scenes; bound to the name in their Filler slot
	Name        Kind = "name"      // nouns for the product
	Voice       Kind = "voice"     // how often the corpus uses Past, Present, Singular and Plural
	Opinion     Kind = "opinion"   // adjectives, "not " before negated ones; bound to a noun
	Mention     Kind = "mention"   // nouns by how many reviews judge them, and [AllReviews]
)

// Clauses lists the kinds of clause.
var Clauses = []Kind{Predicative, Attributive, Relative, Complement}

// Bindings, and entries of the Voice and Mention tables.
const (
	Free       = ""
	Negated    = "{not}"
	Past       = "past"
	Present    = "present"
	Perfect    = "perfect"
	Singular   = "I"
	Plural     = "we"
	AllReviews = "{all}"
)

// BindNoun is the binding of a frame that suits one noun in one number.
func BindNoun(lemma string, plural bool) string {
	if plural {
		return lemma + "/plural"
	}
	return lemma + "/singular"
}

// BindPair is the binding of a frame that suits one noun with one adjective.
func BindPair(lemma string, plural bool, adjective string) string {
	return BindNoun(lemma, plural) + "/" + adjective
}

// Argument returns the verb, tense or table that a slot such as FeatureAct or Filler names.
func Argument(token, slot string) (string, bool) {
	rest, ok := strings.CutPrefix(token, slot)
	return strings.TrimSuffix(rest, "}"), ok
}

// IsSlot reports whether a frame's token is a slot rather than a word.
func IsSlot(token string) bool { return strings.HasPrefix(token, "{") }

// A Key names a table.
type Key struct {
	Kind    Kind
	Binding string
}

// Tables holds the weight of each frame of each table.
type Tables map[Key]map[string]float64

// Add adds to a frame's weight.
func (t Tables) Add(kind Kind, binding, frame string, weight float64) {
	key := Key{kind, binding}
	if t[key] == nil {
		t[key] = map[string]float64{}
	}
	t[key][frame] += weight
}

// Merge adds the frames of other that keep accepts.
func (t Tables) Merge(other Tables, keep func(Key, Entry) bool) {
	for key, table := range other {
		for frame, weight := range table {
			if keep(key, Entry{frame, weight}) {
				t.Add(key.Kind, key.Binding, frame, weight)
			}
		}
	}
}

// An Entry is a frame with its weight.
type Entry struct {
	Frame  string
	Weight float64
}

// Entries lists a table, heaviest frame first.
func (t Tables) Entries(kind Kind, binding string) []Entry {
	var entries []Entry
	for frame, weight := range t[Key{kind, binding}] {
		entries = append(entries, Entry{frame, weight})
	}
	slices.SortFunc(entries, func(a, b Entry) int {
		return cmp.Or(cmp.Compare(b.Weight, a.Weight), cmp.Compare(a.Frame, b.Frame))
	})
	return entries
}

// Weight returns a frame's weight, which is zero if the table lacks it.
func (t Tables) Weight(kind Kind, binding, frame string) float64 { return t[Key{kind, binding}][frame] }

// Keys lists the tables in order.
func (t Tables) Keys() []Key {
	return slices.SortedFunc(maps.Keys(t), func(a, b Key) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Binding, b.Binding))
	})
}

// Format is the file format of a review model.
var Format = modelfile.Format{Kind: "review model", Version: 1, Compressed: true}

const (
	maxWeight = 1e15 // far above any count, and low enough that sums stay finite
	maxFrame  = 1000 // bytes; a frame is part of one short sentence
)

// Encode writes the tables.
func (t Tables) Encode(e *modelfile.Encoder) {
	modelfile.WriteSlice(e, t.Keys(), func(key Key) {
		e.Text(string(key.Kind))
		e.Text(key.Binding)
		modelfile.WriteSlice(e, t.Entries(key.Kind, key.Binding), func(entry Entry) {
			e.Text(entry.Frame)
			e.Float64(entry.Weight)
		})
	})
}

// Decode adds the tables that Encode wrote.
func (t Tables) Decode(d *modelfile.Decoder) {
	for range d.Len(3) {
		kind, binding := Kind(d.Text()), d.Text()
		for range d.Len(9) {
			frame, weight := d.Text(), d.Float64()
			if !d.Check(weight > 0 && weight < maxWeight && len(frame) <= maxFrame, "bad frame") {
				return
			}
			t.Add(kind, binding, frame, weight)
		}
	}
}
