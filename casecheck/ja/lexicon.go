package ja

import (
	"strings"

	"github.com/phraseloom/phraseloom/casecheck"
)

var _ casecheck.Lexicon = Extractor{}

// Cases returns the case particles, and the topic markers that may hide them.
func (Extractor) Cases() []string {
	return strings.Fields("が を に で と から へ より まで は も")
}

// VerbForms returns the dictionary forms that a typed verb may stand for: 読む for 読んだ, and 勉強する
// for 勉強.
func (x Extractor) VerbForms(typed string) []string {
	forms := []string{typed}
	for _, ending := range []string{"。", "する。"} {
		if clauses, _ := x.Extract("それを" + typed + ending); len(clauses) > 0 {
			return append(forms, clauses[0].Verb)
		}
	}
	return forms
}

// NounForms returns the nouns that a typed one may be counted as: プレー for チームプレー.
func (x Extractor) NounForms(typed string) []string {
	forms := []string{typed}
	if clauses, _ := x.Extract(typed + "を見る。"); len(clauses) == 1 && len(clauses[0].Arguments) == 1 {
		forms = append(forms, clauses[0].Arguments[0].Noun)
	}
	return forms
}
