package content

import (
	"io/fs"
	"runtime"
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

// Load reads a world's folder. The Set is nil if there is any error. With a nil
// compiler, scripts are read but not compiled.
func Load(fsys fs.FS, compiler ScriptCompiler) (*Set, Diagnostics) {
	return NewLoader(compiler).Load(fsys)
}

// Loader loads one world again and again, and redoes only the work that edits
// call for. A template that is unchanged is the same *Template in the next Set.
// It is for one goroutine at a time.
type Loader struct {
	compiler ScriptCompiler
	grammar  *grammar
	files    map[string]*file
	programs map[Script]compiled // by Source and Pos
	entries  map[string]*entry
}

type compiled struct {
	program  any
	problems []Diagnostic
}

// NewLoader returns a loader that has read nothing yet. The compiler may be nil.
func NewLoader(compiler ScriptCompiler) *Loader {
	return &Loader{compiler: compiler, grammar: newGrammar()}
}

// Load is like the function Load.
func (l *Loader) Load(fsys fs.FS) (*Set, Diagnostics) {
	top, zoned, problems := findFiles(fsys)
	files := l.readAll(fsys, top, mass.Kilograms)
	k := newLinker(l.grammar, l.entries, problems)
	k.addWorld(files)
	files = append(files, l.readAll(fsys, zoned, k.set.MassUnit)...)
	k.problems = append(k.problems, l.compile(files)...)
	k.link(files)
	if !k.problems.HasErrors() { // else a template may be missing only for its own mistake
		for _, c := range l.programs {
			if program, ok := c.program.(ScriptLinker); ok {
				k.problems = append(k.problems, program.Link(k.set)...)
			}
		}
	}

	l.entries, l.files = k.entries, make(map[string]*file, len(files))
	for _, f := range files {
		l.files[f.name] = f
	}
	problems = k.set.Annotate(k.problems)
	if problems.HasErrors() {
		return nil, problems
	}
	return k.set, problems
}

func (l *Loader) readAll(fsys fs.FS, names []string, unit mass.Unit) []*file {
	files := make([]*file, len(names))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, name := range names {
		group.Go(func() error {
			files[i] = l.read(fsys, name, unit)
			return nil
		})
	}
	_ = group.Wait() // each file holds its own errors
	return files
}

// read compares contents rather than times, which miss two saves in one tick.
func (l *Loader) read(fsys fs.FS, name string, unit mass.Unit) *file {
	f := &file{name: name, unit: unit}
	if zone, _, ok := strings.Cut(name, "/"); ok {
		f.zone = zone
	}
	var err error
	if f.source, err = readText(fsys, name, maxFileBytes); err != nil {
		f.unreadable = true
		f.problems.errorf(Pos{File: name}, codeFile, "cannot read this file: %v", err)
		return f
	}
	if old := l.files[name]; old != nil && !old.unreadable && old.source == f.source && old.unit == unit && old.hasSameAssets(fsys) {
		return old
	}
	l.grammar.read(fsys, f)
	return f
}

func (f *file) hasSameAssets(fsys fs.FS) bool {
	for name, a := range f.assets {
		if readAsset(fsys, name) != a {
			return false
		}
	}
	return true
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
				if c, done = l.programs[id]; !done {
					c.program, c.problems = l.compiler.Compile(s)
				}
				programs[id] = c
				problems = append(problems, c.problems...)
			}
			if l.files[f.name] != f { // an earlier Set, which may be in use, shares the others
				s.Program = c.program
			}
		}
	}
	l.programs = programs
	return problems
}
