package transcript

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing/fstest"
)

// patchedFolder is a world's folder with a transcript's files laid over it. It copies
// nothing, so the loader finds links and unreadable files just as a server's does.
type patchedFolder struct {
	folder  fs.FS
	files   fstest.MapFS
	removed map[string]bool
}

func newPatchedFolder(folder fs.FS) *patchedFolder {
	if folder == nil {
		folder = fstest.MapFS{}
	}
	return &patchedFolder{folder, fstest.MapFS{}, map[string]bool{}}
}

func (o *patchedFolder) write(name string, data []byte) { o.files[name] = &fstest.MapFile{Data: data} }

func (o *patchedFolder) remove(name string) {
	delete(o.files, name)
	o.removed[name] = true
}

// covers reports whether the transcript, and not the folder, answers for a name.
func (o *patchedFolder) covers(name string) bool {
	_, err := o.files.Stat(name)
	return err == nil || o.removed[name]
}

func (o *patchedFolder) layerOf(name string) fs.FS {
	if o.covers(name) {
		return o.files
	}
	return o.folder
}

// Open implements fs.FS. Only ReadDir lists both layers.
func (o *patchedFolder) Open(name string) (fs.File, error) { return o.layerOf(name).Open(name) }

// Stat implements fs.StatFS.
func (o *patchedFolder) Stat(name string) (fs.FileInfo, error) { return fs.Stat(o.layerOf(name), name) }

// ReadDir implements fs.ReadDirFS.
func (o *patchedFolder) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, ownErr := o.files.ReadDir(name)
	below, err := fs.ReadDir(o.folder, name)
	if err != nil && ownErr != nil {
		return nil, err
	}
	for _, entry := range below {
		if !o.covers(path.Join(name, entry.Name())) {
			entries = append(entries, entry)
		}
	}
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return entries, nil
}

// OnlyPack returns a world's folder without anything but one rule pack.
func OnlyPack(folder fs.FS, pack string) (fs.FS, error) {
	files := fstest.MapFS{}
	err := fs.WalkDir(folder, pack, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(folder, name)
		files[name] = &fstest.MapFile{Data: data}
		return err
	})
	return files, err
}
