package reload

import (
	"cmp"
	"strings"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
)

// Held says which zones are not as their files have them, or returns "". It never waits.
func (r *Reloader) Held() string {
	if held := r.held.Load(); held != nil {
		return *held
	}
	return ""
}

// noteHeld runs on the loop.
func (r *Reloader) noteHeld(g *commands.Game, e *edit) {
	held := e.describeHeld()
	r.held.Store(&held)
	g.Held = held
}

func (r *Reloader) logHeld(e *edit) {
	if e.failure != nil {
		r.Log.Error("the world was not reloaded, and runs its last good version", "cause", e.failure.Error())
		return
	}
	for _, held := range e.Held[:min(len(e.Held), maxShown)] {
		message := "a zone has errors, and runs its last good version"
		if e.isNew(held.Zone) {
			message = "a new zone has errors, and is left out"
		}
		r.Log.Error(message, "zone", zoneName(held.Zone), "errors", excerpt(held.Errors))
	}
}

func (e *edit) isNew(zone string) bool { return zone != content.TopZone && !e.Set.HasFolder(zone) }

func zoneName(zone string) string { return cmp.Or(zone, "world.yaml") }

// describeHeld returns "the last good version of inn is running", or the like, or "".
func (e *edit) describeHeld() string {
	if e.failure != nil {
		return "the last good version of every zone is running"
	}
	var kept, left, parts []string
	for _, held := range e.Held {
		if e.isNew(held.Zone) {
			left = append(left, held.Zone)
		} else {
			kept = append(kept, zoneName(held.Zone))
		}
	}
	if len(kept) > 0 {
		parts = append(parts, "the last good version of "+listSome(kept)+" is running")
	}
	if len(left) > 0 {
		parts = append(parts, "nothing of "+listSome(left)+" is running yet")
	}
	return strings.Join(parts, ", and ")
}

// refusal tells builders what was not reloaded and why, or is "".
func (e *edit) refusal() string {
	if e.failure != nil {
		return "The world was not reloaded, and is as it was, because " + e.failure.Error() + "."
	}
	if len(e.Held) == 0 {
		return ""
	}
	var found content.Diagnostics
	seen := map[content.Diagnostic]bool{}
	for _, held := range e.Held {
		for _, d := range held.Errors {
			if !seen[d] {
				seen[d] = true
				found = append(found, d)
			}
		}
	}
	text := "Not reloaded: " + e.describeHeld() + ", because the files have errors:\n" + excerpt(found)
	if len(e.vanished) > 0 {
		text += "\nGone or empty since the last good load: " + listSome(e.vanished) + "."
	}
	return text
}
