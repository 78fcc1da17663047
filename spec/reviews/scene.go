package reviews

import (
	"slices"

	"github.com/phraseloom/phraseloom/realize/morph"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/frame"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/lexicon"
)

// A teller is who tells a scene. It decides whose things the scene may mention: "we" buy nothing
// for "our wife", and "my sister and I" have no "our daughter" and need no more company.
type teller uint8

const (
	justI teller = iota
	we
	companions
	tellers
	anyone = tellers
)

func (t teller) cannotSay(word string) bool {
	return t != anyone && (t != justI && (word == "my" || word == "myself") || t != we && word == "our" ||
		t == companions && word == "with")
}

// A sceneGrammar compiles scenes without certain words.
type sceneGrammar struct {
	*compiler
	cannotSay func(word string) bool
	settings  map[settingKey]*menu
}

// A table of settings is compiled anew for each depth, so none can reach itself.
type settingKey struct {
	name  string
	depth int
}

// maxSceneDepth bounds the nesting of Filler slots. Learned scenes have two levels: a story's
// sequence of settings, and each setting.
const maxSceneDepth = 2

// maxSettings bounds the Filler slots of one frame, as learning does.
const maxSettings = 3

// scenes compiles the stories that one teller can tell.
func (c *compiler) scenes(who teller) menu {
	told := sceneGrammar{c, who.cannotSay, map[settingKey]*menu{}}
	afterwards := sceneGrammar{c, func(word string) bool { return word == "after" || who.cannotSay(word) }, map[settingKey]*menu{}}
	var stories []*pattern
	for _, aspect := range []string{frame.Past, frame.Perfect} {
		stories = append(stories, c.patterns(frame.Story, aspect, func(p *pattern, tokens []string) (ok bool) {
			if p.items, ok = told.items(tokens, 0); !ok || !c.hasName && p.needs&named != 0 {
				return false
			}
			p.needs |= when(aspect == frame.Perfect, present)
			p.gives = when(slices.Contains(tokens, "this"), named) // "I booked this", and then "it"
			if aspect == frame.Perfect {
				return true
			}
			p.gives |= sharedSubject | when(slices.ContainsFunc(tokens, isFirsthand), event)
			if !isFirsthand(tokens[0]) { // "when I just tried it" will not do
				return true
			}
			p.gives |= firsthand
			if ing := morph.Inflect(morph.Lemma(tokens[0], "VBD"), "VBG"); p.needs&past == 0 && !lexicon.Judges(ing) && !c.isBanned(ing) {
				p.asGerund, ok = afterwards.items(append([]string{ing}, tokens[1:]...), 0)
				p.gives |= when(ok, gerund)
			}
			return true
		})...)
	}
	return newMenu(stories)
}

func isFirsthand(pastVerb string) bool {
	lemma := morph.Lemma(pastVerb, "VBD")
	return lexicon.Using.Has(lemma) || lexicon.Visiting.Has(lemma)
}

// items compiles part of a scene. It fails if it has a word that cannot be said, or if one of its
// Filler slots has nothing left to be filled with.
func (s sceneGrammar) items(tokens []string, depth int) ([]item, bool) {
	if !hasOnly(tokens, fillerSlot, productSlot, itSlot) || countSlots(tokens, fillerSlot) > maxSettings ||
		slices.ContainsFunc(tokens, s.cannotSay) {
		return nil, false
	}
	items, at := itemsOf(tokens), -1
	for _, token := range tokens {
		name, ok := frame.Argument(token, frame.Filler)
		if !ok {
			continue
		}
		if depth == maxSceneDepth {
			return nil, false
		}
		key := settingKey{name, depth}
		if s.settings[key] == nil {
			m := newMenu(s.patterns(frame.Setting, name, func(p *pattern, tokens []string) (ok bool) {
				p.items, ok = s.items(tokens, depth+1)
				return ok && p.needs == 0
			}))
			s.settings[key] = &m
		}
		if len(s.settings[key].patterns) == 0 {
			return nil, false
		}
		at += 1 + slices.IndexFunc(items[at+1:], func(it item) bool { return it.slot == fillerSlot })
		items[at].menu = s.settings[key]
	}
	return items, true
}

// A scene is the one that a review tells.
type scene struct {
	story   *pattern
	subject *pattern  // nil for "I" or "we"
	holds   condition // what its sentence can rely on
}

// chooseScene returns a scene that suits the review's voice. Every teller has one in the past tense,
// which suits both tenses.
func (w *writer) chooseScene() scene {
	w.turnTo(sceneTopic, 0)
	var sc scene
	who := justI
	if w.voice&weVoice != 0 {
		who = we
		if len(w.scenes[companions].patterns) > 0 && w.vary(companionShare) {
			if sc.subject = w.pick(&w.companions, w.holds); sc.subject != nil {
				who = companions
			}
		}
	}
	if sc.story = w.pick(&w.scenes[who], w.holds); sc.story == nil {
		sc = scene{story: w.pick(&w.scenes[we], w.holds)}
	}
	// "I bought it in May and the screen is dim" reads well; "we stayed in May and the room is small" does not.
	jolts := w.holds&present != 0 && sc.story.gives&event != 0
	sc.holds = sc.story.gives&^named&^when(sc.subject != nil, gerund) | when(!jolts, inTense)
	return sc
}

// sceneBeside returns what holds of the scene in a sentence with these clauses.
func (w *writer) sceneBeside(clauses []clause) condition {
	holds, story := w.scene.holds, w.scene.story
	for _, c := range clauses {
		// What lasts is not news of one moment: "When we arrived, it had a pool".
		holds &^= when(c.gives&lasting != 0, firsthand|when(story.needs&past != 0, inTense))
		// Nor does the writer change tense in a breath: "We chose it and we find it small".
		holds &^= when(c.needs&present != 0 && story.needs&present == 0, inTense)
	}
	return holds
}

func (w *writer) writeScene(asGerund bool) {
	w.turnTo(sceneTopic, 1)
	w.productNamed = w.productNamed || w.scene.story.gives&named != 0
	switch {
	case asGerund:
		w.writeItems(w.scene.story.asGerund)
		return
	case w.scene.subject != nil:
		w.writeItems(w.scene.subject.items)
	default:
		w.writeWords(inVoice(frame.I, w.voice))
	}
	w.writeItems(w.scene.story.items)
}
