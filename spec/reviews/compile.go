package reviews

import (
	"hash/fnv"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/realize"
	"github.com/phraseloom/phraseloom/realize/morph"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/frame"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/lexicon"
)

// A compiler turns a model's frames into patterns for one spec. Agreement, contractions and spacing
// are all settled here, once for each voice, so that writing a review only joins strings.
type compiler struct {
	tables      frame.Tables
	banned      map[string]bool       // the spec's own words, which only slots may hold
	hasName     bool                  // whether there is a noun for the product
	capitalized bool                  // whether every feature's name starts with a capital
	adjectives  map[string]*adjective // by polarity and text, since features share many
}

// ban keeps the words of a feature or an adjective out of all frames.
func (c *compiler) ban(phrase string) {
	for word := range strings.FieldsSeq(strings.ToLower(phrase)) {
		if !lexicon.Light.Has(word) {
			c.banned[word], c.banned[singularOf(word)] = true, true
		}
	}
}

func (c *compiler) isBanned(word string) bool {
	word = strings.ToLower(word)
	return c.banned[word] || c.banned[singularOf(word)]
}

// namesFeature reports whether a noun for the product ends in a word of the spec.
func (c *compiler) namesFeature(product string) bool {
	return c.isBanned(product[strings.LastIndexByte(product, ' ')+1:])
}

// patterns compiles a table. A frame is left out if it has a banned word, or if finish, which sets
// what is particular to its kind, refuses it.
func (c *compiler) patterns(kind frame.Kind, binding string, finish func(p *pattern, tokens []string) bool) []*pattern {
	var patterns []*pattern
	for _, e := range c.tables.Entries(kind, binding) {
		p, tokens := &pattern{sightings: e.Weight}, strings.Fields(e.Frame)
		if len(tokens) > 0 {
			if tense, ok := frame.Argument(tokens[0], frame.Only); ok {
				p.needs, tokens = when(tense == frame.Past, past)|when(tense != frame.Past, present), tokens[1:]
			}
		}
		if len(tokens) == 0 || slices.ContainsFunc(tokens, c.isBanned) {
			continue
		}
		p.size = len(tokens)
		p.needs |= when(slices.Contains(tokens, frame.Product), named)
		if finish(p, tokens) {
			patterns = append(patterns, p)
		}
	}
	return patterns
}

var slots = map[string]slot{
	frame.Feature: featureSlot, frame.AFeature: aFeatureSlot, frame.Adjective: adjectiveSlot,
	frame.APair: aPairSlot, frame.ThePair: thePairSlot, frame.Noun: nounSlot, frame.Nouns: nounSlot,
	frame.Which: whichSlot, frame.That: thatSlot, frame.Product: productSlot, frame.It: itSlot,
	frame.Clause: clauseSlot, frame.Scene: sceneSlot, frame.SceneIng: gerundSlot,
}

func slotOf(token string) slot {
	if strings.HasPrefix(token, frame.Filler) {
		return fillerSlot
	}
	return slots[token]
}

// hasOnly reports whether the frame has no slots but those allowed. A model may come from any file,
// and a slot out of its place would have nothing to write.
func hasOnly(tokens []string, allowed ...slot) bool {
	return !slices.ContainsFunc(tokens, func(t string) bool { return slotOf(t) != wordsSlot && !slices.Contains(allowed, slotOf(t)) })
}

func countSlots(tokens []string, wanted ...slot) (n int) {
	for _, token := range tokens {
		if slices.Contains(wanted, slotOf(token)) {
			n++
		}
	}
	return n
}

// itemsOf joins each run of words into one item.
func itemsOf(tokens []string) []item {
	var items []item
	for len(tokens) > 0 {
		n := slices.IndexFunc(tokens, func(t string) bool { return slotOf(t) != wordsSlot })
		if n == 0 {
			items, tokens = append(items, item{slot: slotOf(tokens[0])}), tokens[1:]
			continue
		}
		if n < 0 {
			n = len(tokens)
		}
		var words [voices]string
		forms := make([]string, n)
		for v := range voice(voices) {
			for i, token := range tokens[:n] {
				forms[i] = inVoice(token, v)
			}
			words[v] = realize.Detokenize(forms)
		}
		items, tokens = append(items, item{words: &words}), tokens[n:]
	}
	return items
}

