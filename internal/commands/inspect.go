package commands

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/mass"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

var inspect = Verb{
	Name:    "inspect",
	Grammar: []string{"inspect <thing>", "inspect", "inspect here|room", "inspect <template>"},
	Help:    "Show the state, the totals and the file and line of this room, a thing in sight, #ID or a template.",
	Role:    account.Builder,
	Run: func(c *Call) error {
		t := cmp.Or(c.Object, c.thingWithID(c.Text), c.Game.Body(c.Text))
		if t == nil && c.Text != "" {
			template, err := c.templateSought()
			if err != nil {
				return err
			}
			instances := c.World.Instances(template.ID)
			if len(instances) != 1 {
				c.TellActor("{1} ({2}) has {3} things made from it. WHERE lists them.",
					template.ID, source(c.World.Set().Templates[template.ID]), fmt.Sprint(len(instances)))
				return nil
			}
			t = instances[0]
		}
		b := c.Write()
		c.writeInspection(b, cmp.Or(t, c.Place()))
		c.Show(b)
		return nil
	},
}

func source(template *content.Template) string {
	switch {
	case template == nil:
		return "gone, and kept as it last was"
	case template.Pos.File == "":
		return "built in"
	}
	return fmt.Sprintf("%s:%d", template.Pos.File, template.Pos.Line)
}

func (c *Call) writeInspection(b *markup.Builder, t *world.Thing) {
	row := func(label, format string, args ...any) {
		b.AddLine().Add("  " + label + ": " + fmt.Sprintf(format, args...))
	}
	template := t.Template()
	b.Pen(0, markup.Bold).Add(identify(t)).Pen(0, 0)
	row("template", "%s (%s)", template.ID, source(c.World.Set().Templates[template.ID]))
	if t.IsRoom() {
		row("id", "#%s, number %d", t.ID(), t.Num())
	} else {
		row("place", "%s", c.locate(t))
		row("keywords", "%s", keywordsOf(t))
		row("mass", "%s, of which %s each is its own", c.massText(t.Mass()), c.massText(t.UnitMass()))
	}
	if t.IsRoom() || t.IsLiving() || t.IsContainer() {
		row("inside", "%s", c.totals(t.Inside()))
	}
	if t.IsSurface() {
		row("on top", "%s", c.totals(t.Top()))
	}
	if gate := t.Gate(); gate.Template().Closeable {
		row("state", "%v, key_id %s", gate.Lock(), cmp.Or(gate.Template().KeyID, "none"))
	}
	if len(template.Opens) > 0 {
		row("opens", "%s", strings.Join(template.Opens, ", "))
	}
	if t.IsPlace() {
		row("light", "%g lux, of which %g is ambient", inLux(c.World.Light(t)), inLux(t.Glow()))
		for exit := range c.World.Exits(t) {
			row("exit "+exit.Name, "%s", describeExit(exit))
		}
	} else if t.Glow() > 0 {
		row("light", "%g lux", inLux(t.Glow()))
	}
	for _, overlay := range t.Overlays() {
		row("overlay "+overlay.Key, "%s", overlay.Short)
	}
	for name, value := range script.ShownVars(t) {
		row("variable "+markup.Clean(name), "%s", markup.Clean(value))
	}
	for _, name := range c.World.Timers(t) {
		row("timer", "%q", name)
	}
}

func keywordsOf(t *world.Thing) string {
	var words []string
	for _, k := range t.Appearance(nil).Keywords {
		words = append(words, k.Word)
	}
	return strings.Join(words, ", ")
}

func (c *Call) totals(spot world.Spot) string {
	capacity := "no limit"
	if spot.Capacity() != mass.Unlimited {
		capacity = c.massText(spot.Capacity())
	}
	return fmt.Sprintf("count %d, fill %s, capacity %s", spot.Len(), c.massText(spot.Fill()), capacity)
}

func inLux(light content.Lux) float64 { return float64(light) / float64(content.OneLux) }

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
