package spec

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"github.com/phraseloom/phraseloom/internal/textio"
)

const (
	maxSpecBytes = 1 << 20 // room for maxTokens, with indentation and comments
	maxValues    = 200_000 // once aliases are expanded; more than maxTokens can spell out

	// The YAML parser takes time quadratic in each of these, so they are checked before it runs.
	maxTokens    = 100_000 // room for some 7,000 adjectives
	maxNesting   = 20      // a spec nests 6 deep
	maxKeyColumn = 200     // bounds the nesting by indentation, and the length of a key
	maxKeys      = 200     // different keys; a spec has 11
)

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

func parseDocument(r io.Reader) (*document, error) {
	data, err := io.ReadAll(io.LimitReader(textio.NewReader(r), maxSpecBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxSpecBytes {
		return nil, fmt.Errorf("larger than the limit of %d MiB for a spec", maxSpecBytes>>20)
	}
	// The lexer counts a CRLF in a comment as two lines.
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))
	if err := checkText(text); err != nil {
		return nil, err
	}
	tokens := lexer.Tokenize(text)
	if err := checkTokens(tokens); err != nil {
		return nil, err
	}
	file, err := parser.Parse(tokens, 0)
	if syntax, ok := errors.AsType[yaml.Error](err); ok && syntax.GetToken() != nil {
		return nil, errorAt(syntax.GetToken(), "not valid YAML or JSON: "+syntax.GetMessage())
	} else if err != nil {
		return nil, err
	}
	d := &document{anchors: map[string]ast.Node{}, aliases: map[*ast.AliasNode]ast.Node{}, places: map[string]ast.Node{}}
	for _, doc := range file.Docs {
		switch {
		case doc.Body == nil || doc.Body.Type() == ast.DirectiveType:
		case d.root != nil:
			return nil, errorAt(doc.Body.GetToken(), "a second YAML document starts here; a file holds one spec")
		default:
			d.root = doc.Body
		}
	}
	if d.root == nil {
		return nil, errors.New(`line 1, column 1: the spec is empty; it needs "reviews" and "features"`)
	}
	ast.Walk(d, d.root)
	return d, d.err
}

func checkText(text string) error {
	line, column := 1, 0
	for i, r := range text {
		column++
		switch {
		case r == '\n':
			line, column = line+1, 0
		case r == utf8.RuneError && !strings.HasPrefix(text[i:], "\uFFFD"):
			return fmt.Errorf("line %d, column %d: byte %#x is not UTF-8; the file is binary or in another encoding", line, column, text[i])
		case unicode.IsControl(r) && r != '\t':
			return fmt.Errorf("line %d, column %d: control character %U; the file is binary or in another encoding", line, column, r)
		}
	}
	return nil
}

func checkTokens(tokens token.Tokens) error {
	if len(tokens) > maxTokens {
		return errorAt(tokens[maxTokens], fmt.Sprintf("the spec passes the limit of %d YAML tokens", maxTokens))
	}
	depth, keys := 0, map[string]bool{}
	for _, t := range tokens {
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			depth++
		case token.SequenceEndType, token.MappingEndType:
			depth = max(depth-1, 0)
		case token.MappingValueType:
			if t.Prev != nil {
				keys[t.Prev.Value] = true
			}
		}
		opens := t.Indicator == token.BlockStructureIndicator
		switch {
		case depth > maxNesting || opens && depth == 0 && t.Position.Column > maxKeyColumn:
			return errorAt(t, "nested too deeply for a spec")
		case len(keys) > maxKeys || t.Type == token.MappingValueType && t.Prev != nil && len(t.Prev.Value) > maxKeyColumn:
			return errorAt(t, "these keys are not those of a spec")
		}
	}
	return nil
}

func errorAt(t *token.Token, cause string) error {
	return fmt.Errorf("line %d, column %d: %s", t.Position.Line, t.Position.Column, cause)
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
