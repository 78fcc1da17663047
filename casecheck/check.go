package casecheck

import "math"

// Judge is [Checker.Check] for clauses that are already extracted.
func (m *Model) Judge(clauses []Clause) Result {
	return m.judge(m.whole(clauses))
}

// CheckTriple judges one triple out of context.
func (m *Model) CheckTriple(t Triple) Finding {
	return m.find(&item{clause: &Clause{Verb: t.Verb, Arguments: []Argument{{Case: t.Case, Noun: t.Noun}}}, query: m.tripleQuery(t)})
}

// ErrorScore returns the error score of [Model.CheckTriple], and whether it has a verdict.
func (m *Model) ErrorScore(t Triple) (score float64, known bool) {
	f := m.CheckTriple(t)
	return f.ErrorScore, f.Verdict != CannotTell
}

// Plausibility rates how natural t is, where [Model.ErrorScore] asks only whether it is wrong. It is
// higher for a noun that is both common in the slot and typical of it, and negative for one that is
// less likely there than elsewhere. It uses no labels, and is 0 if a word is unknown.
func (m *Model) Plausibility(t Triple) (score float64, known bool) {
	q := m.tripleQuery(t)
	if q.backoff != Direct {
		return 0, false
	}
	e := m.evidence(&q)
	return (e.vectorFit + math.Log(e.lift) + math.Log(1+e.count)) / 2, true
}

// An item is an argument that is to be judged.
type item struct {
	clause   *Clause
	argument int
	query    query
	source   *query // the source sentence's counterpart, if it has one
	added    bool   // the source has this verb with fewer arguments
}

// work is what there is to judge in a sentence.
type work struct {
	items       []item
	frames      []*Clause // those that may lack an argument
	unexplained bool      // new text is in no triple, which may be a fault of the analysis
	vouched     bool      // other triples pass because the source has them
}

// whole lists everything in a sentence that has no source.
func (m *Model) whole(clauses []Clause) (w work) {
	n := 0
	for i := range clauses {
		n += len(clauses[i].Arguments)
	}
	w.items = make([]item, 0, n)
	for i := range clauses {
		c := &clauses[i]
		if c.Fixed {
			continue
		}
		for k := range c.Arguments {
			if c.Arguments[k].Noun != "" {
				w.items = append(w.items, item{clause: c, argument: k, query: m.resolve(c, k)})
			}
		}
		if !m.language.FreeArguments {
			w.frames = append(w.frames, c)
		}
	}
	return w
}

func (m *Model) judge(w work) Result {
	r := Result{Verdict: OK, Findings: make([]Finding, 0, len(w.items))}
	var tally scoreTally
	for i := range w.items {
		f := m.find(&w.items[i])
		tally.add(f.ErrorScore)
		r.Findings = append(r.Findings, f)
	}
	for _, c := range w.frames {
		f := m.findMissing(c)
		if tally.add(f.ErrorScore); f.Kind != "" {
			r.Findings = append(r.Findings, f)
		}
	}
	if len(r.Findings) == 0 && !w.vouched {
		r.Verdict = CannotTell
	}
	if r.Verdict == CannotTell || w.unexplained {
		tally.add(m.neutralScore())
	}
	for i := range r.Findings {
		if v := r.Findings[i].Verdict; v == Wrong || v == CannotTell && r.Verdict == OK {
			r.Verdict = v
		}
	}
	r.ErrorScore = tally.score()
	if r.Verdict != Wrong {
		r.ErrorScore = min(r.ErrorScore, math.Nextafter(m.threshold, 0))
	}
	return r
}

// A scoreTally joins error scores by the Euclidean norm of their odds. The worst dominates, so a
// long sentence is not condemned for its length, yet every triple counts.
type scoreTally float64

func (t *scoreTally) add(score float64) {
	odds := score / (1 - score + 1e-12)
	*t += scoreTally(odds * odds)
}

func (t scoreTally) score() float64 {
	odds := math.Sqrt(float64(t))
	return odds / (1 + odds)
}

// neutralScore is the error score of what cannot be judged.
func (m *Model) neutralScore() float64 { return min(0.1, m.threshold/2) }

// explains reports whether a finding with this score gets a kind and a fix.
func (m *Model) explains(score float64) bool { return score >= m.threshold/5 }

// faults holds the probability that the case is wrong, and that the noun is if the case is not.
type faults struct{ wrongCase, wrongNoun float64 }

func (f faults) either() float64 { return 1 - (1-f.wrongCase)*(1-f.wrongNoun) }

// certainFault is the error score of what grammar forbids outright, allowing for a wrong analysis.
const certainFault = 0.8

// corpusScore judges a triple without the labels.
func (m *Model) corpusScore(q, source *query) faults {
	f, w := m.features(q, source), &m.weights[modeOf(source)]
	out := faults{sigmoid(f.dot(&w.wrongCase)), sigmoid(f.dot(&w.wrongNoun))}
	if q.extraObject { // too rare among labels for a weight to be learned
		out.wrongCase = max(out.wrongCase, certainFault*(1-q.doubt))
	}
	return out
}

func (m *Model) find(it *item) Finding {
	q, a := &it.query, &it.clause.Arguments[it.argument]
	f := Finding{
		Triple: Triple{it.clause.Verb, a.Case, a.Noun}, Counted: q.Triple, Backoff: q.backoff,
		VerbSpan: it.clause.VerbSpan, CaseSpan: a.CaseSpan, NounSpan: a.NounSpan,
		Verdict: CannotTell, ErrorScore: m.neutralScore(),
	}
	ruling := m.labels.ruling(f.Triple, f.Counted)
	if q.verb != unknown && (ruling == nil || ruling.Wrong) {
		faults := m.corpusScore(q, it.source)
		f.ErrorScore = faults.either()
		var shift float64
		for g, effect := range m.effects(q, it.source, f.ErrorScore, unknown) {
			shift += effect * m.weights[modeOf(it.source)].labels[g]
		}
		if shift != 0 {
			f.ErrorScore = sigmoid(logit(f.ErrorScore) + shift)
		}
		if f.ErrorScore >= m.threshold {
			f.Verdict = Wrong
		} else if q.backoff != ByCaseAlone {
			f.Verdict = OK
		}
		if m.explains(f.ErrorScore) || ruling != nil {
			f.Kind, f.Fix = m.diagnose(it, faults)
		}
	}
	if ruling != nil {
		f.obey(ruling)
	}
	return f
}

// obey replaces a judgement by a label, keeping the diagnosis where the label has none.
func (f *Finding) obey(l *Label) {
	f.Verdict, f.ErrorScore, f.Backoff = OK, 0, Direct
	if !l.Wrong {
		return
	}
	f.Verdict, f.ErrorScore = Wrong, 1
	switch {
	case l.Fix != "":
		f.Kind, f.Fix = WrongCase, l.Fix
	case l.Kind == WrongCase:
		f.Kind = WrongCase
	case l.Kind != "" || f.Kind == "":
		f.Kind, f.Fix = WrongNoun, ""
	}
}
