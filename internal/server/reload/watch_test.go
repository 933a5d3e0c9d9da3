package reload

import (
	"context"
	"maps"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestOneSaveMakesOneReload(t *testing.T) {
	type step struct {
		size  int64 // of the file; -1 removes it
		pause time.Duration
	}
	for name, c := range map[string]struct {
		steps []step
		waits bool    // the edit is more than wording
		want  []int64 // the size at each reload, the first being at the start
	}{
		"in pieces":                {[]step{{0, time.Millisecond}, {4, 10 * time.Millisecond}, {9, time.Minute}}, false, []int64{7, 9}},
		"truncated, written later": {[]step{{0, time.Second}, {9, time.Minute}}, false, []int64{7, 9}},
		"removed, then renamed in": {[]step{{-1, time.Second}, {9, time.Minute}}, false, []int64{7, 9}},
		"in slow pieces":           {[]step{{4, 300 * time.Millisecond}, {6, 600 * time.Millisecond}, {9, time.Minute}}, true, []int64{7, 9}},
		"removed for good":         {[]step{{-1, time.Minute}}, false, []int64{7, 0}},
		"touched by an editor":     {[]step{{7, time.Minute}}, false, []int64{7}},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				var mu sync.Mutex
				var got []int64
				folder := listing{"world.yaml": {size: 1}, "a.yaml": {size: 7}}
				list := func() (listing, error) {
					mu.Lock()
					defer mu.Unlock()
					return maps.Clone(folder), nil
				}
				saved := func(rested bool) bool {
					if c.waits && !rested {
						return false
					}
					l, _ := list()
					got = append(got, l["a.yaml"].size)
					return true
				}
				ctx, stop := context.WithCancel(t.Context())
				events, ended := make(chan struct{}, 1), make(chan error)
				go func() {
					ended <- reportSaves(ctx, events, saved, list)
				}()
				time.Sleep(time.Second)
				for _, s := range c.steps {
					mu.Lock()
					folder["a.yaml"] = stamp{size: s.size}
					if s.size < 0 {
						delete(folder, "a.yaml")
					}
					mu.Unlock()
					select {
					case events <- struct{}{}:
					default:
					}
					time.Sleep(s.pause) // on the bubble's clock
				}
				stop()
				if err := <-ended; err != nil || !slices.Equal(got, c.want) {
					t.Errorf("reloaded at sizes %v (%v), want %v", got, err, c.want)
				}
			})
		})
	}
}
