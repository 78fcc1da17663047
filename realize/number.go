package realize

import (
	"math"
	"strconv"
	"strings"

	"github.com/phraseloom/phraseloom/internal/english"
)

// The names of numbers, by their value, their tens and their power of a thousand.
var (
	smallNumbers = english.NewList("determiners/number").All()
	tensNames    = append([]string{"", ""}, english.NewList("determiners/tens").All()...)
	scaleNames   = append([]string{""}, english.NewList("determiners/scale").All()...)

	ordinalEndings = english.NewList("determiners/ordinal-ending")
)

// maxNumber is where float64 stops holding every whole number.
const maxNumber = 1 << 53

func validNumber(n float64) bool { return math.Abs(n) <= maxNumber }

// cardinal writes a valid number as "1,250.5" or "one thousand two hundred fifty point five".
func cardinal(n float64, inWords bool) string {
	whole, fraction, _ := strings.Cut(strconv.FormatFloat(math.Abs(n), 'f', -1, 64), ".")
	if !inWords {
		for at := len(whole) - 3; at > 0; at -= 3 {
			whole = whole[:at] + "," + whole[at:]
		}
		return pick(n < 0, "-", "") + whole + pick(fraction != "", ".", "") + fraction
	}
	text := pick(n < 0, "minus ", "") + wholeInWords(uint64(math.Abs(n)), 0)
	if fraction != "" {
		text += " point"
		for _, digit := range fraction {
			text += " " + smallNumbers[digit-'0']
		}
	}
	return text
}

// wholeInWords spells n, whose last three digits count the given power of a thousand.
func wholeInWords(n uint64, scale int) string {
	var high, low string
	switch {
	case n >= 1000:
		high = wholeInWords(n/1000, scale+1)
		if n%1000 == 0 {
			return high
		}
		low = wholeInWords(n%1000, scale)
	case scale > 0:
		high, low = wholeInWords(n, 0), scaleNames[scale]
	case n < 20:
		return smallNumbers[n]
	case n%100 == 0:
		high, low = smallNumbers[n/100], "hundred"
	case n > 100:
		high, low = wholeInWords(n-n%100, 0), wholeInWords(n%100, 0)
	case n%10 == 0:
		return tensNames[n/10]
	default:
		return tensNames[n/10] + "-" + smallNumbers[n%10]
	}
	return high + " " + low
}

// ordinal writes a valid whole number that is not negative as "21st" or "twenty-first".
func ordinal(n float64, inWords bool) string {
	text := cardinal(n, inWords)
	if !inWords {
		if last := uint64(n) % 10; last >= 1 && last <= 3 && uint64(n)%100/10 != 1 {
			return text + [...]string{1: "st", "nd", "rd"}[last]
		}
		return text + "th"
	}
	for ending := range ordinalEndings.Rows() {
		if stem, ok := strings.CutSuffix(text, ending[0]); ok {
			return stem + ending[1]
		}
	}
	return text + "th"
}
