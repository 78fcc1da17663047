package inventory

import (
	"bytes"
	"maps"
	"slices"

	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/modelfile"
	"github.com/phraseloom/phraseloom/markov"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/trait"
)

// Format is the file format of a review model. Version 1 held other tables; see package migrate.
var Format = modelfile.Format{Kind: "review model", Version: 2, Compressed: true}

// MaxParts is the most children of a fragment, which is part of one sentence.
const MaxParts = 200

// maxCount is far above any count, and low enough that sums stay finite.
const maxCount = 1e30

func (inv *Inventory) totals() []*float64 {
	return []*float64{&inv.Reviews, &inv.Writers.Yes, &inv.Writers.No, &inv.Past.Yes, &inv.Past.No}
}

func (n *Noun) counts() []*float64 {
	return []*float64{&n.Reviews, &n.Plural.Yes, &n.Plural.No, &n.Article.Yes, &n.Article.No, &n.Definite.Yes, &n.Definite.No, &n.Past.Yes, &n.Past.No, &n.Doubles}
}

func (u *Use) counts() []*float64 {
	return []*float64{&u.Count, &u.Negated, &u.Positive, &u.Negative, &u.Neutral, &u.Sure, &u.Past.Yes, &u.Past.No}
}

// Encode writes the inventory.
func (inv *Inventory) Encode(e *modelfile.Encoder) {
	write := func(counts []*float64) {
		for _, count := range counts {
			e.Float64(*count)
		}
	}
	write(inv.totals())
	modelfile.WriteSlice(e, inv.Fragments, func(f Fragment) {
		e.Float64(f.Count)
		e.Text(f.Label)
		e.Text(f.Word)
		modelfile.WriteSlice(e, f.Children, func(child *tree.Tree) {
			e.Text(child.Label)
			e.Text(child.Word)
		})
	})
	modelfile.WriteSlice(e, inv.SortedContexts(), func(words [3]string) {
		for _, word := range words {
			e.Text(word)
		}
		e.Float64(inv.Contexts[words])
	})
	modelfile.WriteSlice(e, slices.Sorted(maps.Keys(inv.Products)), func(noun string) {
		e.Text(noun)
		e.Float64(inv.Products[noun])
	})
	modelfile.WriteSlice(e, slices.Sorted(maps.Keys(inv.Nouns)), func(key string) {
		n := inv.Nouns[key]
		e.Text(n.Spelling)
		write(n.counts())
		modelfile.WriteSlice(e, n.SortedWords(), func(w Word) {
			e.Text(w.Lemma)
			e.Text(string(w.As))
			write(n.Words[w].counts())
		})
	})
	var guard bytes.Buffer
	if inv.Guard != nil {
		_ = inv.Guard.Save(&guard) // a buffer takes anything, and a corpus is far below the limit of a file
	}
	e.Bytes(guard.Bytes())
}

// Decode reads what Encode wrote.
func Decode(d *modelfile.Decoder) *Inventory {
	inv := New()
	count := func() float64 {
		n := d.Float64()
		d.Check(n >= 0 && n < maxCount, "a count out of range")
		return n
	}
	read := func(counts []*float64) {
		for _, c := range counts {
			*c = count()
		}
	}
	node := func() *tree.Tree { return &tree.Tree{Label: d.Text(), Word: d.Text()} }
	read(inv.totals())
	inv.Fragments = modelfile.ReadSlice(d, func() Fragment {
		f := Fragment{Count: count(), Tree: node()}
		f.Children = modelfile.ReadSlice(d, node)
		isBlank := func(child *tree.Tree) bool { return child.Label == "" && child.Word == "" }
		d.Check(f.Label != "" && f.IsLeaf() == (len(f.Children) == 0) && len(f.Children) <= MaxParts && !slices.ContainsFunc(f.Children, isBlank) && trait.Fits(f.Tree), "a bad fragment")
		return f
	})
	for range d.Len(11) {
		inv.Contexts[[3]string{d.Text(), d.Text(), d.Text()}] = count()
	}
	for range d.Len(9) {
		inv.Products[d.Text()] = count()
	}
	for range d.Len(82) {
		n := inv.Noun(d.Text())
		read(n.counts())
		for range d.Len(66) {
			read(n.Use(Word{d.Text(), spec.PartOfSpeech(d.Text())}).counts())
		}
	}
	if saved := d.Bytes(); len(saved) > 0 {
		var err error
		inv.Guard, err = markov.LoadGuard(bytes.NewReader(saved))
		d.Check(err == nil, "a bad copy guard")
	}
	return inv
}
