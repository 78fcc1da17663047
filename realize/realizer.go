package realize

// A Realizer is [Tree] with its options, as a value. A Realizer[*tree.Tree] is what the generator of
// package grammar takes.
type Realizer[T Node[T]] TreeOptions

// Realize returns the text of a tree, and the span of each leaf.
func (r Realizer[T]) Realize(root T) (text string, leaves []Span, err error) {
	written, err := Tree(root, TreeOptions(r))
	return written.Text, written.Spans, err
}
