package reload

import (
	"context"
	"maps"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// quiet is how long the files must stay the same before they are read, so that
	// the steps of one save make one reload.
	quiet = 80 * time.Millisecond
	// rest is the longer wait before an edit that would leave a trace, in case a
	// file is being written in pieces.
	rest = 750 * time.Millisecond
	// doubt is the wait when a file has vanished or been emptied: an editor that
	// saves that way has not finished.
	doubt = 2 * time.Second
)

// Watch has r take up each save in its folder, which is dir, until ctx ends. Events
// only prompt a fresh look at the files that the loader reads, so it does not
// matter how an editor saves, or whether some are lost.
func (r *Reloader) Watch(ctx context.Context, dir string) error {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	defer watcher.Close()
	if dir, err = filepath.Abs(dir); err != nil {
		return err
	}
	l := &lookout{watcher: watcher, dir: dir, assets: r.Assets}
	stirred := make(chan struct{}, 1)
	go l.relay(stirred)
	return settle(ctx, stirred, r.Saved, l.look)
}

// settle calls saved at the start, and whenever the files have come to rest as
// something else. Only a change in them puts that off, however busy their folders are.
func settle(ctx context.Context, stirred <-chan struct{}, saved func(rested bool) (done bool), look func() (listing, error)) error {
	var loaded, seen listing
	var seenAt time.Time // zero at the start, when the files are as good as rested
	var needs time.Duration
	for calm := 0; ctx.Err() == nil; {
		now, err := look()
		if err != nil {
			return err
		}
		if seen != nil && !maps.Equal(now, seen) {
			seenAt, needs, calm = time.Now(), quiet, 0
			if now.lacksSomeOf(loaded) {
				needs = doubt
			}
		}
		seen = now
		switch still := time.Since(seenAt); {
		case loaded != nil && maps.Equal(now, loaded):
			calm++
		case still < needs:
		case saved(still >= rest):
			loaded = now
		default:
			needs = rest
		}
		// It looks twice before it trusts events, since a look may start new watches.
		wake, timer := stirred, (<-chan time.Time)(nil)
		if calm < 2 {
			wake, timer = nil, time.After(quiet)
		}
		select {
		case <-ctx.Done():
		case <-timer:
		case <-wake:
			calm = 0
		}
	}
	return nil
}
