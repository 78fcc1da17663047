package realize_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/phraseloom/phraseloom/realize"
)

// This file interprets the notation of testdata/*.tsv, which testdata/README.md describes, as
// calls of the public API. It panics on what it does not understand.

// split cuts text at each separator that is outside brackets and quotes.
func split(text string, separator byte) []string {
	var pieces []string
	depth, quoted, start := 0, false, 0
	for i := range len(text) {
		switch c := text[i]; {
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '(' || c == '[' || c == '{':
			depth++
		case c == ')' || c == ']' || c == '}':
			depth--
		case c == separator && depth == 0:
			pieces, start = append(pieces, strings.TrimSpace(text[start:i])), i+1
		}
	}
	return slices.DeleteFunc(append(pieces, strings.TrimSpace(text[start:])), func(s string) bool { return s == "" })
}

// inside returns text without its first and last byte.
func inside(text string) string { return text[1 : len(text)-1] }

func unquoted(text string) string { return strings.Trim(text, `"`) }

type pair struct{ key, value string }

// pairs holds the keys of a clause or the features of a phrase. A key may come more than once.
type pairs []pair

func parsePairs(text string, separator byte) pairs {
	var ps pairs
	for _, piece := range split(text, separator) {
		key, value, _ := strings.Cut(piece, "=")
		ps = append(ps, pair{key, value})
	}
	return ps
}

func braced(text string) pairs { return parsePairs(inside(text), ';') }

func (ps pairs) has(key string) bool {
	return slices.ContainsFunc(ps, func(p pair) bool { return p.key == key })
}

