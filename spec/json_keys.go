package spec

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// An opinion in JSON may have any keys beside ours, such as a score. But one that stands in for
// "negated" or "polarity" would be passed over, and change the scores without a word.

var polarityName = regexp.MustCompile(`pol|sent|label|class|valence|orientation`)

// checkStrayKeys refuses an opinion that lacks one of those keys and has a stand-in for it.
func checkStrayKeys(line string) error {
	var parsed struct{ Opinions []map[string]json.RawMessage }
	if err := json.Unmarshal([]byte(line), &parsed); err != nil {
		return err
	}
	for i, opinion := range parsed.Opinions {
		keys := slices.Sorted(maps.Keys(opinion))
		for _, key := range keys {
			meant := meantKey(key, string(opinion[key]))
			if meant != "" && !slices.ContainsFunc(keys, func(key string) bool { return strings.EqualFold(key, meant) }) {
				return fmt.Errorf("opinions[%d]: the key %.40q would have no effect; rename it %q, or remove it", i, key, meant)
			}
		}
	}
	return nil
}

// meantKey returns the key that one of this name and JSON value stands in for, or "".
func meantKey(key, value string) string {
	name := strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, key)
	word := strings.ToLower(strings.Trim(value, `"`))
	isTruth := slices.Contains([]string{"true", "false", "yes", "no", "0", "1"}, word)
	polarity, _ := parsePolarity(word)
	switch {
	case strings.Contains(name, "score") || strings.Contains(name, "prob"):
	case oneSlipApart(name, "negated"), isTruth && (name == "not" || strings.Contains(name, "neg")):
		return "negated"
	case oneSlipApart(name, "polarity"), name == "sentiment", polarity != "" && polarityName.MatchString(name):
		return "polarity"
	}
	return ""
}

// oneSlipApart reports whether a and b differ by at most a letter that is added, dropped or
// changed, or by two that are swapped.
func oneSlipApart(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(a) <= 1 && len(b) <= 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}
