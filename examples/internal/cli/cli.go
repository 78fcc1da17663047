// Package cli is the frame that the example programs share.
package cli

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/phraseloom/phraseloom/internal/textio"
)

// grace is how long an interrupted program has to return, in case it is blocked on a read.
const grace = time.Second

// Main parses the flags and calls run with buffered standard output. An interrupt cancels ctx and
// makes writes fail. If run fails, Main prints the error and exits with a non-zero status.
func Main(run func(ctx context.Context, out *bufio.Writer) error) {
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, func() {
		stop()
		time.Sleep(grace)
		exit(context.Canceled)
	})
	out := bufio.NewWriterSize(stdout{ctx}, 64<<10)
	err := run(ctx, out)
	if flushErr := out.Flush(); err == nil {
		err = flushErr
	}
	exit(err)
}

func exit(err error) {
	clearBar()
	name := filepath.Base(os.Args[0])
	switch {
	case errors.Is(err, context.Canceled):
		fmt.Fprintf(os.Stderr, "%s: interrupted\n", name)
		os.Exit(130)
	case err != nil:
		fmt.Fprintf(os.Stderr, "%s: %v\n", name, err)
		os.Exit(1)
	}
}

type stdout struct{ ctx context.Context }

func (s stdout) Write(p []byte) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	clearBar()
	return os.Stdout.Write(p)
}

// EachInput hands read each of the named files in turn ("-" is standard input; ".gz" files are
// decompressed). With no paths it hands over standard input if that is a pipe or a file, and
// otherwise the sample, so it never waits on a terminal unasked. Errors name the input.
func EachInput(paths []string, sample string, read func(io.Reader) error) error {
	if len(paths) == 0 {
		if !Piped() {
			fmt.Fprintln(os.Stderr, "No input given, so this is the built-in sample; see -help.")
			return read(strings.NewReader(sample))
		}
		paths = []string{"-"}
	}
	for _, path := range paths {
		if err := ReadPath(path, read); err != nil {
			return err
		}
	}
	return nil
}

// ReadPath hands read one input, named as for [EachInput]. Errors name it.
func ReadPath(path string, read func(io.Reader) error) error {
	f, err := textio.Open(path)
	if err != nil {
		return err
	}
	defer f.Close()
	if path == "-" {
		path = "standard input"
	}
	if err := read(f); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// Piped reports whether standard input is a pipe or a file, not a terminal or the null device.
func Piped() bool {
	info, err := os.Stdin.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice == 0
}
