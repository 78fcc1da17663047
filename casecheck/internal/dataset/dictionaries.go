package dataset

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/phraseloom/phraseloom/casecheck"
	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/internal/wordnet"
)

// Dictionary returns the case-frame dictionary of a language. Only English reads wordNet.
func (d Dir) Dictionary(language string, wordNet string) (*casecheck.Dictionary, error) {
	switch language {
	case "en":
		return d.englishDictionary(wordNet)
	case "ja":
		return d.japaneseDictionary()
	}
	return nil, fmt.Errorf("unknown language %q: want en or ja", language)
}

func newDictionary() *casecheck.Dictionary {
	return &casecheck.Dictionary{
		Frames: map[string]map[string][]string{}, Classes: map[string][]string{},
		VerbSpellings: map[string][]string{}, NounSpellings: map[string][]string{},
	}
}

// allow lets a verb take a case with nouns of the given classes, or with any if there are none.
func allow(d *casecheck.Dictionary, verb, name string, classes ...string) {
	if d.Frames[verb] == nil {
		d.Frames[verb] = map[string][]string{}
	}
	if old, ok := d.Frames[verb][name]; len(classes) == 0 || ok && len(old) == 0 {
		d.Frames[verb][name] = nil
	} else {
		d.Frames[verb][name] = union(old, classes)
	}
}

func union(a, b []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}

// japaneseCases gives the JUMAN categories, by prefix, that any verb may take in a case. No free
// dictionary has frames for each verb, so only を depends on the verb.
var japaneseCases = map[string][]string{
	"が": nil, "に": nil, "で": nil, "と": nil, "から": nil, "より": nil, "まで": nil,
	"へ": {"場所", "組織・団体", "人"},
}

var hiragana = regexp.MustCompile(`\p{Hiragana}`)

// japaneseDictionary joins JUMAN's noun categories with the transitivity in EDICT and JUMAN.
func (d Dir) japaneseDictionary() (*casecheck.Dictionary, error) {
	var tables [3][]Row
	for i, name := range []string{"juman-nouns.tsv.gz", "edict-transitivity.tsv.gz", "juman-verb-pairs.tsv"} {
		var err error
		if tables[i], err = d.Table("data/japanese/" + name); err != nil {
			return nil, err
		}
	}
	dict := newDictionary()
	for _, r := range tables[0] {
		var classes []string
		for class := range strings.SplitSeq(r["categories"]+";"+r["domains"], ";") {
			if general, _, _ := strings.Cut(class, "-"); general != "" {
				classes = append(classes, general, class)
			}
		}
		canonical, _, _ := strings.Cut(r["canonical"], "/")
		if last, _ := utf8.DecodeLastRuneInString(canonical); unicode.Is(unicode.Han, last) {
			classes = append(classes, "〜"+string(last)) // a compound is a kind of its last character
		}
		dict.Classes[r["noun"]] = union(dict.Classes[r["noun"]], classes)
		dict.NounSpellings[r["noun"]] = union(dict.NounSpellings[r["noun"]], []string{canonical})
	}
	addVerb := func(verb string, transitive bool) {
		for name, classes := range japaneseCases {
			allow(dict, verb, name, classes...)
		}
		if transitive {
			allow(dict, verb, "を")
		} else {
			allow(dict, verb, "を", "場所", "時間") // a path: 道を歩く
		}
	}
	standard := map[[2]string]string{} // by kanji and reading: 行う and 行なう are one word
	for _, r := range tables[1] {
		ending := ""
		if r["takes_suru"] == "1" {
			ending = "する"
		}
		addVerb(r["word"]+ending, r["transitive"] == "1")
		addVerb(r["reading"]+ending, r["transitive"] == "1")
		key := [2]string{hiragana.ReplaceAllString(r["word"], ""), r["reading"]}
		if key[0] == "" {
			continue
		}
		standard[key] = cmp.Or(standard[key], r["word"]+ending)
		for _, spelling := range []string{r["word"] + ending, r["reading"] + ending} {
			dict.VerbSpellings[spelling] = union(dict.VerbSpellings[spelling], []string{standard[key]})
		}
	}
	for _, r := range tables[2] {
		addVerb(r["verb"], strings.Contains(r["counterpart"], "自:"))
	}
	return dict, nil
}

