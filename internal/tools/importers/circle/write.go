package circle

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// ReportFile is where in the new world the report lists every case.
const ReportFile = "import-report.txt"

const worldFile = "world.yaml"

// Write puts the world in the folder dir, which it creates if need be. It writes
// nothing if dir already has one of its zones or files. The exception is a
// world.yaml, which is kept so that zones can join a world that exists.
func (w *World) Write(dir string) (keptWorldFile bool, err error) {
	files := w.files
	if _, err := os.Lstat(filepath.Join(dir, worldFile)); err == nil {
		keptWorldFile = true
		files = slices.DeleteFunc(slices.Clone(files), func(f file) bool { return f.path == worldFile })
	}
	var tops []string
	for _, f := range files {
		top, _, _ := strings.Cut(f.path, "/")
		tops = append(tops, filepath.Join(dir, top))
	}
	tops = distinct(tops)
	for _, top := range tops {
		if _, err := os.Lstat(top); err == nil {
			return false, fmt.Errorf("%s already exists, so nothing was written (move it away, or import into another folder)", top)
		} else if !errors.Is(err, fs.ErrNotExist) {
			return false, err
		}
	}
	for _, f := range files {
		if err := writeFile(filepath.Join(dir, f.path), f.data); err != nil {
			// None of these was there before, and half a world would block the next try.
			for _, top := range tops {
				err = errors.Join(err, os.RemoveAll(top))
			}
			return false, err
		}
	}
	return keptWorldFile, nil
}

func writeFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}
