package simulation

import (
	"fmt"
	"maps"
	"slices"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/world"
)

// edit makes one edit, and now and then a rename, or puts back the file from before one.
func (s *run) edit() {
	// Rules mostly come back soon, or they would seldom all be in force together.
	s.edition.bits &^= 1 << s.IntN(len(ruleLosses))
	s.edition.bits ^= 1 << s.IntN(len(edits))
	if s.IntN(3) > 0 {
		return
	}
	renames := s.IntN(maxRenames + 1)
	if renames < s.edition.renames {
		s.tally["undo rename"]++
	}
	s.edition.renames = renames
}

func (s *run) reload() error {
	s.edit()
	s.note("reload", fmt.Sprint(s.edition))
	return s.swapIn()
}

// swapIn reloads the edition in hand, and expects what that spawns.
func (s *run) swapIn() error {
	s.expectHoard()
	return s.loadEdition()
}

// expectHoard adds to the census what an entry spawns when it is first written.
func (s *run) expectHoard() {
	if _, spawned := s.census["ducat"]; s.census != nil && !spawned && s.edition.on("hoard") {
		s.census["ducat"] = 500
	}
}

// reloadInPieces has a file read when it is half-written, and again when it is
// whole. That must leave every player where they were.
func (s *run) reloadInPieces() error {
	s.edition.bits ^= 1 << slices.Index(edits, "hoard")
	files, err := s.edition.files()
	if err != nil {
		return err
	}
	places := map[*world.Thing]*world.Thing{}
	for _, p := range s.game.Players() {
		places[p.Body] = p.Body.Holder()
	}
	whole := files[annexFile].Data
	cut := []int{s.IntN(len(whole)), len(whole) - 1 - s.IntN(4)}[s.IntN(2)]
	files[annexFile].Data = whole[:cut]
	// What was in view between the two reloads is no secret.
	defer s.watchPerception()()
	if half, _ := content.Load(files, s.extension); half != nil {
		s.note("half-written", fmt.Sprint(s.edition, " at ", cut))
		if _, err := s.game.Reload(world.NewPlan(half, s.game.World.Set())); err != nil {
			return err
		}
	}
	if err := s.swapIn(); err != nil {
		return err
	}
	for body, place := range places {
		if body.Holder() != place {
			return fmt.Errorf("%s was in the %s, and is now in the %s", body.Character().Name, wordFor(place), wordFor(body.Holder()))
		}
	}
	return nil
}

// crash loses what was not committed, as a failed commit does too. The files may
// have been edited before the next start, which runs the last good version and
// reloads, or does without one, as after an upgrade.
func (s *run) crash() error {
	if s.IntN(2) == 0 {
		s.edit()
	}
	s.note("crash", fmt.Sprint(s.edition))
	s.unsaved, s.census = nil, maps.Clone(s.savedCensus)
	s.books = s.savedBooks.clone()
	s.before.cellar = cellar{}
	if s.IntN(2) == 0 && !s.edition.movesEntriesOf(s.savedEdition) {
		s.expectHoard()
		return s.boot(s.edition)
	}
	if err := s.boot(s.savedEdition); err != nil {
		return err
	}
	return s.swapIn()
}
