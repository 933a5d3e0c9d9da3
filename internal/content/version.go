package content

import (
	"maps"
	"slices"
)

// Version is all that one zone of a Set was made from.
type Version struct {
	// Texts holds its YAML and Starlark files, and the scripts that they name elsewhere, by path.
	Texts map[string]string
	// Images holds the paths of its illustrations, in order.
	Images []string
}

// Equal reports whether two versions make the same zone.
func (v Version) Equal(other Version) bool {
	return maps.Equal(v.Texts, other.Texts) && slices.Equal(v.Images, other.Images)
}

// Versions returns the version of each zone, and of TopZone.
func (s *Set) Versions() map[string]Version {
	versions := make(map[string]Version, len(s.edition))
	for zone, z := range s.edition {
		versions[zone] = z.version()
	}
	return versions
}

func (z zoneFiles) version() Version {
	v := Version{Texts: map[string]string{}}
	for name, a := range z.scripts {
		if a.problem == "" {
			v.Texts[name] = a.source
		}
	}
	for _, f := range z.files {
		v.Texts[f.name] = f.source
		for name, a := range f.assets {
			switch {
			case a.problem != "":
			case isScriptName(name):
				v.Texts[name] = a.source
			default:
				v.Images = append(v.Images, name)
			}
		}
	}
	slices.Sort(v.Images)
	v.Images = slices.Compact(v.Images)
	return v
}

func (v Version) assets() assetSource {
	assets := map[string]asset{}
	for name, text := range v.Texts {
		assets[name] = asset{source: text}
	}
	for _, name := range v.Images {
		assets[name] = asset{}
	}
	return knownAssets(assets)
}

// LoadVersions is Load for versions that an earlier Set gave.
func (l *Loader) LoadVersions(versions map[string]Version) (*Set, Diagnostics) {
	e := edition{}
	var top, zoned []string
	assets := map[string]assetSource{}
	for zone, v := range versions {
		assets[zone] = v.assets()
		isOthers := func(name string) bool { return !isScriptName(name) || zoneOfFile(name) != zone }
		e[zone] = zoneFiles{}
		e.addScripts(slices.DeleteFunc(slices.Collect(maps.Keys(v.Texts)), isOthers), assets[zone])
		names := slices.DeleteFunc(slices.Sorted(maps.Keys(v.Texts)), isScriptName)
		if zone == TopZone {
			top = names
		} else {
			zoned = append(zoned, names...)
		}
	}
	read := func(names []string, d dialect) {
		e.addFiles(readAll(names, func(name string) *file {
			zone := zoneOfFile(name)
			return l.parse(newFile(name, versions[zone].Texts[name], d), assets[zone])
		}))
	}
	read(top, dialect{grammar: l.grammar})
	read(zoned, l.dialectOf(e))
	return l.link(e)
}
