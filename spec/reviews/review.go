package reviews

import (
	"cmp"
	"slices"

	"github.com/phraseloom/phraseloom/spec"
)

// How often a review takes each turn. A corpus's own rates would not serve: most of its sentences
// state no opinion, and it seldom has the constructions that an extractor must be tested on.
const (
	sceneShare      = 0.75 // reviews that open with a scene
	joinShare       = 0.85 // scenes that share their sentence with an opinion
	gerundShare     = 0.3  // those that can do so only as "After staying here, ..."
	companionShare  = 0.25 // scenes of "we" that say who: "my wife and I"
	secondShare     = 0.8  // sentences that take a second opinion, if there is one
	thirdShare      = 0.4  // those that go on to a third
	degreeShare     = 0.67 // adjectives with a degree word
	boundShare      = 0.4  // clauses that take a frame bound to their words, if there is one
	sharedVerbShare = 0.2  // pairs of opinions under one verb: "found the room small and the pool dirty"
)

// The constructions, in the order of frame.Clauses.
const (
	predicativeClause = iota
	attributiveClause
	relativeClause
	complementClause
	constructions
)

var (
	constructionNames  = [constructions]spec.Construction{spec.Predicative, spec.Attributive, spec.Relative, spec.Complement}
	constructionShares = [constructions]float64{0.52, 0.24, 0.16, 0.08} // where each is possible
)

// A writer holds the state of one review. Its buffers are reused.
type writer struct {
	*Generator
	chooser
	page

	id       int
	voice    voice
	holds    condition // what holds throughout the review
	name     string    // the review's noun for the product
	scene    scene
	mentions []spec.Mention
	claims   []claim
}

// A claim is a mention with its words chosen.
type claim struct {
	spec.Opinion
	feature   int
	number    *number
	adjective *adjective
	holds     condition // of its words and its place
}

// A clause states one claim, or two that share its frame.
type clause struct {
	*pattern
	construction  int
	first, second *claim
}

func (w *writer) polarity(m spec.Mention) spec.Polarity {
	polarity := w.features[m.Feature].qualities[m.Adjective].Polarity
	if m.Negated {
		return polarity.Opposite()
	}
	return polarity
}

func isPolar(p spec.Polarity) bool    { return p == spec.Positive || p == spec.Negative }
func opposed(a, b spec.Polarity) bool { return isPolar(a) && b == a.Opposite() }

// planned returns the review's mentions in the order of its text. As people do, it keeps praise
// together and complaints together.
func (w *writer) planned() []spec.Mention {
	w.mentions = w.plan.AppendMentions(w.mentions[:0], w.id)
	w.turnTo(orderTopic, 0)
	lead := [...]spec.Polarity{spec.Positive, spec.Positive, spec.Negative}[w.index(3)]
	rank := func(m spec.Mention) uint64 {
		group := uint64(1)
		if p := w.polarity(m); p == lead {
			group = 0
		} else if isPolar(p) {
			group = 2
		}
		return group<<62 | mix(w.key^uint64(m.Feature))>>2
	}
	slices.SortFunc(w.mentions, func(a, b spec.Mention) int { return cmp.Compare(rank(a), rank(b)) })
	return w.mentions
}

// review writes the mentions in order. The last few, as many as added, are an afterthought: the text
// before them is what it would be without them.
func (w *writer) review(mentions []spec.Mention, added int) spec.Review {
	w.reset()
	w.used = 0
	w.chooseVoice()
	withScene, joined := len(mentions) == 0 || w.vary(sceneShare), w.vary(joinShare) && len(mentions) > 0
	w.makeClaims(mentions, len(mentions)-added)
	if withScene {
		w.scene = w.chooseScene()
		joined = joined && (w.scene.holds&inTense != 0 || w.vary(gerundShare))
	}
	if withScene && !joined {
		w.writeSceneSentence()
	}
	for done := 0; done < len(w.claims); {
		rest := w.claims[done:]
		if len(rest) > added {
			rest = rest[:len(rest)-added]
		}
		done += w.writeSentence(rest, withScene && joined && done == 0)
	}
	return w.finish()
}

func (w *writer) chooseVoice() {
	w.turnTo(reviewTopic, 0)
	w.voice, w.holds, w.name = 0, present, ""
	if w.chance(w.pastShare) {
		w.voice, w.holds = pastVoice, past
	}
	if w.chance(w.weShare) {
		w.voice |= weVoice
	}
	if len(w.names) > 0 {
		w.name, w.holds = w.names[w.among(w.nameWeights)], w.holds|named|itIsProduct
	}
}

// makeClaims chooses each mention's words, and notes its place among the first planned ones.
func (w *writer) makeClaims(mentions []spec.Mention, planned int) {
	w.claims = w.claims[:0]
	word := func(n int) int {
		if n > 1 && w.vary(synonymShare) {
			return 1 + w.index(n-1)
		}
		return 0
	}
	for i, m := range mentions {
		f := &w.features[m.Feature]
		q := &f.qualities[m.Adjective]
		w.turnTo(nounTopic, m.Feature)
		n := &f.nouns[word(len(f.nouns))]
		c := claim{feature: m.Feature, number: &n.numbers[w.among(n.weights)]}
		c.adjective = q.words[word(len(q.words))]
		c.Opinion = spec.Opinion{
			Feature: f.name, Adjective: q.Word, Polarity: w.polarity(m), Negated: m.Negated,
			FeatureText: c.number.text, AdjectiveText: c.adjective.text,
		}
		c.holds = w.holds | c.number.holds | c.adjective.holds | when(m.Negated, negated) | when(!m.Negated, affirmed)
		c.holds |= when(i == len(mentions)-1 || i == planned-1, summing)
		if i == 0 {
			c.holds |= itIsProduct | when(planned > 1, opening)
		} else {
			before := w.claims[i-1].Polarity
			c.holds |= continuing | when(i > 1 && i == planned-1, closing) |
				when(isPolar(before) && before == c.Polarity, adding) | when(opposed(before, c.Polarity), contrasting)
		}
		w.claims = append(w.claims, c)
	}
}

