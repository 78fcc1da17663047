package realize_test

import (
	"html"
	"math"
	"strings"
	"sync"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"github.com/phraseloom/phraseloom/grammar/tree"
	r "github.com/phraseloom/phraseloom/realize"
)

var (
	he    = r.Pronoun("he")
	sings = r.Verb("sing").Subject(he)
)

func TestContradictions(t *testing.T) {
	for want, p := range map[string]r.Phrase{
		"is nil":                    r.The("cat").Prep("of", nil),
		"nil, or a pointer":         &sings,
		"a word is missing":         r.Verb(" ").Subject(he),
		"has no subject":            r.Verb("sing"),
		"no object to make":         sings.Passive(),
		`"be" has no passive`:       r.Verb("be").Object(he).Passive(),
		"both past and future":      sings.Past().Future(),
		"more than one mood":        sings.Gerund().Infinitive(),
		"cannot carry":              sings.Imperative().Past(),
		"cannot have a modal":       sings.Imperative().Modal("can"),
		"cannot be a question in":   sings.Gerund().Ask(r.YesNo),
		"unknown kind of question":  sings.Ask(99),
		"has a question word":       sings.Object(r.What()).Ask(r.YesNo),
		"is not a modal":            sings.Modal("maybe"),
		"no form without a tense":   sings.Modal("should").Infinitive(),
		"negated twice":             sings.Not().Adverb("never"),
		"not a personal pronoun":    r.Pronoun("cat"),
		"cannot take a determiner":  he.Determiner("the"),
		"Self cannot be a subject":  sings.Subject(r.Self()),
		"cannot be counted":         r.Noun("luggage").Count(3),
		"count is singular":         r.Noun("cat").Plural().Determiner("each"),
		"out of range":              r.Noun("cat").Count(math.NaN()),
		"comparative and superl":    r.Adjective("big").Comparative().Superlative(),
		"too few items":             r.And(),
		"take no determiner":        r.There().Plural(),
		"cannot share a negation":   r.Verbs(r.And(r.Verb("be"), r.Verb("go"))).Subject(he).Not(),
		"has no Gap":                r.The("song").Relative(sings),
		"outside a relative clause": sings.Object(r.Gap()),
		"inside another clause":     sings.Complement(sings.Imperative()),
		"cannot join whole clauses": r.NeitherNor(sings, sings),
		"no object in common":       r.ShareObject(sings.Object(r.A("hymn")), sings.Object(r.A("song"))),
		"an item of Verbs":          r.Verbs(r.And(sings, sings)).Subject(he),
		"the subordinate clause":    sings.Subordinate("if", sings.Ask(r.Why)),
		"has a nil phrase":          sings.Predicate(nil),
	} {
		if text, err := r.Sentence(p); text != "" || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %q, %v; want an error with %q", text, err, want)
		}
	}
}

