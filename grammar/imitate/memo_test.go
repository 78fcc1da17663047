package imitate

import (
	"context"
	"errors"
	"testing"
)

func TestCancelledCallerNeitherWaitsNorSpoilsTheValue(t *testing.T) {
	var m memo[string, int]
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := m.get(ctx, "key", func() (*int, error) {
		cancel()
		return m.get(ctx, "key", nil) // a second caller, while the first is building
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want cancellation", err)
	}
	want := new(int)
	for _, built := range []*int{want, new(int)} {
		if got, err := m.get(t.Context(), "key", func() (*int, error) { return built, nil }); got != want || err != nil {
			t.Errorf("got %p, %v; want the first value built", got, err)
		}
	}
}

func TestCompilingStopsWhenCancelled(t *testing.T) {
	m, err := LoadFile("testdata/story-v1.model")
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := m.syntax[0].analyze(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want cancellation", err)
	}
	if err := m.syntax[0].analyze(t.Context()); err != nil {
		t.Fatal(err)
	}
	if _, err := m.newStyle(ctx, styleKey{Phrases, defaultMaxCopy}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want cancellation", err)
	}
}
