// Package lint finds what is legal in a world but probably not meant.
//
// It cannot run scripts, so it takes a script to do whatever it might with the
// templates that it mentions, unless a rule pack says what its data does. A warning
// should be worth a builder's time.
package lint

import (
	"fmt"
	"slices"
	"sync"

	"github.com/oxidusd/oxidusd/internal/content"
)

// Check returns a world's warnings in the order of its files, less those that it allows:
// those about the world as a whole, and those of the Extension that it was loaded with.
func Check(set *content.Set) content.Diagnostics {
	uses := findUses(set)
	checks := []func(*checker){
		(*checker).checkPaths,
		(*checker).checkThings,
		(*checker).checkCoordinates,
		(*checker).checkUnused,
		(*checker).checkTags,
		(*checker).checkRoomNames,
		(*checker).checkContests,
		(*checker).checkScriptedLocks,
	}
	for _, declared := range set.Checks() {
		checks = append(checks, func(c *checker) { c.run(declared) })
	}
	found := make([]content.Diagnostics, len(checks))
	var group sync.WaitGroup
	for i, check := range checks {
		group.Go(func() {
			c := checker{set: set, uses: uses}
			check(&c)
			found[i] = c.found
		})
	}
	group.Wait()
	return set.Annotate(slices.Concat(found...))
}

// checker gathers the warnings of one check.
type checker struct {
	set *content.Set
	*uses
	found content.Diagnostics
}

func (c *checker) run(check content.Check) {
	warn := func(t *content.Template, format string, args ...any) { c.warn(t, check.Code, format, args...) }
	check.Find(content.Survey{Set: c.set, Present: c.present, Warn: warn})
}

func (c *checker) warn(t *content.Template, code, format string, args ...any) {
	if !slices.Contains(t.Allow, code) {
		c.warnAt(t.Pos, t.Zone, code, format, args...)
	}
}

func (c *checker) warnAt(pos content.Pos, zone, code, format string, args ...any) {
	// A folder of scripts alone is no zone, and a stock pack is not the builder's to mend.
	z := c.set.Zones[zone]
	if !c.set.IsStock(zone) && (z == nil || !slices.Contains(z.Allow, code)) {
		c.found = append(c.found, content.Diagnostic{
			Pos: pos, Severity: content.Warning, Code: code, Message: fmt.Sprintf(format, args...),
		})
	}
}
