package text

// continuers cannot end a sentence.
var continuers = listOf(`the a an of to in on at by for from with and or but as that than is are was were my his her their our your`)

// endsUnmarked reports whether a sentence ends although no punctuation says so.
func endsUnmarked(before, after []Token) bool {
	return false
}
