package modelfile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// SaveFile replaces the file at path with what save writes. It is atomic: after a failure or a
// crash, the path holds its old content. A symbolic link is followed, and permissions are kept.
func SaveFile(path string, save func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, statErr := os.Stat(path)
	if statErr == nil && !old.Mode().IsRegular() {
		return fmt.Errorf("saving %s: not a regular file", path)
	}
	f, err := os.OpenFile(path+"."+rand.Text()[:8]+".tmp", os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return fmt.Errorf("saving %s: %w", path, err)
	}
	if statErr == nil {
		err = f.Chmod(old.Mode().Perm())
	}
	if err = errors.Join(err, save(f), f.Sync(), f.Close()); err == nil {
		err = os.Rename(f.Name(), path)
	}
	if err != nil {
		return fmt.Errorf("saving %s: %w", path, errors.Join(err, os.Remove(f.Name())))
	}
	return nil
}

// LoadFile opens the file at path and hands it to load. Errors name the path.
func LoadFile[M any](path string, load func(io.Reader) (M, error)) (model M, err error) {
	f, err := os.Open(path)
	if err != nil {
		return model, err
	}
	defer f.Close()
	if model, err = load(f); err != nil {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return model, err
}
