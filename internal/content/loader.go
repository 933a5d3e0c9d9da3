package content

import (
	"io/fs"
	"maps"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
)

// Load reads a world's folder. The Set is nil if there is any error.
func Load(fsys fs.FS, ext Extension) (*Set, Diagnostics) {
	return NewLoader(ext).Load(fsys)
}

// Loader loads one world again and again, and redoes only the work that edits
// call for. A template that is unchanged is the same *Template in the next Set.
// It is for one goroutine at a time.
type Loader struct {
	compiler ScriptCompiler
	// plain is the grammar without rule packs, and grammar that of the folder as it last was.
	plain, grammar *grammar
	files          map[string]*file // as the folder last had them
	stock          edition          // the stock packs that have been read
	compiled       scriptCache
	entries        map[string]*entry // of the last load without errors
	// standing decides contests in favour of whoever has them in it.
	standing *Set
}

// NewLoader returns a loader that has read nothing yet.
func NewLoader(ext Extension) *Loader {
	plain := newGrammar(ext, Declarations{})
	return &Loader{compiler: ext.Compiler, plain: plain, grammar: plain, stock: edition{}, standing: &Set{}}
}

// edition is a world's files by zone. Those at its top are under TopZone.
type edition map[string]zoneFiles

// TopZone stands for the files at the top of a world's folder, where a zone's id is expected.
const TopZone = ""

type zoneFiles struct {
	files    []*file
	scripts  map[string]asset // every .star file, by path
	problems Diagnostics      // in listing them
}

// zoneOfFile returns the zone that a file or a folder of a world belongs to.
func zoneOfFile(name string) string {
	if name == "." || !strings.Contains(name, "/") && (isYAML(name) || isScriptName(name)) {
		return TopZone
	}
	return ZoneOf(name)
}

// Load is like the function Load.
func (l *Loader) Load(fsys fs.FS) (*Set, Diagnostics) { return l.link(l.readFolder(fsys)) }

func (l *Loader) readFolder(fsys fs.FS) edition {
	found := findFiles(fsys)
	e := l.readTop(fsys, found)
	d := l.dialectOf(e)
	e.addFiles(readAll(found.zoned, func(name string) *file { return l.read(fsys, name, d) }))
	l.files = map[string]*file{}
	for _, z := range e {
		for _, f := range z.files {
			l.files[f.name] = f
		}
	}
	return e
}

// readTop reads the scripts and the files at the top, which say how the others are to be read.
func (l *Loader) readTop(fsys fs.FS, found listing) edition {
	e := edition{}
	for _, problem := range found.problems {
		zone := zoneOfFile(problem.File)
		e[zone] = zoneFiles{problems: append(e[zone].problems, problem)}
	}
	for _, name := range found.zoned {
		e[ZoneOf(name)] = e[ZoneOf(name)] // so that no stock pack is taken for a folder that is there
	}
	e.addScripts(found.scripts, assetsIn(fsys))
	e.addFiles(readAll(found.top, func(name string) *file { return l.read(fsys, name, dialect{grammar: l.grammar}) }))
	return e
}

// dialectOf returns how the zones of an edition are read, which its top and its packs decide.
func (l *Loader) dialectOf(e edition) dialect {
	packs := l.loadPacks(e)
	l.compiled.modules = mergedMaps(l.compiled.modules, packs.modules)
	if !packs.isBroken { // else the files would be read twice over one slip
		l.grammar = packs.grammar
	}
	if w := worldIn(e[TopZone].files); w != nil {
		return dialect{w.unit, l.grammar}
	}
	return dialect{l.standing.MassUnit, l.grammar}
}

func mergedMaps[K comparable, V any](older, newer map[K]V) map[K]V {
	merged := make(map[K]V, len(older))
	maps.Copy(merged, older)
	maps.Copy(merged, newer)
	return merged
}

func (e edition) addFiles(files []*file) {
	for _, f := range files {
		z := e[f.zone]
		z.files = append(z.files, f)
		e[f.zone] = z
	}
}

