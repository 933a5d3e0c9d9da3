package content

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/text/english"
)

// reference is a mention of something that must exist.
type reference struct {
	id   string
	pos  Pos
	kind Kind
}

// Besides templates, references name these.
const (
	anyHolder Kind = Window + 1 + iota
	aMaterial
	anyTemplate
)

func (k *linker) checkReferences(files []*file) {
	// What a file that cannot be read defines is unknown, rather than missing.
	unknown := map[string]bool{}
	for _, f := range files {
		unknown[f.zone] = unknown[f.zone] || f.unreadable && f.zone != ""
	}
	hintsLeft := 100 // each costs a pass over the world
	for _, f := range files {
		for _, ref := range f.references {
			e := k.entries[ref.id]
			switch {
			case ref.kind == aMaterial && k.set.Materials[ref.id] != nil:
			case ref.kind != aMaterial && e != nil:
				if e.kind != ref.kind && ref.kind <= Window {
					k.problems.errorf(ref.pos, CodeReference, "%s is a %s, but a %s is needed here", quoted(ref.id), e.Kind, ref.kind)
				}
			case !unknown[ZoneOf(ref.id)]:
				hint := ""
				if hintsLeft > 0 {
					hintsLeft--
					hint = k.hintFor(ref, f.zone)
				}
				k.problems.errorf(ref.pos, CodeReference, "there is no %s %s%s", ref.kind, quoted(ref.id), hint)
			}
		}
	}
}

// hintFor suggests a near key in the zone that was named, or the same key in another.
func (k *linker) hintFor(ref reference, from string) string {
	var ids []string
	if ref.kind == aMaterial {
		ids = slices.Sorted(maps.Keys(k.set.Materials))
	}
	for _, e := range k.ordered {
		if e.Kind == ref.kind || ref.kind == anyTemplate || ref.kind == anyHolder && (e.Container || e.Surface) {
			ids = append(ids, e.ID)
		}
	}
	zone, wanted, ok := strings.Cut(ref.id, "/")
	if !ok {
		zone, wanted = "", zone
	}
	var neighbours []string
	elsewhere := ""
	for _, id := range ids {
		if itsZone, key, _ := strings.Cut(id, "/"); itsZone == zone {
			neighbours = append(neighbours, key)
		} else if elsewhere == "" && strings.EqualFold(key, wanted) {
			elsewhere = id
		}
	}
	near, ok := english.Closest(wanted, neighbours)
	misuse := misuseHint(wanted, ref.kind, neighbours)
	switch {
	case misuse != "":
		return misuse
	case ok && zone == from:
	case ok:
		near = zone + "/" + near
	case elsewhere != "":
		near = elsewhere
	default:
		return " (define it, or write zone/key for one in another zone)"
	}
	return fmt.Sprintf(" (did you mean %q?)", near)
}
