package harvest

import (
	"regexp"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/realize/morph"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/frame"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/lexicon"
)

// A scene is a neutral clause on how the writer met the product: "We stayed here for two nights in
// June". It is split at its verb, so that its parts recombine only with others of the same verb.
type scene struct {
	span
	teller    string // the subject
	singular  bool   // whether that is "I" alone
	aspect    string
	verb      string // the lemma, with its particle
	adverb    string
	core      []string // the verb and its object
	hasObject bool     // whether it points at the product at all
	anchored  bool     // whether it points at the product by more than "it"
	settings  []setting
}

// arrives reports whether the scene begins a story, which must then go on in the past.
func (sc *scene) arrives() bool { return sc.verb == "arrive" || sc.verb == "check in" }

// A setting is a modifier of a scene.
type setting struct {
	class    string // one of the classes below, or a preposition
	text     string
	doubtful bool // whether it may lean on its context, and so needs more evidence
}

func (s setting) lasts() bool { return s.class == duration || s.class == frequency }
func (s setting) dates() bool { return s.class == day || s.class == date }

// The classes of setting that are not prepositions.
const (
	company   = "company"
	day       = "day"
	date      = "date"
	duration  = "duration"
	frequency = "frequency"
	clock     = "clock"
)

const (
	months   = `(january|february|march|april|may|june|july|august|september|october|november|december)`
	weekdays = `(monday|tuesday|wednesday|thursday|friday|saturday|sunday)`
	seasons  = `(spring|summer|fall|autumn|winter)`
	several  = `([2-9]|1\d|two|three|four|five|six|seven|eight|nine|ten|a few|a couple of|several)`
	roughly  = `(about |almost |over |nearly |just over )?`
)

func amount(units string) string {
	return roughly + `((a|one) (` + units + `)|` + several + ` (` + units + `)s)`
}

var timePatterns = []struct {
	class   string
	pattern *regexp.Regexp
}{
	{day, prefix(`yesterday|last (night|week|weekend|` + weekdays + `)|on (a )?` + weekdays + `( night)?|` +
		`the other day|over the weekend|this past (week|weekend)|` + several + ` days ago`)},
	{date, prefix(amount(`week|month|year`) + ` ago|(last|this past) (month|year|` + seasons + `|` + months + `)|` +
		`(back )?in (early |late )?` + months + `|earlier this (month|year)`)},
	{duration, prefix(`for ` + amount(`night|day|week|weekend|month|year`) + `( now)?|for a while( now)?|since ` + months)},
	{frequency, prefix(`twice|` + several + ` times|for the (first|second|third) time`)},
	{clock, prefix(`(at|around) (midnight|noon|([1-9]|1[0-2]) (am|pm))|(early |late )?in the (morning|afternoon|evening)|late at night`)},
}

func prefix(pattern string) *regexp.Regexp {
	re := regexp.MustCompile(`^(` + pattern + `) `)
	re.Longest()
	return re
}

var calendarName = regexp.MustCompile(`\b(` + months + `|` + weekdays + `)\b`)

// sceneIn cuts a scene out of a clause whose subject is the writer.
func (s *sentence) sceneIn(c clause) (scene, bool) {
	sc, i := scene{span: c.span, teller: frame.I, singular: s.at(c.start).word == "i"}, c.start+1
	switch {
	case s.at(c.start).word == "my" && lexicon.Companion.Has(s.at(i).word) && s.text(i+1, i+3) == "and i":
		sc.teller, i = "my "+s.at(i).word+" and I", i+3
	case !s.at(c.start).is("i", "we"):
		return sc, false
	}
	sc.aspect = frame.Past
	verbTags := []string{"VBD", "VBN"} // the tagger and some writers confuse the two; the first is right
	switch {
	case s.text(i, i+2) == "have been" && s.at(i+2).tag == "VBG":
		sc.aspect, sc.core, verbTags, i = frame.Perfect, []string{"have", "been"}, []string{"VBG"}, i+2
	case s.at(i).word == "have":
		sc.aspect, sc.core, verbTags, i = frame.Perfect, []string{"have"}, []string{"VBN", "VBD"}, i+1
	case lexicon.SceneAdverb.Has(s.at(i).word):
		sc.adverb, sc.core, i = s.at(i).word, []string{s.at(i).word}, i+1
	}
	if !slices.Contains(verbTags, s.at(i).tag) || !s.readPredicate(&sc, i, verbTags[0]) {
		return sc, false
	}
	if sc.aspect == frame.Perfect { // "I have used it" says nothing without how long or how often
		return sc, len(sc.settings) > 0 && sc.settings[0].lasts() && !lexicon.Choosing.Has(sc.verb) && sc.hasObject
	}
	return sc, !lexicon.Owning.Has(sc.verb)
}

// readPredicate reads the verb at token i, which should have the tag, with its object and settings.
func (s *sentence) readPredicate(sc *scene, i int, tag string) bool {
	sc.verb = s.at(i).lemma()
	sc.core = append(sc.core, morph.Inflect(sc.verb, tag))
	var ok bool
	if i, ok = s.readObject(sc, i+1); !ok {
		return false
	}
	for open := true; len(sc.settings) < 3; {
		set, end := s.timeAt(i)
		if end == i && open {
			set, end = s.phraseAt(i, !sc.hasObject || lexicon.Visiting.Has(sc.verb))
			open = false // a second phrase may belong to the first
		}
		if end == i || sc.aspect == frame.Perfect && set.dates() {
			break
		}
		sc.settings, i = append(sc.settings, set), end
		open = open && sc.aspect != frame.Perfect
	}
	sc.end = i
	return true
}

