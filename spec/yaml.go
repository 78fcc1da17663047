package spec

import (
	"errors"
	"fmt"
	"io"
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

	// The YAML parser's time or memory is quadratic in these, so they are checked before it runs.
	maxTokens   = 100_000 // room for some 7,000 adjectives
	maxBrackets = 20      // open at once; a spec in JSON has 6
	maxIndent   = 120     // a spec in JSON, indented by 8, reaches 40
	maxKeys     = 200     // different ones; a spec has 15
	maxKeyBytes = 40
)

// parseYAML returns the root of a file's one document.
func parseYAML(r io.Reader) (ast.Node, error) {
	data, err := io.ReadAll(io.LimitReader(textio.NewReader(r), maxSpecBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxSpecBytes {
		return nil, fmt.Errorf("larger than the limit of %d MiB for a spec", maxSpecBytes>>20)
	}
	// The lexer counts a CRLF in a comment as two lines. No-break spaces come from web pages.
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(string(data))
	if err := checkText(text); err != nil {
		return nil, err
	}
	tokens, err := onlyDocument(lexer.Tokenize(text))
	if err != nil {
		return nil, err
	}
	if err := checkTokens(tokens); err != nil {
		return nil, err
	}
	file, err := parser.Parse(tokens, 0)
	if syntax, ok := errors.AsType[yaml.Error](err); ok && syntax.GetToken() != nil {
		return nil, errorAt(syntax.GetToken(), "not valid YAML or JSON: "+syntax.GetMessage())
	} else if err != nil {
		return nil, err
	}
	if len(file.Docs) == 0 || file.Docs[0].Body == nil {
		return nil, errors.New(`line 1, column 1: the spec is empty; it needs "reviews" and "features"`)
	}
	return file.Docs[0].Body, nil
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

// onlyDocument drops comments, directives and the markers around a document, and refuses a second.
func onlyDocument(tokens token.Tokens) (body token.Tokens, err error) {
	ended, directiveLine := false, 0
	for _, t := range tokens {
		switch {
		case t.Type == token.CommentType || t.Position.Line == directiveLine:
		case t.Type == token.DirectiveType && body == nil:
			directiveLine = t.Position.Line
		case t.Type == token.DocumentHeaderType || t.Type == token.DocumentEndType:
			ended = body != nil
		case ended:
			return nil, errorAt(t, "a second YAML document starts here; a file holds one spec")
		default:
			body = append(body, t)
		}
	}
	return body, nil
}

func checkTokens(tokens token.Tokens) error {
	brackets, keys, line := 0, map[string]bool{}, 0
	for i, t := range tokens {
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			brackets++
		case token.SequenceEndType, token.MappingEndType:
			brackets = max(brackets-1, 0)
		}
		isKey := i+1 < len(tokens) && tokens[i+1].Type == token.MappingValueType
		if isKey {
			keys[t.Value] = true
		}
		indents := t.Position.Line > line || t.Type == token.SequenceEntryType
		line = t.Position.Line
		switch {
		case i == maxTokens:
			return errorAt(t, fmt.Sprintf("the spec passes the limit of %d YAML tokens", maxTokens))
		case brackets > maxBrackets || indents && t.Position.Column > maxIndent:
			return errorAt(t, "nested too deeply for a spec")
		case isKey && (len(keys) > maxKeys || len(t.Value) > maxKeyBytes):
			return errorAt(t, fmt.Sprintf("unknown key %.40q", t.Value))
		}
	}
	return nil
}

func errorAt(t *token.Token, cause string) error {
	return fmt.Errorf("line %d, column %d: %s", t.Position.Line, t.Position.Column, cause)
}
