package reviews

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/modelfile"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/inventory"
)

func TestSavedModelsOpenWhole(t *testing.T) {
	for _, file := range []string{"campsite-v1.model", "campsite-v2.model"} {
		t.Run(file, func(t *testing.T) {
			m := must(LoadFile("testdata/" + file))
			s := specOf("", "road noisy negative", "showers clean positive", "staff rude negative")
			text := corpusOf(m, s)
			checkText(t, text, `(clean|rude) at night`, `noisy at night`, `showers were always clean`, `stayed at this campsite for \w+ nights`)
			if diff := cmp.Diff(text, corpusOf(must(Load(bytes.NewReader(saved(m)))), s)); diff != "" {
				t.Error(diff)
			}
			draft := must(m.Draft(3))
			hasShowers := slices.ContainsFunc(draft.Features, func(f spec.Feature) bool { return f.Name == "showers" && f.Probability >= 0.25 })
			if draft.Reviews != 16 || draft.Product != "campsite" || !hasShowers || spec.ASTE.Check(draft) != nil {
				t.Errorf("drafted %+v", draft)
			}
		})
	}
}

// use fails if a model that loads breaks a promise.
func use(t *testing.T, file *bytes.Buffer) {
	m, err := Load(file)
	if err != nil {
		return
	}
	_, _ = m.Draft(3)
	must(Load(bytes.NewReader(saved(m))))
	g, err := m.Generator(readSpec("hotels", 20), Options{})
	if err != nil {
		return
	}
	for r := range g.All() {
		if len(r.Opinions) != len(g.plan.AppendMentions(nil, r.ID)) {
			t.Fatalf("%q has lost an opinion", r.Text)
		}
	}
}

// FuzzModel puts an arbitrary fragment behind a valid checksum. A child in brackets is an open place.
func FuzzModel(f *testing.F) {
	f.Add("X^sentence^1", "well [X^clause^1] {feature=noun:room}", 1e9)
	f.Add("X^sentence^", "[X^sentence^] [X^sentence^]", 1e9)
	f.Add("X^clause^1", "[X^clause^1]", 1e29)
	f.Add("NP^definite", "{feature} {opinion} {setting}", 1e9)
	f.Add("ROOT", "{feature.9=x}", 1e9)
	f.Fuzz(func(t *testing.T, label, children string, count float64) {
		fragment := tree.Phrase(label)
		for child := range strings.FieldsSeq(children) {
			switch {
			case child[0] == '[':
				fragment.Children = append(fragment.Children, tree.Phrase(strings.Trim(child, "[]")))
			case strings.Contains(child, "="):
				fragment.Children = append(fragment.Children, tree.Leaf("", child))
			default:
				fragment.Children = append(fragment.Children, tree.Leaf("NN^feature", child))
			}
		}
		m := Default()
		m.own.Fragments = []inventory.Fragment{{Tree: fragment, Count: count}}
		use(t, bytes.NewBuffer(saved(m)))
	})
}

func FuzzModelOfVersion1(f *testing.F) {
	f.Add("predicative", "room/singular/small", "{F} {F:seem} {A} {C}", 5.0)
	f.Add("attributive", "room/plural", "{I} had {aAF} {F}", 1e9)
	f.Add("setting", "date", "{:date} {:date}", 1e9)
	f.Add("story", "past", "{it} {:date}", 1e9)
	f.Add("form", "room", "{N} {P}", 1e9)
	f.Add("degree", "small", "{word}", 1e9)
	f.Add("name", "", "", 1e9)
	f.Fuzz(func(t *testing.T, kind, binding, frame string, weight float64) {
		var file bytes.Buffer
		format := inventory.Format
		format.Version = 1
		if err := format.Write(&file, func(e *modelfile.Encoder) {
			modelfile.WriteSlice(e, [][3]string{{kind, binding, frame}, {"story", "past", "came {:date}"}, {"setting", "date", "today"}, {"teller", "", "{I}"}}, func(entry [3]string) {
				e.Text(entry[0])
				e.Text(entry[1])
				modelfile.WriteSlice(e, entry[2:], func(frame string) {
					e.Text(frame)
					e.Float64(weight)
				})
			})
		}); err != nil {
			t.Fatal(err)
		}
		use(t, &file)
	})
}
