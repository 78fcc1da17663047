package opinions

import (
	"testing"

	"github.com/phraseloom/phraseloom/spec/spectest"
)

func TestExtractorKeepsTheContract(t *testing.T) {
	if err := spectest.TestExtractor(t.Context(), Default(), "The beds weren't very comfortable. We loved the café.", "It is overpriced."); err != nil {
		t.Error(err)
	}
}
