package transcript

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/tools/txtar"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/tools/lint"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

// directive is something that a transcript does which no player could type.
type directive struct {
	usage string // its name, then its arguments; optional ones are in brackets
	quiet bool   // it sets the scene, so its output is left out
	run   func(s *stage, args []string) error
}

func directives() []directive {
	return []directive{
		{"players NAME [NAME...]", true, (*stage).players},
		{"goto NAME ROOM", true, (*stage).teleport},
		{"give NAME TEMPLATE [COUNT]", true, (*stage).give},
		{"role NAME ROLE", true, (*stage).role},
		{"massless", true, (*stage).massless},
		{"faults", true, (*stage).allowFaults},
		{"login NAME", false, (*stage).login},
		{"disconnect NAME", false, (*stage).disconnect},
		{"gmcp NAME [MESSAGE...]", false, (*stage).gmcp},
		{"subscribe NAME", true, (*stage).gmcp},
		{"wait DURATION...", false, (*stage).wait},
		{"restart", true, (*stage).restart},
		{"edit FILE [REPLACEMENT]", true, (*stage).edit},
		{"reload", false, (*stage).reload},
		{"check", false, (*stage).check},
	}
}

func (s *stage) direct(line string) (shown bool, err error) {
	name, rest, _ := strings.Cut(line, " ")
	var names []string
	for _, d := range directives() {
		usage, args := strings.Fields(d.usage), strings.Fields(rest)
		names = append(names, usage[0])
		if usage[0] != name {
			continue
		}
		required := len(usage) - 1 - strings.Count(d.usage, "[")
		if len(args) < required || len(args) >= len(usage) && !strings.Contains(d.usage, "...") {
			return false, fmt.Errorf("write it as @%s", d.usage)
		}
		return !d.quiet, d.run(s, args)
	}
	return false, fmt.Errorf("there is no directive @%s; there are %s", name, english.List(names, "and"))
}

func (s *stage) players(names []string) error {
	for _, name := range names {
		if _, err := s.present(name); err != nil {
			return err
		}
	}
	return nil
}

func (s *stage) teleport(args []string) error {
	a, err := s.present(args[0])
	if err != nil {
		return err
	}
	room := s.game.World.Room(args[1])
	if room == nil || room.Orphaned() {
		return fmt.Errorf("there is no room %q; write its id as zone/key", args[1])
	}
	defer s.runTimers()
	return s.game.Act(func() error { s.game.World.Relocate(a.player.Body, room); return nil })
}

func (s *stage) give(args []string) error {
	a, err := s.present(args[0])
	if err != nil {
		return err
	}
	template, count := s.game.World.Set().Templates[args[1]], int64(1)
	if template == nil {
		return fmt.Errorf("there is no template %q; write its id as zone/key", args[1])
	}
	if len(args) > 2 {
		count, err = strconv.ParseInt(args[2], 10, 64)
		if err != nil {
			return fmt.Errorf("%q is not a count", args[2])
		}
	}
	defer s.runTimers()
	return s.game.Act(func() error {
		_, err := s.game.World.Create(template, count, a.player.Body.Inside())
		return err
	})
}

func (s *stage) role(args []string) error {
	a, err := s.actor(args[0])
	if err != nil {
		return err
	}
	for role := account.Player; role <= account.Admin; role++ {
		if role.String() == args[1] {
			granted, _ := s.game.Accounts.Get(a.name)
			granted.Role = role
			return s.game.Act(func() error { s.game.Accounts.Put(granted); return nil })
		}
	}
	return errors.New("a role is player, builder or admin")
}

func (s *stage) massless([]string) error {
	if s.game != nil {
		return errors.New("@massless comes before all else")
	}
	s.options.UseMass = false
	return nil
}

func (s *stage) allowFaults([]string) error {
	s.faultsAllowed = true
	return nil
}

func (s *stage) login(args []string) error {
	a, err := s.actor(args[0])
	if err != nil {
		return err
	}
	return s.logIn(a)
}

func (s *stage) disconnect(args []string) error {
	a, err := s.present(args[0])
	if err == nil {
		a.player.LinkLost()
		a.player = nil
	}
	return err
}

// gmcp turns a player's GMCP on, and sends a request if there is one.
func (s *stage) gmcp(args []string) error {
	a, err := s.present(args[0])
	if err != nil {
		return err
	}
	a.client.GMCP = true
	a.player.Input(wire.Input{Kind: wire.ClientChanged, Client: &a.client})
	if len(args) > 1 {
		a.player.Input(wire.Input{Kind: wire.Request, Text: strings.ToLower(args[1]), Data: []byte(strings.Join(args[2:], " "))})
	}
	return nil
}

// maxWaitSteps bounds the work of a long wait. A short one goes a second at a time.
const maxWaitSteps = 20_000

const longestWait = 3650 * 24 * time.Hour

func (s *stage) wait(args []string) error {
	written := strings.Join(args, " ")
	span, ok := english.ParseDuration(written)
	if !ok || span <= 0 || span > longestWait {
		return fmt.Errorf("%q is not a duration such as 90s, 10m or 2d", written)
	}
	if err := s.start(); err != nil {
		return err
	}
	step := max(time.Second, span/maxWaitSteps)
	for ; span > 0; span -= step {
		s.now = s.now.Add(min(step, span))
		s.game.SetTime(s.now)
		s.runTimers()
	}
	return nil
}

// restart is a crash: the next game has only what was committed. Players come
// back as they are next mentioned.
func (s *stage) restart([]string) error {
	s.game = nil
	for _, a := range s.cast {
		a.player = nil
	}
	return s.start()
}

// edit replaces a file of the world with one of the transcript's, or removes it.
func (s *stage) edit(args []string) error {
	if err := s.start(); err != nil {
		return err
	}
	if len(args) == 1 {
		s.files.remove(args[0])
		return nil
	}
	i := slices.IndexFunc(s.own, func(f txtar.File) bool { return f.Name == args[1] })
	if i < 0 {
		return fmt.Errorf("the transcript has no file %q; add it at the end, after a line \"-- %s%s --\"", args[1], draftPrefix, args[1])
	}
	s.files.write(args[0], s.own[i].Data)
	return nil
}

func (s *stage) reload([]string) error {
	if err := s.start(); err != nil {
		return err
	}
	set, err := s.load()
	if err != nil {
		return err
	}
	defer s.runTimers()
	_, err = s.game.Reload(world.NewPlan(set, s.game.World.Set()))
	return err
}

// check writes down what `oxidusd check` says of the files as they are. It needs no game, so they may have errors.
func (s *stage) check([]string) error {
	set, found := content.Load(s.files, commands.Extension(s.options.Features))
	if set != nil {
		found = set.Annotate(append(found, lint.Check(set)...))
	}
	for _, d := range found {
		d.Source = ""
		s.checked = append(s.checked, d.String())
	}
	return nil
}
