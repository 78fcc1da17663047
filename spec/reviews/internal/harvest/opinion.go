package harvest

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/spec/reviews/internal/frame"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/lexicon"
)

// An opinion is a clause that describes a noun with an adjective.
type opinion struct {
	span
	kind       frame.Kind
	frame      []string
	noun       nounPhrase
	adjective  gradedWord
	further    []gradedWord // "and quiet"
	tail       string       // "at night"
	verbs      []string     // lemmas
	negated    bool
	pluralVerb bool
	tense      string // of the first finite verb
	ownVerb    bool   // whether the frame suits that tense alone
	neutral    bool   // whether the frame's own words are
}

// A gradedWord is an adjective with its degree words, if any.
type gradedWord struct {
	span
	degree, word string
}

// A nounPhrase is a feature with its determiner, and any phrase that ties it to the product.
type nounPhrase struct {
	span
	lemma      string
	plural     bool
	determiner string
	after      string // "of {P}", "here"
}

func (n nounPhrase) isDefinite() bool { return n.determiner == "the" || n.determiner == frame.My }

// form returns the phrase as a frame.
func (n nounPhrase) form() string {
	noun := frame.Noun
	if n.plural {
		noun = frame.Nouns
	}
	return strings.TrimSpace(n.determiner + " " + noun + " " + n.after)
}

// graded returns the adjective at token i with the degree words before it, back as far as from.
func (s *sentence) graded(from, i int) gradedWord {
	for start := max(from, i-3); start < i; start++ {
		degree := s.text(start, i)
		if lexicon.IsDegree(degree) && (s.at(i-1).word != "that" || s.has(from, start, isNegator)) {
			return gradedWord{span{start, i + 1}, degree, s.at(i).word}
		}
	}
	return gradedWord{span{i, i + 1}, "", s.at(i).word}
}

func isNegator(t token) bool { return t.is("not", "n't") }

// nounAt returns the run of up to two common nouns that starts at token i, with the determiner at
// token determiner.
func (s *sentence) nounAt(determiner, i int) (nounPhrase, bool) {
	end := i
	for s.at(end).isNoun() {
		end++
	}
	head := s.at(end - 1)
	unfit := func(t token) bool { return strings.HasPrefix(t.tag, "NNP") || !plainWord.MatchString(t.word) }
	if end == i || end > i+2 || s.has(i, end, unfit) || s.at(end).tag == "POS" {
		return nounPhrase{}, false
	}
	n := nounPhrase{span: span{determiner + 1, end}, plural: head.tag == "NNS"}
	n.lemma = strings.TrimSpace(s.text(i, end-1) + " " + head.lemma())
	switch t := s.at(determiner); {
	case t.is("a", "an"):
		n.start, n.determiner = determiner, "a"
	case t.tag == "DT" || t.tag == "PRP$":
		n.start, n.determiner = determiner, s.abstract(determiner)
	}
	return n, true
}

// nounBefore returns the last noun phrase between tokens from and to.
func (s *sentence) nounBefore(from, to int) (nounPhrase, bool) {
	i := to - 1
	for i >= from && !s.at(i).isNoun() {
		i--
	}
	after, end := "", i+1
	switch {
	case i-3 >= from && s.productAt(i-1) && s.at(i-2).is("of", "in", "at", "on") && s.at(i-3).isNoun():
		after, i = s.at(i-2).word+" "+frame.Product, i-3
	case s.at(end).word == "here":
		after, end = "here", end+1
	}
	if i < from {
		return nounPhrase{}, false
	}
	for i > from && s.at(i-1).isNoun() {
		i--
	}
	n, ok := s.nounAt(i-1, i)
	n.after, n.end = after, end
	return n, ok && n.start >= from
}

// opinionIn cuts the opinion out of a clause. The frame runs from the subject to the last slot.
func (s *sentence) opinionIn(c clause) (opinion, bool) {
	i := slices.IndexFunc(s.tokens[c.start:c.end], token.isAdjective)
	if i < 0 || s.at(c.predicate).tag == "TO" || s.at(c.predicate).tag == "VBG" {
		return opinion{}, false
	}
	i += c.start
	o := opinion{adjective: s.graded(c.start, i)}
	slots := map[int]slot{}
	if s.at(i + 1).isNoun() {
		if !s.cutAttributive(&o, slots) || o.noun.start < c.predicate {
			return opinion{}, false
		}
	} else if !s.cutPredicate(&o, c, slots) {
		return opinion{}, false
	}
	if o.start = c.start; s.text(c.start-1, c.start+1) == "then there" {
		o.start--
	}
	s.fillFrame(&o, slots)
	return o, o.tense != ""
}

// A slot stands for the tokens from its place up to end.
type slot struct {
	name string
	end  int
}

func (s *sentence) cutAttributive(o *opinion, slots map[int]slot) (ok bool) {
	if o.noun, ok = s.nounAt(o.adjective.start-1, o.adjective.end); !ok {
		return false
	}
	o.kind, o.end = frame.Attributive, o.noun.end
	switch o.noun.determiner {
	case "the":
		slots[o.noun.start] = slot{frame.ThePair, o.end}
	case "a", "":
		slots[o.noun.start] = slot{frame.APair, o.end}
	default:
		return false
	}
	return true
}

