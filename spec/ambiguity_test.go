package spec_test

import (
	"strings"
	"testing"

	"github.com/phraseloom/phraseloom/spec"
)

// sketch reads "room=bedroom: small=tiny, ~clean; bed: soft", where = gives a synonym and ~ a negated share.
func sketch(text string) *spec.Spec {
	s := &spec.Spec{Reviews: 100}
	for feature := range strings.SplitSeq(text, "; ") {
		nouns, adjectives, _ := strings.Cut(feature, ": ")
		names := strings.Split(nouns, "=")
		f := spec.Feature{Name: names[0], Synonyms: names[1:], Probability: 1}
		for adjective := range strings.SplitSeq(adjectives, ", ") {
			words := strings.Split(strings.TrimPrefix(adjective, "~"), "=")
			f.Adjectives = append(f.Adjectives, spec.Adjective{
				Word: words[0], Synonyms: words[1:], Negated: 0.3 * float64(strings.Count(adjective, "~")),
				Probability: 1 / float64(1+strings.Count(adjectives, ",")),
			})
		}
		s.Features = append(s.Features, f)
	}
	return s
}

func TestAmbiguousSpecsAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"room: ~clean, not clean":                       `adjectives[1].word: "not clean" is "clean" negated, so one text would have two labellings; remove it, and give "clean" a "negated" share`,
		"room: Not Very Clean, clean":                   `adjectives[0].word: "not very clean" is "clean" negated`,
		"room: good=not bad, poor=bad":                  `adjectives[0].synonyms[0]: "not bad" is "bad" negated`,
		"room: far from ideal, ideal":                   `is "ideal" negated`,
		"app: work, doesn’t work":                       `is "work" negated`,
		"app: recommend, would not recommend":           `is "recommend" negated`,
		"room: small, too small":                        `adjectives[1].word: "too small" is "small" with a degree word, so one text would have two labellings; keep one`,
		"room: too small, a bit too small":              `is "too small" with a degree word`,
		"room: ~not clean":                              `"not clean" starts with a negator, so it cannot be negated; write it without`,
		"room: ~dirty=never clean":                      `synonyms[0]: "never clean" starts with a negator`,
		"water: hot, cold; hot water: plenty":           `features[1].name: "hot water" also reads as the feature "water" with its adjective "hot", so one text would have two labellings; rename it, or take "hot" from the adjectives of "water"`,
		"Spare Batteries: dear; battery: spare":         `features[0].name: "spare batteries" also reads as the feature "battery"`,
		"rooms: big=large; suite=very large room: dear": `features[1].synonyms[0]: "very large room" also reads as the feature "rooms"`,
		"water=hot water: hot":                          `features[0].synonyms[0]: "hot water" also reads as`,
	} {
		wantError(t, sketch(text).Validate(), want)
	}
}

func TestLikeWordsThatAreNotAmbiguous(t *testing.T) {
	for _, text := range []string{
		"room: ~too small", "room: not clean, dirty", "room: too small, very small", "room: small=very small",
		"room: small; bed: too small", "room: clean; bed: not clean", "room: small; room service: slow",
		"service: slow; room service: slow; room: small", "water: cold; hot water: scarce; coffee: hot",
		"hotel: friendly, environmentally friendly", "hotel: ~no-frills, ~notable, able", "staff: trained, well trained", "view: pretty, very",
	} {
		if err := sketch(text).Validate(); err != nil {
			t.Errorf("%s: %v", text, err)
		}
	}
}
