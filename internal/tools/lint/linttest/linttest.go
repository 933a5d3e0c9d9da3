// Package linttest loads small worlds for the tests of a feature's keys and checks.
package linttest

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/tools/lint"
)

// Load returns the world whose one zone, z, is that YAML. It starts in the room a.
func Load(t testing.TB, ext content.Extension, zone string) *content.Set {
	t.Helper()
	set, problems := content.Load(folder(zone), ext)
	if set == nil {
		t.Fatal(problems)
	}
	return set
}

// Errors returns the messages of such a world's errors, one to a line.
func Errors(ext content.Extension, zone string) string {
	_, problems := content.Load(folder(zone), ext)
	return messages(problems)
}

// Warnings returns the messages of its warnings that have the code of one of ext's checks.
func Warnings(t testing.TB, ext content.Extension, zone string) string {
	t.Helper()
	return messages(slices.DeleteFunc(lint.Check(Load(t, ext, zone)), func(d content.Diagnostic) bool {
		return !slices.ContainsFunc(ext.Checks, func(c content.Check) bool { return c.Code == d.Code })
	}))
}

func folder(zone string) fstest.MapFS {
	return fstest.MapFS{"world.yaml": {Data: []byte("world: {start: z/a}")}, "z/z.yaml": {Data: []byte(zone)}}
}

func messages(found content.Diagnostics) string {
	var lines []string
	for _, d := range found {
		lines = append(lines, d.Message+" ["+d.Code+"]")
	}
	return strings.Join(lines, "\n")
}
