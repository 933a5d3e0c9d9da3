package commands

import (
	"log/slog"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/store"
)

func TestAPanicIsLoggedWithoutWhatItQuotes(t *testing.T) {
	set, problems := content.Load(fstest.MapFS{
		"world.yaml":   {Data: []byte("world: {name: Lab, start: lab/hall}")},
		"lab/lab.yaml": {Data: []byte("rooms: {hall: {}}")},
	}, content.Extension{})
	if set == nil {
		t.Fatal(problems)
	}
	var log strings.Builder
	g, err := NewGame(set, store.NewMemory(), time.Unix(1e9, 0), Options{
		NewID: func() string { return "id" }, Log: slog.New(slog.NewTextHandler(&log, nil)),
	})
	if err != nil {
		t.Fatal(err)
	}
	var none []error
	g.ReportFault(g.Act(func() error { panic("cannot read zebra") }))
	g.ReportFault(g.Act(func() error { return none[len(log.String())] }))
	got := log.String()
	if strings.Contains(got, "zebra") || strings.Count(got, "faults_test.go") < 2 || !strings.Contains(got, "index out of range") {
		t.Errorf("want two stacks and the runtime's words, but no zebra:\n%s", got)
	}
}
