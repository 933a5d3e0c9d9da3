package reload

import (
	"fmt"
	"time"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Start makes the game that was saved. If the folder has been edited since, the
// game starts on the last good version and takes up the edits as a reload does,
// so a zone with errors runs as it was. Without such a version, errors fail it.
// What it changes is left in the game, for the caller to commit.
func (r *Reloader) Start(saved world.Source, now time.Time, options commands.Options) (*commands.Game, error) {
	var err error
	r.kept, err = readKept(saved)
	if err != nil {
		return nil, err
	}
	past := history{kept: r.kept.world}
	past.rooms, err = world.SavedRooms(saved)
	if err != nil {
		return nil, err
	}
	first, edited, err := r.firstSet(saved)
	if err != nil {
		return nil, err
	}
	g, err := commands.NewGame(first, saved, now, options)
	if err != nil {
		return nil, err
	}
	onLoop := func(run func(*commands.Game) error) error { return run(g) }
	e := edit{Revision: content.Revision{Set: first}, previous: first}
	if edited {
		past.set = first
		e = r.read(first)
		_, err = r.swap(&e, onLoop)
	} else {
		next, records := r.kept.next(first, r.BuiltIn)
		r.kept = next
		err = keep(g, records)
	}
	if err != nil {
		return nil, err
	}
	if why := past.whyAnotherWorld(g.World, e, r.BuiltIn); why != "" && !r.Switching {
		return nil, fmt.Errorf("%w: %s", ErrOtherWorld, why)
	}
	r.noteHeld(g, &e)
	r.logHeld(&e)
	r.toldAtStart = e.refusal()
	return g, nil
}

// firstSet returns the folder's set if that is the version in force, or if the
// database has none that loads. Otherwise the folder has been edited.
func (r *Reloader) firstSet(saved world.Source) (first *content.Set, edited bool, err error) {
	if r.kept.world == nil {
		first, err = r.Loader.LoadSound(r.Folder)
		return first, false, err
	}
	r.Loader.Uphold(&content.Set{Contests: r.kept.world.Contests})
	folder, mistakes := r.Loader.LoadSound(r.Folder)
	if mistakes == nil {
		if same, records := r.kept.next(folder, r.kept.world.BuiltIn); len(records) == 0 {
			r.kept = same
			return folder, false, nil
		}
	}
	versions, err := r.kept.readVersions(saved)
	if err != nil {
		return nil, false, err
	}
	good, found := r.Loader.LoadVersions(versions)
	if good == nil {
		r.Log.Warn("the last good version of the world does not load in this version of oxidusd", "errors", excerpt(found))
		return folder, false, mistakes
	}
	return good, true, nil
}
