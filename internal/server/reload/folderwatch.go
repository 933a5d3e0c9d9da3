package reload

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/oxidusd/oxidusd/internal/content"
)

// listing is the stamp of each file that the loader reads.
type listing map[string]stamp

type stamp struct {
	target   string // its path, with every link resolved
	size     int64
	modified time.Time
}

func (l listing) lacksSomeOf(earlier listing) bool {
	for name, was := range earlier {
		if was.size > 0 && l[name].size == 0 {
			return true
		}
	}
	return false
}

// folderWatch watches the folders that hold a world's files, wherever links lead.
type folderWatch struct {
	watcher *fsnotify.Watcher
	dir     string
	assets  func() []string
	// watchedPaths is replaced by each look, and read by forwardEvents.
	watchedPaths atomic.Pointer[watchedPaths]
}

// watchedPaths says which events are worth a look. Its paths have no links but at their ends.
type watchedPaths struct {
	// folders holds those in which the loader would find a new file.
	folders map[string]bool
	// paths holds each file, and each link or missing folder on the way to one.
	paths map[string]bool
}

// look lists the files, and watches for what could change them. What cannot be
// read is left for the loader to report; the error is of the watching.
func (l *folderWatch) look() (listing, error) {
	found, wanted := l.list()
	l.watchedPaths.Store(wanted)
	return found, l.watch(wanted)
}

func (l *folderWatch) list() (listing, *watchedPaths) {
	found := listing{}
	wanted := &watchedPaths{folders: map[string]bool{}, paths: map[string]bool{}}
	files, folders := content.Listing(os.DirFS(l.dir))
	for _, name := range folders {
		if target := wanted.follow(filepath.Join(l.dir, name)); target != "" {
			wanted.folders[target] = true
		}
	}
	for _, name := range append(files, l.assets()...) {
		target := wanted.follow(filepath.Join(l.dir, name))
		if info, err := os.Stat(target); err == nil {
			found[name] = stamp{target, info.Size(), info.ModTime()}
		}
	}
	return found, wanted
}

// maxLinks ends a loop of links.
const maxLinks = 40

// follow returns a path with its links resolved, or "" if it leads nowhere. It
// notes the end, and each step that could come to lead elsewhere.
func (in *watchedPaths) follow(path string) string {
	links := maxLinks
	target := in.resolve(path, &links)
	in.paths[target] = true
	return target
}

func (in *watchedPaths) resolve(path string, linksLeft *int) string {
	if filepath.Dir(path) == path || in.folders[path] {
		return path
	}
	parent := in.resolve(filepath.Dir(path), linksLeft)
	if parent == "" {
		return ""
	}
	path = filepath.Join(parent, filepath.Base(path))
	info, err := os.Lstat(path)
	if err == nil && info.Mode()&fs.ModeSymlink == 0 {
		return path
	}
	in.paths[path] = true
	target, err := os.Readlink(path)
	if err != nil || *linksLeft == 0 {
		return ""
	}
	*linksLeft--
	if !filepath.IsAbs(target) {
		target = filepath.Join(parent, target)
	}
	return in.resolve(filepath.Clean(target), linksLeft)
}

// watch watches the folders of the wanted paths, and no others.
func (l *folderWatch) watch(wanted *watchedPaths) error {
	folders := maps.Clone(wanted.folders)
	for path := range wanted.paths {
		if path != "" {
			folders[filepath.Dir(path)] = true
		}
	}
	for _, folder := range l.watcher.WatchList() {
		if !folders[folder] {
			_ = l.watcher.Remove(folder) // it may have gone meanwhile
		}
	}
	// One that is watched is added again, since another folder may have taken its name.
	for folder := range folders {
		err := l.watcher.Add(folder)
		if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) && !errors.Is(err, syscall.ENOTDIR) {
			return err
		}
	}
	return nil
}

// forwardEvents passes on the events that may matter, until the watcher is closed.
func (l *folderWatch) forwardEvents(events chan<- struct{}) {
	for open := true; open; {
		var event fsnotify.Event
		select {
		case _, open = <-l.watcher.Errors: // events were lost
		case event, open = <-l.watcher.Events:
			if !l.watchedPaths.Load().affectedBy(event) {
				continue
			}
		}
		select {
		case events <- struct{}{}:
		default:
		}
	}
}

// affectedBy reports whether an event may matter. It passes over writes
// to other files, such as a log or a database in the folder.
func (in *watchedPaths) affectedBy(event fsnotify.Event) bool {
	name := filepath.Clean(event.Name)
	return in == nil || in.paths[name] || in.folders[filepath.Dir(name)] && !event.Has(fsnotify.Write)
}
