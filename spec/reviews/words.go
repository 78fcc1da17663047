package reviews

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/realize/morph"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/frame"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/lexicon"
)

// A feature is a feature of the spec with all that is known of its words.
type feature struct {
	name        string
	probability float64
	nouns       []noun // its name, then its synonyms
	qualities   []quality
}

// A quality is an adjective of the spec.
type quality struct {
	spec.Adjective
	words []*adjective // its word, then its synonyms
}

// A noun is one word for a feature.
type noun struct {
	numbers []number  // the number that the spec writes it in, then the plural if people use that too
	weights []float64 // of the numbers
}

// A number is a noun in the singular or the plural.
type number struct {
	text        string
	article     string    // "a" or "an" if the noun takes one, as it is before this text
	voice       voice     // pluralVoice or none
	pronoun     [2]string // for whichSlot and thatSlot
	holds       condition
	forms       menu
	attributive menu             // the frames bound to it
	predicative map[string]*menu // the frames bound to it and an adjective
}

// An adjective is one word for a quality.
type adjective struct {
	text             string
	article          string
	holds            condition
	degrees, negated menu
}

const (
	// A count noun is also written in the plural if that is this much of its use in the corpus.
	// Rarer plurals are often other senses: "the services", "the sounds".
	pluralShare = 0.25
	// synonymShare is how often a word that has synonyms gives way to one.
	synonymShare = 0.4
)

func pluralOf(noun string) string   { return morph.Inflect(noun, "NNS") }
func singularOf(noun string) string { return morph.Lemma(noun, "NNS") }

// numberWeights returns how often the corpus judges a noun in the singular and in the plural.
func numberWeights(tables frame.Tables, lemma string) (one, many float64) {
	for _, e := range tables.Entries(frame.Form, lemma) {
		if strings.Contains(e.Frame, frame.Nouns) {
			many += e.Weight
		} else {
			one += e.Weight
		}
	}
	return one, many
}

func (c *compiler) feature(f *spec.Feature, product string) feature {
	compiled := feature{name: f.Name, probability: f.Probability}
	var adjectives []string
	for _, a := range f.Adjectives {
		q := quality{Adjective: a}
		for _, word := range append([]string{a.Word}, a.Synonyms...) {
			word = c.inText(word)
			q.words, adjectives = append(q.words, c.adjective(word, a.Polarity)), append(adjectives, word)
		}
		compiled.qualities = append(compiled.qualities, q)
	}
	compiled.nouns = append(compiled.nouns, c.noun(c.inText(f.Name), f.Number, product, adjectives))
	for _, synonym := range f.Synonyms {
		compiled.nouns = append(compiled.nouns, c.noun(c.inText(synonym), "", product, adjectives))
	}
	return compiled
}

func (c *compiler) noun(text string, given spec.Number, product string, adjectives []string) noun {
	lemma := strings.ToLower(text)
	plural := given == spec.Plural || given != spec.Mass && given != spec.Singular && morph.IsPlural(text)
	if plural {
		lemma = singularOf(lemma)
	}
	head := lemma[strings.LastIndexByte(lemma, ' ')+1:]
	things, people := [2]string{"which", "that"}, [2]string{"who", "who"}
	whole := lexicon.NotAPart.Has(head) || lexicon.AnyProduct.Has(head) || strings.EqualFold(lemma, product) ||
		c.tables.Weight(frame.Name, frame.Free, lemma) > 0
	inNumber := func(text string, plural bool) number {
		num := c.number(text, lemma, plural, adjectives)
		num.holds, num.pronoun = indefinite|when(!whole, part)|when(!strings.HasSuffix(text, "ing"), plainNoun), things
		if lexicon.Person.Has(head) {
			num.pronoun = people
		}
		return num
	}

	first := inNumber(text, plural)
	switch counted, known := c.takesArticle(text, lemma, given); {
	case plural:
	case given != spec.Count && lexicon.Collective.Has(head): // "the staff, which is", "the staff, who are"
		members := first
		members.voice, first.pronoun = pluralVoice, things
		weights := []float64{1 + c.tables.Weight(frame.Agreement, head, frame.Noun), 0}
		if given == "" {
			weights[1] = c.tables.Weight(frame.Agreement, head, frame.Nouns)
		}
		return noun{[]number{first, members}, weights}
	case !known:
		first.holds &^= indefinite
	case counted:
		first.article = morph.Article(text)
	}
	n := noun{[]number{first}, []float64{1}}
	one, many := numberWeights(c.tables, lemma)
	if !plural && first.article != "" && given != spec.Singular && many >= pluralShare*(one+many) && many > 0 {
		n.numbers[0].holds &^= part // a hotel has small rooms, not a small room
		n.numbers, n.weights = append(n.numbers, inNumber(pluralOf(text), true)), []float64{max(one, many/2), many}
	}
	return n
}