// readObject reads what follows a scene's verb, from token i, and returns where it ends.
func (s *sentence) readObject(sc *scene, i int) (end int, ok bool) {
	take := func(n int, words ...string) { sc.core, i = append(sc.core, words...), i+n }
	transitive := lexicon.Choosing.Has(sc.verb) || lexicon.Owning.Has(sc.verb) || lexicon.Using.Has(sc.verb)
	particle := func() {
		if t := s.at(i); t.is("up", "out") && s.at(i+1).word != "of" || t.word == "in" && sc.verb == "check" {
			sc.verb += " " + t.word
			take(1, t.word)
		}
	}
	visiting := lexicon.Visiting.Has(sc.verb)
	if particle(); sc.verb == "check in" {
		transitive = false
	}
	switch t := s.at(i); {
	case transitive && s.productAt(i):
		sc.anchored = t.word == "this"
		take(2, frame.Product)
	case transitive && t.word == "this" && s.at(i+1).isNoun() && !s.at(i+2).isNoun() && !lexicon.NotProduct.Has(s.at(i+1).word):
		sc.anchored = true
		take(2, frame.It)
	case transitive && t.word == "this" && !s.at(i+1).isNoun() && s.at(i+1).tag != "JJ" && s.at(i+1).tag != "CD":
		sc.anchored = true
		take(1, "this")
	case transitive && t.word == "it":
		take(1, frame.It)
	case visiting && t.word == "here":
		sc.anchored = true
		take(1, "here")
	case visiting && t.is("at", "to", "in") && s.productAt(i+1) && (sc.verb != "arrive" || t.word == "at"):
		sc.anchored = s.at(i+1).word == "this"
		take(3, t.word, frame.Product)
	default:
		sc.anchored = sc.arrives()
		return i, sc.anchored || sc.verb == "stay"
	}
	sc.hasObject = true
	particle()
	if sc.verb == "give" && s.at(i).word == "a" && s.at(i+1).is("try", "go", "shot") {
		take(2, "a", s.at(i+1).word)
		return i, true
	}
	return i, sc.verb != "give" && sc.verb != "check"
}

// timeAt reads a phrase of time at token i. It ends at i if there is none.
func (s *sentence) timeAt(i int) (setting, int) {
	text := s.text(i, i+8) + " "
	for _, p := range timePatterns {
		match := strings.TrimSpace(p.pattern.FindString(text))
		end := i + len(strings.Fields(match))
		if next := s.at(end); match != "" && !next.is("ago", "of", "'s") && (!next.isNoun() || lexicon.TimeNoun.Has(next.word) || s.startsTime(end)) {
			capital := func(name string) string { return strings.ToUpper(name[:1]) + name[1:] }
			return setting{class: p.class, text: calendarName.ReplaceAllStringFunc(match, capital)}, end
		}
	}
	return setting{}, i
}

func (s *sentence) startsTime(i int) bool {
	_, end := s.timeAt(i)
	return end > i
}

// phraseAt reads a whole, neutral phrase at token i, such as "for my son" or "after reading the
// reviews". It ends at i if there is none. Where the product is a place, no other place is read.
func (s *sentence) phraseAt(i int, atProduct bool) (setting, int) {
	set, end := setting{class: s.at(i).word}, i+1
	switch two := s.text(i, i+2); {
	case two == "based on" || two == "out of":
		end++
	case set.class == "after" && s.at(end).tag == "VBG":
		if end++; s.at(end).is("at", "to", "through") {
			end++
		}
	case !lexicon.ScenePreposition.Has(set.class), atProduct && s.at(i).is("at", "in"):
		return set, i
	}
	start := end
	end = s.neutralNoun(start)
	// What follows may complete an indefinite noun ("as a way to..."), but seldom another.
	whole := s.breakAt(end) || s.startsTime(end) || !s.at(start).is("a", "an") && s.at(end).word != "of" &&
		(s.at(end).tag == "IN" || s.at(end).tag == "TO")
	if end == start || !whole {
		return set, i
	}
	var words []string
	for j := i; j < end; j++ {
		t := s.at(j)
		if !t.isNeutral() {
			return set, i
		}
		if strings.HasPrefix(t.tag, "NNP") {
			if atProduct || t.word == t.cased {
				return set, i
			}
			t.word = t.cased
		}
		words = append(words, t.word)
	}
	set.text = strings.Join(words, " ")
	person := lexicon.Companion.Has(s.at(end-1).word) && s.at(start).is("my", "our", "a")
	set.doubtful = !person || !s.at(i).is("with", "for")
	if set.class == "with" && person {
		set.class = company
	}
	return set, end
}

// neutralNoun returns the end of the simple noun phrase at token i, or i if there is none or it
// does not stand on its own.
func (s *sentence) neutralNoun(i int) int {
	end := i
	if s.at(i).word == "myself" {
		return i + 1
	}
	if s.at(i).is("a", "an", "the", "my", "our", "some", "several") {
		end++
	}
	if s.at(end).is("few", "last", "first", "recent", "local") {
		end++
	}
	first := end
	for s.at(end).isNoun() && (end == first || !s.startsTime(end)) {
		if lemma := s.at(end).lemma(); lexicon.LoadedNoun.Has(lemma) || s.products[lemma] {
			return i
		}
		end++
	}
	if end == first || end > first+2 {
		return i
	}
	return end
}

// gerundAt reads a scene such as "trying it for a week" at token i.
func (s *sentence) gerundAt(i int) (scene, bool) {
	sc := scene{span: span{start: i}}
	return sc, s.at(i).tag == "VBG" && s.readPredicate(&sc, i, "VBG")
}