// TestPhrases covers what the notation of TestCases cannot say.
func TestPhrases(t *testing.T) {
	says := r.Verb("say").Subject(r.Name("Ann")).Past()
	for want, p := range map[string]r.Phrase{
		`Ann said, "He sings."`:                   says.Complement(sings.Quoted()),
		`Ann said, "Does he sing 'Help'?"`:        says.Complement(sings.Object(r.Name("Help").Quoted()).Ask(r.YesNo).Quoted()),
		"The song that Ann said that he sings.":   r.The("song").Relative(says.Complement(sings.Object(r.Gap()))),
		"The man that Ann said sings.":            r.The("man").Relative(says.Complement(sings.Subject(r.Gap()))),
		"A song to sing.":                         r.A("song").Relative(r.Verb("sing").Object(r.Gap()).Infinitive()),
		"The room he sings in.":                   r.The("room").Relative(sings.Prep("in", r.Gap()).OmitThat()),
		"The captain, who sings.":                 r.The("captain").Nonrestrictive(sings.Subject(r.Gap())),
		"The sommelier, who sings.":               r.The("sommelier").Nonrestrictive(sings.Subject(r.Gap())),
		"The boys, some of whom sing.":            r.The("boy").Plural().Nonrestrictive(sings.Subject(r.Noun("some").Prep("of", r.Gap()))),
		"The fact that he sings.":                 r.The("fact").Complement(sings),
		"A man proud of his song.":                r.A("man").Modifier(r.Adjective("proud").Prep("of", r.Noun("song").Owner(he))),
		"He sings his song.":                      sings.Object(r.Noun("song").Owner(r.Self())),
		"He is eager to sing.":                    r.Verb("be").Subject(he).Predicate(r.Adjective("eager").Complement(r.Verb("sing").Infinitive())),
		"He sings loudly enough.":                 sings.Modifier(r.Adverb("loudly").Adverb("enough")),
		"How often does he sing?":                 sings.Modifier(r.Adverb("often").Adverb("how")),
		"Who does he sing with?":                  sings.Prep("with", r.Who()),
		"Who sings what?":                         sings.Subject(r.Who()).Object(r.What()),
		"It was said that he sings.":              r.Verb("say").Past().Passive().Complement(sings),
		"Minus two point five.":                   r.Number(-2.5).InWords(),
		"Having sung, he sings.":                  sings.Front(r.Verb("sing").Perfect().Gerund()),
		"He was not allowed to sing.":             sings.Modal("must").Past().Not(),
		"Did he use to sing?":                     sings.Modal("used to").Ask(r.YesNo),
		"He washes the cup and dries it.":         r.Verbs(r.And(r.Verb("wash").Object(r.The("cup")), r.Verb("dry").Object(r.Pronoun("it")))).Subject(he),
		"He either sings in Rome or never sings.": r.Verbs(r.EitherOr(r.Verb("sing").Prep("in", r.Name("Rome")), r.Verb("sing").Adverb("never"))).Subject(he),
	} {
		if got, err := r.Sentence(p); got != want {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
}

func TestLexiconErrors(t *testing.T) {
	for want, words := range map[string][]r.Word{
		"no lemma":      {{}},
		"given twice":   {{Lemma: "a"}, {Lemma: "a"}},
		"an article":    {{Lemma: "a", Article: "the"}},
		"with a plural": {{Lemma: "a", Mass: true, Plural: "as"}},
	} {
		if _, err := r.NewLexicon(words...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestMarkdownStaysText(t *testing.T) {
	for text, want := range map[string]string{
		"1. one": `- 1\. one`, "# a #": `- \# a \#`, "[a](b) <i> `c`": "- \\[a\\](b) \\<i\\> \\`c\\`",
		"a\n\n- b": "- a - b", "AT&T &lt;": `- AT&T \&lt;`, "1.5 - 2": "- 1.5 - 2",
	} {
		if got := must(r.Document(r.Markdown, r.List(r.Text(text)))); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestHTMLStaysText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`[<>&a-z;#/]+`).Draw(t, "text")
		inner := strings.TrimSuffix(strings.TrimPrefix(must(r.Document(r.HTML, r.List(r.Text(text)))), "<ul><li>"), "</li></ul>")
		if strings.ContainsAny(inner, "<>") || html.UnescapeString(inner) != text {
			t.Fatalf("%q became %q", text, inner)
		}
	})
}

// changed applies a few randomly chosen changes to a value.
func changed[T any](t *rapid.T, value T, changes ...func(T) T) T {
	for _, i := range rapid.SliceOfN(rapid.IntRange(0, len(changes)-1), 0, 4).Draw(t, "changes") {
		value = changes[i](value)
	}
	return value
}

func oneOf[T any](t *rapid.T, values ...T) T { return rapid.SampledFrom(values).Draw(t, "one") }

func anyPhrase(t *rapid.T, depth int) r.Phrase {
	n := oneOf(t, r.The("cat"), r.A("egg"), r.Noun("rice"), r.Name("Ann"), he, r.Pronoun("we"), r.Who(), r.Gap(), r.Self(), r.There())
	if depth == 0 {
		return n
	}
	type N = r.NounPhrase
	switch rapid.IntRange(0, 7).Draw(t, "kind") {
	case 5:
		return r.Or(anyPhrase(t, depth-1), anyPhrase(t, depth-1))
	case 6:
		return anyClause(t, depth-1)
	case 7:
		n = r.Nouns(r.And(anyPhrase(t, depth-1), anyPhrase(t, depth-1)))
	}
	return changed(t, n, N.Plural, N.AsPronoun, N.Possessive, N.Quoted,
		func(n N) N { return n.Adjective("old").Count(2) },
		func(n N) N { return n.Owner(anyPhrase(t, depth-1)) },
		func(n N) N { return n.Prep("of", anyPhrase(t, depth-1)) },
		func(n N) N { return n.Appositive(anyPhrase(t, depth-1)) },
		func(n N) N { return n.Nonrestrictive(anyClause(t, depth-1)) })
}

func anyClause(t *rapid.T, depth int) r.Clause {
	type C = r.Clause
	c := oneOf(t, r.Verb("take"), r.Verb("be"), r.Verb("have"), r.Verbs(r.And(r.Verb("be"), r.Verb("go")))).Subject(anyPhrase(t, depth))
	c = changed(t, c, C.Past, C.Future, C.Perfect, C.Progressive, C.Passive, C.IndirectPassive, C.Not, C.Imperative, C.Infinitive,
		C.Gerund, C.Subjunctive, C.Counterfactual, C.OmitThat, C.Quoted,
		func(c C) C { return c.Modal(oneOf(t, "can", "must", "ought to", "used to", "had better", "need")) },
		func(c C) C { return c.Ask(oneOf(t, r.YesNo, r.Tag, r.Why)) })
	return changed(t, c,
		func(c C) C { return c.Adverb(oneOf(t, "never", "probably", "slowly")) },
		func(c C) C { return c.Object(anyPhrase(t, depth)) },
		func(c C) C { return c.IndirectObject(anyPhrase(t, depth)) },
		func(c C) C { return c.Predicate(anyPhrase(t, depth)) },
		func(c C) C { return c.Parenthetical(r.Text("alas")) },
		func(c C) C { return c.Complement(anyPhrase(t, depth)) })
}

// Whatever is asked for, the result is an error or a well-punctuated sentence, and the same twice.
func TestAnyRequest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		style := r.Style{Contract: rapid.Bool().Draw(t, "contract")}
		p := r.Aggregate(rapid.SliceOfN(rapid.Custom(func(t *rapid.T) r.Clause { return anyClause(t, oneOf(t, 0, 1, 2)) }), 1, 2).Draw(t, "clauses")...)
		text, err := style.Sentence(p)
		if again, _ := style.Sentence(p); again != text {
			t.Fatalf("%q, then %q", text, again)
		}
		if err != nil {
			return
		}
		for _, fault := range []string{"  ", " ,", ",,", ",.", " .", `""`, " 's"} {
			if strings.Contains(text, fault) {
				t.Fatalf("%q holds %q", text, fault)
			}
		}
		if bare := strings.Trim(text, `"'`); unicode.IsLower(rune(bare[0])) || !strings.ContainsAny(bare[len(bare)-1:], ".?!") {
			t.Fatalf("%q is not a sentence", text)
		}
	})
}

