package spec

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"github.com/phraseloom/phraseloom"
	"github.com/phraseloom/phraseloom/internal/textio"
)

const (
	maxSpecMiB = 1 // room for maxTokens, with indentation and comments

	// The YAML parser's time or memory is quadratic in these, so they are checked before it runs.
	maxTokens   = 100_000 // room for some 7,000 adjectives
	maxBrackets = 20      // open at once; a spec in JSON has 6
	maxIndent   = 120     // a spec in JSON, indented by 8, reaches 40
	maxKeys     = 200     // different ones; a spec has 15
	maxKeyBytes = 40
)

// parseYAML returns the root of a file's one document.
func parseYAML(r io.Reader) (ast.Node, error) {
	text, err := textio.ReadAll(textio.Limit(r, maxSpecMiB))
	if err != nil {
		return nil, err
	}
	text = strings.ReplaceAll(text, "\u00a0", " ") // no-break spaces come from web pages
	tokens, err := onlyDocument(lexer.Tokenize(text))
	if err != nil {
		return nil, err
	}
	if err := checkTokens(tokens); err != nil {
		return nil, err
	}
	file, err := parser.Parse(joinWrapped(tokens), 0)
	if syntax, ok := errors.AsType[yaml.Error](err); ok && syntax.GetToken() != nil {
		return nil, errorAt(syntax.GetToken(), "not valid YAML or JSON: "+syntax.GetMessage())
	} else if err != nil {
		return nil, err
	}
	if len(file.Docs) == 0 || file.Docs[0].Body == nil {
		return nil, &phraseloom.InputError{Line: 1, Column: 1, Err: errors.New(`the spec is empty; it needs "reviews" and "features"`)}
	}
	return file.Docs[0].Body, nil
}

// joinWrapped joins the lines of an unquoted phrase inside brackets. YAML makes them one value, but
// the lexer parts them if the next line starts to the left of the phrase's key.
func joinWrapped(tokens token.Tokens) (joined token.Tokens) {
	isPlain := func(i int) bool {
		isName := i > 0 && (tokens[i-1].Type == token.AnchorType || tokens[i-1].Type == token.AliasType)
		return tokens[i].Indicator == token.NotIndicator && tokens[i].Type != token.InvalidType && !isName && !isKey(tokens, i)
	}
	brackets := 0
	for i, t := range tokens {
		brackets = max(brackets+bracketStep(t), 0)
		if brackets > 0 && i > 0 && isPlain(i) && isPlain(i-1) {
			if phrase := joined[len(joined)-1]; len(phrase.Value) <= maxWordRunes*utf8.UTFMax {
				phrase.Type, phrase.Value = token.StringType, phrase.Value+" "+t.Value
				continue
			}
		}
		joined = append(joined, t)
	}
	return joined
}

func isKey(tokens token.Tokens, i int) bool {
	return i+1 < len(tokens) && tokens[i+1].Type == token.MappingValueType
}

// bracketStep is 1 for a bracket that opens, and -1 for one that closes.
func bracketStep(t *token.Token) int {
	switch t.Type {
	case token.SequenceStartType, token.MappingStartType:
		return 1
	case token.SequenceEndType, token.MappingEndType:
		return -1
	}
	return 0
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
		brackets = max(brackets+bracketStep(t), 0)
		if isKey(tokens, i) {
			keys[t.Value] = true
		}
		indents := t.Position.Line > line || t.Type == token.SequenceEntryType
		line = t.Position.Line
		switch {
		case i == maxTokens:
			return errorAt(t, fmt.Sprintf("the spec passes the limit of %d YAML tokens", maxTokens))
		case brackets > maxBrackets || indents && t.Position.Column > maxIndent:
			return errorAt(t, "nested too deeply for a spec")
		case isKey(tokens, i) && (len(keys) > maxKeys || len(t.Value) > maxKeyBytes):
			return errorAt(t, fmt.Sprintf("unknown key %.40q", t.Value))
		}
	}
	return nil
}

func errorAt(t *token.Token, cause string) error {
	return &phraseloom.InputError{Line: t.Position.Line, Column: max(t.Position.Column, 0), Err: errors.New(cause)}
}
