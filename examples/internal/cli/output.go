package cli

import (
	"fmt"
	"os"

	"github.com/phraseloom/phraseloom/internal/outfile"
)

// CheckOutput refuses, before any work, a path that cannot be written, that holds a file of another
// kind, or that is one of the inputs or a standard stream. An empty path asks for no output.
func CheckOutput(path string, kind outfile.Kind, inputs ...string) error {
	switch path {
	case "":
		return nil
	case "-":
		return fmt.Errorf(`a %s needs a file name, not "-"`, kind.Name)
	}
	if output, err := os.Stat(path); err == nil {
		isOutput := func(info os.FileInfo, err error) bool { return err == nil && os.SameFile(info, output) }
		for _, input := range inputs {
			if isOutput(os.Stat(input)) {
				return fmt.Errorf("writing %s would overwrite an input", path)
			}
		}
		if isOutput(os.Stdin.Stat()) || isOutput(os.Stdout.Stat()) {
			return fmt.Errorf("%s is also standard input or output", path)
		}
	}
	return kind.Check(path)
}
