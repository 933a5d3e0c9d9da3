// Package reload brings a game up to date with its world's folder, at a start and
// while it runs. Files are read, checked and prepared off the loop, which only
// swaps them in. The database keeps the version in force of each zone, and that
// runs for as long as the zone's files have errors.
package reload

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/tools/lint"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Reloader starts one game and then reloads it, for any goroutine.
type Reloader struct {
	Folder fs.FS
	// BuiltIn says that Folder is the starter world in the binary.
	BuiltIn bool
	// Switching lets Start take a world that is not the database's.
	Switching bool
	// Loader is the Reloader's from now on.
	Loader *content.Loader
	// OnLoop runs a function on the game's loop, and waits until its changes are on disk.
	OnLoop func(func(*commands.Game) error) error
	// Swapped, if set, is told of each set that a reload puts in force.
	Swapped func(*content.Set)
	Log     *slog.Logger

	held atomic.Pointer[string]

	mu          sync.Mutex
	kept        kept
	toldAtStart string          // the errors that the start has logged
	warnings    map[string]bool // those that builders have been shown
}

// edit is one reading of the folder, on its way into the game.
type edit struct {
	content.Revision
	previous *content.Set
	plan     *world.Plan
	vanished []string
	// failure is why the world refused the plan, if it did.
	failure error
}

func (r *Reloader) read(previous *content.Set) edit {
	e := edit{Revision: r.Loader.Revise(r.Folder, previous), previous: previous}
	e.plan = world.NewPlan(e.Set, previous)
	if len(e.Held) > 0 {
		e.vanished = e.Set.Vanished(r.Folder)
	}
	return e
}

// swap puts an edit in force and keeps it, or else sets its failure. Its error is the loop's.
func (r *Reloader) swap(e *edit, onLoop func(func(*commands.Game) error) error) (outcome world.Outcome, err error) {
	next, records := r.kept.next(e.Set, r.BuiltIn)
	err = onLoop(func(g *commands.Game) error {
		outcome, e.failure = g.Reload(e.plan)
		if e.failure != nil {
			return nil
		}
		return keep(g, records)
	})
	if err == nil && e.failure == nil {
		r.kept = next
	}
	return outcome, err
}

// Reload reads the folder and swaps in every zone that is sound. It returns what
// it told the builders in play, but for the one named by, who asked: as an error,
// if any zone is held back. If nobody asked and nothing differs, it tells them nothing.
func (r *Reloader) Reload(by string) (string, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	e, err := r.readEdit()
	if err != nil {
		return "", err
	}
	return r.apply(&e, by)
}

// Saved is Reload for a watcher. Until the files have rested it takes up only a
// change of wording, which leaves no trace if there is more to come. It reports
// whether it is done with them.
func (r *Reloader) Saved(rested bool) (done bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	e, err := r.readEdit()
	if err != nil {
		return true // the server is stopping
	}
	if !rested && (len(e.Held) > 0 || !onlyRewords(e.plan, e.previous)) {
		return false
	}
	_, _ = r.apply(&e, "") // it logs, and tells the builders
	return true
}

// Assets returns the names of the files besides YAML that the last load looked for.
func (r *Reloader) Assets() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.Loader.Assets()
}

func (r *Reloader) readEdit() (edit, error) {
	var previous *content.Set
	if err := r.OnLoop(func(g *commands.Game) error { previous = g.World.Set(); return nil }); err != nil {
		return edit{}, err
	}
	return r.read(previous), nil
}

func (r *Reloader) apply(e *edit, by string) (string, error) {
	outcome, err := r.swap(e, r.OnLoop)
	if err != nil {
		return "", err
	}
	summary := ""
	differs := false
	if e.failure == nil {
		summary, differs = summarize(e.plan, e.previous, outcome)
		if r.Swapped != nil {
			r.Swapped(e.Set)
		}
	}
	refusal := e.refusal()
	isNews := refusal != r.toldAtStart || refusal == "" && r.Held() != ""
	worthTelling := differs || isNews || by != ""
	r.toldAtStart = ""
	if refusal != "" && !differs {
		summary = ""
	}
	told := joinLines(summary, refusal)
	err = r.OnLoop(func(g *commands.Game) error {
		r.noteHeld(g, e)
		if worthTelling {
			g.TellBuilders(told, by)
		}
		return nil
	})
	if worthTelling {
		r.logHeld(e)
	}
	if worthTelling && summary != "" {
		r.Log.Info("reloaded the world", "changed", len(e.plan.Changed()), "removed", len(e.plan.Gone()))
	}
	// Linting comes after the swap, which should not wait for it.
	if warnings := r.lint(e); warnings != "" && worthTelling {
		told = joinLines(told, warnings)
		err = errors.Join(err, r.tell(warnings, by))
	}
	if refusal != "" {
		return "", errors.Join(errors.New(told), err)
	}
	return told, err
}

// lint returns the warnings that are new.
func (r *Reloader) lint(e *edit) string {
	if e.failure != nil {
		return ""
	}
	return r.newWarnings(e.Set.Annotate(append(e.Warnings, lint.Check(e.Set)...)))
}

func joinLines(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\n")
}

func (r *Reloader) tell(text, but string) error {
	return r.OnLoop(func(g *commands.Game) error { g.TellBuilders(text, but); return nil })
}

// newWarnings knows a warning by its words, since an edit above it moves its line.
func (r *Reloader) newWarnings(all content.Diagnostics) string {
	known := r.warnings
	r.warnings = map[string]bool{}
	var fresh content.Diagnostics
	for _, d := range all {
		key := d.File + d.Message
		r.warnings[key] = true
		if !known[key] {
			fresh = append(fresh, d)
		}
	}
	return excerpt(fresh)
}

// maxShown keeps a cascade of problems from flooding a builder's screen.
const maxShown = 20

func excerpt(found content.Diagnostics) string {
	text := strings.TrimRight(found[:min(len(found), maxShown)].String(), "\n")
	if len(found) > maxShown {
		text += fmt.Sprintf("\n... and %d more, which `oxidusd check` lists.", len(found)-maxShown)
	}
	return text
}
