//go:build unix

package reload

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/fsnotify/fsnotify"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

func TestTheWatcherWatchesWhatTheLoaderReads(t *testing.T) {
	base, err := filepath.EvalSymlinks(t.TempDir())
	testbed.Must(t, err)
	at := func(name string) string { return filepath.Join(base, name) }
	write := func(name, text string) { testbed.WriteFile(t, at(name), text) }
	link := func(name, target string) {
		testbed.Must(t, os.Symlink(target, at("new link")))
		testbed.Must(t, os.Rename(at("new link"), at(name)))
	}
	for _, release := range []string{"v1", "v2"} {
		write(release+"/world/world.yaml", "world: {start: z/a}")
		write(release+"/world/z/z.yaml", "rooms: {a: {short: "+release+", script: a.star}}")
		write(release+"/world/z/a.star", "_x = 1")
	}
	write("elsewhere/b.yaml", "rooms: {b: {short: B}}")
	write("v1/world/nohup.out", "")
	link("current", "v1")
	link("v1/world/z/b.yaml", "../../../elsewhere/b.yaml")
	link("v1/world/z/up", "..")
	link("v1/world/z/again", "..")

	dir := at("current/world")
	g := newRig(t, os.DirFS(dir))
	testbed.Must(t, g.start())
	var inForce atomic.Pointer[content.Set]
	g.Swapped = inForce.Store
	ctx, stop := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { ended <- g.Watch(ctx, dir) }()
	expect := func(id string, done func(*content.Template) bool) {
		t.Helper()
		testbed.Eventually(t, "the edit of "+id, func() bool {
			set := inForce.Load()
			return set != nil && set.Templates[id] != nil && done(set.Templates[id])
		})
	}
	expectTitle := func(id, title string) {
		t.Helper()
		expect(id, func(room *content.Template) bool { return room.Short.String() == title })
	}
	expectTitle("z/b", "B")
	write("elsewhere/b.yaml", "rooms: {b: {short: Linked}}")
	expectTitle("z/b", "Linked")
	write("v1/world/z/a.star", "_x = 22")
	expect("z/a", func(room *content.Template) bool { return room.Script.Own[0].Text == "_x = 22" })
	link("current", "v2")
	expectTitle("z/a", "v2")
	write("v2/world/y/deep/y.yaml", "rooms: {c: {short: C}}")
	expectTitle("y/c", "C")
	stop()
	testbed.Must(t, <-ended)

	link("current", "v1")
	found, wanted := (&folderWatch{dir: dir, assets: g.Assets}).list()
	if names := slices.Sorted(maps.Keys(found)); !slices.Equal(names, []string{"world.yaml", "z/a.star", "z/b.yaml", "z/z.yaml"}) {
		t.Errorf("it lists %v", names)
	}
	for name, want := range map[string]bool{"v1/world/nohup.out": false, "elsewhere/c.yaml": false, "elsewhere/b.yaml": true, "v1/world/z/a.star": true} {
		if wanted.affectedBy(fsnotify.Event{Name: at(name), Op: fsnotify.Write}) != want {
			t.Errorf("a write to %s: want %v", name, want)
		}
	}
}
