package analysis

import (
	"iter"
	"sync"

	"github.com/phraseloom/phraseloom/casecheck"
)

// scratch is the working memory of one call.
type scratch struct {
	chunker
	lattice    lattice
	all, outer []morpheme
	candidates []candidate
	links      []link
}

// A link attaches one phrase to another.
type link struct {
	noun, verb int
	p          float64
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// sentences yields the phrases of each sentence of text. What stands in parentheses is a sentence
// of its own.
func (s *scratch) sentences(text string) iter.Seq[*chunker] {
	return func(yield func(*chunker) bool) {
		emit := func(words []morpheme) bool {
			s.chunker = chunker{words: words, phrases: s.phrases[:0]}
			s.run()
			return yield(&s.chunker)
		}
		s.all, s.outer = tidy(s.lattice.appendMorphemes(s.all[:0], text)), s.outer[:0]
		var opened []int
		for i, w := range s.all {
			from := 0
			if len(opened) > 0 {
				from = opened[len(opened)-1]
			}
			switch {
			case w.pos == openParen:
				opened = append(opened, len(s.outer))
				continue
			case w.pos == closeParen && len(opened) > 0:
				opened = opened[:len(opened)-1]
			case w.pos == period && (i+1 == len(s.all) || s.all[i+1].pos != quote && !s.all[i+1].pos.particle()):
			default:
				s.outer = append(s.outer, w)
				continue
			}
			if !emit(s.outer[from:]) {
				return
			}
			s.outer = s.outer[:from]
		}
		emit(s.outer)
	}
}

// attaches reports whether phrase i is a noun with a particle that may tie it to a later verb. A
// count with も, as in 何冊も, is an adverb.
func (c *chunker) attaches(i int) bool {
	p := &c.phrases[i]
	return p.kind == nounPhrase && p.marker != "" && i+1 < len(c.phrases) && (p.marker != "も" || c.pos(p.end-1) != counter)
}

// bound reports whether the noun phrase i can only depend on the phrase after it.
func (c *chunker) bound(i int) bool {
	next := &c.phrases[i+1]
	return next.fixed || next.kind == verbPhrase && c.phrases[i].marker == "を" && !c.phrases[i].comma
}

// Extract returns the clauses of text, which must be valid UTF-8.
func (w *Weights) Extract(text string) []casecheck.Clause {
	s := scratches.Get().(*scratch)
	defer scratches.Put(s)
	var clauses []casecheck.Clause
	for c := range s.sentences(text) {
		verbs := 0
		s.links = s.links[:0]
		for i := range c.phrases {
			switch p := &c.phrases[i]; {
			case p.kind == verbPhrase:
				verbs++
			case !c.attaches(i):
			case c.bound(i):
				s.links = append(s.links, link{i, i + 1, 1})
			default:
				s.candidates = c.appendCandidates(s.candidates[:0], i)
				best := w.weigh(s.candidates)
				s.links = append(s.links, link{i, best.target, best.p})
			}
		}
		if clauses == nil && verbs > 0 {
			clauses = make([]casecheck.Clause, 0, verbs)
		}
		clauses = c.appendClauses(clauses, text, s.links)
	}
	return clauses
}

func (c *chunker) appendClauses(dst []casecheck.Clause, text string, links []link) []casecheck.Clause {
	arguments := make([]casecheck.Argument, 0, len(links))
	for j := range c.phrases {
		v := &c.phrases[j]
		if v.kind != verbPhrase {
			continue
		}
		from := len(arguments)
		for _, l := range links {
			if l.verb == j {
				a := c.argumentOf(text, &c.phrases[l.noun])
				a.Roles, a.Doubt = roles(a.Case, v.voice), 1-l.p
				arguments = append(arguments, a)
			}
		}
		forbidTwoObjects(arguments[from:])
		modifiesNoun := j+1 < len(c.phrases) && c.phrases[j+1].kind == nounPhrase && !v.comma && !c.pos(c.phrases[j+1].first-1).particle()
		dst = append(dst, casecheck.Clause{
			Verb:       v.verb,
			VerbSpan:   casecheck.Span{Start: c.words[v.first].start, End: c.words[v.end-1].end()},
			Arguments:  arguments[from:len(arguments):len(arguments)],
			Complement: j > 0 && c.phrases[j-1].predicate() && c.phrases[j-1].marker == "と",
			Open:       modifiesNoun || v.voice != 0,
			Fixed:      v.fixed,
		})
	}
	return dst
}

// forbidTwoObjects takes each を of a clause that has two at face value. Not even a causative may
// mark its causee with を beside an object.
func forbidTwoObjects(arguments []casecheck.Argument) {
	var previous *casecheck.Argument
	for i := range arguments {
		if a := &arguments[i]; a.Case == "を" {
			if previous != nil {
				previous.Roles, a.Roles = nil, nil
			}
			previous = a
		}
	}
}

// argumentOf names the noun of p: its last word, with the word before if the last is a suffix.
func (c *chunker) argumentOf(text string, p *phrase) casecheck.Argument {
	last := p.end - 1
	for last > p.first && c.words[last].pos == suffix && pluralSuffix(c.words[last].text) {
		last--
	}
	head, first := &c.words[last], last
	a := casecheck.Argument{Case: p.marker, CaseSpan: p.markerSpan}
	switch head.pos {
	case personName:
		a.Class, a.ClassOnly = "<person>", true
	case placeName:
		a.Class, a.ClassOnly = "<place>", true
	case otherName:
		a.Class, a.ClassOnly = "<name>", true
	case number:
		a.Class, a.ClassOnly = "<number>", true
	case counter:
		a.Class, a.ClassOnly = head.text, true
	}
	if last > p.first && c.words[last-1].end() == head.start {
		before := &c.words[last-1]
		switch {
		case head.pos == suffix:
			first--
			a.Class = head.text
			a.ClassOnly = personName <= before.pos && before.pos <= counter || before.entry < 0
		case head.pos == counter, head.pos == personName, before.pos == prefix && honorific(before.text):
			first--
			if a.Class == "" {
				a.Class = head.text
			}
		}
	}
	if a.Class == "" && head.entry < 0 && head.text[0] < 0x80 {
		a.Class, a.ClassOnly = "<name>", true
	}
	a.NounSpan = casecheck.Span{Start: c.words[first].start, End: c.words[p.end-1].end()}
	a.Noun = text[a.NounSpan.Start:head.end()]
	return a
}

func pluralSuffix(s string) bool {
	return s == "たち" || s == "達" || s == "ら" || s == "等" || s == "ども"
}

var (
	topicRoles      = []string{"が", "を", "に", "で"}
	passiveSubject  = []string{"を", "に", "が"}
	stativeSubject  = []string{"が", "を"}
	doerOrGoal      = []string{"に", "が"}
	doerOrSource    = []string{"から", "が"}
	objectOrCausee  = []string{"を", "が"}
	causativeCauser = []string{"が", "で"}
)

// roles returns the cases of the plain active verb that a particle may stand for, or nil if it
// stands for itself.
func roles(marker string, v voice) []string {
	switch {
	case marker == "は" || marker == "も":
		return topicRoles
	case marker == "が" && v&passive != 0:
		return passiveSubject
	case marker == "が" && v&causative != 0:
		return causativeCauser
	case marker == "が" && v&stative != 0:
		return stativeSubject
	case marker == "に" && v&(passive|causative|benefactive) != 0:
		return doerOrGoal
	case marker == "から" && v&passive != 0:
		return doerOrSource
	case marker == "を" && v&causative != 0:
		return objectOrCausee
	}
	return nil
}
