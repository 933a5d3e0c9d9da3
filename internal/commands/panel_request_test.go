package commands_test

import (
	"slices"
	"testing"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/tests/testbed"
	"github.com/oxidusd/oxidusd/internal/wire"
)

// messageLog is a link that keeps the names of the GMCP messages that it is sent.
type messageLog struct{ names []string }

func (l *messageLog) Send(o wire.Output) {
	if o.Kind == wire.Message {
		l.names = append(l.names, o.Name)
	}
}

func (l *messageLog) Close() {}

func TestARequestForOnePanelBringsAllThatTheWorldHas(t *testing.T) {
	r := newRig(t, commands.Feature{Name: "weather", Panels: []commands.Panel{
		{Name: "World.Rain", Of: func(*commands.Call) any { return nil }},
		{Name: "World.Wind", Of: func(*commands.Call) any { return "west" }},
	}})
	link := &messageLog{}
	testbed.Must(t, r.Create("Bo", ""))
	bo, err := r.Join("Bo", wire.Client{GMCP: true}, link)
	testbed.Must(t, err)

	for request, want := range map[string][]string{
		"world.wind": {"World.Wind"},
		"world.rain": {"World.Wind"},
		"world.snow": nil,
	} {
		link.names = nil
		bo.Input(wire.Input{Kind: wire.Request, Text: request})
		for bo.Busy() {
			bo.Step()
		}
		if !slices.Equal(link.names, want) {
			t.Errorf("%s brought %q, want %q", request, link.names, want)
		}
	}
}
