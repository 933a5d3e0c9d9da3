package reload

import (
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// quiet is how long the folder must rest before it is read, so that the
	// steps of one save make one reload.
	quiet = 80 * time.Millisecond
	// doubt is the longer wait when a file has vanished or been emptied: an
	// editor that saves that way has not finished.
	doubt = 2 * time.Second
	// maxDepth ends a loop of links.
	maxDepth = 32
)

// listing is the size and time of each file that a world may be made of.
type listing map[string]stamp

type stamp struct {
	size     int64
	modified time.Time
}

// Watch calls changed once it is watching, and then after each save under dir,
// until ctx ends. Events only prompt a fresh look at the folder, so it does not
// matter how an editor saves, or whether some are lost.
func Watch(ctx context.Context, dir string, changed func()) error {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	defer watcher.Close()
	// The parent is watched for the folder itself being replaced, as by a deployment.
	if dir, err = filepath.Abs(dir); err != nil {
		return err
	}
	_ = watcher.Add(filepath.Dir(dir)) // one that cannot be read costs only that
	stirred := make(chan struct{}, 1)
	go relay(watcher, dir, stirred)
	return settle(ctx, stirred, changed, func() (listing, error) {
		l := listing{}
		return l, l.scan(watcher, dir, 0)
	})
}

// relay passes on the events that may matter, until the watcher is closed.
func relay(watcher *fsnotify.Watcher, dir string, stirred chan<- struct{}) {
	for open := true; open; {
		var event fsnotify.Event
		select {
		case _, open = <-watcher.Errors: // events were lost
		case event, open = <-watcher.Events:
			if name := filepath.Clean(event.Name); name != dir && (filepath.Dir(name) == filepath.Dir(dir) || !mayMatter(name)) {
				continue
			}
		}
		select {
		case stirred <- struct{}{}:
		default:
		}
	}
}

// settle calls changed at the start, and whenever the folder has come to rest as something else.
func settle(ctx context.Context, stirred <-chan struct{}, changed func(), list func() (listing, error)) error {
	var loaded listing
	timer, doubted := time.NewTimer(0), false
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-stirred:
			timer.Reset(quiet)
			doubted = false
		case <-timer.C:
			switch now, err := list(); {
			case err != nil:
				return err
			case !doubted && now.lacksSomeOf(loaded):
				timer.Reset(doubt)
				doubted = true
			case !maps.Equal(now, loaded):
				loaded = now
				changed()
			}
		}
	}
}

// mayMatter passes over editors' own files, and a database that is kept in the folder.
func mayMatter(path string) bool {
	name := filepath.Base(path)
	return !strings.HasPrefix(name, ".") && !strings.HasSuffix(name, "~") &&
		!slices.Contains([]string{".db", ".log", ".sock", ".swp", ".bak", ".transcript"}, filepath.Ext(name))
}

// scan lists and watches a folder and those in it. What cannot be read is left
// for the loader to report; the error is of the watching.
func (l listing) scan(watcher *fsnotify.Watcher, dir string, depth int) error {
	if err := watcher.Add(dir); err != nil && !errors.Is(err, os.ErrNotExist) && !errors.Is(err, os.ErrPermission) {
		return err
	}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		switch info, err := os.Stat(path); {
		case err != nil || !mayMatter(path):
		case !info.IsDir():
			l[path] = stamp{info.Size(), info.ModTime()}
		case depth < maxDepth:
			if err := l.scan(watcher, path, depth+1); err != nil {
				return err
			}
		}
	}
	return nil
}

func (l listing) lacksSomeOf(earlier listing) bool {
	for path, was := range earlier {
		if was.size > 0 && l[path].size == 0 {
			return true
		}
	}
	return false
}