func anyTree(t *rapid.T, depth int) *tree.Tree {
	if depth == 0 || rapid.IntRange(0, 2).Draw(t, "leaf") == 0 {
		tags := strings.Fields("NN NNS NNP PRP PRP$ EX DT CD JJ JJR RB VB VBP VBZ VBD VBN VBG MD TO IN CC POS , HYPH -NONE-")
		words := strings.Fields(`a An this he I be have do 's ’ve n't will wo cat mice two and of if that - " . É`)
		return tree.Leaf(oneOf(t, tags...), oneOf(t, words...))
	}
	phrase := tree.Phrase(oneOf(t, "S", "SQ", "SBAR", "NP", "NP", "NP-SBJ", "WHNP", "VP", "VP", "PP"))
	for range rapid.IntRange(1, 4).Draw(t, "children") {
		phrase.Children = append(phrase.Children, anyTree(t, depth-1))
	}
	return phrase
}

func TestAnyTreeHasTrueSpans(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { checkSpans(t, anyTree(t, 4), rapid.Bool().Draw(t, "inflected")) })
}

func TestSharedAmongGoroutines(t *testing.T) {
	style := r.Style{Lexicon: must(r.NewLexicon(r.Word{Lemma: "sing", Past: "sung"}))}
	base, root := sings.Past().Prep("in", r.Name("Rome")), must(tree.Parse("(S (NP (PRP he)) (VP (VBD sing)))"))
	var group sync.WaitGroup
	for _, day := range strings.Fields("Monday Tuesday Friday Sunday") {
		group.Go(func() {
			for range 100 {
				if got := must(style.Sentence(base.Prep("on", r.Name(day)))); got != "He sung in Rome on "+day+"." {
					t.Errorf("got %q", got)
				}
				if got := must(r.Tree(root, r.TreeOptions{})).Text; got != "He sang" {
					t.Errorf("got %q", got)
				}
			}
		})
	}
	group.Wait()
}

func TestANilElementIsAnError(t *testing.T) {
	sings, ann := r.Verb("sing"), r.Name("Ann")
	for i, p := range []r.Phrase{
		nil, r.And(nil, ann), r.Or(ann, nil), r.Prep("in", nil), r.Nouns(r.And(nil)).Determiner("a"),
		sings.Subject(r.And(nil, nil)), r.Verbs(r.And(sings, nil)).Subject(ann), sings.Subject(ann).Prep("in", nil),
		sings.Subject(ann).Front(nil), sings.Subject(ann).Subordinate("if", nil), sings.Subject(ann).Complement(nil),
		sings.Subject(ann).Parenthetical(nil), sings.Subject(ann).Modifier(nil), ann.Owner(nil), ann.Appositive(nil),
		ann.Modifier(nil), ann.Modifier(r.And(nil)), r.Adjective("wide").Than(nil),
	} {
		if text, err := r.Sentence(p); err == nil {
			t.Errorf("phrase %d gives %q", i, text)
		}
		if text, err := r.Document(r.HTML, r.List(p)); err == nil {
			t.Errorf("phrase %d gives %q in a list", i, text)
		}
	}
}
