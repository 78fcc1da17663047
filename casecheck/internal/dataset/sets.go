package dataset

import (
	"strings"

	"github.com/phraseloom/phraseloom/casecheck"
)

// A Paraphrase is a labelled sentence with the rule that made it.
type Paraphrase struct {
	casecheck.LabelledSentence
	Rule string
}

// Paraphrases returns the labelled paraphrases of a language, "en" or "ja".
func (d Dir) Paraphrases(language string) ([]Paraphrase, error) {
	rows, err := d.Table("cases/paraphrase-" + language + ".tsv")
	out := make([]Paraphrase, len(rows))
	for i, r := range rows {
		kind, wrong := strings.CutPrefix(r["label"], "bad-")
		label := casecheck.Label{Triple: r.Triple(), Wrong: wrong, Fix: strings.TrimPrefix(r["fix"], "-")}
		if wrong {
			label.Kind = casecheck.Kind(kind)
		}
		out[i] = Paraphrase{casecheck.LabelledSentence{Sentence: r["paraphrase"], Source: r["source"], Label: label}, r["rule"]}
	}
	return out, err
}

// Labelled returns the paraphrases without their rules.
func Labelled(paraphrases []Paraphrase) []casecheck.LabelledSentence {
	out := make([]casecheck.LabelledSentence, len(paraphrases))
	for i, p := range paraphrases {
		out[i] = p.LabelledSentence
	}
	return out
}

// The files of minimal pairs, each with the columns "good" and "bad".
const (
	BLiMP  = "data/casecheck/blimp-dev.tsv.gz"
	Kyoto  = "data/casecheck/kyoto-prep-dev.tsv.gz"
	JCoLA  = "data/casecheck/jcola-case-pairs-dev.tsv"
	JBLiMP = "data/casecheck/jblimp-dev.tsv"
)

var corpora = map[string][]string{
	"en": {"casecheck/en-tanaka", "casecheck/en-oanc", "casecheck/en-wikipedia"},
	"ja": {"japanese/ja-tanaka", "japanese/ja-basic", "japanese/ja-wikinews", "japanese/ja-wikipedia", "japanese/ja-kyoto", "japanese/ja-aozora"},
}

// Corpus returns the training sentences of a language: its text, less every sentence that is
// measured on.
func (d Dir) Corpus(language string) ([]string, error) {
	heldOut := map[string]bool{}
	for _, name := range []string{"cases/paraphrase-" + language + ".tsv", BLiMP, Kyoto, JCoLA, JBLiMP} {
		rows, err := d.Table(name)
		if err != nil {
			return nil, err
		}
		for _, r := range rows {
			for _, column := range []string{"source", "paraphrase", "good", "bad"} {
				heldOut[r[column]] = true
			}
		}
	}
	var sentences []string
	for _, name := range corpora[language] {
		lines, err := d.Lines("data/" + name + ".txt.gz")
		if err != nil {
			return nil, err
		}
		for _, line := range lines {
			if !heldOut[line] {
				sentences = append(sentences, line)
			}
		}
	}
	return sentences, nil
}
