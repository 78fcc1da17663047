package harvest

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/spec/reviews/internal/frame"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/lexicon"
)

// Scenes are counted as a small grammar, split by head verb. A Story names the table of its verb's
// sequences of settings, and a sequence names a table for each setting:
//
//	Story past                  stayed here {:stay/past}
//	Setting stay/past           {:stay/past/duration} {:date}
//	Setting stay/past/duration  for two nights
//
// Counts are thin, so tables back off to classes: all verbs share dates and company, and verbs of
// choosing share everything.

const (
	choosing = "choose"
	// backOff is the weight, beside each sighting of a verb, of the settings that any such verb takes.
	backOff = 0.15
	// verbShare is the least share of the clear scenes that a verb needs. Rarer ones mostly had some
	// other "this" as their object.
	verbShare = 0.02
	// idiomSightings is how often a doubtful setting must occur, with any verb or none, to be a
	// phrase of the domain ("on DVD") rather than of one review.
	idiomSightings = 3
)

// IsShared reports whether the Setting table with this binding belongs to a class of verbs, and so
// can be pooled between corpora.
func IsShared(binding string) bool {
	return binding == day || binding == date || binding == company || strings.HasPrefix(binding, choosing+"/")
}

func filler(table string) string { return frame.Filler + table + "}" }

func (h *Harvest) addScene(sc scene) {
	if sc.anchored {
		h.anchored[sc.verb]++
	}
	person := frame.Plural
	if sc.singular {
		person = frame.Singular
	}
	h.sure.Add(frame.Voice, frame.Free, person, 1)
	h.sure.Add(frame.Teller, frame.Free, sc.teller, 1)
	if h.stories[sc.verb] == nil {
		h.stories[sc.verb] = frame.Tables{}
	}
	stories, core := h.stories[sc.verb], strings.Join(sc.core, " ")

	table := strings.ReplaceAll(sc.verb, " ", "-") + "/" + sc.aspect
	switch {
	case lexicon.Choosing.Has(sc.verb):
		table = choosing + "/" + sc.aspect
	case slices.Contains(sc.core, "been"): // one has used it twice, but not been using it twice
		table += "-progressive"
	}
	if sequence := h.addSettings(table, sc.settings); sequence != "" {
		h.sure.Add(frame.Setting, table, sequence, 1)
	}
	switch {
	case sc.verb == "stay" && !sc.hasObject: // its settings count, but "we stayed last month" is no scene
	case sc.adverb == "" && sc.arrives():
		stories.Add(frame.Story, sc.aspect, frame.Only+frame.Past+"} "+core+" "+filler(table), 1)
	case sc.adverb == "":
		stories.Add(frame.Story, sc.aspect, core+" "+filler(table), 1)
	case sc.adverb == "first" && lexicon.Social.Has(sc.verb):
		stories.Add(frame.Story, sc.aspect, core+" "+filler(date), backOff)
	case sc.adverb != "first" && sc.hasObject && !sc.arrives(): // "just" and "recently" are all the setting that it needs
		stories.Add(frame.Story, sc.aspect, core, backOff)
	}
	if sc.aspect == frame.Past && sc.hasObject && len(sc.settings) == 0 && !sc.arrives() {
		h.sure.Add(frame.Setting, table, filler(date), 2*backOff)
		h.sure.Add(frame.Setting, table, filler(day), backOff)
		if lexicon.Social.Has(sc.verb) {
			h.sure.Add(frame.Setting, table, filler(company)+" "+filler(date), backOff)
			h.sure.Add(frame.Setting, table, filler(company)+" "+filler(day), backOff)
		}
	}
}

// addSettings counts each setting in its own table, and returns the sequence of those tables.
func (h *Harvest) addSettings(verb string, settings []setting) string {
	var slots []string
	for _, set := range settings {
		table, pool := verb+"/"+set.class, h.sure
		if IsShared(set.class) {
			table = set.class
		}
		if set.doubtful {
			pool = h.doubtful
		}
		pool.Add(frame.Setting, table, set.text, 1)
		if table == day && slices.ContainsFunc(settings, setting.lasts) {
			table = date // "for a week yesterday" would be nonsense
		}
		if slices.Contains(slots, filler(table)) || set.dates() && slices.ContainsFunc(settings[:len(slots)], setting.dates) {
			break
		}
		if slots = append(slots, filler(table)); set.class == clock {
			break // a pooled date would give "at 7 pm last month"
		}
	}
	return strings.Join(slots, " ")
}

// countPhrases counts each phrase of the sentence that could be a setting.
func (h *Harvest) countPhrases(s *sentence) {
	for i, t := range s.tokens {
		if t.tag == "IN" || t.word == "based" {
			if set, end := s.phraseAt(i, false); end > i && set.doubtful {
				h.phrases[set.text]++
			}
		}
	}
}

// isMiscased reports whether a phrase ends in a name that most writers capitalize: "on priceline".
func (h *Harvest) isMiscased(phrase string) bool {
	last := strings.LastIndexByte(phrase, ' ') + 1
	return h.phrases[phrase[:last]+strings.ToUpper(phrase[last:last+1])+phrase[last+1:]] > h.phrases[phrase]
}

// keepStories keeps the stories of the verbs whose object is often clearly the product.
func (h *Harvest) keepStories() {
	total := 0
	for _, count := range h.anchored {
		total += count
	}
	for verb, stories := range h.stories {
		if h.vouched || float64(h.anchored[verb]) >= max(sightings, verbShare*float64(total)) {
			h.sure.Merge(stories, func(frame.Key, frame.Entry) bool { return true })
		}
	}
}
