package corpus

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/internal/textio"
)

// readJSON yields each object's field, and each string. An object that lacks the field is an error,
// unless the field was named and others have it: exports often leave out what is empty.
func readJSON(text, field string) rawReviews {
	return func(yield func(rawReview, error) bool) {
		var missing error // the first object that lacks the field
		found := false
		for value, err := range jsonValues(text) {
			var review string
			var lacks error
			if err == nil {
				review, lacks, err = reviewIn(value.json, field)
			}
			if lacks != nil && field == "" {
				err = lacks
			}
			switch {
			case err != nil:
				yield(rawReview{}, textio.AtLine(value.line, err))
				return
			case lacks == nil:
				if found = true; !yield(rawReview{line: value.line, text: review}, nil) {
					return
				}
			case missing == nil:
				missing = textio.AtLine(value.line, lacks)
			}
		}
		if !found && missing != nil {
			yield(rawReview{}, missing)
		}
	}
}

// reviewIn returns the text of a JSON value, or says that it lacks the field.
func reviewIn(value json.RawMessage, field string) (text string, lacks, err error) {
	what := "a review"
	if value[0] == '{' {
		var object map[string]json.RawMessage
		if err := json.Unmarshal(value, &object); err != nil {
			return "", nil, err
		}
		keys := slices.Sorted(maps.Keys(object))
		switch found := findField(keys, field); len(found) {
		case 0:
			return "", fieldError("key", keys, field), nil
		case 1:
			what, value = fmt.Sprintf("%q", keys[found[0]]), object[keys[found[0]]]
		default:
			return "", nil, fieldError("key", keys, field)
		}
	}
	if json.Unmarshal(value, &text) != nil {
		return "", nil, fmt.Errorf("%s must be a JSON string, not %.40q", what, value)
	}
	return text, nil, nil
}

type jsonValue struct {
	line int
	json json.RawMessage
}

// jsonValues yields the values of JSON Lines, or of one array. An error is the last item, and comes
// with the line on which its value starts.
func jsonValues(text string) iter.Seq2[jsonValue, error] {
	return func(yield func(jsonValue, error) bool) {
		decoder := json.NewDecoder(strings.NewReader(text))
		line, counted := 1, 0
		nextLine := func() int {
			start := len(text) - len(strings.TrimLeft(text[decoder.InputOffset():], ", \t\n"))
			line += strings.Count(text[counted:start], "\n")
			counted = start
			return line
		}
		fail := func(line int, err error) {
			if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
				err = errors.New("it is cut short")
			}
			yield(jsonValue{line: line}, fmt.Errorf("not valid JSON: %w", err))
		}
		inArray := strings.HasPrefix(strings.TrimSpace(text), "[")
		if inArray {
			if _, err := decoder.Token(); err != nil {
				fail(nextLine(), err)
				return
			}
		}
		for decoder.More() {
			value := jsonValue{line: nextLine()}
			if err := decoder.Decode(&value.json); err != nil {
				fail(value.line, err)
				return
			}
			if !yield(value, nil) {
				return
			}
		}
		if inArray {
			if _, err := decoder.Token(); err != nil {
				fail(nextLine(), err)
				return
			}
		}
		if rest := strings.TrimSpace(text[decoder.InputOffset():]); rest != "" {
			fail(nextLine(), fmt.Errorf("%.40q follows the last value", rest))
		}
	}
}
