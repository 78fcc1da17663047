package spec

import (
	"fmt"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"
)

// maxValues bounds a spec once its aliases are expanded. It is more than maxTokens can spell out.
const maxValues = 200_000

// A document is parsed YAML from which values are read by their expected shape. After the first
// fault every value reads as absent, so only the caller of the whole checks err.
type document struct {
	root    ast.Node
	anchors map[string]ast.Node
	aliases map[*ast.AliasNode]ast.Node
	places  map[string]ast.Node // where each path that was read is written
	visited int
	err     error
}

// A value is a node, nil if absent, with its path.
type value struct {
	node ast.Node
	path string
}

func newDocument(root ast.Node) *document {
	d := &document{root: root, anchors: map[string]ast.Node{}, aliases: map[*ast.AliasNode]ast.Node{}, places: map[string]ast.Node{}}
	ast.Walk(d, root)
	return d
}

// Visit binds each alias to the last anchor of its name that is complete, which rules out cycles.
func (d *document) Visit(node ast.Node) ast.Visitor {
	switch node := node.(type) {
	case *ast.AnchorNode:
		ast.Walk(d, node.Value)
		d.anchors[node.Name.GetToken().Value] = node.Value
		return nil
	case *ast.AliasNode:
		name := node.Value.GetToken().Value
		if d.aliases[node] = d.anchors[name]; d.anchors[name] == nil {
			d.fail(node, "", fmt.Sprintf("alias %.40q has no complete anchor before it", name))
		}
	}
	return d
}

func (d *document) fail(node ast.Node, path, cause string) {
	if d.err != nil {
		return
	}
	if path != "" {
		cause = path + ": " + cause
	}
	if node == nil {
		node = d.root
	}
	if m, ok := node.(*ast.MappingNode); ok && !m.IsFlowStyle && len(m.Values) > 0 {
		node = m.Values[0].Key // the mapping's own token is its first colon
	}
	d.err = errorAt(node.GetToken(), cause)
}

// resolve looks through anchors, aliases and tags. It returns nil for a null or absent value.
func (d *document) resolve(v value) ast.Node {
	for node := v.node; node != nil && d.err == nil; {
		if d.visited++; d.visited > maxValues {
			d.fail(v.node, "", fmt.Sprintf("with its aliases expanded, the spec passes the limit of %d values", maxValues))
		}
		switch n := node.(type) {
		case *ast.AnchorNode:
			node = n.Value
		case *ast.TagNode:
			node = n.Value
		case *ast.AliasNode:
			node = d.aliases[n]
		case *ast.NullNode:
			return nil
		default:
			return node
		}
	}
	return nil
}

// mapping returns the values of a mapping by key. Merge keys ("<<") supply those that it lacks.
func (d *document) mapping(v value, required []string, optional ...string) map[string]value {
	fields := d.fields(v, slices.Concat(required, optional))
	for _, key := range required {
		if field, ok := fields[key]; !ok {
			d.fail(v.node, v.path, fmt.Sprintf("the key %q is missing", key))
		} else if d.resolve(field) == nil {
			d.fail(field.node, field.path, "has no value")
		}
	}
	for _, field := range fields {
		d.places[field.path] = field.node
	}
	return fields
}

func (d *document) fields(v value, known []string) map[string]value {
	node, ok := d.resolve(v).(*ast.MappingNode)
	if !ok {
		d.fail(v.node, v.path, "expected a mapping with the keys "+strings.Join(known, ", "))
		return nil
	}
	fields := map[string]value{}
	var bases []ast.Node
	for _, entry := range node.Values {
		if entry.Key.IsMergeKey() {
			bases = []ast.Node{entry.Value}
			if several, ok := entry.Value.(*ast.SequenceNode); ok {
				bases = several.Values
			}
			continue
		}
		key := fold(d.text(value{entry.Key, v.path}))
		if !slices.Contains(known, key) {
			d.fail(entry.Key, v.path, "unknown key: "+notOneOf(key, known))
		} else if _, repeated := fields[key]; repeated {
			d.fail(entry.Key, v.path, fmt.Sprintf("duplicate key %q", key))
		}
		fields[key] = value{entry.Value, strings.TrimPrefix(v.path+"."+key, ".")}
	}
	for _, base := range bases {
		for key, field := range d.fields(value{base, v.path}, known) {
			if _, ok := fields[key]; !ok {
				fields[key] = field
			}
		}
	}
	return fields
}

func list[T any](d *document, v value, read func(value) T) []T {
	node := d.resolve(v)
	if node == nil {
		return nil
	}
	sequence, ok := node.(*ast.SequenceNode)
	if !ok {
		d.fail(v.node, v.path, "must be a list, such as [a, b]")
		return nil
	}
	var items []T
	for i, node := range sequence.Values {
		path := item(v.path, i)
		d.places[path] = node
		if items = append(items, read(value{node, path})); d.err != nil {
			return nil
		}
	}
	return items
}
