package circle

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// load is a mass in thousandths of a pound, which is what a coin weighs.
type load int64

const (
	pound    load = 1000
	coinLoad load = 1
	// usualLoad is what a living can carry unless it says otherwise, rounded down.
	usualLoad = 110 * pound
)

func (l load) String() string {
	return strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%d.%03d", l/pound, l%pound), "0"), ".") + " lb"
}

// roundedUp returns the next whole number of pounds.
func (l load) roundedUp() load { return (l + pound - 1) / pound * pound }

// weigh returns a placement's mass, and notes what each holder in it must be able to take.
func (c *converter) weigh(p *placement) load {
	var fill load
	for _, inner := range p.contents {
		fill += c.weigh(inner)
	}
	if p.mobile != nil {
		c.fills[&p.mobile.entry] = max(c.fills[&p.mobile.entry], fill)
		return 0
	}
	if p.object.isMoney() {
		return load(p.object.coins()) * coinLoad
	}
	if len(p.contents) > 0 {
		if p.slot != "" { // gear is listed by its id alone
			p.slot = ""
			c.report.mend(gearMisplaced, p.object)
		}
		c.fills[&p.object.entry] = max(c.fills[&p.object.entry], fill)
	}
	return load(p.object.weight)*pound + fill
}

// identity is equal for placements that one entry with a count can stand for.
func (p *placement) identity() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%p %p %s %d %d(", p.object, p.mobile, p.slot, p.limit, p.minutes)
	for _, inner := range p.contents {
		b.WriteString(inner.identity())
	}
	return b.String() + ")"
}

// spawnNodes returns the entries for a holder's contents. They are renewed only
// if the holder stays put, or players could carry off an endless supply.
func (c *converter) spawnNodes(all []*placement, from *zone, staysPut bool) []*yaml.Node {
	var kinds []*placement
	counts := map[*placement]int{}
	first := map[string]*placement{}
	for _, p := range all {
		id := p.identity()
		if first[id] == nil {
			first[id] = p
			kinds = append(kinds, p)
		}
		counts[first[id]]++
	}
	var nodes []*yaml.Node
	for _, p := range kinds {
		nodes = append(nodes, c.spawnNode(p, counts[p], from, staysPut))
	}
	return nodes
}

func (c *converter) spawnNode(p *placement, count int, from *zone, staysPut bool) *yaml.Node {
	m := newMapping()
	var id, name string
	limit := 0
	isFixed := false
	switch o := p.object; {
	case o == nil:
		id = p.mobile.idFrom(from)
		name = p.mobile.short
	case o.isMoney():
		id = c.coinID(from)
		name = o.short
		count = min(count*o.coins(), maxNumber)
	default:
		id = o.idFrom(from)
		name = o.short
		limit = p.limit
		isFixed = o.isFixed()
	}
	m.set("thing", id)
	if count > 1 {
		m.set("count", count)
	}
	if staysPut && !isFixed && p.minutes > 0 {
		m.set("respawn", fmt.Sprint(p.minutes, "m"))
		m.set("max", limit)
	}
	for _, key := range []string{"wielding", "wearing", "contents"} {
		part := slices.DeleteFunc(slices.Clone(p.contents), func(inner *placement) bool { return inner.spawnKey() != key })
		m.set(key, c.spawnNodes(part, from, staysPut && isFixed))
	}
	return commented(m.compact("thing"), name)
}

func (p *placement) spawnKey() string {
	switch p.slot {
	case "":
		return "contents"
	case wielded:
		return "wielding"
	default:
		return "wearing"
	}
}
