package main

import (
	"log"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/internal/wordnet"
)

var plainWord = regexp.MustCompile(`^[a-z]{2,}$`)

// commonWords returns the forms of WordNet's lower-case lemmas that the corpora use often enough.
func (b builder) commonWords() set {
	const (
		minCount    = 9  // leaves some 24,000 lemmas
		sureCount   = 40 // a word so often in lower case is no mere name
		maxCapitals = 10 // uses with a capital, for each in lower case
		maxPerLemma = 5  // uses of a form that count, for each of its lemma: "does" says little of "doe"
	)
	isName := func(word string) bool {
		return b.weighted[word] < sureCount && b.weighted[english.Capitalize(word)] > maxCapitals*(b.weighted[word]+1)
	}
	common, lemmas, leftOut := set{}, set{}, setOf(written("ordinary", "left-out")...)
	for e := range b.Senses {
		if !plainWord.MatchString(e.Text) || b.commonSense(e) == nil || leftOut[e.Text] || isName(e.Text) {
			continue
		}
		forms, count := setOf(b.forms(e.POS, e.Text)...), 0
		for form := range forms {
			count += min(b.weighted[form], maxPerLemma*b.weighted[e.Text])
		}
		for form := range forms {
			if count >= minCount && plainWord.MatchString(form) && !leftOut[form] && !isName(form) {
				common.add(form)
				lemmas.add(e.Text)
			}
		}
	}
	log.Printf("common lemmas: %d", len(lemmas))
	common.add(written("ordinary", "word")...)
	common.add(b.forms(noun, written("ordinary", "noun")...)...)
	common.add(b.forms(verb, written("ordinary", "verb")...)...)
	for _, sign := range signs {
		common.add(b.writtenOpinions(sign)...)
	}
	for _, kind := range kindNames {
		isPhrase := func(noun string) bool { return strings.Contains(noun, " ") }
		common.add(slices.DeleteFunc(b.writtenKind(kind), isPhrase)...)
	}
	return common
}

// names returns the written names, those of WordNet's people, and the words that Wikipedia pairs
// with several of these.
func (b builder) names(common set) set {
	names, person := setOf(slices.Concat(written("names", "also-ordinary"), written("names", "other"))...), b.named("person")
	names.add(english.NewList("people/masculine-name").All()...)
	names.add(english.NewList("people/feminine-name").All()...)
	for e, senses := range b.Senses {
		first, last, _ := strings.Cut(e.Text, "_")
		if b.pairs[[2]string{first, last}] && senses[0].LeadsTo(wordnet.InstanceOf, person) && !common[first] && !common[last] {
			names.add(first, last)
		}
	}
	const minPartners, minShare = 2, 0.25 // that are names, of a word's partners
	for range 2 {                         // given names show surnames, which show more given names
		all, named := map[string]float64{}, map[string]float64{}
		for pair := range b.pairs {
			for i, word := range pair {
				if all[word]++; names[pair[1-i]] && !common[pair[1-i]] {
					named[word]++
				}
			}
		}
		for word, partners := range named {
			if partners >= minPartners && partners >= minShare*all[word] && !common[word] {
				names.add(word)
			}
		}
	}
	return names
}

// ownForms returns the forms of an entry, less those that are more likely another word:
// "physics" is no plural of "physic".
func (b builder) ownForms(e entry, common set) []string {
	return slices.DeleteFunc(b.forms(e.POS, e.Text), func(form string) bool {
		return form != e.Text && (b.weighted[form] > 10*b.weighted[e.Text]+10 || common[form] && !common[e.Text])
	})
}

// health returns the nouns whose first sense is medical, and the rare words that derive from them.
func (b builder) health(common, names set) set {
	medical := b.named(`pathological_state disorder symptom disability mental_illness pregnancy addiction defect
		medicine medicine.2 drug treatment medical_procedure medical_instrument corrective sick_person
		infectious_agent hormone medical_specialist`)
	other := b.named("alcohol plant_disease tobacco")
	health := set{}
	for e, senses := range b.Senses {
		s := senses[0]
		isInitialism := len(e.Text) <= 3 && b.commonSense(e) != s
		if !plainWord.MatchString(e.Text) || isInitialism || s.IsA(other) {
			continue
		}
		derived := e.POS != noun && !common[e.Text] && (s.LeadsTo(wordnet.Pertainym, medical) || s.LeadsTo(wordnet.Derivation, medical))
		if derived || s.IsA(medical) {
			health.add(b.ownForms(e, common)...)
		}
	}
	health = health.without(names).without(setOf(b.forms(noun, written("health", "left-out")...)...))
	health.add(b.forms(noun, written("health", "noun")...)...)
	health.add(b.forms(verb, written("health", "verb")...)...)
	health.add(written("health", "word")...)
	return health
}

