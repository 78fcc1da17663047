package wordvec

// A Lender lets the module's other packages read a model's vectors, without a public method. The
// model embeds it under an unexported alias.
type Lender struct{ vector func(word string) []float32 }

// NewLender lends what vector returns: a word's vector, which nobody changes, or nil.
func NewLender(vector func(word string) []float32) Lender { return Lender{vector} }

func (l Lender) lend(word string) []float32 { return l.vector(word) }

// Borrow returns the vector of a word in a model that embeds a [Lender], or nil.
func Borrow(model interface{ lend(string) []float32 }, word string) []float32 {
	return model.lend(word)
}
