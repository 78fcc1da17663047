package dataset

import (
	"hash/crc32"
	"strings"

	"github.com/phraseloom/phraseloom/casecheck"
)

// An Analysed sentence has gold triples, whose case is "-" for a bare は or も.
type Analysed struct {
	Text    string
	Triples []casecheck.Triple
}

// WAC returns the sentences of the Wikipedia Annotated Corpus. A fifth of its articles are held out.
func (d Dir) WAC() (train, heldOut []Analysed, err error) {
	sentences, err := d.Table("data/japanese/wac-sentences-dev.tsv.gz")
	if err != nil {
		return nil, nil, err
	}
	rows, err := d.Table("data/japanese/wac-triples-dev.tsv.gz")
	if err != nil {
		return nil, nil, err
	}
	triples := map[string][]casecheck.Triple{}
	for _, r := range rows {
		triples[r["sentence_id"]] = append(triples[r["sentence_id"]], r.Triple())
	}
	for _, r := range sentences {
		s := Analysed{r["sentence"], triples[r["sentence_id"]]}
		if article, _, _ := strings.Cut(r["sentence_id"], "-"); crc32.ChecksumIEEE([]byte(article))%5 == 0 {
			heldOut = append(heldOut, s)
		} else {
			train = append(train, s)
		}
	}
	return train, heldOut, nil
}

// Triple returns the row's verb, case and noun.
func (r Row) Triple() casecheck.Triple {
	return casecheck.Triple{Verb: r["verb"], Case: r["case"], Noun: r["noun"]}
}
