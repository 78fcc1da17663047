package ja

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/phraseloom/phraseloom/casecheck"
	"github.com/phraseloom/phraseloom/casecheck/internal/dataset"
	"github.com/phraseloom/phraseloom/internal/testenv"
)

func TestExtract(t *testing.T) {
	for sentence, want := range map[string]string{
		"彼が本を読んだ。":              "彼が読む 本を読む",
		"工場を自動化する。":             "工場を自動化する",
		"子供たちが志望校に受かった。":        "子供が受かる 志望校に受かる",
		"この本は読んだ。":              "本は読む[が を に で]",
		"魚が猫に食べられた。":            "魚が食べる[を に が] 猫に食べる[に が]",
		"子供に本を読ませた。":            "子供に読む[に が] 本を読む[を が]",
		"子供を本を読ませた。":            "子供を読む 本を読む",
		"日本語が理解できる。":            "日本語が理解する[が を]",
		"問題について話し合った。":          "(問題につく)",
		"映画（去年見たもの）を思い出す。":      "映画を思い出す",
		"彼を助けに行った。":             "",
		"本をお選びになった。":            "",
		"電車をご利用になる。":            "電車を利用する",
		"駅に着いた。切符を買った。":         "駅に着く 切符を買う",
		"空が青い。":                 "",
		norm.NFD.String("彼が泳ぐ"): "彼が泳ぐ",
	} {
		clauses, err := Extractor{}.Extract(sentence)
		var got []string
		for _, c := range clauses {
			for _, a := range c.Arguments {
				text := strings.TrimSuffix(fmt.Sprint(a.Noun, a.Case, c.Verb, a.Roles), "[]")
				if c.Fixed {
					text = "(" + text + ")"
				}
				got = append(got, text)
				if marker := norm.NFC.String(sentence[a.CaseSpan.Start:a.CaseSpan.End]); marker != a.Case {
					t.Errorf("%s: the span of %s holds %q", sentence, a.Case, marker)
				}
			}
		}
		if err != nil || strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, %v; want %q", sentence, got, err, want)
		}
	}
}

func TestThePapersExamples(t *testing.T) {
	for _, good := range []string{"基盤を固める", "チームプレーに徹する"} {
		if r := check(t, "", good); r.Verdict != casecheck.OK {
			t.Errorf("%s: %v", good, r)
		}
	}
	for _, source := range []string{"", "チームプレーに徹する"} {
		if r := check(t, source, "チームプレーに貫く"); r.Verdict != casecheck.Wrong || r.Findings[0].Fix != "を" {
			t.Errorf("from %q: %v", source, r)
		}
	}
	// The corpus uses 根底 much as it does 基盤, so this one ranks lower but takes a label to flag.
	if good, bad := check(t, "", "基盤を固める"), check(t, "", "根底を固める"); bad.ErrorScore < 3*good.ErrorScore {
		t.Errorf("%v scores nearly as well as %v", bad, good)
	}
}

func check(t *testing.T, source, sentence string) casecheck.Result {
	t.Helper()
	r, err := Default().Check(sentence)
	if source != "" {
		r, err = Default().CheckParaphrase(source, sentence)
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestLearnNamesTheBadLine(t *testing.T) {
	for corpus, want := range map[string]string{
		"本を読む。\n\x96\x7b\x82\xf0\n":            "line 2: not UTF-8",
		"本を読む。\n" + strings.Repeat("あ", 30000): "line 2: the text has 90000 bytes",
		"\n\n": "nothing to learn",
	} {
		if _, err := Learn(t.Context(), strings.NewReader(corpus), casecheck.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzExtract(f *testing.F) {
	for _, seed := range []string{"彼は（「本」を）読ませられたについて。", "を", "))((を見る", "ｶﾞ\u3099か\u3099する", "お 待ち たちを する"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		r, _ := Default().Check(text)
		for _, finding := range r.Findings {
			for _, s := range []casecheck.Span{finding.VerbSpan, finding.CaseSpan, finding.NounSpan} {
				if !utf8.ValidString(text[s.Start:s.End]) {
					t.Errorf("%v cuts a character of %q", s, text)
				}
			}
		}
	})
}

func TestQualityExtraction(t *testing.T) {
	_, heldOut, err := dataset.Dir(testenv.Shared(t, "")).WAC()
	if err != nil {
		t.Fatal(err)
	}
	_, _, f1 := attachment().Measure(heldOut)
	if t.Logf("F1 %.1f", 100*f1); f1 < 0.89 {
		t.Error("want at least 89")
	}
}

func flagged(t *testing.T, sentences []string) (wrong []string) {
	t.Helper()
	for _, sentence := range sentences {
		if r, err := Default().Check(sentence); err != nil {
			t.Fatal(err)
		} else if r.Verdict == casecheck.Wrong {
			wrong = append(wrong, sentence)
		}
	}
	return wrong
}

func TestOrdinarySentencesAreSeldomFlagged(t *testing.T) {
	data, err := os.ReadFile("testdata/ordinary.txt")
	if err != nil {
		t.Fatal(err)
	}
	sentences := strings.Split(strings.TrimSpace(string(data)), "\n")[1:]
	if wrong := flagged(t, sentences); 25*len(wrong) > len(sentences) {
		t.Errorf("more than 4%% are flagged: %q", wrong)
	}
}

// These share a verb or noun with the model's labelled errors, or have an argument out of its place.
func TestLookalikesOfErrorsPass(t *testing.T) {
	if wrong := flagged(t, []string{
		"行くことにした。",
		"合計得点を十点とした。",
		"先生が本をお選びになった。",
	}); wrong != nil {
		t.Errorf("flagged %q", wrong)
	}
}

func TestTypedLabelsApply(t *testing.T) {
	for triple, sentence := range map[casecheck.Triple]string{
		{Verb: "読んだ", Case: "を", Noun: "本"}:      "本を読む。",
		{Verb: "勉強", Case: "を", Noun: "日本語"}:     "日本語を勉強した。",
		{Verb: "徹する", Case: "に", Noun: "チームプレー"}: "チームプレーに徹する。",
		{Verb: "読む", Case: "は", Noun: "学生"}:      "学生は本を読む。",
	} {
		c := Default().WithLabels(casecheck.Label{Triple: triple, Wrong: true})
		if c.Err() != nil || c.Allows(sentence) || !Default().Allows(sentence) {
			t.Errorf("%v does not settle %q: %v", triple, sentence, c.Err())
		}
	}
	err := Default().WithLabels(casecheck.Label{Triple: casecheck.Triple{Verb: "読む", Case: "obj", Noun: "本"}}).Err()
	if err == nil || !strings.Contains(err.Error(), "が, を, に") {
		t.Errorf("an English case gave %v", err)
	}
}
