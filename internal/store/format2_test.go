package store

import (
	"slices"
	"testing"
)

func TestFormat2DropsWhatADeletedCharacterLeftNowhere(t *testing.T) {
	kept := []string{
		`things/ada={"traits":{"character":{"name":"Ada"}}}`,
		`things/bag={"holder":"ada"}`,
		`things/hall={"section":1}`,
		`timers/bag script rot={}`,
	}
	leftovers := []string{`things/box={}`, `things/ring={"holder":"box"}`, `timers/ring script glow={}`}
	if got := afterStep(t, addIdentity, slices.Concat(kept, leftovers)...); !slices.Equal(got, kept) {
		t.Errorf("got %q, want %q", got, kept)
	}
}
