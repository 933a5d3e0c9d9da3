// Package content turns a world's folder of YAML into validated templates.
//
// A Set is immutable. Templates name each other by full id ("zone/key"), never
// by pointer, so that two versions of one can be compared on their own.
package content

import (
	"strings"
	"time"

	"github.com/oxidusd/oxidusd/internal/mass"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
)

// Set is a whole world without errors: every reference in it resolves.
type Set struct {
	Name   string
	Banner markup.Text // shown before login; may be empty
	Start  string
	// Entrances holds the other rooms that a command takes players to from anywhere.
	Entrances []string
	// Players holds the templates that a new character may be, the default first. A
	// built-in template stands in if none is written.
	Players  []string
	MassUnit mass.Unit

	Zones     map[string]*Zone
	Templates map[string]*Template
	Ordered   []*Template // by id
	Materials map[string]*Material
	Renamed   map[string]string      // former id to present id, from `was`
	Help      map[string]markup.Text // builders' topics, by their lower-case names, with commas between
	// Hints holds the answers to first words that are no command, by folded word.
	Hints map[string]markup.Text
	// Messages holds the world's rewordings, or is nil. An empty sentence silences its message.
	Messages map[*message.Message]message.Sentence
	// Currencies holds the coin templates, most valuable first. Of several with one
	// value, the first is the one to hand over.
	Currencies []*Template
	// Contests holds what several templates claim and only one can have.
	Contests []Contest

	// Packs is the rule packs' .star files, taken as one script.
	Packs Script

	sections    map[string]sectionEntries
	worldValues map[string]any

	sources map[string]string // each file's text, for diagnostics
	edition edition
	grammar *grammar
	stock   map[string]bool
}

// ZoneOf returns the zone that an id names, or that a file of the world's folder is in.
func ZoneOf(id string) string {
	zone, _, _ := strings.Cut(id, "/")
	return zone
}

// FullID returns "zone/key" for an id as it is written inside a zone.
func FullID(zone, id string) string {
	if zone == "" || strings.Contains(id, "/") {
		return id
	}
	return zone + "/" + id
}

// Pos is a place in a file of the world's folder.
type Pos struct {
	File         string
	Line, Column int
}

// Layout says how a zone's rooms get coordinates.
type Layout uint8

// The layouts.
const (
	Cartesian Layout = iota
	Spherical
	NoLayout
)

// Zone is one folder of a world.
type Zone struct {
	ID, Name    string
	Pos         Pos
	Layout      Layout
	Reset, Tidy time.Duration // zero is never
	Draft       bool
	Allow       []string // warnings silenced throughout
}

// Material gives things and details their default feel, smell, taste and sound.
type Material struct {
	ID, Name string
	Pos      Pos
	// Text has its spans tagged by sense.
	Text markup.Text
}
