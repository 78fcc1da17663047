package analysis

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/phraseloom/phraseloom/casecheck"
)

type phraseKind uint8

const (
	otherPhrase phraseKind = iota
	nounPhrase
	verbPhrase
	statePhrase // an adjective, or a noun with the copula
)

// A voice is the set of endings that change which cases a verb takes.
type voice uint8

const (
	passive     voice = 1 << iota // れる, られる: also potential and honorific
	causative                     // せる, させる
	stative                       // たい, てある, できる, やすい: the object may take が
	benefactive                   // てもらう, てほしい: the doer takes に
)

// A phrase is content words with the function words that follow them.
type phrase struct {
	kind       phraseKind
	first, end int    // its content words, as indices of morphemes
	verb       string // the dictionary form
	voice      voice
	fixed      bool   // the verb of a compound particle
	marker     string // a case particle, or else は or も
	markerSpan casecheck.Span
	topic      bool // は or も is among its particles
	comma      bool
	quoted     bool // a closing quotation mark follows its content words
	depth      int  // of quotation marks

	head, ending uint32 // hashes of the last content word and of the last function word
}

func (p *phrase) predicate() bool { return p.kind >= verbPhrase }

// compoundVerbs gives the verb inside each compound particle, by what follows its first letter.
var compoundVerbs = map[string]string{
	"よって": "よる", "より": "よる", "よる": "よる", "よりまして": "よる", "おいて": "おく", "おきまして": "おく", "おける": "おける",
	"ついて": "つく", "つき": "つく", "つきまして": "つく", "つけ": "つける", "とって": "とる", "とり": "とる",
	"対して": "対する", "対し": "対する", "対する": "対する", "たいして": "たいする", "たいする": "たいする",
	"関して": "関する", "関し": "関する", "関する": "関する", "際して": "際する", "際し": "際する",
	"して": "する", "しまして": "する", "いう": "いう", "いった": "いう", "いいます": "いう",
	"通じて": "通じる", "通じ": "通じる", "通して": "通す", "もって": "もつ", "めぐって": "めぐる", "めぐる": "めぐる",
	"かけて": "かける", "かけ": "かける", "わたって": "わたる", "わたり": "わたる", "わたる": "わたる", "まつわる": "まつわる",
	"従って": "従う", "従い": "従う", "従う": "従う", "したがって": "したがう", "したがい": "したがう",
	"あたって": "あたる", "あたり": "あたる", "あたる": "あたる", "当たって": "当たる", "当たり": "当たる", "当たる": "当たる",
	"つれて": "つれる", "つれ": "つれる",
}

// A chunker groups the morphemes of one sentence into phrases.
type chunker struct {
	words   []morpheme
	next    int
	depth   int
	phrases []phrase
}

func (c *chunker) pos(i int) pos {
	if i >= len(c.words) {
		return period
	}
	return c.words[i].pos
}

func (c *chunker) run() {
	for c.next < len(c.words) {
		w := &c.words[c.next]
		p := phrase{first: c.next, depth: c.depth}
		switch {
		case w.pos == quote:
			c.passQuote()
			continue
		case w.pos.nominal():
			c.readNouns(&p)
		case w.pos == verb || w.pos == helperVerb:
			c.readVerb(&p)
		case w.pos == adjective:
			p.kind = statePhrase
			if c.next++; c.pos(c.next) == suffix { // 大きさ
				c.readNouns(&p)
			}
		default:
			c.next++
		}
		p.end = c.next
		last := &c.words[p.end-1]
		p.head, p.ending = hash(last.text), last.detail
		if p.kind == verbPhrase {
			p.head = hash(p.verb)
		}
		c.readEnding(&p)
		c.phrases = append(c.phrases, p)
		c.findHiddenVerb()
	}
}

// findHiddenVerb sees the verb that the dictionary takes for a noun in 彼を助けに行く and 本をお選びになる.
func (c *chunker) findHiddenVerb() {
	n := len(c.phrases)
	if n < 3 || c.phrases[n-3].marker != "を" || c.phrases[n-2].marker != "に" || c.phrases[n-2].kind != nounPhrase || c.phrases[n-1].voice != 0 {
		return
	}
	p := &c.phrases[n-2]
	switch c.phrases[n-1].verb {
	case "行く", "いく", "来る", "くる", "走る", "出かける", "出掛ける", "向かう", "戻る", "帰る", "やってくる":
	case "なる":
		if first, _ := utf8.DecodeRuneInString(c.words[p.first].text); !honorific(string(first)) {
			return
		}
	default:
		return
	}
	last := c.words[p.end-1]
	if final, _ := utf8.DecodeLastRuneInString(last.text); unicode.Is(unicode.Hiragana, final) && last.pos == noun {
		p.marker, c.phrases[n-3].marker = "", "" // its dictionary form is not known
	} else if last.pos == verbalNoun {
		p.kind, p.first, p.verb = verbPhrase, p.end-1, last.text+"する"
	}
}

func (c *chunker) opensQuote() bool {
	return strings.Contains("「『“〈《【［〔｢", c.words[c.next].text)
}

func (c *chunker) passQuote() {
	if c.opensQuote() {
		c.depth++
	} else {
		c.depth = max(c.depth-1, 0)
	}
	c.next++
}

