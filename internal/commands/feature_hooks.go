package commands

import (
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/world"
)

// featureHooks holds the functions of the features that are called too often to be searched for.
type featureHooks struct {
	alarms     []func(*Call) error
	claims     []func(*Player, string) (*Verb, string)
	hindrances []func(*Call, *Verb) error
	poses      []func(*world.World, *world.Thing) Pose
	refittings []func(*world.World, *world.Thing, *content.Template)
	ticks      []func(*Game) bool
	witnessed  []func(*Game, []*Player)
}

func hooksOf(features []Feature) (h featureHooks) {
	for _, f := range features {
		if f.Alarm != nil {
			h.alarms = append(h.alarms, f.Alarm)
		}
		if f.Claim != nil {
			h.claims = append(h.claims, f.Claim)
		}
		if f.Hinders != nil {
			h.hindrances = append(h.hindrances, f.Hinders)
		}
		if f.Pose != nil {
			h.poses = append(h.poses, f.Pose)
		}
		if f.Refitting != nil {
			h.refittings = append(h.refittings, f.Refitting)
		}
		if f.Tick != nil {
			h.ticks = append(h.ticks, f.Tick)
		}
		if f.Witnessed != nil {
			h.witnessed = append(h.witnessed, f.Witnessed)
		}
	}
	return h
}
