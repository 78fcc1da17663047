package imitate

import (
	"context"
	"sync"
)

// A memo keeps the first value that is built for each key. Its zero value is ready.
type memo[K comparable, V any] struct {
	mu      sync.Mutex
	entries map[K]*memoEntry[V]
}

type memoEntry[V any] struct {
	turn  chan struct{} // a lock that a cancelled caller can stop waiting for
	value *V
}

// get returns the value for key, building it if need be. A failure is not kept, since it may be
// only that one caller cancelled.
func (m *memo[K, V]) get(ctx context.Context, key K, build func() (*V, error)) (*V, error) {
	e := m.entry(key)
	select {
	case e.turn <- struct{}{}:
		defer func() { <-e.turn }()
	case <-ctx.Done():
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if e.value == nil {
		value, err := build()
		if err != nil {
			return nil, err
		}
		e.value = value
	}
	return e.value, nil
}

func (m *memo[K, V]) entry(key K) *memoEntry[V] {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.entries == nil {
		m.entries = map[K]*memoEntry[V]{}
	}
	if m.entries[key] == nil {
		m.entries[key] = &memoEntry[V]{turn: make(chan struct{}, 1)}
	}
	return m.entries[key]
}
