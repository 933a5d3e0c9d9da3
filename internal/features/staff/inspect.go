package staff

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/mass"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

var manyInstances = messages.Add("inspect.many", "{id} ({source}) has {count} things made from it. WHERE lists them.", "id", "source", "count")

var inspect = &commands.Verb{
	Name: "inspect",
	Grammar: []string{
		"inspect <thing>",
		"inspect",
		"inspect here|room",
		"inspect <template>",
	},
	Help: "Show the state, the totals and the file and line of this room, a thing in sight, #ID or a template.",
	Role: account.Builder,
	Run: func(c *commands.Call) error {
		t := cmp.Or(c.Object, thingWithID(c, c.Text), c.Game.Body(c.Text))
		if err := checkNotBoth(c); err != nil {
			return err
		}
		if t == nil && c.Text != "" {
			template, err := templateSought(c)
			if err != nil {
				return err
			}
			instances := c.World.Instances(template.ID)
			if len(instances) != 1 {
				c.TellActor(manyInstances, template.ID, sourceOf(c.World, template), len(instances))
				return nil
			}
			t = instances[0]
		}
		in := inspection{c.Reply(), c.World, cmp.Or(t, c.Place())}
		in.write()
		in.writeStateOf(c.Game.Features)
		c.Show(in.b)
		return nil
	},
}

func sourceOf(w *world.World, template *content.Template) string {
	switch written := w.Set().Templates[template.ID]; {
	case written == nil:
		return "gone, and kept as it last was"
	case written.Pos.File == "":
		return "built in"
	default:
		return fmt.Sprintf("%s:%d", written.Pos.File, written.Pos.Line)
	}
}

// inspection is a dump of one thing. Its labels are the names of keys and states, and no messages.
type inspection struct {
	b     *markup.Builder
	world *world.World
	thing *world.Thing
}

func (in inspection) row(label, format string, args ...any) {
	in.b.AddLine().Add("  " + label + ": " + fmt.Sprintf(format, args...))
}

func (in inspection) write() {
	t := in.thing
	in.b.Pen(0, markup.Bold).Add(identify(t)).Pen(0, 0)
	in.row("template", "%s (%s)", t.Template().ID, sourceOf(in.world, t.Template()))
	if t.IsRoom() {
		in.row("id", "#%s, number %d", t.ID(), t.Num())
	} else {
		in.row("place", "%s", locate(in.world, t))
		in.row("keywords", "%s", keywordsOf(t))
		in.row("mass", "%s, of which %s each is its own", in.massText(t.Mass()), in.massText(t.UnitMass()))
	}
	in.writeHolding()
	in.writeLightAndExits()
	in.writeScriptState()
}

func (in inspection) writeHolding() {
	t := in.thing
	if t.IsRoom() || t.IsLiving() || t.IsContainer() {
		in.writeTotals("inside", t.Inside())
	}
	if t.IsSurface() {
		in.writeTotals("on top", t.Top())
	}
	if gate := t.Gate(); gate.Template().Closeable {
		in.row("state", "%v, key_id %s", gate.Lock(), cmp.Or(gate.Template().KeyID, "none"))
	}
	if opens := t.Template().Opens; len(opens) > 0 {
		in.row("opens", "%s", strings.Join(opens, ", "))
	}
}

func (in inspection) writeTotals(label string, spot world.Spot) {
	capacity := "no limit"
	if spot.Capacity() != mass.Unlimited {
		capacity = in.massText(spot.Capacity())
	}
	in.row(label, "count %d, fill %s, capacity %s", spot.Len(), in.massText(spot.Fill()), capacity)
}

func (in inspection) writeLightAndExits() {
	t := in.thing
	if !t.IsPlace() {
		if t.Glow() > 0 {
			in.row("light", "%g lux", inLux(t.Glow()))
		}
		return
	}
	in.row("light", "%g lux, of which %g is ambient", inLux(in.world.Light(t)), inLux(t.Glow()+in.world.SkyLight(t)))
	for exit := range in.world.Exits(t) {
		in.row("exit "+exit.Name, "%s", describeExit(exit))
	}
}

func (in inspection) writeScriptState() {
	t := in.thing
	for _, overlay := range t.Overlays() {
		in.row("overlay "+overlay.Key, "%s", overlay.Short)
	}
	for name, value := range script.ShownVars(t) {
		in.row("variable "+markup.Clean(name), "%s", markup.Clean(value))
	}
	for _, name := range in.world.Timers(t) {
		in.row("timer", "%q", name)
	}
}

func (in inspection) writeStateOf(features []commands.Feature) {
	for _, f := range features {
		if f.Inspect != nil {
			f.Inspect(in.world, in.thing, in.row)
		}
	}
}

func (in inspection) massText(m mass.Mass) string { return m.Format(in.world.Set().MassUnit) }

func inLux(light content.Lux) float64 { return float64(light) / float64(content.OneLux) }

func keywordsOf(t *world.Thing) string {
	var words []string
	for _, keyword := range t.Appearance(nil).Keywords {
		words = append(words, keyword.Spelling())
	}
	return strings.Join(words, ", ")
}

func describeExit(exit world.Exit) string {
	parts := []string{"a view"}
	if exit.To != nil {
		parts[0] = "to " + identify(exit.To)
	}
	if exit.Door != nil {
		parts = append(parts, identify(exit.Door), exit.Door.Lock().String())
	} else if exit.IsDoorway() {
		parts = append(parts, "an empty doorway")
	}
	if exit.Hidden != content.NotHidden {
		parts = append(parts, "hidden")
	}
	return strings.Join(parts, ", ")
}
