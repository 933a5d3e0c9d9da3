package commands

import (
	"encoding/json"
	"maps"

	"github.com/oxidusd/oxidusd/internal/world"
)

// State is a value that a feature keeps for each game, such as its tables. Whatever in
// it is not a world.Table must roll back through World.OnUndo.
type State[V any] struct {
	open func(g *Game, saved world.Source) (V, error)
}

// AnyState is a State of any type.
type AnyState interface {
	openIn(g *Game, saved world.Source) error
}

// NewState declares a state, which open makes as a game starts.
func NewState[V any](open func(g *Game, saved world.Source) (V, error)) *State[V] {
	return &State[V]{open}
}

// Of returns a game's value.
func (s *State[V]) Of(g *Game) V { return g.states[s].(V) }

func (s *State[V]) openIn(g *Game, saved world.Source) (err error) {
	g.states[s], err = s.open(g, saved)
	return err
}

// SessionPart is a value that a feature keeps for a player until they log out. It is
// undone with the action and handed over, as JSON, at a restart in place. It is never
// saved: for that there is world.Part.
type SessionPart[V any] struct{ Name string }

// Of returns a player's value. It is zero if they have none, or if p is nil.
func (s SessionPart[V]) Of(p *Player) (value V) {
	if p == nil {
		return value
	}
	switch kept := p.parts[s.Name].(type) {
	case V:
		return kept
	case json.RawMessage:
		_ = json.Unmarshal(kept, &value) // what another version handed over may be dropped
	}
	return value
}

// Set replaces a player's value.
func (s SessionPart[V]) Set(p *Player, value V) {
	parts := map[string]any{}
	maps.Copy(parts, p.parts)
	parts[s.Name] = value
	p.edit().parts = parts
}
