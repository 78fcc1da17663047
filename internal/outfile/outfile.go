// Package outfile writes files without losing any. An output replaces only an empty file or one of
// its own kind, and does so atomically.
package outfile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// headSize is how far into a file its mark is looked for: past the opening tags of a page or a plot.
const headSize = 512

// A Kind is a kind of file that the module writes.
type Kind struct {
	Name string // shown in errors, such as "review model"
	Mark string // what every such file has near its start, and no other
}

// Write replaces the file at path with what write produces. After a failure or a crash, the path
// holds its old content. A symbolic link is followed, and permissions are kept.
func (k Kind) Write(path string, write func(io.Writer) error) error {
	temp, target, err := k.create(path)
	if err != nil {
		return err
	}
	if err = errors.Join(write(temp), temp.Sync(), temp.Close()); err == nil {
		err = os.Rename(temp.Name(), target)
	}
	if err != nil {
		return fmt.Errorf("saving %s: %w", path, errors.Join(err, os.Remove(temp.Name())))
	}
	return nil
}

// Check reports, before the work is done, why [Kind.Write] would refuse the path.
func (k Kind) Check(path string) error {
	temp, _, err := k.create(path)
	if err != nil {
		return err
	}
	return errors.Join(temp.Close(), os.Remove(temp.Name()))
}

// create returns a new file that may be renamed to target, which is path without its links.
func (k Kind) create(path string) (temp *os.File, target string, err error) {
	if target, err = filepath.EvalSymlinks(path); err != nil {
		target = path
	}
	old, err := os.Stat(target)
	if err == nil {
		err = k.mayReplace(target, old)
	} else if path != "" && errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	if err == nil {
		temp, err = os.OpenFile(target+"."+rand.Text()[:8]+".tmp", os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	}
	if err == nil && old != nil {
		if err = temp.Chmod(old.Mode().Perm()); err != nil {
			err = errors.Join(err, temp.Close(), os.Remove(temp.Name()))
		}
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // its path may be the temporary one
	}
	if err != nil {
		return nil, "", fmt.Errorf("cannot write %s: %w", path, err)
	}
	return temp, target, nil
}

func (k Kind) mayReplace(path string, old fs.FileInfo) error {
	const ownerWrites = 0o200
	switch {
	case !old.Mode().IsRegular():
		return errors.New("it is not a regular file")
	case old.Mode()&ownerWrites == 0:
		return errors.New("it is read-only")
	}
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer f.Close()
	head, err := io.ReadAll(io.LimitReader(f, headSize))
	if err == nil && len(head) > 0 && !strings.Contains(string(head), k.Mark) {
		err = fmt.Errorf("it exists and is no %s; choose another name, or delete it first", k.Name)
	}
	return err
}
