// Package testenv finds the real data that quality tests measure on, and watches for leaks.
package testenv

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/phraseloom/phraseloom/internal/textio"
)

// Shared returns the path of a file, such as "data/books/carroll-alice.txt", in the folder that
// PHRASELOOM_SHARED names. It skips the test if that variable is not set.
func Shared(t testing.TB, name string) string {
	t.Helper()
	dir := os.Getenv("PHRASELOOM_SHARED")
	if dir == "" {
		t.Skip("needs real data: set PHRASELOOM_SHARED to the absolute path of its folder")
	}
	return filepath.Join(dir, filepath.FromSlash(name))
}

// SharedText returns the text of the file that [Shared] finds.
func SharedText(t testing.TB, name string) string {
	t.Helper()
	text, err := textio.ReadFile(Shared(t, name))
	if err != nil {
		t.Fatal(err)
	}
	return text
}