// writerWords holds the singular and plural of each slot that depends on who writes.
var writerWords = map[string][2]string{
	frame.I: {"I", "we"}, frame.Me: {"me", "us"}, frame.My: {"my", "our"},
	frame.Am: {"am", "are"}, frame.Was: {"was", "were"},
}

func inVoice(token string, v voice) string {
	if forms, ok := writerWords[token]; ok {
		return forms[v&weVoice/weVoice]
	}
	if verb, ok := frame.Argument(token, frame.FeatureAct); ok {
		return conjugate(verb, v)
	}
	if verb, ok := frame.Argument(token, frame.ProductAct); ok {
		return conjugate(verb, v&^pluralVoice)
	}
	return token
}

// conjugate returns a verb in the third person.
func conjugate(verb string, v voice) string {
	switch v &^ weVoice {
	case 0:
		return morph.Inflect(verb, "VBZ")
	case pluralVoice:
		return morph.Inflect(verb, "VBP")
	case pluralVoice | pastVoice:
		if verb == "be" {
			return "were"
		}
	}
	return morph.Inflect(verb, "VBD")
}

// isNotable reports whether a reader would notice the token twice in one review.
func isNotable(token string) bool {
	word := wordOf(token)
	return word != "" && !lexicon.Light.Has(word) && !isPunctuation(word)
}

func isPunctuation(word string) bool { return word[0] == ',' || word[0] == '.' || word[0] == ';' }

// wordOf returns a word as it is, the lemma of a verb slot, and nothing for other slots.
func wordOf(token string) string {
	for _, act := range []string{frame.FeatureAct, frame.ProductAct} {
		if verb, ok := frame.Argument(token, act); ok {
			return verb
		}
	}
	if frame.IsSlot(token) {
		return ""
	}
	return token
}

func marksOf(tokens []string) (marks uint64) {
	for _, token := range tokens {
		if isNotable(token) {
			h := fnv.New64a()
			_, _ = h.Write([]byte(morph.Lemma(wordOf(token), "VBD"))) // a hash never fails
			marks |= 1 << (mix(h.Sum64()) % 64)
		}
	}
	return marks
}

// linkOf returns what a word such as "also" or "however" needs of its place in the review.
func linkOf(word string) condition {
	return when(lexicon.Opening.Has(word), opening) | when(lexicon.Continuing.Has(word), continuing) |
		when(lexicon.Closing.Has(word), closing) | when(lexicon.Adding.Has(word), adding) |
		when(lexicon.Contrasting.Has(word), contrasting) | when(lexicon.Summing.Has(word), summing)
}

func speaksOfWriter(tokens []string) bool {
	return slices.ContainsFunc(tokens, func(t string) bool { return t == frame.I || t == frame.Me || t == frame.My })
}

