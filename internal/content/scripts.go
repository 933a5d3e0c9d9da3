package content

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/text/english"
)

// Source is the text of one .star file, or of one script that stands in a YAML file.
type Source struct {
	Text string
	// Pos is where its first line starts. Each line is indented alike.
	Pos Pos
}

// Script is all the Starlark of a template.
type Script struct {
	// Own is what the template names, and Libraries all that those load.
	Own, Libraries []Source
	// Program is what the ScriptCompiler made of it.
	Program any
}

// Sources returns its own and then its libraries'. The script may be nil.
func (s *Script) Sources() []Source {
	if s == nil {
		return nil
	}
	return slices.Concat(s.Own, s.Libraries)
}

// Texts returns those of its Sources.
func (s *Script) Texts() (texts []string) {
	for _, source := range s.Sources() {
		texts = append(texts, source.Text)
	}
	return texts
}

// ScriptCompiler turns sources into whatever runs them. It is called from one goroutine at a time.
type ScriptCompiler interface {
	// Compile makes a module, even of a source with problems. load returns the module that a load statement names.
	Compile(source Source, load func(name string) (Module, error)) (Module, []Diagnostic)
	// Join makes the program of a template from its modules.
	Join(modules []Module) (program any, problems []Diagnostic)
	// Link makes the set's Rules from the packs' modules, and checks the names that any module uses.
	// The ids of templates are checked only if isSound, since one may be missing for its own mistake.
	Link(set *Set, packs, all []Module, isSound bool) (rules any, problems []Diagnostic)
}

// Module is a compiled Source.
type Module interface {
	Declarations() Declarations
}

// ErrBrokenLibrary is load's error for a library whose own problems have been reported.
var ErrBrokenLibrary = errors.New("it has errors")

// compiled is a module, and what it was made with.
type compiled struct {
	source   Source
	module   Module
	problems []Diagnostic
	isBroken bool // it has problems, or a library does
	loads    []libraryUse
}

// libraryUse is one load statement, and what came of it.
type libraryUse struct {
	name    string
	library *compiled
	failure string
}

// joined is a template's script as it was last linked.
type joined struct {
	parts    []*compiled
	script   *Script
	problems []Diagnostic
}

// scriptCache is the work of the last load.
type scriptCache struct {
	modules map[Source]*compiled
	scripts map[*Script]joined // by the script as its file has it
}

// scriptLoad compiles what one edition needs, and no source whose libraries are as they were.
type scriptLoad struct {
	compiler ScriptCompiler
	edition  edition
	before   scriptCache
	scriptCache
	ordered  []*compiled
	underway []string // the files that are waiting for their libraries
	problems Diagnostics
}

func (l *Loader) newScriptLoad(e edition) *scriptLoad {
	now := scriptCache{map[Source]*compiled{}, map[*Script]joined{}}
	return &scriptLoad{compiler: l.compiler, edition: e, before: l.compiled, scriptCache: now}
}

func (s *scriptLoad) compile(source Source) *compiled {
	if c := s.modules[source]; c != nil {
		return c
	}
	s.underway = append(s.underway, source.Pos.File)
	c := s.before.modules[source]
	if c == nil || !s.hasSameLibraries(c) {
		c = s.compileAfresh(source)
	}
	s.underway = s.underway[:len(s.underway)-1]
	s.modules[source] = c
	s.ordered = append(s.ordered, c)
	s.problems = append(s.problems, c.problems...)
	return c
}

func (s *scriptLoad) hasSameLibraries(c *compiled) bool {
	return !slices.ContainsFunc(c.loads, func(before libraryUse) bool {
		now, _ := s.use(c.source, before.name)
		return now != before
	})
}

func (s *scriptLoad) compileAfresh(source Source) *compiled {
	c := &compiled{source: source}
	c.module, c.problems = s.compiler.Compile(source, func(name string) (Module, error) {
		use, err := s.use(source, name)
		c.loads = append(c.loads, use)
		if err != nil {
			c.isBroken = true
			return nil, err
		}
		return use.library.module, nil
	})
	c.isBroken = c.isBroken || len(c.problems) > 0
	return c
}

func (s *scriptLoad) use(by Source, name string) (libraryUse, error) {
	source, err := s.findLibrary(by.Pos.File, name)
	if err != nil {
		return libraryUse{name: name, failure: err.Error()}, err
	}
	use := libraryUse{name: name, library: s.compile(source)}
	if use.library.isBroken {
		return use, ErrBrokenLibrary
	}
	return use, nil
}

// findLibrary looks where findAsset would.
func (s *scriptLoad) findLibrary(from, written string) (Source, error) {
	for _, name := range pathsFor(from, written) {
		a, found := s.edition[zoneOfFile(name)].scripts[name]
		start := slices.Index(s.underway, name)
		switch {
		case !found:
			continue
		case a.problem != "":
			return Source{}, fmt.Errorf("cannot use %s: %s", quoted(name), a.problem)
		case start >= 0:
			cycle := strings.Join(append(slices.Clone(s.underway[start:]), name), ", which loads ")
			return Source{}, fmt.Errorf("the loads go round in a cycle: %s (move what they share to another file)", cycle)
		}
		return Source{a.source, Pos{name, 1, 1}}, nil
	}
	return Source{}, fmt.Errorf("there is no script %s%s", quoted(written), s.suggestLibrary(written))
}

func (s *scriptLoad) suggestLibrary(written string) string {
	var names []string
	for _, z := range s.edition {
		names = slices.AppendSeq(names, maps.Keys(z.scripts))
	}
	slices.Sort(names)
	stem := strings.TrimSuffix(path.Base(written), scriptExtension)
	if at := slices.IndexFunc(names, func(name string) bool { return path.Base(name) == stem+scriptExtension }); at >= 0 {
		return fmt.Sprintf(" (did you mean %q?)", names[at])
	}
	if hint := english.DidYouMean(written, names); hint != "" {
		return hint
	}
	return ` (name a .star file of the world's folder, as in "zone/file.star")`
}

// join compiles a script as its file has it.
func (s *scriptLoad) join(written *Script) {
	parts := make([]*compiled, len(written.Own))
	modules := make([]Module, len(parts))
	for i, source := range written.Own {
		parts[i] = s.compile(source)
		modules[i] = parts[i].module
	}
	j, known := s.before.scripts[written]
	if !known || !slices.Equal(j.parts, parts) {
		j = joined{parts: parts, script: &Script{Own: written.Own, Libraries: librariesOf(parts)}}
		j.script.Program, j.problems = s.compiler.Join(modules)
	}
	s.scripts[written] = j
	s.problems = append(s.problems, j.problems...)
}

// librariesOf returns all that some modules load, at any remove.
func librariesOf(parts []*compiled) (libraries []Source) {
	seen := map[*compiled]bool{}
	var add func(c *compiled)
	add = func(c *compiled) {
		for _, use := range c.loads {
			if use.library != nil && !seen[use.library] {
				seen[use.library] = true
				libraries = append(libraries, use.library.source)
				add(use.library)
			}
		}
	}
	for _, c := range parts {
		add(c)
	}
	return libraries
}

// linked returns the script with its program. It is as written if nothing compiles scripts, and may be nil.
func (s *scriptLoad) linked(written *Script) *Script {
	if j, ok := s.scripts[written]; ok {
		return j.script
	}
	return written
}

func modulesOf(all []*compiled) (modules []Module) {
	for _, c := range all {
		modules = append(modules, c.module)
	}
	return modules
}