// readNouns reads a compound noun, or a verb that is made of one and する.
func (c *chunker) readNouns(p *phrase) {
	p.kind = nounPhrase
	for c.next++; c.pos(c.next).nominal(); c.next++ {
		if c.pos(c.next) == pronoun || c.pos(c.next-1) == dependentNoun && c.pos(c.next) != suffix {
			break
		}
	}
	if c.pos(c.next) != verb {
		return
	}
	last := &c.words[c.next-1]
	switch light := c.words[c.next].base(); {
	case last.pos == verbalNoun && (light == "できる" || light == "出来る"):
		p.voice = stative
	case last.pos == verbalNoun && (light == "なさる" || light == "いたす" || light == "致す"):
	case light == "する" && last.pos != counter && last.pos != pronoun && last.pos != dependentNoun:
	default:
		return
	}
	if c.next-2 >= p.first && (last.pos == suffix || c.pos(c.next-2) == prefix && !honorific(c.words[c.next-2].text)) {
		p.first = c.next - 2 // 自動化する, 再開発する
		p.verb = c.words[p.first].text + last.text + "する"
	} else {
		p.first, p.verb = c.next-1, last.text+"する"
	}
	p.kind = verbPhrase
	c.next++
}

func honorific(prefix string) bool { return prefix == "お" || prefix == "ご" || prefix == "御" }

// readVerb reads a verb, a compound verb, or a noun that is made of a verb and a suffix.
func (c *chunker) readVerb(p *phrase) {
	w := &c.words[c.next]
	p.kind, p.verb = verbPhrase, w.base()
	c.next++
	if !w.continuing || c.next == len(c.words) {
		return
	}
	switch second := &c.words[c.next]; {
	case second.pos == suffix: // 読み方
		p.verb = ""
		c.readNouns(p)
	case second.pos == verb && second.base() == "する": // お待ちする
		c.next++
	case second.pos == verb && p.verb != "する", second.pos == helperVerb && changesCases(second.base()):
		p.verb = w.text + second.base()
		c.next++
	}
}

// changesCases reports whether a verb, as the second half of a compound, brings cases of its own.
func changesCases(second string) bool {
	switch second {
	case "合う", "あう", "込む", "こむ", "出す", "だす", "かける", "つける", "抜く", "切る":
		return true
	}
	return false
}

// readEnding reads the function words and punctuation after p's content words.
func (c *chunker) readEnding(p *phrase) {
	for c.next < len(c.words) {
		w := &c.words[c.next]
		switch {
		case w.pos == quote && !c.opensQuote():
			p.quoted = true
			c.passQuote()
			continue
		case w.pos == comma:
			p.comma = true
		case w.pos == period:
		case p.comma && !w.pos.particle():
			return
		case w.pos == compoundParticle:
			c.splitCompoundParticle(p)
		case w.pos.particle():
			p.addParticle(w)
		case w.pos == auxiliary, w.pos == helperVerb && p.predicate():
			p.addAuxiliary(w)
		case w.pos == verb && p.kind == verbPhrase && c.pos(c.next-1) == conjunctive && w.base() == "ある":
			p.voice |= stative
		default:
			return
		}
		if w.pos != comma && w.pos != period {
			p.ending = w.detail
			if w.pos.particle() {
				p.ending ^= hash(w.text)
			}
		}
		c.next++
	}
}

func (p *phrase) addParticle(w *morpheme) {
	marks := false
	switch w.text {
	case "が", "を", "に", "で", "と", "から", "へ", "より":
		marks = w.pos != conjunctive && (p.marker != "へ" || w.text != "と")
	case "まで":
		marks = p.marker == ""
	case "は", "も":
		p.topic, marks = true, p.marker == ""
	case "の", "や":
		p.marker = ""
	}
	if marks {
		p.marker, p.markerSpan = w.text, casecheck.Span{Start: w.start, End: w.end()}
	}
}

func (p *phrase) addAuxiliary(w *morpheme) {
	if p.kind != verbPhrase {
		p.kind, p.marker = statePhrase, ""
		return
	}
	switch w.base() {
	case "れる", "られる":
		p.voice |= passive
	case "せる", "させる", "しめる", "す", "さす":
		p.voice |= causative
	case "たい", "ある", "やすい", "にくい", "づらい", "がたい", "易い", "難い":
		p.voice |= stative
	case "もらう", "貰う", "もらえる", "いただく", "頂く", "いただける", "頂ける", "ほしい", "欲しい":
		p.voice |= benefactive
	}
}

// splitCompoundParticle ends p with the particle that opens the current word, and makes p the
// verb that follows it: について is に and つく.
func (c *chunker) splitCompoundParticle(p *phrase) {
	const letter = len("に")
	w := c.words[c.next]
	inner, ok := compoundVerbs[w.text[min(letter, len(w.text)):]]
	if !ok {
		p.marker = ""
		return
	}
	w.text = w.text[:letter]
	p.addParticle(&w)
	p.ending = w.detail
	c.phrases = append(c.phrases, *p)
	*p = phrase{kind: verbPhrase, first: c.next, end: c.next + 1, verb: inner, fixed: true, depth: c.depth, head: hash(inner) + 1}
}