// clauses compiles the clause frames of one kind and binding.
func (c *compiler) clauses(kind frame.Kind, binding string) menu {
	return newMenu(c.patterns(kind, binding, func(p *pattern, tokens []string) bool {
		if !hasOnly(tokens, featureSlot, aFeatureSlot, adjectiveSlot, aPairSlot, thePairSlot, whichSlot, thatSlot, itSlot) ||
			countSlots(tokens, featureSlot, aFeatureSlot, aPairSlot, thePairSlot) != 1 ||
			countSlots(tokens, adjectiveSlot, aPairSlot, thePairSlot) != 1 {
			return false
		}
		p.items, p.marks = itemsOf(tokens), marksOf(tokens)
		personal, negative := speaksOfWriter(tokens), slices.ContainsFunc(tokens, lexicon.Negator.Has)
		simple := p.marks == 0 && !personal
		if slices.Contains(tokens, frame.It) {
			p.marks |= marksOf([]string{"product"}) // it is the subject of one clause at most
		}
		p.gives = when(kind != frame.Relative && (simple || binding != frame.Free && !personal), impersonal)
		p.gives |= when(slices.Contains(tokens, frame.It) || kind == frame.Predicative && binding != frame.Free, lasting)
		p.needs |= when(negative, negated) | when(!negative, affirmed) |
			when(countSlots(tokens, aFeatureSlot, aPairSlot) > 0, indefinite) |
			when(slices.Contains(tokens, frame.It), itIsProduct|part)
		for _, token := range tokens {
			p.needs |= linkOf(token)
		}
		p.needs |= when(strings.Contains(strings.Join(tokens, " "), frame.Feature+" "+frame.Adjective), plainNoun)
		switch kind {
		case frame.Attributive:
			p.needs |= attributive | when(negative, gradable) | when(!simple && binding == frame.Free, alone)
		case frame.Relative:
			p.needs |= alone
		default:
			p.needs |= when(!simple && binding == frame.Free, subjective)
		}
		if tokens[0] == frame.I && p.needs&(past|discourse) == past {
			p.subjectless = itemsOf(tokens[1:])
		}
		if (tokens[0] == frame.I || tokens[0] == frame.It) && !negative && kind != frame.Relative {
			p.again = itemsOf(tokens[slices.IndexFunc(tokens, func(t string) bool { return slotOf(t) != wordsSlot && t != frame.It }):])
		}
		return true
	}))
}

// maxClauses is the most opinions in one sentence.
const maxClauses = 3

// maxSightings caps a sentence frame's count. A large corpus adds far more to the plainest frame than
// to the others, and would otherwise write more dully than a small one.
const maxSightings = 150

// sentences compiles the sentence frames that hold this many clauses, with or without a scene.
func (c *compiler) sentences(clauses int, withScene bool) menu {
	return newMenu(c.patterns(frame.Sentence, frame.Free, func(p *pattern, tokens []string) bool {
		scenes := countSlots(tokens, sceneSlot, gerundSlot)
		if !hasOnly(tokens, clauseSlot, sceneSlot, gerundSlot) ||
			countSlots(tokens, clauseSlot) != clauses || scenes > 1 || withScene != (scenes == 1) {
			return false
		}
		p.items, p.marks = itemsOf(tokens), marksOf(tokens)
		p.sightings = min(p.sightings, maxSightings)
		shape, seen, remarks := level, 0, speaksOfWriter(tokens)
		for i, token := range tokens {
			link := linkOf(token)
			switch {
			case token == frame.Clause:
				// With only a comma or only "and" between them, "I found the plot thin" runs on into
				// "the acting was good".
				runsOn := i > 1 && tokens[i-2] == frame.Clause && tokens[i-1] != ";" && (tokens[i-1] != "," || shape == level)
				p.needs |= when(runsOn, impersonal)
				seen++
			case link&contrasting != 0 && seen == 2 && clauses == 3:
				shape = turnsLast
			case link&contrasting != 0 && clauses > 1 && (seen == 1 || seen == 0 && concedes(tokens[i:])):
				shape = turnsFirst
			default:
				p.needs |= link | when(seen == clauses && token != ".", trailable) | when(seen > 0 && link&adding != 0, affirmed)
				remarks = remarks || link&^summing == 0 && isNotable(token)
			}
		}
		p.needs |= shape | when(remarks, impersonal) | when(slices.Contains(tokens, frame.SceneIng), gerund) |
			when(slices.Contains(tokens, frame.Scene), inTense) | when(withScene && (remarks || slices.Contains(tokens, "when")), firsthand)
		if withScene && slices.Equal(tokens[:min(3, len(tokens))], []string{frame.Scene, "and", frame.Clause}) {
			p.gives = sharedSubject
		}
		return true
	}))
}

// concedes reports whether the tokens open a subordinate clause: "although {C}", "even though {C}".
func concedes(tokens []string) bool {
	at := slices.Index(tokens, frame.Clause)
	return at > 0 && lexicon.Conceding.Has(tokens[at-1])
}
