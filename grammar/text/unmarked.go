package text

import (
	"strings"

	"github.com/phraseloom/phraseloom/internal/english"
)

// endsUnmarked reports whether a sentence ends at a space although no stop says so, as after a
// title, a signature, a link or a time stamp.
func endsUnmarked(before, after []Token) bool {
	last, next := before[len(before)-1].Text, after[0].Text
	switch {
	case isRule(last) || isRule(next):
		return true
	case !english.IsCapitalized(next):
		return isURL(last) && isURL(next) || english.IsCapitalized(last) && len(after) > 1 && isTimeStamp(after)
	case isURL(last), len(before) > 2 && isTimeStamp(before[len(before)-3:]) && isMeridiem(last):
		return true
	case !firmOpeners.HasFolded(next) || len(after) < 2 || strings.ToUpper(next) == next:
		return false
	}
	// A title has capitals throughout, and a quotation follows a mark.
	second := after[1].Text
	return (startsWord(last) || last == ")") && !continuers.HasFolded(last) && (startsLower(second) || second == "I" || second == ",")
}

// isRule reports whether token is a line drawn with marks.
func isRule(token string) bool {
	return len(token) > 4 && strings.Trim(token, "-=_*~") == ""
}

func isURL(token string) bool {
	return strings.HasPrefix(token, "http") && strings.Contains(token, "://")
}

// isTimeStamp reports whether the first two tokens are a date and a time.
func isTimeStamp(tokens []Token) bool {
	date, time := tokens[0].Text, tokens[1].Text
	return isDigit(date[0]) && strings.Count(date, "/") == 2 && isDigit(time[0]) && strings.Contains(time, ":")
}

func isMeridiem(token string) bool { return token == "AM" || token == "PM" }
