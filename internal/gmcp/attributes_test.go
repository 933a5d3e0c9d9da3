package gmcp_test

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"testing"
	"testing/fstest"
	"time"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/gmcp"
	"github.com/oxidusd/oxidusd/internal/store"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

var sharpness = world.NewShownPart[float64]("sharpness")

// forgeWithAttributes returns a world whose only room holds a knife and Ada.
func forgeWithAttributes(t *testing.T) (w *world.World, ada, knife *world.Thing) {
	set, err := content.NewLoader(content.Extension{}).LoadSound(fstest.MapFS{
		"world.yaml": {Data: []byte("world: {start: z/forge}")},
		"z/z.yaml":   {Data: []byte("rooms: {forge: {contents: [knife]}}\nthings: {knife: {short: a knife}}")},
	})
	if err != nil {
		t.Fatal(err)
	}
	ifSharpened := func(value func(edge float64) any) func(*world.World, *world.Thing) any {
		return func(_ *world.World, t *world.Thing) any {
			if edge, ok := sharpness.Get(t); ok {
				return value(edge)
			}
			return nil
		}
	}
	ids := 0
	w, err = world.Load(world.NewPlan(set, nil), store.NewMemory(), time.Unix(0, 0), world.Options{
		NewID: func() string { ids++; return strconv.Itoa(ids) },
		Parts: []world.AnyPart{sharpness},
		Attributes: []world.Attribute{
			{Name: "edge", ToClients: true, Of: ifSharpened(func(edge float64) any { return edge })},
			{Name: "grind", ToClients: true, Of: ifSharpened(func(float64) any { return `"fine"` })},
			{Name: "endless", ToClients: true, Of: func(*world.World, *world.Thing) any { return math.Inf(1) }},
			{Name: "secret", Of: func(*world.World, *world.Thing) any { return true }},
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	if ada, err = w.NewBody("Ada"); err != nil {
		t.Fatal(err)
	}
	w.Relocate(ada, w.Start())
	w.Finish()
	return w, ada, w.Instances("z/knife")[0]
}

func TestItemsCarryTheAttributesOfFeatures(t *testing.T) {
	w, ada, knife := forgeWithAttributes(t)
	var sent []string
	view := gmcp.NewView(w, ada, func(o wire.Output) {
		body, err := json.Marshal(o.Data)
		if err != nil {
			t.Fatal(err)
		}
		if o.Name != "Room.Info" && o.Name != "Room.Players" {
			sent = append(sent, o.Name+" "+string(body))
		}
	})
	expect := func(want ...string) {
		t.Helper()
		sent = nil
		var digest gmcp.Digest
		digest.Read(w.Changes())
		view.Update(&digest)
		w.Finish()
		if !slices.Equal(sent, want) {
			t.Errorf(" got %s\nwant %s", sent, want)
		}
	}
	const update = `Char.Items.Update {"location":"room","item":{"id":"2","name":"a knife","keyword":"knife","attrib":"t","count":1`

	sharpness.Set(w, knife, 1.5)
	expect(update + `,"attributes":{"edge":1.5,"grind":"\"fine\""}}}`)
	sharpness.Set(w, knife, 1.5)
	expect()
	sharpness.Clear(w, knife)
	expect(update + "}}")

	gloom, _ := content.ParseLight("1")
	w.SetGlow(w.Start(), &gloom)
	sharpness.Set(w, knife, 2)
	expect(`Char.Items.List {"location":"room","items":[{"id":"2","name":"something","keyword":"something","attrib":"","count":1}]}`)
}
