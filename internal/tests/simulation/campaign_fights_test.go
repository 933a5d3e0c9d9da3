package simulation

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/world"
)

const (
	round       = 2 * time.Second
	longestHold = 5 * time.Minute
)

// creature repeats what testdata/campaign.yaml.tmpl says of one.
type creature struct {
	level         int64
	loot, carries goods
}

var bestiary = map[string]creature{
	"rat":      {level: 1, loot: goods{"tail": 1, money: 2}},
	"stoat":    {level: 1, loot: goods{money: 6}},
	"spider":   {level: 2, loot: goods{"bun": 1}},
	"brigand":  {level: 2, loot: goods{money: 6, "rivet": 2}, carries: goods{"cutlass": 1}},
	"ogre":     {level: 6},
	"quintain": {level: 1},
}

// fight is one side's view of one. The other side has its own.
type fight struct{ who, foe *world.Thing }

func (f fight) String() string { return "the fight of " + nameOf(f.who) + " with " + nameOf(f.foe) }

func nameOf(t *world.Thing) string {
	if t.IsPlayer() {
		return t.Character().Name
	}
	return keyOf(t)
}

// listedBeside returns the livings in someone's place that one of their variables lists.
func listedBeside(who *world.Thing, variable string) (listed []*world.Thing) {
	ids, _ := who.Var(variable).(world.List)
	if len(ids) == 0 || who.Holder() == nil {
		return nil
	}
	for t := range who.Spot().Things() {
		if slices.Contains(ids, world.Value(world.ThingID(t.ID()))) {
			listed = append(listed, t)
		}
	}
	return listed
}

func foesOf(who *world.Thing) []*world.Thing { return listedBeside(who, "rpg.foes") }

func isFighting(who *world.Thing) bool { return len(foesOf(who)) > 0 }

// death is a fighter's health reaching zero, and the experience that it should bring each player.
type death struct {
	victim *world.Thing
	earned map[string]int64
}

// noteDeath hears of a death from the engine, before the pack does.
func (s *campaign) noteDeath(c *commands.Call) error {
	if c.Fields["stat"] != "hp" {
		return nil
	}
	if s.levelOf(c.Actor) == 0 && !isFighting(c.Actor) {
		s.spared[c.Actor.ID()] = true
		return nil
	}
	earlier := s.turn.deaths
	s.turn.deaths = append(earlier, death{c.Actor, s.sharesOf(c.Actor)})
	c.World.OnUndo(func() { s.turn.deaths = earlier })
	return nil
}

func (s *campaign) levelOf(who *world.Thing) int64 {
	switch key := keyOf(who); {
	case who.IsPlayer():
		return statsOf(s.game.World, who, "stats")["level"]
	case key == "brigand" && s.edition.on("veterans"):
		return 4
	case (key == "stoat" || key == "spider") && s.edition.on("tame"), s.isObsolete(who):
		return 0
	}
	return bestiary[keyOf(who)].level
}

// isObsolete reports whether a creature's template has been removed, and with it the pack's keys.
func (s *campaign) isObsolete(who *world.Thing) bool {
	return keyOf(who) == "rat" && s.edition.on("lose rat")
}

// sharesOf divides a creature's worth among its foes and those of their groups who are there.
func (s *campaign) sharesOf(victim *world.Thing) map[string]int64 {
	earners := map[*world.Thing]bool{}
	for _, foe := range foesOf(victim) {
		earners[foe] = true
		for _, member := range listedBeside(foe, "rpg.group") {
			earners[member] = true
		}
	}
	level := s.levelOf(victim)
	company := float64(len(earners))
	share := float64(20*level) * (1 + 0.2*(company-1)) / company
	shares := map[string]int64{}
	for who := range earners {
		lead := float64(s.levelOf(who) - level)
		shares[nameOf(who)] = int64(math.Round(share * min(max(1-0.25*(lead-1), 0), 1)))
	}
	return shares
}

func (s *campaign) noteRound(c *commands.Call) error {
	if c.Fields["effect"] == "fighting" {
		s.turn.rounds[c.Actor] = true
	}
	return nil
}

func (s *campaign) hasDied(who *world.Thing) bool {
	return slices.ContainsFunc(s.turn.deaths, func(d death) bool { return d.victim == who })
}

// checkHealth wants nobody alive without health, and no creature to outlive its death.
func (s *campaign) checkHealth(all []*world.Thing) error {
	for _, t := range all {
		if !t.IsLiving() || s.spared[t.ID()] {
			continue
		}
		hp, hasHealth := statsOf(s.game.World, t, "stats")["hp"]
		if hasHealth && hp <= 0 || !t.IsPlayer() && s.hasDied(t) {
			return fmt.Errorf("%s is alive, with %d health", nameOf(t), hp)
		}
	}
	return nil
}

// checkFights compares the fights with those of the step before.
func (s *campaign) checkFights(all []*world.Thing) error {
	earlier := s.fights
	s.fights = nil
	if s.edition.on("lose pack") {
		return nil
	}
	for _, t := range all {
		for _, foe := range foesOf(t) {
			s.fights = append(s.fights, fight{t, foe})
		}
	}
	for _, f := range s.fights {
		if err := s.checkFight(f, slices.Contains(earlier, f)); err != nil {
			return fmt.Errorf("%s %w", f, err)
		}
	}
	for _, f := range earlier {
		if !slices.Contains(s.fights, f) && !s.turn.isUpheaval && !s.mayHaveLeft(f.who) && !s.mayHaveLeft(f.foe) {
			return fmt.Errorf("%s has ended without cause", f)
		}
	}
	return nil
}

func (s *campaign) checkFight(f fight, isOld bool) error {
	isDuel := f.who.IsPlayer() && f.foe.IsPlayer()
	isNew := !isOld && !s.turn.isUpheaval && (s.turn.typed != nil || s.turn.waited > 0)
	if isDuel && isNew {
		s.tally["duel"]++
	}
	switch {
	case !slices.Contains(s.fights, fight{f.foe, f.who}):
		return errors.New("is one-sided")
	case isNew && isInTown(f.who):
		return errors.New("has begun in a safe room")
	case isNew && isDuel && !s.edition.on("pvp"):
		return errors.New("has begun though pvp is off")
	case isOld && f.who.IsPlayer() && f.who.InPlay() && s.turn.waited >= round && !s.turn.rounds[f.who] && !s.hasDied(f.who):
		return errors.New("is stuck: it has had no round")
	}
	return nil
}

// mayHaveLeft reports whether a fighter has died, gone for good, fled, or been away for as long as a body is held.
func (s *campaign) mayHaveLeft(who *world.Thing) bool {
	if !who.Exists() || s.hasDied(who) {
		return true
	}
	if typed := s.turn.typed; typed != nil {
		return typed.by.name == nameOf(who) && strings.HasPrefix(typed.text, "flee") && typed.by.wasTold("You break off")
	}
	since, isAway := s.awaySince[nameOf(who)]
	if isAway && s.now.Sub(since) >= longestHold && !who.InPlay() {
		s.tally["held to the bound"]++
		return true
	}
	return false
}