func (ps pairs) get(key string) string {
	for _, p := range ps {
		if p.key == key {
			return p.value
		}
	}
	return ""
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// An interpreter gathers the style of a row, whose keys may stand in any of its clauses.
type interpreter struct{ style realize.Style }

// interpret builds the value that a row describes, and returns a function that realizes it.
func interpret(ps pairs) func() (string, error) {
	in := new(interpreter)
	in.readStyle(ps)
	format := map[string]realize.Format{"html": realize.HTML, "markdown": realize.Markdown}[ps.get("format")]
	var block realize.Block
	switch {
	case ps.has("paragraph"):
		block = realize.Paragraph(in.phrases(ps.get("paragraph"), noun)...)
	case ps.has("list") && ps.has("numbered"):
		block = realize.NumberedList(in.phrases(ps.get("list"), noun)...)
	case ps.has("list"):
		block = realize.List(in.phrases(ps.get("list"), noun)...)
	case ps.has("np"):
		p := in.sentence(ps)
		return func() (string, error) { return in.style.Fragment(p) }
	case ps.has("format"):
		block = realize.Paragraph(in.sentence(ps))
	default:
		p := in.sentence(ps)
		return func() (string, error) { return in.style.Sentence(p) }
	}
	return func() (string, error) { return in.style.Document(format, block) }
}

func (in *interpreter) readStyle(ps pairs) {
	in.style.Contract = in.style.Contract || ps.has("contract")
	in.style.NoSerialComma = in.style.NoSerialComma || ps.get("serialcomma") == "off"
}

// sentence builds a clause, several merged or joined, or a bare phrase.
func (in *interpreter) sentence(ps pairs) realize.Phrase {
	in.readStyle(ps)
	switch {
	case ps.has("np"):
		return in.phrase(ps.get("np"), noun)
	case ps.has("join"):
		return in.phrase(ps.get("join"), noun)
	case ps.has("aggregate"):
		var clauses []realize.Clause
		for _, item := range split(inside(ps.get("aggregate")), ',') {
			clauses = append(clauses, in.clause(braced(item)))
		}
		if ps.has("shareobj") {
			return realize.ShareObject(clauses...)
		}
		return realize.Aggregate(clauses...)
	}
	return in.clause(ps)
}

var clauseFlags = map[string]func(realize.Clause) realize.Clause{
	"tense=past": realize.Clause.Past, "tense=future": realize.Clause.Future,
	"perfect=": realize.Clause.Perfect, "progressive=": realize.Clause.Progressive,
	"passive=": realize.Clause.Passive, "promote=iobj": realize.Clause.IndirectPassive,
	"neg=": realize.Clause.Not, "exclaim=": realize.Clause.Exclaim, "nothat=": realize.Clause.OmitThat,
	"form=imperative": realize.Clause.Imperative, "form=infinitive": realize.Clause.Infinitive,
	"form=bare": realize.Clause.BareInfinitive, "form=gerund": realize.Clause.Gerund,
	"form=subjunctive": realize.Clause.Subjunctive, "form=counterfactual": realize.Clause.Counterfactual,
}

var questions = map[string]realize.Question{
	"yesno": realize.YesNo, "tag": realize.Tag, "when": realize.When, "where": realize.Where,
	"why": realize.Why, "how": realize.How,
}

var roles = map[string]func(realize.Clause, realize.Phrase) realize.Clause{
	"subj": realize.Clause.Subject, "obj": realize.Clause.Object,
	"iobj": realize.Clause.IndirectObject, "pred": realize.Clause.Predicate,
}

func (in *interpreter) clause(ps pairs) realize.Clause {
	in.readStyle(ps)
	var c realize.Clause
	switch v := in.phrase(ps.get("verb"), verb).(type) {
	case realize.Coordination:
		c = realize.Verbs(v)
	case realize.Clause:
		c = v
	}
	for _, p := range ps {
		if flag := clauseFlags[p.key+"="+p.value]; flag != nil {
			c = flag(c)
		} else {
			c = in.clausePart(c, p, ps)
		}
	}
	if ps.has("question") {
		c = in.question(c, ps)
	}
	if ps.has("gap") {
		c = in.gap(c, ps)
	}
	return c
}

func (in *interpreter) clausePart(c realize.Clause, p pair, ps pairs) realize.Clause {
	switch p.key {
	case "subj", "obj", "iobj":
		return roles[p.key](c, in.phrase(p.value, noun))
	case "pred":
		return c.Predicate(in.phrase(p.value, predicate))
	case "particle":
		return c.Particle(p.value)
	case "modal":
		return c.Modal(p.value)
	case "pp":
		if strings.HasPrefix(p.value, `"`) || isCoordination(p.value) {
			return c.Modifier(in.phrase(p.value, predicate))
		}
		return c.Prep(in.prepositional(p.value))
	case "adv":
		return c.Modifier(in.phrase(p.value, adverb))
	case "front":
		return c.Front(in.phrase(p.value, predicate))
	case "paren":
		return c.Parenthetical(in.phrase(p.value, predicate))
	case "comp":
		inner := braced(p.value)
		if ps.has("nothat") {
			inner = append(inner, pair{key: "nothat"})
		}
		return c.Complement(in.sentence(inner))
	case "sub", "presub":
		at := strings.IndexByte(p.value, '{')
		conjunction, inner := strings.TrimSpace(p.value[:at]), in.sentence(braced(p.value[at:]))
		if p.key == "sub" {
			return c.Subordinate(conjunction, inner)
		}
		return c.FrontSubordinate(conjunction, inner)
	case "verb", "question", "gap", "contract", "serialcomma", "repeat", "first", "format", "tense":
		return c
	}
	panic(fmt.Sprintf("unknown clause key %v", p))
}

func (in *interpreter) question(c realize.Clause, ps pairs) realize.Clause {
	word, role, aboutPhrase := strings.Cut(ps.get("question"), "-")
	switch {
	case !aboutPhrase || word == "how" && !ps.has(role):
		return c.Ask(questions[word])
	case word == "how":
		return roles[role](c, in.phrase(ps.get(role), adjective).(realize.Modifier).Adverb("how"))
	case word == "who":
		return roles[role](c, realize.Who())
	case !ps.has(role):
		return roles[role](c, map[string]realize.NounPhrase{
			"what": realize.What(), "whose": realize.Who().Possessive(), "which": realize.Noun("one").Determiner("which"),
		}[word])
	}
	asked := in.phrase(ps.get(role), noun).(realize.NounPhrase)
	return roles[role](c, asked.Determiner(strings.Replace(word, "howmany", "how many", 1)))
}

func (in *interpreter) gap(c realize.Clause, ps pairs) realize.Clause {
	gap := ps.get("gap")
	if preposition, ok := strings.CutPrefix(gap, "pp:"); ok {
		return c.Prep(preposition, realize.Gap())
	}
	if gap == "possessor" {
		// What is owned is the first role that has no determiner of its own, or else the subject.
		role := "subj"
		if first, _, _ := strings.Cut(ps.get(role), "["); ps.has("obj") && (strings.Contains(first, " ") || isPronoun(first) || isName(first) || first == "") {
			role = "obj"
		}
		return roles[role](c, in.phrase(ps.get(role), noun).(realize.NounPhrase).Owner(realize.Gap()))
	}
	if gap == "subj" && ps.has("passive") && !ps.has("obj") {
		gap = "obj" // the subject on the surface
	}
	return roles[gap](c, realize.Gap())
}

var (
	longPrepositions = strings.Split("in front of,on top of,in spite of,because of,out of,next to,instead of,according to,ahead of,due to,close to,away from,along with,apart from", ",")
	prepositions     = strings.Fields("in on at under over behind near with without for from of to by after before during despite beside between inside outside above below like")
	determiners      = strings.Split("a few,a little,the,a,an,this,that,these,those,my,your,his,her,its,our,their,some,any,no,every,each,either,neither,both,all,many,much,several,few,fewer,less,more,most,another,enough,which,whose", ",")
)

func (in *interpreter) prepositional(text string) (string, realize.Phrase) {
	preposition, _, _ := strings.Cut(text, " ")
	for _, long := range longPrepositions {
		if strings.HasPrefix(text, long+" ") {
			preposition = long
		}
	}
	return preposition, in.phrase(strings.TrimSpace(text[len(preposition):]), noun)
}

// A wordKind says what a bare word is in its place.
type wordKind int

const (
	noun wordKind = iota
	adjective
	adverb
	verb
	predicate // a noun if it looks like one, and otherwise an adjective
)

func (in *interpreter) phrases(list string, kind wordKind) []realize.Phrase {
	var items []realize.Phrase
	for _, item := range split(inside(list), ',') {
		items = append(items, in.phrase(item, kind))
	}
	return items
}

// cutFeatures parts a phrase from the features in brackets at its end.
func cutFeatures(text string) (string, pairs) {
	depth := 0
	for i := len(text) - 1; strings.HasSuffix(text, "]"); i-- {
		depth += strings.Count(text[i:i+1], "]") - strings.Count(text[i:i+1], "[")
		if depth == 0 {
			rest, earlier := cutFeatures(text[:i])
			return rest, append(earlier, parsePairs(inside(text[i:]), ',')...)
		}
	}
	return text, nil
}

func isCoordination(text string) bool {
	name, _, found := strings.Cut(text, "(")
	return found && strings.HasSuffix(text, ")") && !strings.ContainsAny(name, ` "[{`) && name != "date"
}

func isPronoun(word string) bool {
	return slices.Contains(strings.Fields("I me you he him she her it we us they them"), word)
}

func isName(word string) bool { return strings.ContainsFunc(word, unicode.IsUpper) }

func (in *interpreter) coordination(text string, kind wordKind) realize.Coordination {
	at := strings.IndexByte(text, '(')
	items := in.phrases(text[at:], kind)
	switch text[:at] {
	case "both-and":
		return realize.BothAnd(items[0], items[1])
	case "either-or":
		return realize.EitherOr(items...)
	case "neither-nor":
		return realize.NeitherNor(items...)
	}
	return realize.Join(text[:at], items...)
}

func (in *interpreter) phrase(text string, kind wordKind) realize.Phrase {
	head, features := cutFeatures(text)
	first, rest, _ := strings.Cut(head, " ")
	nounLike := slices.ContainsFunc(features, func(f pair) bool {
		return !slices.Contains(strings.Fields("adv comparative superlative than quoted pp"), f.key)
	})
	switch {
	case strings.HasPrefix(text, "{"):
		return in.sentence(braced(text))
	case strings.HasPrefix(text, "date("):
		return realize.Date(must(time.Parse(time.DateOnly, inside(text[len("date"):]))))
	case strings.HasPrefix(head, `"`) && features == nil:
		return realize.Text(inside(head))
	case isCoordination(head) && features == nil:
		return in.coordination(head, kind)
	case kind == verb:
		return realize.Verb(head)
	case kind == adverb:
		return in.modifier(realize.Adverb(head), features)
	case kind == predicate && rest != "" && slices.Contains(prepositions, first):
		return realize.Prep(in.prepositional(text))
	case kind == adjective, kind == predicate && !nounLike && !isPronoun(head) && head != "self" && (rest == "" || !slices.Contains(determiners, first)):
		return in.modifier(realize.Adjective(unquoted(head)), features)
	case features.has("adv") || features.has("than") || features.has("comparative") || features.has("superlative"):
		return in.modifier(realize.Adjective(head), features)
	}
	return in.nounFeatures(in.noun(head), features)
}

func (in *interpreter) noun(head string) realize.NounPhrase {
	for _, determiner := range determiners {
		if rest, ok := strings.CutPrefix(head, determiner+" "); ok && head != "no one" {
			if isCoordination(rest) {
				return realize.Nouns(in.coordination(rest, noun)).Determiner(determiner)
			}
			return realize.Noun(unquoted(rest)).Determiner(determiner)
		}
	}
	switch {
	case isCoordination(head):
		return realize.Nouns(in.coordination(head, noun))
	case head == "self":
		return realize.Self()
	case head == "who":
		return realize.Who()
	case head == "there":
		return realize.There()
	case isPronoun(head):
		return realize.Pronoun(head)
	case isName(head):
		return realize.Name(unquoted(head))
	}
	return realize.Noun(unquoted(head))
}

var nounFlags = map[string]func(realize.NounPhrase) realize.NounPhrase{
	"pl": realize.NounPhrase.Plural, "words": realize.NounPhrase.InWords, "pro": realize.NounPhrase.AsPronoun,
	"possessive": realize.NounPhrase.Possessive, "quoted": realize.NounPhrase.Quoted,
}

func (in *interpreter) nounFeatures(n realize.NounPhrase, features pairs) realize.NounPhrase {
	for _, f := range features {
		switch f.key {
		case "noun":
		case "num":
			n = n.Count(must(strconv.ParseFloat(f.value, 64)))
		case "ordinal":
			n = n.Ordinal(must(strconv.Atoi(f.value)))
		case "adj":
			n = n.Modifier(in.phrase(f.value, adjective))
		case "mod":
			n = n.Compound(must(realize.Fragment(in.phrase(f.value, noun))))
		case "pp":
			n = n.Prep(in.prepositional(f.value))
		case "appos":
			n = n.Appositive(in.phrase(f.value, noun))
		case "owner":
			n = n.Owner(in.phrase(f.value, noun))
		case "rel":
			n = n.Relative(in.clause(braced(f.value)))
		case "nonrestrictive":
			n = n.Nonrestrictive(in.clause(braced(f.value)))
		case "masc", "fem", "singular-they":
			n = n.Gender(map[string]realize.Gender{"masc": realize.Masculine, "fem": realize.Feminine, "singular-they": realize.Epicene}[f.key])
		case "self":
			n = realize.Self()
		default:
			if nounFlags[f.key] == nil {
				panic(fmt.Sprintf("unknown feature of a noun %v", f))
			}
			n = nounFlags[f.key](n)
		}
	}
	return n
}

func (in *interpreter) modifier(m realize.Modifier, features pairs) realize.Modifier {
	for _, f := range features {
		switch f.key {
		case "comparative":
			m = m.Comparative()
		case "superlative":
			m = m.Superlative()
		case "than":
			m = m.Than(in.phrase(f.value, noun))
		case "adv":
			m = m.Adverb(must(realize.Fragment(in.phrase(f.value, adverb))))
		case "pp":
			m = m.Prep(in.prepositional(f.value))
		case "quoted":
			m = m.Quoted()
		default:
			panic(fmt.Sprintf("unknown feature of a modifier %v", f))
		}
	}
	return m
}
