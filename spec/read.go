package spec

import (
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml/ast"
	"golang.org/x/text/unicode/norm"

	"github.com/phraseloom/phraseloom/internal/textio"
)

// Read reads and validates a spec in YAML or JSON, of at most 1 MiB. A fault in it is a
// [*phraseloom.InputError], with its line and column. Keys, polarities and numbers may be in either
// case, and a share may be written 0.25, 25% or 1/4.
func Read(r io.Reader) (*Spec, error) {
	root, err := parseYAML(r)
	if err != nil {
		return nil, err
	}
	doc := newDocument(root)
	s := doc.spec()
	if f := s.firstFault(); f != nil {
		doc.fail(doc.places[f.path], f.path, f.cause)
	}
	if doc.err != nil {
		return nil, doc.err
	}
	return s, nil
}

// ReadFile is [Read] for the named file. Errors name it.
func ReadFile(path string) (*Spec, error) {
	f, err := textio.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	s, err := Read(f)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return s, nil
}

func (d *document) spec() *Spec {
	field := d.mapping(value{node: d.root}, []string{"reviews", "features"}, "product")
	return &Spec{
		Reviews:  d.count(field["reviews"]),
		Product:  d.word(field["product"]),
		Features: list(d, field["features"], d.feature),
	}
}

func (d *document) feature(v value) Feature {
	field := d.mapping(v, []string{"name", "probability", "adjectives"}, "synonyms", "number", "kind", "category", "several")
	return Feature{
		Name:        d.word(field["name"]),
		Probability: d.share(field["probability"]),
		Synonyms:    list(d, field["synonyms"], d.word),
		Number:      Number(fold(d.text(field["number"]))),
		Kind:        Kind(fold(d.text(field["kind"]))),
		Category:    d.word(field["category"]),
		Several:     d.truth(field["several"]),
		Adjectives:  list(d, field["adjectives"], d.adjective),
	}
}

func (d *document) adjective(v value) Adjective {
	field := d.mapping(v, []string{"word", "probability"}, "polarity", "negated", "synonyms", "as")
	as := PartOfSpeech(fold(d.text(field["as"])))
	if as == "adjective" {
		as = ""
	}
	return Adjective{
		Word:        d.word(field["word"]),
		As:          as,
		Probability: d.share(field["probability"]),
		Polarity:    Polarity(fold(d.text(field["polarity"]))),
		Negated:     d.share(field["negated"]),
		Synonyms:    list(d, field["synonyms"], d.word),
	}
}

// text returns a scalar as it was written, so that "no" and "4.0" can be words, but with its
// spaces and accents in one form.
func (d *document) text(v value) string {
	var text string
	switch node := d.resolve(v).(type) {
	case nil:
	case *ast.LiteralNode:
		text = strings.TrimSpace(node.Value.Value)
	case ast.ScalarNode:
		text = node.GetToken().Value
	default:
		d.fail(v.node, v.path, "must be a single value, not a list or mapping")
	}
	return norm.NFC.String(squeeze(text))
}

func (d *document) word(v value) string { return withoutStop(d.text(v)) }

func (d *document) truth(v value) bool {
	switch text := d.text(v); fold(text) {
	case "true", "yes":
		return true
	case "false", "no", "":
	default:
		d.fail(v.node, v.path, fmt.Sprintf("must be true or false, not %.40q", text))
	}
	return false
}

func (d *document) count(v value) int {
	text := d.text(v)
	n, err := strconv.ParseFloat(strings.ReplaceAll(text, "_", ""), 64)
	// "10.000" is refused: to many writers it is ten thousand.
	grouped := strings.HasSuffix(text, ".000")
	if err != nil || grouped || n != math.Trunc(n) || math.Abs(n) > maxReviews {
		d.fail(v.node, v.path, fmt.Sprintf("must be a whole number from 1 to %d, in plain digits, not %.40q", maxReviews, text))
		return 0
	}
	return int(n)
}

func (d *document) share(v value) float64 {
	if d.resolve(v) == nil {
		return 0
	}
	text := d.text(v)
	above, below, isFraction := strings.Cut(text, "/")
	if !isFraction {
		below = "1"
		if percent, ok := strings.CutSuffix(text, "%"); ok {
			above = strings.TrimSpace(percent) + "e-2" // so that 0.7% is exactly 0.007
		}
	}
	numerator, err1 := strconv.ParseFloat(strings.TrimSpace(above), 64)
	denominator, err2 := strconv.ParseFloat(strings.TrimSpace(below), 64)
	if err1 != nil || err2 != nil {
		d.fail(v.node, v.path, fmt.Sprintf("must be a number such as 0.25, 25%% or 1/4, not %.40q", text))
	}
	return numerator / denominator
}
