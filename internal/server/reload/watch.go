package reload

import (
	"context"
	"maps"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// quietWait is how long the files must stay the same before they are read, so that
	// the steps of one save make one reload.
	quietWait = 80 * time.Millisecond
	// piecemealWait is the longer wait before an edit that would leave a trace, in case a
	// file is being written in pieces.
	piecemealWait = 750 * time.Millisecond
	// vanishedWait is the wait when a file has vanished or been emptied: an editor that
	// saves that way has not finished.
	vanishedWait = 2 * time.Second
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
	dir, err = filepath.Abs(dir)
	if err != nil {
		return err
	}
	l := &folderWatch{watcher: watcher, dir: dir, assets: r.Assets}
	events := make(chan struct{}, 1)
	go l.forwardEvents(events)
	return reportSaves(ctx, events, r.Saved, l.look)
}

// reportSaves calls saved at the start, and whenever the files have changed and then
// stayed the same for a while. Only a change in the files themselves lengthens
// the wait, however busy their folders are.
func reportSaves(ctx context.Context, events <-chan struct{}, saved func(rested bool) (done bool), look func() (listing, error)) error {
	var loaded, seen listing
	var seenAt time.Time // zero at the start, when the files are as good as rested
	var needs time.Duration
	for unchangedLooks := 0; ctx.Err() == nil; {
		now, err := look()
		if err != nil {
			return err
		}
		if seen != nil && !maps.Equal(now, seen) {
			seenAt = time.Now()
			needs = quietWait
			unchangedLooks = 0
			if now.lacksSomeOf(loaded) {
				needs = vanishedWait
			}
		}
		seen = now
		switch still := time.Since(seenAt); {
		case loaded != nil && maps.Equal(now, loaded):
			unchangedLooks++
		case still < needs:
		case saved(still >= piecemealWait):
			loaded = now
		default:
			needs = piecemealWait
		}
		// It looks twice before it trusts events, since a look may start new watches.
		wake := events
		var timer <-chan time.Time
		if unchangedLooks < 2 {
			wake = nil
			timer = time.After(quietWait)
		}
		select {
		case <-ctx.Done():
		case <-timer:
		case <-wake:
			unchangedLooks = 0
		}
	}
	return nil
}
