package world_test

import (
	"strconv"
	"testing"
	"testing/fstest"
	"time"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/store"
	"github.com/oxidusd/oxidusd/internal/world"
)

func TestAKeptKeyOutlivesItsTemplate(t *testing.T) {
	kept := &content.Key[int64]{Name: "charges", Shape: content.Whole(0), Help: "Kept.", Kept: true}
	lost := &content.Key[bool]{Name: "hums", Shape: content.Boolean(), Help: "Not kept."}
	saved := store.NewMemory()
	ids := 0
	start := func(things string, keys ...content.AnyKey) *world.World {
		set, err := content.NewLoader(content.Extension{Keys: keys}).LoadSound(fstest.MapFS{
			"world.yaml": {Data: []byte("world: {start: z/a}")},
			"z/z.yaml":   {Data: []byte("rooms: {a: {}}\nthings: {" + things + "}")},
		})
		if err != nil {
			t.Fatal(err)
		}
		w, err := world.Load(world.NewPlan(set, nil), saved, time.Unix(0, 0), world.Options{
			NewID: func() string { ids++; return strconv.Itoa(ids) },
		})
		if err != nil {
			t.Fatal(err)
		}
		return w
	}
	commit := func(records []world.Record) {
		if err := saved.Commit(records); err != nil {
			t.Fatal(err)
		}
	}

	w := start("wand: {charges: 7, hums: true}", kept, lost)
	wand, err := w.Create(w.Set().Templates["z/wand"], 1, w.Start().Inside())
	if err != nil {
		t.Fatal(err)
	}
	w.Finish()
	commit(w.Save())
	commit(start("").Everything()) // by a server that does not know the key

	standIn := start("", kept, lost).Thing(wand.ID()).Template()
	if kept.Of(standIn) != 7 || lost.Of(standIn) {
		t.Errorf("the stand-in has %d charges, and hums is %v", kept.Of(standIn), lost.Of(standIn))
	}
}
