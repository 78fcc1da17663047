package cli

import (
	"os"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// shown is the bar now on standard error, which is wiped before anything else is printed.
var shown atomic.Pointer[progressbar.ProgressBar]

// Progress returns a callback that draws a labelled bar on standard error, or a count while total
// is 0. Nothing is drawn before the first call, and the bar goes when done reaches total. Unless
// standard error is a terminal, the callback is nil.
func Progress(label string) func(done, total int) {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return nil
	}
	var bar *progressbar.ProgressBar
	var barTotal int
	return func(done, total int) {
		if total > 0 && done >= total {
			clearBar()
			bar = nil
			return
		}
		if bar == nil || total != barTotal {
			clearBar()
			bar, barTotal = newBar(label, total), total
		}
		shown.Store(bar)
		_ = bar.Set(done) // a bar that cannot be drawn is no reason to stop the work
	}
}

func newBar(label string, total int) *progressbar.ProgressBar {
	if total == 0 {
		total = -1 // the library's word for unknown
	}
	return progressbar.NewOptions(total,
		progressbar.OptionSetDescription(label),
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetWidth(24),
		progressbar.OptionShowCount(),
		progressbar.OptionSetSpinnerChangeInterval(0),
		progressbar.OptionThrottle(200*time.Millisecond))
}

func clearBar() {
	if bar := shown.Swap(nil); bar != nil {
		_ = bar.Clear()
	}
}
