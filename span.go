package phraseloom

// A Span is the part of a text from byte Start up to, but not including, byte End.
type Span struct{ Start, End int }

// Of returns the part of text that s covers.
func (s Span) Of(text string) string { return text[s.Start:s.End] }

// Within reports whether s is in order and lies inside outer.
func (s Span) Within(outer Span) bool {
	return outer.Start <= s.Start && s.Start <= s.End && s.End <= outer.End
}
