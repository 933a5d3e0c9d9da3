package content

import (
	"io/fs"
	"maps"
	"slices"

	"go.yaml.in/yaml/v4"

	"github.com/oxidusd/oxidusd/internal/text/english"
)

// packName is one item of `world.rules`.
type packName struct {
	name string
	pos  Pos
}

func packNames() Shape[[]packName] {
	return ListOf(converted(Phrase(), func(r *reader, n *yaml.Node, name string) packName { return packName{name, r.pos(n)} }))
}

// StockPacks returns the names of the rule packs that a world can use without having them.
func (ext Extension) StockPacks() (names []string) {
	if ext.Stock == nil {
		return nil
	}
	entries, _ := fs.ReadDir(ext.Stock, ".") // it is part of the binary
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

// packLoad is a world's rule packs, compiled, and the grammar that they give its files.
type packLoad struct {
	*scriptLoad
	files   []*compiled
	stock   map[string]bool // the packs that the world does not have itself
	grammar *grammar
	// isBroken means that some of what they declare may be unknown, and isShort that a whole pack may be.
	isBroken, isShort bool
}

// loadPacks compiles every .star file of the packs that a world names.
func (l *Loader) loadPacks(e edition) *packLoad {
	p := &packLoad{scriptLoad: l.newScriptLoad(maps.Clone(e)), stock: map[string]bool{}, grammar: l.plain}
	world := worldIn(e[TopZone].files)
	if world == nil {
		p.isShort = slices.ContainsFunc(e[TopZone].files, func(f *file) bool { return f.unreadable })
		p.isBroken = p.isShort
		return p
	}
	var names []string
	for _, pack := range world.rules {
		if l.findPack(p, pack) && !slices.Contains(names, pack.name) {
			names = append(names, pack.name)
		}
	}
	for _, name := range names {
		p.compilePack(p.edition[name])
	}
	var declared Declarations
	for _, c := range p.files {
		declared.add(c.module.Declarations())
	}
	p.isBroken = len(p.problems) > 0
	p.grammar = l.grammarFor(declared, &p.problems)
	return p
}

// findPack adds a stock pack to the edition if the world has no such folder.
func (l *Loader) findPack(p *packLoad, pack packName) bool {
	if _, own := p.edition[pack.name]; own {
		return true
	}
	stock := l.plain.extension.StockPacks()
	if slices.Contains(stock, pack.name) {
		p.edition[pack.name] = l.stockPack(pack.name)
		p.stock[pack.name] = true
		return true
	}
	hint := english.DidYouMean(pack.name, slices.Concat(slices.Sorted(maps.Keys(p.edition)), stock))
	if hint == "" {
		hint = " (make a folder of that name, with its .star and YAML files)"
	}
	p.isShort = true
	p.problems.errorf(pack.pos, CodeReference, "there is no rule pack %s%s", quoted(pack.name), hint)
	return false
}

func (l *Loader) stockPack(name string) zoneFiles {
	if z, read := l.stock[name]; read {
		return z
	}
	fsys := l.plain.extension.Stock
	var found listing
	_ = fs.WalkDir(fsys, name, found.visit) // it is part of the binary
	e := edition{}
	e.addScripts(found.scripts, assetsIn(fsys))
	z := e[name]
	for _, file := range found.zoned {
		z.files = append(z.files, l.read(fsys, file, dialect{grammar: l.plain}))
	}
	l.stock[name] = z
	return z
}

func (p *packLoad) compilePack(z zoneFiles) {
	for _, name := range slices.Sorted(maps.Keys(z.scripts)) {
		switch a := z.scripts[name]; {
		case a.problem != "":
			p.problems.errorf(Pos{File: name}, codeFile, "cannot read this file: %s", a.problem)
		case p.compiler != nil:
			p.files = append(p.files, p.compile(Source{a.source, Pos{name, 1, 1}}))
		}
	}
}

// linkScripts compiles the templates' scripts, and leaves in the packs only the files that are not one of those.
func (p *packLoad) linkScripts(files []*file) {
	if p.compiler == nil {
		return
	}
	isTemplates := map[string]bool{}
	for _, f := range files {
		for _, written := range f.scripts {
			p.join(written)
			for _, source := range written.Own {
				isTemplates[source.Pos.File] = true
			}
		}
	}
	p.files = slices.DeleteFunc(p.files, func(c *compiled) bool { return isTemplates[c.source.Pos.File] })
}

// linkRules comes once the set has its templates.
func (p *packLoad) linkRules(k *linker) {
	set := k.set
	for _, c := range p.files {
		set.Packs.Own = append(set.Packs.Own, c.source)
	}
	set.Packs.Libraries = librariesOf(p.files)
	for _, c := range p.ordered {
		if name := c.source.Pos.File; isScriptName(name) {
			set.sources[name] = c.source.Text
		}
	}
	k.problems = append(k.problems, p.problems...)
	if p.isBroken {
		k.problems = slices.DeleteFunc(k.problems, func(d Diagnostic) bool { return d.Code == codeUnknownKey })
	}
	if p.compiler == nil || p.isShort {
		return
	}
	rules, problems := p.compiler.Link(set, modulesOf(p.files), modulesOf(p.ordered), !k.problems.HasErrors())
	set.Packs.Program = rules
	k.problems = append(k.problems, problems...)
}

// IsStock reports whether a zone is a stock pack, and so not in the world's folder.
func (s *Set) IsStock(zone string) bool { return s.stock[zone] }

// HasFolder reports whether the set is made from any files of a zone or a pack.
func (s *Set) HasFolder(zone string) bool {
	z := s.edition[zone]
	return len(z.files) > 0 || len(z.scripts) > 0
}

// UnusedScripts returns the .star files that no template names, no script loads and no pack has.
func (s *Set) UnusedScripts() (names []string) {
	for _, z := range s.edition {
		for name := range z.scripts {
			if _, used := s.sources[name]; !used {
				names = append(names, name)
			}
		}
	}
	slices.Sort(names)
	return names
}
