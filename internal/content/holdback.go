package content

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
)

// Revision is as much of a world's folder as can run.
type Revision struct {
	Set      *Set
	Warnings Diagnostics
	// Held holds the zones whose files cannot run, in order. Each is in Set as it
	// was before, or not at all if it is new.
	Held []Held
	// Zones names the zones that the folder has, sound or not.
	Zones []string
}

// Held is a zone, or TopZone, and the errors that its files would bring. They may
// lie in other zones, which need what it no longer has.
type Held struct {
	Zone   string
	Errors Diagnostics
}

// Revise reads a folder that has been edited since a Set was made from it. It takes
// every zone that is sound beside the others, and the Set's version of the rest.
func (l *Loader) Revise(fsys fs.FS, inForce *Set) Revision {
	l.Uphold(inForce)
	c := chooser{loader: l, folder: l.readFolder(fsys), good: inForce.edition, grammar: inForce.grammar, held: map[string]Diagnostics{}}
	c.Set = inForce
	for _, zone := range slices.Sorted(maps.Keys(c.folder)) {
		if zone != TopZone {
			c.Zones = append(c.Zones, zone)
		}
	}
	c.choose()
	for _, zone := range slices.Sorted(maps.Keys(c.held)) {
		c.Held = append(c.Held, Held{zone, c.held[zone]})
	}
	return c.Revision
}

// chooser finds which zones to hold back.
type chooser struct {
	Revision
	loader       *Loader
	folder, good edition
	grammar      *grammar // that of the set in force
	held         map[string]Diagnostics
}

// choose holds back the edited zones that errors point to until none is left, and
// then tries each alone again, since one zone's mistake can show in another.
func (c *chooser) choose() {
	errs := c.try()
	if errs == nil {
		return
	}
	edited := c.editedZones()
	// Without any file at its top, the folder is being replaced, and its zones are not really gone.
	isWorld := len(c.folder[TopZone].files) > 0
	for errs != nil && len(edited) > 0 {
		suspects := slices.DeleteFunc(slices.Clone(edited), func(zone string) bool { return isWorld && !errs.concern(zone) })
		if len(suspects) == 0 {
			suspects = slices.Clone(edited)
		}
		for _, zone := range suspects {
			c.held[zone] = errs
		}
		edited = slices.DeleteFunc(edited, func(zone string) bool { return c.held[zone] != nil })
		errs = c.try()
	}
	for again := isWorld; again; {
		again = c.admitSome()
	}
}

// admitSome goes through the held zones, and reports whether any could run after all.
func (c *chooser) admitSome() (admitted bool) {
	for _, zone := range slices.Sorted(maps.Keys(c.held)) {
		errs := c.held[zone]
		if c.hasErrors(zone) {
			c.held[zone] = slices.DeleteFunc(slices.Clone(errs), func(d Diagnostic) bool { return zoneOfFile(d.File) != zone })
			if len(c.held[zone]) > 0 {
				continue
			}
		}
		delete(c.held, zone)
		errs = c.try()
		if errs != nil {
			c.held[zone] = errs
		} else {
			admitted = true
		}
	}
	return admitted
}

// try links the folder's zones with the good versions of those that are held. It
// returns the errors, or else takes the result.
func (c *chooser) try() Diagnostics {
	e := maps.Clone(c.folder)
	for zone := range c.held {
		delete(e, zone)
		if z, ok := c.good[zone]; ok {
			e[zone] = z
		}
	}
	set, found := c.loader.link(e)
	if set == nil {
		return slices.DeleteFunc(found, func(d Diagnostic) bool { return d.Severity != Error })
	}
	c.Set = set
	c.Warnings = found
	return nil
}

func (c *chooser) editedZones() (zones []string) {
	all := maps.Clone(c.good)
	maps.Copy(all, c.folder)
	for zone := range all {
		if c.hasErrors(zone) || !c.folder[zone].version().Equal(c.good[zone].version()) {
			zones = append(zones, zone)
		}
	}
	return zones
}

// hasErrors reports whether a zone of the folder is wrong whatever the others hold. What was
// read under other packs than those in force may be wrong only for them.
func (c *chooser) hasErrors(zone string) bool {
	isWrong := func(f *file) bool { return len(f.problems) > 0 && (f.unreadable || f.grammar == c.grammar) }
	return len(c.folder[zone].problems) > 0 || slices.ContainsFunc(c.folder[zone].files, isWrong)
}

// concern reports whether any lies in a zone, or names one of its ids or files.
func (ds Diagnostics) concern(zone string) bool {
	return slices.ContainsFunc(ds, func(d Diagnostic) bool {
		return zoneOfFile(d.File) == zone || zone != TopZone && strings.Contains(d.Message, zone+"/")
	})
}