// takesArticle reports whether a singular noun needs "a" after "has". Some nouns go either way, with
// a change of sense ("has a room", "has room"); then it is known only if the corpus shows it.
func (c *compiler) takesArticle(text, lemma string, given spec.Number) (counted, known bool) {
	if given != "" {
		return given != spec.Mass, true
	}
	switch morph.CountabilityOf(text) {
	case morph.Count:
		return true, true
	case morph.Mass:
		return false, true
	}
	with, without := c.tables.Weight(frame.Article, lemma, "a "+frame.Noun), c.tables.Weight(frame.Article, lemma, frame.Noun)
	return with > without, max(with, without) >= 2+2*min(with, without)
}

func (c *compiler) number(text, lemma string, plural bool, adjectives []string) number {
	n := number{text: text, attributive: c.clauses(frame.Attributive, frame.BindNoun(lemma, plural)), predicative: map[string]*menu{}}
	if plural {
		n.voice = pluralVoice
	}
	forms := c.patterns(frame.Form, lemma, func(p *pattern, tokens []string) bool {
		p.items, p.marks = itemsOf(tokens), marksOf(tokens)
		if len(tokens) > 2 { // "the staff at this hotel"
			p.needs, p.marks = p.needs|subject, marksOf([]string{"here"})
		}
		if plural && tokens[0] == frame.My {
			return false // a writer alone does not have "my rooms"
		}
		return hasOnly(tokens, nounSlot, productSlot) && countSlots(tokens, nounSlot) == 1 && slices.Contains(tokens, frame.Nouns) == plural
	})
	n.forms = newMenu(append([]*pattern{theNoun()}, forms...))
	for _, word := range adjectives {
		if m := c.clauses(frame.Predicative, frame.BindPair(lemma, plural, strings.ToLower(word))); len(m.patterns) > 0 {
			n.predicative[word] = &m
		}
	}
	return n
}

// theNoun is the form that every noun has.
func theNoun() *pattern { return &pattern{items: itemsOf([]string{"the", frame.Noun}), sightings: 1} }

func (c *compiler) adjective(text string, polarity spec.Polarity) *adjective {
	key := string(polarity) + " " + text
	if c.adjectives[key] != nil {
		return c.adjectives[key]
	}
	word := strings.ToLower(text)
	first, _, phrase := strings.Cut(word, " ")
	scale := c.scaleOf(first)
	if phrase && (scale != lexicon.Gradable || lexicon.IsDegree(first)) { // "easy to use" is graded as "easy" is
		scale = lexicon.Ungraded
	}
	a := &adjective{text: text, article: morph.Article(text)}
	a.holds = when(scale != lexicon.Ungraded, subjective) | when(scale == lexicon.Gradable, gradable) |
		when(!phrase && !lexicon.Predicative.Has(word), attributive)

	degrees := func(binding string, suits func(degree string) bool) []*pattern {
		return c.patterns(frame.Degree, binding, func(p *pattern, tokens []string) bool {
			degree := strings.Join(tokens, " ")
			p.items, p.marks = itemsOf(tokens), marksOf(tokens)
			p.needs, p.article = when(!lexicon.DegreeAttributive.Has(degree), predicate), morph.Article(degree)
			return lexicon.IsDegree(degree) && suits(degree) && !sameStem(degree, word)
		})
	}
	suits := func(degree string) bool {
		if lexicon.Blunt.Has(word) {
			return lexicon.Suits(degree, scale, "")
		}
		return lexicon.Suits(degree, scale, string(polarity))
	}
	own := degrees(word, func(degree string) bool {
		return suits(degree) || lexicon.DegreeBound.Has(degree) && (polarity == spec.Negative || !lexicon.DegreeExcess.Has(degree)) &&
			!lexicon.Blunt.Has(word)
	})
	for _, p := range own {
		p.sightings *= ownDegreeWeight
	}
	a.degrees = newMenu(append(degrees(frame.Free, suits), own...))
	if scale == lexicon.Gradable {
		a.negated = newMenu(degrees(frame.Negated, lexicon.DegreeNegated.Has))
	}
	c.adjectives[key] = a
	return a
}

// sameStem catches "reasonably reasonable".
func sameStem(degree, adjective string) bool {
	return len(degree) > 5 && strings.HasPrefix(adjective, degree[:len(degree)-2])
}

// ownDegreeWeight is how much more a degree word counts when it was seen with this very adjective.
const ownDegreeWeight = 4

// scaleOf takes an adjective that the lexicon lacks for gradable if the corpus says "very" of it.
func (c *compiler) scaleOf(word string) lexicon.Scale {
	switch scale, _ := lexicon.Adjective(word); {
	case scale != lexicon.Unknown:
		return scale
	case !morph.IsGradable(word) || morph.Lemma(word, "JJR") != word || morph.Lemma(word, "JJS") != word:
		return lexicon.Ungraded
	case c.tables.Weight(frame.Degree, word, "very") > 0:
		return lexicon.Gradable
	}
	return lexicon.Unknown
}