func (e edition) addScripts(names []string, assets assetSource) {
	for _, name := range names {
		z := e[zoneOfFile(name)]
		if z.scripts == nil {
			z.scripts = map[string]asset{}
		}
		z.scripts[name] = assets(name)
		e[zoneOfFile(name)] = z
	}
}

func worldIn(top []*file) *writtenWorld {
	for _, f := range top {
		if len(f.worlds) > 0 {
			return f.worlds[0]
		}
	}
	return nil
}

func readAll(names []string, read func(name string) *file) []*file {
	files := make([]*file, len(names))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, name := range names {
		group.Go(func() error {
			files[i] = read(name)
			return nil
		})
	}
	_ = group.Wait() // each file holds its own errors
	return files
}

func newFile(name, source string, d dialect) *file {
	f := &file{name: name, source: source, dialect: d}
	if zone, _, ok := strings.Cut(name, "/"); ok {
		f.zone = zone
	}
	return f
}

func (l *Loader) read(fsys fs.FS, name string, d dialect) *file {
	source, err := readText(fsys, name, maxFileBytes)
	f := newFile(name, source, d)
	if err != nil {
		f.unreadable = true
		f.problems.errorf(Pos{File: name}, codeFile, "cannot read this file: %v", err)
		return f
	}
	return l.parse(f, assetsIn(fsys))
}

// parse returns f with its source made sense of, or the like file that was read
// before. It compares contents rather than times, which miss two saves in one tick.
func (l *Loader) parse(f *file, assets assetSource) *file {
	if old := l.files[f.name]; old != nil && !old.unreadable && old.source == f.source && old.dialect == f.dialect && old.hasSameAssets(assets) {
		return old
	}
	f.grammar.read(assets, f)
	return f
}

func (f *file) hasSameAssets(lookUp assetSource) bool {
	for name, a := range f.assets {
		if lookUp(name) != a {
			return false
		}
	}
	return true
}

// Assets returns the names of the scripts and images that the folder's files
// named at the last load, whether they were there or not.
func (l *Loader) Assets() (names []string) {
	for _, f := range l.files {
		names = slices.AppendSeq(names, maps.Keys(f.assets))
	}
	return names
}

// link makes a Set of an edition, unless it has errors.
func (l *Loader) link(e edition) (*Set, Diagnostics) {
	packs := l.loadPacks(e)
	g := packs.grammar
	if packs.isBroken {
		g = l.grammar
	}
	zones := slices.Sorted(maps.Keys(packs.edition))
	var problems Diagnostics
	for _, zone := range zones {
		problems = append(problems, e[zone].problems...)
	}
	k := newLinker(g, l.entries, problems)
	k.standing = l.standing
	k.set.edition = edition{}
	k.set.stock = packs.stock
	top := l.inDialect(e[TopZone], dialect{grammar: g})
	k.addWorld(top.files)
	var files []*file
	for _, zone := range zones {
		z := top
		if zone != TopZone {
			z = l.inDialect(packs.edition[zone], dialect{k.set.MassUnit, g})
		}
		if packs.stock[zone] {
			l.stock[zone] = z
		} else {
			k.set.edition[zone] = z
		}
		files = append(files, z.files...)
	}
	packs.linkScripts(files)
	l.compiled = packs.scriptCache
	k.link(files, packs.scriptLoad)
	packs.linkRules(k)
	problems = k.set.Annotate(k.problems)
	if problems.HasErrors() {
		return nil, problems
	}
	l.entries = k.entries
	return k.set, problems
}

// inDialect reads again any of a zone's files that were read under another unit of mass, or other packs.
func (l *Loader) inDialect(z zoneFiles, d dialect) zoneFiles {
	files := slices.Clone(z.files)
	for i, f := range files {
		if f.dialect != d && !f.unreadable {
			files[i] = l.parse(newFile(f.name, f.source, d), knownAssets(f.assets))
		}
	}
	return zoneFiles{files: files, scripts: z.scripts}
}