// restrictions maps VerbNet's selectional restrictions to WordNet's classes.
var restrictions = map[string][]string{
	"animate": {"person", "animal", "people"}, "human": {"person", "people"}, "animal": {"animal"},
	"organization": {"social_group"}, "concrete": {"physical_entity"}, "solid": {"physical_entity"},
	"location": {"location", "structure", "geological_formation"}, "comestible": {"food"}, "body_part": {"body_part"},
	"vehicle": {"conveyance"}, "machine": {"device"}, "garment": {"clothing"}, "substance": {"matter"},
	"communication": {"communication"}, "currency": {"possession"}, "abstract": {"abstraction"},
}

var (
	restriction = regexp.MustCompile(`\+(\w+)`)
	spatial     = english.NewList("cases/spatial").All()
)

// englishDictionary joins VerbNet's frames with the noun classes of the WordNet in the given folder.
func (d Dir) englishDictionary(wordNet string) (*casecheck.Dictionary, error) {
	members, err := d.Table("data/casecheck/verbnet-members.tsv")
	if err != nil {
		return nil, err
	}
	frames, err := d.Table("data/casecheck/verbnet-frames.tsv.gz")
	if err != nil {
		return nil, err
	}
	dict, syntaxes := newDictionary(), map[string][]string{}
	for _, r := range frames {
		syntaxes[r["class"]] = append(syntaxes[r["class"]], r["syntax"])
	}
	for _, r := range members {
		for _, syntax := range syntaxes[r["class"]] {
			allowFrame(dict, strings.ReplaceAll(r["verb"], "_", " "), syntax)
		}
	}
	if dict.Classes, err = nounClasses(wordNet); err != nil {
		return nil, fmt.Errorf("%w (WordNet is in Debian's wordnet-base)", err)
	}
	return dict, nil
}

// allowFrame reads a frame such as "NP:Agent[+animate] VERB PREP:with|to NP:Theme".
func allowFrame(d *casecheck.Dictionary, verb, syntax string) {
	cases := []string{"nsubj"}
	for part := range strings.FieldsSeq(syntax) {
		switch kind, rest, _ := strings.Cut(part, ":"); {
		case kind == "VERB":
			cases = []string{"obj"}
		case kind == "PREP" && (rest == "" || rest[0] == '['):
			cases = spatial
		case kind == "PREP":
			rest, _, _ = strings.Cut(rest, "[")
			cases = strings.Split(strings.NewReplacer("?", "", "_", " ").Replace(rest), "|")
		case kind == "NP":
			selection, syntactic, _ := strings.Cut(rest, "{")
			if slices.Equal(cases, []string{"obj"}) && syntactic != "" && !strings.Contains(syntactic, "plural") && syntactic[0] == '+' {
				return // a clause, not a noun
			}
			var classes []string
			for _, m := range restriction.FindAllStringSubmatch(selection, -1) {
				classes = append(classes, restrictions[m[1]]...)
			}
			for _, name := range cases {
				allow(d, verb, name, classes...)
			}
			if slices.Equal(cases, []string{"obj"}) {
				cases = []string{"iobj"} // a second noun makes the frame ditransitive
			}
		}
	}
}

// nounClasses maps each noun to its commonest sense and all that stand above that, by first word.
func nounClasses(wordNet string) (map[string][]string, error) {
	db, err := wordnet.Read(wordNet)
	if err != nil {
		return nil, err
	}
	classes := map[string][]string{}
	for noun, senses := range db.Senses {
		if noun.POS != wordnet.Noun {
			continue
		}
		var found []string
		for above := senses[:1]; len(above) > 0; above = slices.Concat(above[1:], above[0].Links[wordnet.Hypernym], above[0].Links[wordnet.InstanceOf]) {
			if name := above[0].Words[0]; name != "entity" {
				found = append(found, name)
			}
		}
		classes[noun.Text] = union(found, nil)
		if name := senses[0].Words[0]; strings.EqualFold(name, noun.Text) {
			classes[name] = classes[noun.Text] // a proper noun, with its capital
		}
	}
	for _, person := range append(english.NewList("cases/personal").All(), "<name>") {
		classes[person] = classes["person"]
	}
	return classes, nil
}
