package testenv

import (
	"runtime"
	"testing"
	"time"
)

// CheckLeaks fails a test that ends with more goroutines than there are now. The test must not
// run in parallel with others.
func CheckLeaks(t testing.TB) {
	before := runtime.NumGoroutine()
	t.Cleanup(func() {
		for range 1000 { // a finished goroutine takes a moment to go
			if runtime.NumGoroutine() <= before {
				return
			}
			time.Sleep(5 * time.Millisecond)
		}
		t.Errorf("%d goroutines are left, from %d", runtime.NumGoroutine(), before)
	})
}
