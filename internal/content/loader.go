package content

import (
	"io/fs"
	"maps"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/oxidusd/oxidusd/internal/mass"
)

// ScriptCompiler turns a script's source into whatever runs it. It is called
// from one goroutine at a time, and must not change the script.
type ScriptCompiler interface {
	Compile(script *Script) (program any, problems []Diagnostic)
}

// ScriptLinker is a program that names templates. Link reports those that a set lacks.
type ScriptLinker interface {
	Link(set *Set) []Diagnostic
}

// Load reads a world's folder. The Set is nil if there is any error.
func Load(fsys fs.FS, ext Extension) (*Set, Diagnostics) {
	return NewLoader(ext).Load(fsys)
}

// Loader loads one world again and again, and redoes only the work that edits
// call for. A template that is unchanged is the same *Template in the next Set.
// It is for one goroutine at a time.
type Loader struct {
	compiler ScriptCompiler
	grammar  *grammar
	files    map[string]*file    // as the folder last had them
	programs map[Script]compiled // by Source and Pos
	entries  map[string]*entry   // of the last load without errors
	// standing decides contests in favour of whoever has them in it.
	standing *Set
}

type compiled struct {
	program  any
	problems []Diagnostic
}

// NewLoader returns a loader that has read nothing yet.
func NewLoader(ext Extension) *Loader {
	return &Loader{compiler: ext.Compiler, grammar: newGrammar(ext), standing: &Set{}}
}

// edition is a world's files by zone. Those at its top are under TopZone.
type edition map[string]zoneFiles

// TopZone stands for the files at the top of a world's folder, where a zone's id is expected.
const TopZone = ""

type zoneFiles struct {
	files    []*file
	problems Diagnostics // in listing them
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
	e := edition{}
	for _, problem := range found.problems {
		zone := zoneOfFile(problem.File)
		e[zone] = zoneFiles{problems: append(e[zone].problems, problem)}
	}
	read := func(name string, unit mass.Unit) *file { return l.read(fsys, name, unit) }
	files := l.readInto(e, found.top, found.zoned, read)
	l.files = make(map[string]*file, len(files))
	for _, f := range files {
		l.files[f.name] = f
	}
	return e
}

// readInto adds files to an edition. Those at the top go first, since they say what the others' masses mean.
func (l *Loader) readInto(e edition, top, zoned []string, read func(name string, unit mass.Unit) *file) []*file {
	files := readAll(top, mass.Kilograms, read)
	unit := l.standing.MassUnit
	if w := worldIn(files); w != nil {
		unit = w.unit
	}
	files = append(files, readAll(zoned, unit, read)...)
	for _, f := range files {
		e[f.zone] = zoneFiles{append(e[f.zone].files, f), e[f.zone].problems}
	}
	return files
}

func worldIn(top []*file) *writtenWorld {
	for _, f := range top {
		if len(f.worlds) > 0 {
			return f.worlds[0]
		}
	}
	return nil
}

func readAll(names []string, unit mass.Unit, read func(string, mass.Unit) *file) []*file {
	files := make([]*file, len(names))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, name := range names {
		group.Go(func() error {
			files[i] = read(name, unit)
			return nil
		})
	}
	_ = group.Wait() // each file holds its own errors
	return files
}

func newFile(name, source string, unit mass.Unit) *file {
	f := &file{name: name, source: source, unit: unit}
	if zone, _, ok := strings.Cut(name, "/"); ok {
		f.zone = zone
	}
	return f
}

func (l *Loader) read(fsys fs.FS, name string, unit mass.Unit) *file {
	source, err := readText(fsys, name, maxFileBytes)
	f := newFile(name, source, unit)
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
	if old := l.files[f.name]; old != nil && !old.unreadable && old.source == f.source && old.unit == f.unit && old.hasSameAssets(assets) {
		return old
	}
	l.grammar.read(assets, f)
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
	zones := slices.Sorted(maps.Keys(e))
	var problems Diagnostics
	for _, zone := range zones {
		problems = append(problems, e[zone].problems...)
	}
	k := newLinker(l.grammar, l.entries, problems)
	k.standing = l.standing
	k.set.edition = edition{}
	k.addWorld(e[TopZone].files)
	var files []*file
	for _, zone := range zones {
		k.set.edition[zone] = zoneFiles{files: l.inUnit(e[zone].files, k.set.MassUnit)}
		files = append(files, k.set.edition[zone].files...)
	}
	k.problems = append(k.problems, l.compile(files)...)
	k.link(files)
	if !k.problems.HasErrors() { // else a template may be missing only for its own mistake
		for _, c := range l.programs {
			if program, ok := c.program.(ScriptLinker); ok {
				k.problems = append(k.problems, program.Link(k.set)...)
			}
		}
	}
	problems = k.set.Annotate(k.problems)
	if problems.HasErrors() {
		return nil, problems
	}
	l.entries = k.entries
	return k.set, problems
}

// inUnit reads again any of a zone's files that were read under another world's unit of mass.
func (l *Loader) inUnit(files []*file, unit mass.Unit) []*file {
	files = slices.Clone(files)
	for i, f := range files {
		if f.zone != TopZone && f.unit != unit && !f.unreadable {
			files[i] = l.parse(newFile(f.name, f.source, unit), knownAssets(f.assets))
		}
	}
	return files
}

func (l *Loader) compile(files []*file) (problems Diagnostics) {
	if l.compiler == nil {
		return nil
	}
	programs := make(map[Script]compiled, len(l.programs))
	for _, f := range files {
		for _, s := range f.scripts {
			id := Script{Source: s.Source, Pos: s.Pos}
			c, done := programs[id]
			if !done {
				c = l.programOf(id, s)
				programs[id] = c
				problems = append(problems, c.problems...)
			}
			if s.Program == nil && c.program != nil { // an earlier Set, which may be in use, shares the others
				s.Program = c.program
			}
		}
	}
	l.programs = programs
	return problems
}

func (l *Loader) programOf(id Script, s *Script) compiled {
	if c, ok := l.programs[id]; ok {
		return c
	}
	if s.Program != nil {
		return compiled{program: s.Program}
	}
	program, problems := l.compiler.Compile(s)
	return compiled{program, problems}
}