func (s *sentence) cutPredicate(o *opinion, c clause, slots map[int]slot) (ok bool) {
	if o.noun, ok = s.nounBefore(c.start, o.adjective.start); !ok {
		return false
	}
	o.end = o.adjective.end
	slots[o.noun.start], slots[o.adjective.start] = slot{frame.Feature, o.noun.end}, slot{frame.Adjective, o.end}
	switch next := o.noun.end; {
	case s.at(next).word == "," && s.at(next+1).is("which", "who"):
		o.kind, slots[next+1] = frame.Relative, slot{frame.Which, next + 2}
	case s.at(next).is("that", "who"):
		o.kind, slots[next] = frame.Relative, slot{frame.That, next + 1}
		if !o.noun.isDefinite() {
			slots[o.noun.start] = slot{frame.AFeature, o.noun.end}
		}
	case o.noun.start == c.start && next <= c.predicate:
		o.kind = frame.Predicative
	case s.at(c.start).is("i", "we") && o.noun.start > c.predicate && !s.has(next, o.adjective.start, token.isFinite):
		o.kind = frame.Complement
	default:
		return false
	}
	s.readFurther(o, c)
	return o.kind != frame.Relative || o.noun.start > c.predicate
}

// readFurther takes in the adjectives coordinated with the first, and a phrase of time after them.
func (s *sentence) readFurther(o *opinion, c clause) {
	for s.at(o.end).is(",", "and") {
		start := o.end + 1
		if s.at(start).word == "and" {
			start++
		}
		i := start
		for i < c.end && s.at(i).tag == "RB" {
			i++
		}
		next := s.graded(start, i)
		if i >= c.end || !s.at(i).isAdjective() || next.start != start || s.at(i+1).isNoun() {
			break
		}
		o.further, o.end = append(o.further, next), next.end
	}
	if !s.at(o.end).is("at", "in", "during") || len(o.further) > 0 {
		return
	}
	noun := o.end + 1
	if s.at(noun).word == "the" {
		noun++
	}
	if s.at(noun).isNoun() && lexicon.TimeNoun.Has(s.at(noun).lemma()) && s.breakAt(noun+1) {
		o.tail = s.text(o.end, noun+1)
	}
}

// fillFrame writes the frame: the slots, and around them the clause's own words.
func (s *sentence) fillFrame(o *opinion, slots map[int]slot) {
	o.neutral = true
	act := "" // the slot of a finite verb here, which depends on its subject
	for i := o.start; i < max(o.adjective.end, o.noun.end); i++ {
		if sl, ok := slots[i]; ok {
			o.frame, i, act = append(o.frame, sl.name), sl.end-1, frame.FeatureAct
			continue
		}
		t, word := s.at(i), s.abstract(i)
		switch {
		case i == o.start && s.productAt(i):
			word, act = frame.It, frame.ProductAct
			i++
		case i == o.start && t.is("it", "this"):
			word, act = strings.Replace(word, "it", frame.It, 1), frame.ProductAct
		case t.is("a", "an"): // left over from a phrase that was misread
			o.neutral = false
		case t.word == "there":
			act = frame.FeatureAct
		case isNegator(t):
			o.neutral, o.negated = o.neutral && !o.negated, true
		case !t.isNeutral():
			o.neutral = false
		case t.isFinite() && act != "":
			word = act + t.lemma() + "}"
		}
		o.pluralVerb = o.pluralVerb || t.tag == "VBP" || t.word == "were"
		if t.isVerb() {
			o.verbs, act = append(o.verbs, t.lemma()), ""
		}
		if (t.isFinite() || t.tag == "MD") && o.tense == "" {
			// "Proved to be" tells of an event, and does not go into the present as "seemed" does.
			o.tense, o.ownVerb = tenseOf(t), !strings.Contains(word, ":") || s.at(i+1).is("to", "out")
		}
		o.frame = append(o.frame, word)
	}
}

func tenseOf(finite token) string {
	if finite.tag == "VBD" {
		return frame.Past
	}
	return frame.Present
}

// isLinked reports whether the frame only links its feature to its adjective: "{F} always looked
// {A}", "{F} was kept {A}".
func (o *opinion) isLinked() bool {
	words := slices.DeleteFunc(slices.Clone(o.frame[1:len(o.frame)-1]), lexicon.LinkingAdverb.Has)
	if len(words) == 0 || !strings.HasPrefix(words[0], frame.FeatureAct) {
		return false
	}
	return len(words) == 1 && lexicon.Linking.Has(o.verbs[0]) || slices.Equal(words, []string{frame.FeatureAct + "be}", "kept"})
}

// isGiven reports whether the frame only says that the product has its feature or that the writer
// got it: "{it} comes with {aAF}", "{I} were given {aAF}".
func (o *opinion) isGiven() bool {
	switch text := strings.Join(o.frame[1:len(o.frame)-1], " "); {
	case len(o.verbs) == 0 || !lexicon.Giving.Has(o.verbs[len(o.verbs)-1]):
		return false
	case o.frame[0] == frame.It:
		return len(o.frame) == 3 || text == frame.ProductAct+"come} with"
	default: // not in the present: "I have small hands" is about the writer
		return o.frame[0] == frame.I && o.tense == frame.Past && (len(o.frame) == 3 || len(o.frame) == 4 && o.frame[1] == frame.Was)
	}
}
