package text

import "strings"

var (
	// continuers cannot end a sentence.
	continuers = listOf(`the a an of to in on at by for from with and or but as that than is are was
		were my his her their our your about like called named said says see read`)

	// firmOpeners have a capital only at the start of a sentence, or in a title.
	firmOpeners = listOf(`the this these there here it she we they my our if when what how please
		thanks thank hi hello dear let however after since`)
)

// endsUnmarked reports whether a sentence ends at a space although no stop says so, as after a
// title, a signature, a link or a time stamp.
func endsUnmarked(before, after []Token) bool {
	last, next := before[len(before)-1].Text, after[0].Text
	switch {
	case isRule(last) || isRule(next):
		return true
	case !isCapitalized(next):
		return isURL(last) && isURL(next) || isCapitalized(last) && len(after) > 1 && isTimeStamp(after)
	case isURL(last), len(before) > 2 && isTimeStamp(before[len(before)-3:]) && isMeridiem(last):
		return true
	case !firmOpeners.has(next) || len(after) < 2 || strings.ToUpper(next) == next:
		return false
	}
	// A title has capitals throughout, and a quotation follows a mark.
	second := after[1].Text
	return (startsWord(last) || last == ")") && !continuers.has(last) && (startsLower(second) || second == "I" || second == ",")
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
