package reviews

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestLearnFileReadsByExtensionOrOption(t *testing.T) {
	want := saved(must(Learn(t.Context(), strings.NewReader("The room was small. The staff were kind.\nThe bed was soft."), LearnOptions{})))
	for _, c := range []struct {
		name, text string
		options    LearnOptions
		err        string
	}{
		{"a.CSV", "id,Review\n1,The room was small<br />The staff were kind.\n2,The bed was soft.", LearnOptions{}, ""},
		{"b.csv", "The room was\nsmall. The staff were kind.\n\nThe bed was soft.", LearnOptions{Layout: Paragraphs}, ""},
		{"c.jsonl", `{"body":"The room was small.\nThe staff were kind."} {"body":"The bed was soft."}`, LearnOptions{Field: "body"}, ""},
		{"d.csv", "body\nThe room was small.", LearnOptions{}, "d.csv: line 1: no column is named"},
	} {
		path := filepath.Join(t.TempDir(), c.name)
		if err := os.WriteFile(path, []byte(c.text), 0o600); err != nil {
			t.Fatal(err)
		}
		switch m, err := LearnFile(t.Context(), path, c.options); {
		case (err == nil) != (c.err == "") || err != nil && !strings.Contains(err.Error(), c.err):
			t.Errorf("%s: got %v, want %q", c.name, err, c.err)
		case err == nil && !bytes.Equal(saved(m), want):
			t.Errorf("%s gives another model than the clean text does", c.name)
		}
	}
}

func TestLearnIsCancelledWhileItWaitsForInput(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	stream, w := io.Pipe()
	defer w.Close()
	go func() {
		_, _ = io.WriteString(w, "The room was small.\n")
		cancel()
	}()
	if _, err := Learn(ctx, stream, LearnOptions{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if _, err := Learn(t.Context(), nil, LearnOptions{}); err == nil {
		t.Error("a nil corpus is no error")
	}
}
