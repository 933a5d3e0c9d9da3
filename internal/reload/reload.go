// Package reload brings a running game up to date with its world's folder.
// Files are read, checked and prepared off the loop, which only swaps them in.
package reload

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"strings"
	"sync"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/lint"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Reloader reloads one game, for any goroutine.
type Reloader struct {
	Folder fs.FS
	// Loader has loaded the set in force, and is the Reloader's from now on.
	Loader *content.Loader
	// OnLoop runs a function on the game's loop, and waits until its changes are on disk.
	OnLoop func(func(*commands.Game) error) error
	// Swapped, if set, is told of each new set.
	Swapped func(*content.Set)
	Log     *slog.Logger

	mu       sync.Mutex
	broken   bool            // the files had errors when they were last read
	warnings map[string]bool // those that builders have been shown
}

// Reload reads the folder and swaps it in, unless it has errors. It returns what
// it told the builders in play, but for the one named by, who asked. If nobody
// asked and nothing differs, it tells them nothing.
func (r *Reloader) Reload(by string) (string, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	set, found := r.Loader.Load(r.Folder)
	var previous *content.Set
	if err := r.OnLoop(func(g *commands.Game) error { previous = g.World.Set(); return nil }); err != nil {
		return "", err
	}
	if set == nil {
		cause := "the files have errors:\n" + excerpt(found)
		if gone := previous.Vanished(r.Folder); len(gone) > 0 {
			cause += "\nGone or empty since the last good load: " + listSome(gone) + "."
		}
		return "", r.refuse(by, cause)
	}
	plan := world.NewPlan(set, previous)
	summary, differs := summarize(plan, previous)
	worthTelling := differs || r.broken || by != ""
	err := r.OnLoop(func(g *commands.Game) error {
		if notes := lateRenames(g.World, set); len(notes) > 0 {
			if !differs {
				summary = "Reloaded."
			}
			summary, worthTelling = summary+"\n"+strings.Join(notes[:min(len(notes), maxShown)], "\n"), true
		}
		if err := g.Reload(plan); err != nil {
			return err
		}
		if g.Stale = false; worthTelling {
			g.TellBuilders(summary, by)
		}
		return nil
	})
	if err != nil {
		return "", r.refuse(by, err.Error())
	}
	if r.broken = false; r.Swapped != nil {
		r.Swapped(set)
	}
	if worthTelling {
		r.Log.Info("reloaded the world", "changed", len(plan.Changed()), "removed", len(plan.Gone()))
	}
	// Linting comes after the swap, which should not wait for it.
	if warnings := r.newWarnings(set.Annotate(append(found, lint.Check(set)...))); warnings != "" && worthTelling {
		return summary + "\n" + warnings, r.tell(warnings, by)
	}
	return summary, nil
}

func (r *Reloader) refuse(by, cause string) error {
	r.broken = true
	r.Log.Error("the world was not reloaded", "cause", cause)
	refusal := errors.New("the world was not reloaded, and is as it was, because " + cause)
	return errors.Join(refusal, r.OnLoop(func(g *commands.Game) error {
		g.Stale = true
		g.TellBuilders("The world was not reloaded, and is as it was, because "+cause, by)
		return nil
	}))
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
		if r.warnings[key] = true; !known[key] {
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
