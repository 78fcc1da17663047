package reviews

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/realize/morph"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/frame"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/lexicon"
)

// A teller is who tells a scene. It decides whose things the scene may mention: "we" buy nothing
// for "our wife", and "my sister and I" have no "our daughter".
type teller uint8

const (
	justI teller = iota
	we
	companions
	tellers
	anyone = tellers
)

func (t teller) cannotSay(word string) bool {
	return t != anyone && (t != justI && (word == "my" || word == "myself") || t != we && word == "our")
}

// scenes is the grammar of one teller's scenes.
type scenes struct {
	stories  menu
	settings map[string]*menu
}

// maxSceneDepth bounds the nesting of Filler slots. Learned scenes have two levels: a story's
// sequence of settings, and each setting.
const maxSceneDepth = 2

// maxSettings bounds the Filler slots of one frame, as learning does.
const maxSettings = 3

func (c *compiler) scenes(who teller) scenes {
	s := scenes{settings: map[string]*menu{}}
	var stories []*pattern
	for _, aspect := range []string{frame.Past, frame.Perfect} {
		stories = append(stories, c.patterns(frame.Story, aspect, func(p *pattern, tokens []string) (ok bool) {
			if p.items, ok = c.sceneItems(&s, who, tokens, 0); !ok || !c.hasName && p.needs&named != 0 {
				return false
			}
			p.needs |= when(aspect == frame.Perfect, present)
			p.gives = when(slices.ContainsFunc(tokens, isFirsthand), firsthand) | when(aspect == frame.Past, sharedSubject)
			ing := morph.Inflect(morph.Lemma(tokens[0], "VBD"), "VBG")
			if aspect == frame.Past && isFirsthand(tokens[0]) && !lexicon.Judges(ing) && !c.isBanned(ing) {
				p.asGerund, _ = c.sceneItems(&s, who, append([]string{ing}, tokens[1:]...), 0)
				p.gives |= gerund
			}
			return true
		})...)
	}
	s.stories = newMenu(stories)
	return s
}

func isFirsthand(word string) bool {
	return slices.ContainsFunc([]string{"VBD", "VBN", "VBG"}, func(tag string) bool {
		lemma := morph.Lemma(word, tag)
		return lexicon.Using.Has(lemma) || lexicon.Visiting.Has(lemma)
	})
}

// sceneItems compiles part of a scene. It fails if the teller cannot say it, or if one of its
// Filler slots has nothing left to be filled with.
func (c *compiler) sceneItems(s *scenes, who teller, tokens []string, depth int) ([]item, bool) {
	if !hasOnly(tokens, fillerSlot, productSlot, itSlot) || countSlots(tokens, fillerSlot) > maxSettings ||
		slices.ContainsFunc(tokens, who.cannotSay) {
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
		key := strings.Repeat(" ", depth) + name // a table is compiled anew for each depth, so none can reach itself
		if s.settings[key] == nil {
			m := newMenu(c.patterns(frame.Setting, name, func(p *pattern, tokens []string) (ok bool) {
				p.items, ok = c.sceneItems(s, who, tokens, depth+1)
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
		if len(w.scenes[companions].stories.patterns) > 0 && w.vary(companionShare) {
			if sc.subject = w.pick(&w.companions, w.holds); sc.subject != nil {
				who = companions
			}
		}
	}
	if sc.story = w.pick(&w.scenes[who].stories, w.holds); sc.story == nil {
		sc = scene{story: w.pick(&w.scenes[we].stories, w.holds)}
	}
	// "I bought it in May and the screen is dim" reads well; "we stayed in May and the room is small" does not.
	jolts := w.holds&present != 0 && sc.story.needs&present == 0 && sc.story.gives&firsthand != 0
	sc.holds = sc.story.gives&^when(sc.subject != nil, gerund) | when(!jolts, inTense)
	return sc
}

func (w *writer) writeScene(asGerund bool) {
	w.turnTo(sceneTopic, 1)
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
