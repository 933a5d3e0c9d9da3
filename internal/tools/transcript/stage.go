package transcript

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"slices"
	"strings"
	"time"

	"golang.org/x/tools/txtar"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/store"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

// draftPrefix marks the files of a transcript that only @edit puts in the world.
const draftPrefix = "edits/"

// stage is a game, its store and its players.
type stage struct {
	files *patchedFolder
	own   []txtar.File

	options commands.Options
	now     time.Time
	saved   *store.Memory
	game    *commands.Game
	inForce *content.Set // as of the last commit
	cast    []*actor
	checked []string // what @check has found, until it is written down
	faults  strings.Builder
	// faultsAllowed makes what is logged a part of the output, rather than a failure.
	faultsAllowed bool
}

// actor is a player's client. It keeps what it is sent, as lines.
type actor struct {
	name   string
	client wire.Client
	player *commands.Player // nil while logged out
	lines  []string
}

// Send implements commands.Link.
func (a *actor) Send(o wire.Output) {
	switch o.Kind {
	case wire.Prose, wire.Speech:
		a.lines = append(a.lines, strings.Split(o.Text.String(), "\n")...)
	case wire.Message:
		if a.client.GMCP {
			body, _ := json.Marshal(o.Data) // the game sends only plain data
			a.lines = append(a.lines, strings.TrimSuffix("["+o.Name+"] "+string(body), " null"))
		}
	case wire.Prompt, wire.SecretPrompt:
		if prompt := o.Text.String(); prompt != "> " {
			a.lines = append(a.lines, prompt)
		}
	}
}

// Close implements commands.Link.
func (a *actor) Close() { a.player = nil }

func newStage(settings Settings, folder fs.FS, own []txtar.File) *stage {
	s := &stage{files: newPatchedFolder(folder), own: own, now: time.Date(2001, time.January, 1, 12, 0, 0, 0, time.UTC), saved: store.NewMemory()}
	for _, f := range own {
		if !strings.HasPrefix(f.Name, draftPrefix) {
			s.files.write(f.Name, f.Data)
		}
	}
	ids := 0
	s.options = commands.Options{
		Features: settings.Features,
		UseMass:  settings.UseMass, IdleAfter: settings.IdleAfter, Seed: 1,
		NewID: func() string { ids++; return fmt.Sprintf("id%d", ids) },
		Log: slog.New(slog.NewTextHandler(&s.faults, &slog.HandlerOptions{
			Level: slog.LevelError,
			ReplaceAttr: func(_ []string, a slog.Attr) slog.Attr {
				if a.Key == slog.TimeKey || a.Key == slog.LevelKey {
					return slog.Attr{}
				}
				return a
			},
		})),
	}
	return s
}

func (s *stage) load() (*content.Set, error) {
	loader := content.NewLoader(commands.Extension(s.options.Features))
	if s.inForce != nil {
		loader.Uphold(s.inForce)
	}
	return loader.LoadSound(s.files)
}

// start starts the game if it is not running, from what was committed.
func (s *stage) start() error {
	if s.game != nil {
		return nil
	}
	set, err := s.load()
	if err != nil {
		return err
	}
	// As a server does, it starts on what it last ran, and takes up any edits from there.
	first := cmp.Or(s.inForce, set)
	s.game, err = commands.NewGame(first, s.saved, s.now, s.options)
	if err != nil {
		return err
	}
	if first != set {
		if _, err := s.game.Reload(world.NewPlan(set, first)); err != nil {
			return err
		}
	}
	return s.commit()
}

func (s *stage) commit() error {
	if s.game == nil {
		return nil
	}
	s.inForce = s.game.World.Set()
	return errors.Join(s.game.World.Verify(), s.saved.Commit(s.game.World.Save()))
}

// actor returns the actor of a name, whose character it creates on first mention.
func (s *stage) actor(name string) (*actor, error) {
	name, err := account.CleanName(name)
	if err == nil {
		err = s.start()
	}
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(s.cast, func(a *actor) bool { return a.name == name }); i >= 0 {
		return s.cast[i], nil
	}
	s.cast = append(s.cast, &actor{name: name})
	if s.game.Body(name) == nil {
		err = s.game.Create(name, "")
	}
	return s.cast[len(s.cast)-1], err
}

func (s *stage) logIn(a *actor) (err error) {
	a.player, err = s.game.Join(a.name, a.client, a)
	s.runTimers()
	return err
}

// present returns an actor who is in play, logging them in unseen if need be.
func (s *stage) present(name string) (*actor, error) {
	a, err := s.actor(name)
	if err == nil && a.player == nil {
		err = s.logIn(a)
		s.discardOutput()
	}
	return a, err
}

func (s *stage) command(name, line string) (refused bool, err error) {
	a, err := s.present(name)
	if err != nil {
		return false, err
	}
	before := s.game.Refusals
	for a.player.Input(wire.Input{Text: line}); a.player != nil && a.player.Busy(); {
		a.player.Step()
	}
	refused = s.game.Refusals > before
	s.runTimers()
	return refused, nil
}

func (s *stage) runTimers() {
	for s.game.Tick() {
	}
}

func (s *stage) discardOutput() {
	for _, a := range s.cast {
		a.lines = nil
	}
}

// collect writes down what everyone was sent, if shown, and any fault in any case.
func (s *stage) collect(played *strings.Builder, shown bool) {
	for _, a := range s.cast {
		for _, line := range a.lines {
			if shown {
				fmt.Fprintf(played, "%s: %s\n", a.name, line)
			}
		}
	}
	s.discardOutput()
	for _, line := range s.checked {
		played.WriteString("check: " + line + "\n")
	}
	s.checked = nil
	for line := range strings.Lines(s.faults.String()) {
		played.WriteString("log: " + line)
	}
	s.faults.Reset()
}
