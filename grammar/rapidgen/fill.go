package rapidgen

import (
	"maps"
	"math"
	"slices"

	"github.com/phraseloom/phraseloom/grammar/tree"
)

// maxPieces is how many pieces fill can place.
const maxPieces = 2

// A piece is a kept word, or a kept tree of some nonterminal.
type piece struct {
	symbol int
	tree   *tree.Tree
}

// remains are the pieces that are kept of a tree.
type remains struct {
	pieces  []piece
	inOrder bool
}

// fill returns a shortest tree of the nonterminal n that holds the pieces. There is one, since they
// were drawn in a tree of n.
func (m *model) fill(n int, kept remains) *tree.Tree {
	switch pieces := kept.pieces; {
	case len(pieces) == 0:
		return m.apply(&m.rules[n][0], func(int) remains { return remains{} })
	case len(pieces) == 1 && pieces[0].symbol == n:
		return pieces[0].tree
	case len(pieces) == 1:
		return m.build(n, m.routesFrom(pieces[0]))
	default:
		return m.build(n, m.join(m.routesFrom(pieces[0]), m.routesFrom(pieces[1]), kept.inOrder))
	}
}

// A route is the shortest way for a symbol to hold some pieces.
type route struct {
	cost  int    // the words of that tree, given the shortest of each piece's symbol
	piece piece  // if the symbol is the piece itself
	rule  *rule  // otherwise, the rule to apply
	legs  [2]leg // and which of its children hold the pieces
}

type leg struct {
	position int
	routes   routes
}

// routes holds a route for each symbol that has one.
type routes map[int]route

func (rs routes) cost(s int) int {
	if r, ok := rs[s]; ok {
		return r.cost
	}
	return math.MaxInt
}

func (m *model) routesFrom(p piece) routes {
	rs := routes{p.symbol: {cost: m.length(p.symbol), piece: p}}
	m.climb(rs, []int{p.symbol})
	return rs
}

// climb extends routes to every symbol above the given ones, by Bellman and Ford's method.
func (m *model) climb(rs routes, queue []int) {
	for ; len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		extra := rs[s].cost - m.length(s)
		for _, at := range m.ways[s] {
			if cost := at.length + extra; cost < rs.cost(at.left) {
				rs[at.left] = route{cost: cost, rule: at.rule, legs: [2]leg{{at.position, rs}}}
				queue = append(queue, at.left)
			}
		}
	}
}

// join returns the routes to two pieces, which part in some rule.
func (m *model) join(first, second routes, inOrder bool) routes {
	rs := routes{}
	var queue []int
	for _, s := range slices.Sorted(maps.Keys(first)) {
		extra := first[s].cost - m.length(s)
		left, best := -1, 0
		for _, at := range m.places[s] {
			if at.left != left {
				left, best = at.left, rs.cost(at.left)
			}
			for position, sibling := range at.right {
				if at.length+extra >= best {
					break
				}
				if position == at.position || inOrder && position < at.position {
					continue
				}
				if r, ok := second[sibling]; ok && at.length+extra+r.cost-m.length(sibling) < best {
					best = at.length + extra + r.cost - m.length(sibling)
					rs[at.left] = route{cost: best, rule: at.rule, legs: [2]leg{{at.position, first}, {position, second}}}
					queue = append(queue, at.left)
				}
			}
		}
	}
	m.climb(rs, queue)
	return rs
}

// build follows the route of the nonterminal n.
func (m *model) build(n int, rs routes) *tree.Tree {
	r := rs[n]
	if r.rule == nil {
		return r.piece.tree
	}
	return m.apply(r.rule, func(i int) remains {
		for _, l := range r.legs {
			if s := r.rule.right[i]; l.routes != nil && l.position == i {
				return remains{pieces: []piece{{s, m.build(s, l.routes)}}}
			}
		}
		return remains{}
	})
}