// shapeOf says where a sentence of these claims turns from one polarity to the other. It is zero if
// no sentence can hold them.
func shapeOf(claims []claim) condition {
	var turns, agreements [maxClauses]bool
	for i := 1; i < len(claims); i++ {
		turns[i], agreements[i] = claims[i].holds&contrasting != 0, claims[i].holds&adding != 0
	}
	return when(!turns[1] && !turns[2], level) | when(turns[1] && (len(claims) == 2 || agreements[2]), turnsFirst) |
		when(turns[2] && agreements[1], turnsLast)
}

func repeatsAdjective(three []claim) bool {
	a, b, c := three[0].adjective, three[1].adjective, three[2].adjective
	return a == b || b == c || a == c
}

// writeSentence writes a sentence with the first few claims, and returns how many.
func (w *writer) writeSentence(claims []claim, withScene bool) int {
	w.turnTo(groupTopic, claims[0].feature)
	n := 1
	if len(claims) > 1 && w.vary(secondShare) {
		if n = 2; len(claims) > 2 && w.vary(thirdShare) && shapeOf(claims[:3]) != 0 && !repeatsAdjective(claims[:3]) {
			n = 3
		}
	}
	// The model may have no sentence for so many clauses, or none with a scene.
	for used := w.used; !w.trySentence(claims[:n], withScene); w.used = used {
		if n > 1 {
			n--
		} else {
			w.writeSceneSentence()
			withScene = false
		}
	}
	return n
}

func (w *writer) trySentence(claims []claim, withScene bool) bool {
	var buffer [maxClauses]clause
	clauses := buffer[:0]
	holds := claims[0].holds&(w.holds|discourse) | claims[len(claims)-1].holds&(summing|affirmed) | impersonal | trailable | shapeOf(claims)
	taken := when(withScene, opening) | when(holds&level == 0, adding) // the links that the next clause must do without
	if shared, ok := w.chooseSharedClause(claims, taken); ok {
		clauses = append(clauses, shared)
	} else {
		for i := range claims {
			clauses = append(clauses, w.chooseClause(&claims[i], claims[i].holds&^taken|when(len(claims) == 1, alone)))
			taken = discourse &^ when(i > 0 || holds&level != 0, adding)
			if clauses[i].gives&impersonal == 0 || clauses[i].needs&discourse != 0 {
				taken = discourse
			}
		}
	}
	for _, c := range clauses {
		holds &^= when(c.gives&impersonal == 0 || c.first.holds&subjective == 0, impersonal) | when(c.needs&discourse != 0, discourse) |
			when(c.needs&alone != 0, trailable)
	}
	if len(claims) > 1 {
		holds &^= closing
	}
	menus := &w.sentences[0]
	if withScene {
		menus, holds = &w.sentences[1], holds&^opening|w.sceneBeside(clauses)
	}
	w.turnTo(sentenceTopic, claims[0].feature)
	sentence := w.pick(&menus[len(clauses)], holds)
	if sentence == nil {
		return false
	}
	w.writeClauses(sentence, clauses, sentence.gives&holds&sharedSubject != 0)
	return true
}

// chooseClause picks a construction and a frame for one claim.
func (w *writer) chooseClause(c *claim, holds condition) clause {
	w.turnTo(clauseTopic, c.feature)
	construction, tryBound := w.among(constructionShares[:]), w.vary(boundShare)
	for ; ; construction = predicativeClause { // which always has a frame
		var bound *menu
		switch {
		case tryBound && construction == predicativeClause:
			bound = c.number.predicative[c.adjective.text]
		case tryBound && construction == attributiveClause:
			bound = &c.number.attributive
		}
		for _, m := range [...]*menu{bound, &w.clauses[construction]} {
			if m == nil {
				continue
			}
			if p := w.pick(m, holds); p != nil {
				return clause{pattern: p, construction: construction, first: c}
			}
		}
	}
}

// chooseSharedClause may put two claims that agree under one verb, or under one adjective.
func (w *writer) chooseSharedClause(claims []claim, taken condition) (clause, bool) {
	if len(claims) != 2 || claims[0].Negated || claims[1].Negated || claims[0].Polarity != claims[1].Polarity {
		return clause{}, false
	}
	a, b := &claims[0], &claims[1]
	w.turnTo(clauseTopic, -1-a.feature)
	holds, used := a.holds&(b.holds|itIsProduct)&^discourse&^taken, w.used
	shared := clause{first: a, second: b}
	switch {
	case a.adjective == b.adjective: // "the room and the pool were small"
		shared.pattern = w.pick(&w.clauses[predicativeClause], holds)
	case w.vary(sharedVerbShare):
		shared.construction = [...]int{attributiveClause, attributiveClause, complementClause}[w.index(3)]
		if p := w.pick(&w.clauses[shared.construction], holds|alone); p != nil && p.again != nil {
			shared.pattern = p
		}
	}
	if shared.pattern == nil {
		w.used = used
	}
	return shared, shared.pattern != nil
}
