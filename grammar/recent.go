package grammar

// A recentCache spares most nodes the look-ups in a builder's hash tables. Short labels, words and
// right sides pack into integers, which compare without a loop or a load from elsewhere. Each key
// has one place, and evicts what was there.
type recentCache struct {
	labels  [1 << 10]recent
	leaves  [1 << 13]recent
	phrases [1 << 12]recent
}

// A recent holds the number of a symbol or rule. The shape completes its key: the length of what is
// packed, which is never zero, and above those four bits any left side.
type recent struct {
	packed uint64
	shape  uint32
	id     int32
}

// find returns the key's place, and whether the key was there. If not, the caller must set the id.
func find(places []recent, packed uint64, shape uint32) (place *recent, found bool) {
	place = &places[((packed+uint64(shape)*golden)*golden>>48)&uint64(len(places)-1)]
	if place.packed == packed && place.shape == shape {
		return place, true
	}
	place.packed, place.shape = packed, shape
	return place, false
}

// pack4 returns a number that tells s from all other strings of its length, which is 1 to 4.
func pack4(s string) uint64 {
	last := uint(len(s) - 1)
	return uint64(s[0]) | uint64(s[last/2])<<8 | uint64(s[(last+1)/2])<<16 | uint64(s[last])<<24
}

// pack8 is like pack4 for lengths up to 8.
func pack8(s string) uint64 {
	half := uint(len(s)+1) / 2
	return pack4(s[:half]) | pack4(s[uint(len(s))-half:])<<32
}

// label is like nonterminal, but faster for a recent name.
func (b *Builder) label(name string) symbol {
	if name == "" || len(name) > 4 {
		return b.nonterminal(name)
	}
	place, found := find(b.recent.labels[:], pack4(name), uint32(len(name)))
	if !found {
		place.id = b.nonterminal(name)
	}
	return place.id
}

// lexicalRule returns the number of the rule that rewrites tag as word.
func (b *Builder) lexicalRule(tag symbol, word string) int32 {
	if len(word) > 8 || tag >= 1<<28 {
		return b.add(tag, []symbol{b.word(word)})
	}
	place, found := find(b.recent.leaves[:], pack8(word), uint32(tag)<<4|uint32(len(word)))
	if !found {
		place.id = b.add(tag, []symbol{b.word(word)})
	}
	return place.id
}

// phraseRule is like add, but faster for a recent rule. Five nonterminals of 12 bits fit in a key.
func (b *Builder) phraseRule(left symbol, right []symbol) int32 {
	var packed uint64
	var all symbol
	for _, s := range right {
		packed, all = packed<<12|uint64(s), all|s
	}
	if len(right) == 0 || len(right) > 5 || uint32(all|left) >= 1<<12 {
		return b.add(left, right)
	}
	place, found := find(b.recent.phrases[:], packed, uint32(left)<<4|uint32(len(right)))
	if !found {
		place.id = b.add(left, right)
	}
	return place.id
}
