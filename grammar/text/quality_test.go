package text_test

import (
	"strings"
	"testing"

	"github.com/phraseloom/phraseloom/grammar/text"
	"github.com/phraseloom/phraseloom/internal/testenv"
)

// A document is raw text with its true token spans and sentence ends.
type document struct {
	raw    string
	tokens map[[2]int]bool
	ends   map[int]bool
}

// readDocuments joins the sentences of each CoNLL-U document with spaces.
func readDocuments(conllu string) []*document {
	var docs []*document
	var doc *document
	var name string
	var at int
	for line := range strings.Lines(conllu) {
		line = strings.TrimSuffix(line, "\n")
		if id, ok := strings.CutPrefix(line, "# sent_id = "); ok {
			if prefix := id[:strings.LastIndex(id, "-")]; prefix != name {
				name, doc = prefix, &document{tokens: map[[2]int]bool{}, ends: map[int]bool{}}
				docs = append(docs, doc)
			}
		} else if raw, ok := strings.CutPrefix(line, "# text = "); ok {
			at = len(doc.raw)
			doc.raw += raw + " "
			doc.ends[at+len(raw)] = true
		} else if fields := strings.Split(line, "\t"); len(fields) > 1 && !strings.ContainsAny(fields[0], "-.") {
			at += max(strings.Index(doc.raw[at:], fields[1]), 0)
			doc.tokens[[2]int{at, at + len(fields[1])}] = true
			at += len(fields[1])
		}
	}
	return docs
}

type tally struct{ right, found, wanted int }

func (c *tally) add(right bool) {
	if c.found++; right {
		c.right++
	}
}

func (c tally) f1() float64 { return 200 * float64(c.right) / float64(c.found+c.wanted) }

func TestQualityOnWebText(t *testing.T) {
	var tokens, ends, spans tally
	for _, doc := range readDocuments(testenv.SharedText(t, "data/conllu/ewt-dev.conllu.gz")) {
		tokens.wanted += len(doc.tokens)
		ends.wanted += len(doc.ends)
		spans.wanted += len(doc.ends)
		for s := range text.Sentences(doc.raw) {
			ends.add(doc.ends[s.End])
			whole := doc.ends[s.End] && (s.Start == 0 || doc.ends[s.Start-1])
			for _, token := range s.Tokens {
				tokens.add(doc.tokens[[2]int{token.Start, token.End}])
				whole = whole && (token.End == s.End || !doc.ends[token.End])
			}
			spans.add(whole)
		}
	}
	t.Logf("token F1 %.2f, sentence-boundary F1 %.2f, whole-sentence F1 %.2f", tokens.f1(), ends.f1(), spans.f1())
	if tokens.f1() < 98 || ends.f1() < 85 {
		t.Error("want a token F1 of 98 and a sentence-boundary F1 of 85")
	}
}
