package world

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/oxidusd/oxidusd/internal/content"
)

func TestAChangeSaysWhatChanged(t *testing.T) {
	shown, private := NewShownPart[int]("shown"), NewPart[int]("private")
	veil := Overlay{Key: "veil", Short: "a shape"}
	glow := content.OneLux
	for name, c := range map[string]struct {
		change func(s sample)
		want   Aspect
	}{
		"a move":                  {func(s sample) { s.Move(s.one["stone"], s.one["yard"].Inside()) }, ChangedPlace},
		"a move of what was worn": {func(s sample) { s.Move(s.one["collar"], s.one["yard"].Inside()) }, ChangedPlace | ChangedUse},
		"taking off":              {func(s sample) { s.Equip(s.one["collar"], Carried) }, ChangedUse},
		"part of a stack gone":    {func(s sample) { s.DestroyPart(s.one["coin"], 1) }, ChangedCount},
		"a door opened":           {func(s sample) { s.OpenUp(s.one["gate"], nil) }, ChangedLock},
		"a door rehung":           {func(s sample) { s.hang(s.one["gate"], s.one["hall"].id, "east") }, ChangedPlace | ChangedNotes},
		"a switch":                {func(s sample) { s.Switch(s.one["lamp"], true) }, ChangedLight},
		"a glow":                  {func(s sample) { s.SetGlow(s.one["stone"], &glow) }, ChangedLight | ChangedNotes},
		"the same glow":           {func(s sample) { s.SetGlow(s.one["stone"], nil) }, 0},
		"a mass":                  {func(s sample) { s.SetMass(s.one["stone"], 5) }, ChangedMass | ChangedNotes},
		"an overlay":              {func(s sample) { s.AddOverlay(s.one["stone"], veil) }, ChangedLook | ChangedNotes},
		"the same overlay":        {func(s sample) { s.AddOverlay(s.one["cat"], veil) }, 0},
		"a shown part":            {func(s sample) { shown.Set(s.World, s.one["stone"], 1) }, ChangedShownPart},
		"another part":            {func(s sample) { private.Set(s.World, s.one["stone"], 1) }, ChangedPart},
		"a timer":                 {func(s sample) { s.SetTimer(s.one["stone"], "", time.Hour) }, ChangedPart},
		"a variable":              {func(s sample) { s.SetVar(s.one["stone"], "n", List{1.5}) }, ChangedVariable},
		"the same variable":       {func(s sample) { s.SetVar(s.one["cat"], "n", List{1.5}) }, 0},
	} {
		s := newSample(t)
		if err := s.declareParts([]AnyPart{shown, private}); err != nil {
			t.Fatal(err)
		}
		s.AddOverlay(s.one["cat"], veil)
		s.SetVar(s.one["cat"], "n", List{1.5})
		s.Finish()
		c.change(s)
		var got Aspect
		for _, change := range s.Changes() {
			got |= change.What
		}
		if got != c.want {
			t.Errorf("%s: got %013b, want %013b", name, got, c.want)
		}
	}
}

func TestAThingWhoseTraitsAreGoneHasNone(t *testing.T) {
	s := newSample(t)
	coin := s.one["coin"]
	s.AddOverlay(coin, Overlay{Key: "k", Short: "a slug"})
	s.RemoveOverlay(coin, "k")
	if coin.traits != nil {
		t.Errorf("it has %+v, so it would not merge with other coins", coin.traits)
	}
}

func TestADamagedVariableIsNotRead(t *testing.T) {
	for _, stored := range []string{
		`null`, `{}`, `{"set":[]}`, `{"thing":1}`, `{"float":"x"}`, `{"bytes":"x"}`, `{"tuple":1}`,
		`{"dict":[[1]]}`, `{"thing":"a","float":"NaN"}`, `[1e999]`,
	} {
		value, err := readVariable("n", func(into any) error { return json.Unmarshal([]byte(stored), into) })
		if err == nil {
			t.Errorf("%s was read as %v", stored, value)
		}
	}
}