// bodyParts returns the written ones, and the rare nouns whose first sense is one. In a common noun
// that sense is seldom the usual one.
func (b builder) bodyParts(common set) set {
	parts, class := setOf(b.forms(noun, written("health", "body")...)...), b.named("body_part")
	for e, senses := range b.Senses {
		onlySense := len(senses) == 1 && b.Senses[entry{Text: e.Text, POS: verb}] == nil && b.Senses[entry{Text: e.Text, POS: adjective}] == nil
		if plainWord.MatchString(e.Text) && len(e.Text) > 3 && senses[0].IsA(class) && (onlySense || !common[e.Text]) {
			parts.add(b.ownForms(e, common)...)
		}
	}
	return parts
}

var kindNames = []string{"person", "place", "event", "service", "thing"}

// writtenKind returns the forms of the written nouns of a kind. What reviews take for a thing, such
// as a "speaker", is no person.
func (b builder) writtenKind(kind string) []string {
	nouns := written("kinds", kind)
	if kind == "person" {
		nouns = slices.Concat(nouns, english.NewList("people/person").All(),
			english.NewList("people/masculine").All(), english.NewList("people/feminine").All())
		things := setOf(written("kinds", "thing")...)
		nouns = slices.DeleteFunc(nouns, func(noun string) bool { return things[noun] || strings.HasSuffix(noun, ".") })
	}
	return b.forms(noun, nouns...)
}

// kinds sorts the common nouns by their senses. Only written things are listed, since a noun
// that no list has is a thing.
func (b builder) kinds(common set) (lists []string) {
	classes := map[string][]*synset{
		"person": b.named("person"),
		"place":  b.named("building housing room area.5 establishment.4 workplace geographical_area district"),
		"event":  b.named("social_event journey social_gathering"),
	}
	taken := set{}
	for _, kind := range kindNames {
		taken.add(b.writtenKind(kind)...)
	}
	for _, kind := range kindNames {
		nouns := set{}
		for e := range b.Senses {
			if common[e.Text] && !taken[e.Text] && b.isMostly(e, classes[kind]) {
				nouns.add(b.ownForms(e, common)...)
			}
		}
		nouns = nouns.without(taken)
		nouns.add(b.writtenKind(kind)...)
		lists = append(lists, list(kind, "Nouns of this kind, with their plurals.", nouns))
	}
	return lists
}

// isMostly reports whether an entry's first sense is in one of the classes, and a third of all the
// word's senses too. WordNet knows a "have", an "ordinary" and a "drawer" as people.
func (b builder) isMostly(e entry, classes []*synset) bool {
	if first := b.commonSense(e); first == nil || !first.IsA(classes) {
		return false
	}
	all := slices.Concat(b.Senses[e], b.Senses[entry{Text: e.Text, POS: verb}], b.Senses[entry{Text: e.Text, POS: adjective}])
	senses := len(all)
	return 3*len(slices.DeleteFunc(all, func(s *synset) bool { return !s.IsA(classes) })) >= senses
}

var signs = []string{"positive", "negative", "varying"}

// writtenOpinions returns the forms of the written opinion words of one sign.
func (b builder) writtenOpinions(sign string) []string {
	adjectives := written("opinions", sign+"-adjective")
	words := slices.Concat(b.forms(adjective, adjectives...), b.forms(verb, written("opinions", sign+"-verb")...))
	for _, word := range adjectives {
		stem := word
		if rest, ok := strings.CutSuffix(word, "y"); ok {
			stem = rest + "i"
		}
		for _, derived := range []string{stem + "ly", stem + "ness", strings.TrimSuffix(word, "le") + "ly", word + "ally"} {
			if b.weighted[derived] > 0 && b.Senses[entry{Text: derived, POS: verb}] == nil {
				words = append(words, derived)
			}
		}
	}
	if sign != "varying" {
		words = slices.Concat(words, written("opinions", sign), b.forms(noun, written("opinions", sign+"-noun")...))
	}
	return words
}

// opinions signs each word as the written lists do, or else as VADER does.
func (b builder) opinions() (lists []string) {
	// minRating is VADER's mean rating, out of 4, from which a word is taken to judge. Weaker words
	// are mostly plain ones such as "want".
	const minRating = 1.2
	signOf := map[string]string{}
	for line := range strings.Lines(read(*dataDir, "lexicon/vader-lexicon.tsv.gz")) {
		f := strings.Split(line, "\t")
		rating, err := strconv.ParseFloat(f[1], 64)
		if err != nil {
			log.Fatal(err)
		}
		if math.Abs(rating) < minRating || !plainWord.MatchString(f[0]) || b.weighted[f[0]] == 0 {
			continue
		}
		if signOf[f[0]] = "positive"; rating < 0 {
			signOf[f[0]] = "negative"
		}
	}
	for _, sign := range slices.Backward(signs) {
		for _, word := range b.writtenOpinions(sign) {
			signOf[word] = sign
		}
	}
	neutral := setOf(written("opinions", "neutral")...)
	for _, sign := range signs {
		words := set{}
		for word := range signOf {
			if signOf[word] == sign && !neutral[word] {
				words.add(word)
			}
		}
		lists = append(lists, list(sign, "Opinion words of this sign, in all their forms.", words))
	}
	return lists
}
