package grammar

// An item is a node of a [network]: a nonterminal, a word, the empty string or a pair, numbered in
// that order.
type item = int32

// A network is a grammar in binary form, which dynamic programming needs. A right side A B C is
// the pair ((A B) C), and right sides that begin alike share their pairs.
type network struct {
	empty, firstPair item
	pairs            []pair // by item, from firstPair on
	bodies           []item // by rule: its whole right side

	asLeft, asRight groups[join]  // by item: the pairs that it is a part of
	asBody          groups[int32] // by item: the rules that it is the right side of
}

type pair struct{ left, right item }

// A join is a pair, as one of its parts sees it.
type join struct{ other, pair item }

func (g *Grammar) item(s symbol) item {
	if s < 0 {
		return item(len(g.names)) + ^s
	}
	return s
}

func (n *network) size() int { return int(n.firstPair) + len(n.pairs) }

func (g *Grammar) newNetwork() *network {
	n := &network{empty: item(len(g.names) + len(g.words)), bodies: make([]item, len(g.left))}
	n.firstPair = n.empty + 1
	numbers := map[pair]item{}
	for r := range n.bodies {
		body := n.empty
		for i, s := range g.rightOf(int32(r)) {
			p := pair{body, g.item(s)}
			if i == 0 {
				body = p.right
			} else if body = numbers[p]; body == 0 {
				body = item(n.size())
				numbers[p], n.pairs = body, append(n.pairs, p)
			}
		}
		n.bodies[r] = body
	}
	n.asLeft = group(n.size(), func(add func(item, join)) {
		for i, p := range n.pairs {
			add(p.left, join{p.right, n.firstPair + item(i)})
		}
	})
	n.asRight = group(n.size(), func(add func(item, join)) {
		for i, p := range n.pairs {
			add(p.right, join{p.left, n.firstPair + item(i)})
		}
	})
	n.asBody = group(n.size(), func(add func(item, int32)) {
		for r, body := range n.bodies {
			add(body, int32(r))
		}
	})
	return n
}
