package content

import (
	"errors"
	"io"
	"io/fs"
	"net/http"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/oxidusd/oxidusd/internal/text/english"
)

const scriptExtension = ".star"

// asset is what matters of a script or an image: while it stays equal, the
// files that name it need not be read again.
type asset struct {
	missing bool
	problem string
	source  string // of a script
}

var missingAsset = asset{missing: true, problem: "it does not exist"}

// assetSource looks up a script or an image by its path.
type assetSource func(name string) asset

func assetsIn(fsys fs.FS) assetSource {
	return func(name string) asset { return readAsset(fsys, name) }
}

// knownAssets stands in for the folder when a file is read from a text that was kept.
func knownAssets(known map[string]asset) assetSource {
	return func(name string) asset {
		if a, ok := known[name]; ok {
			return a
		}
		return missingAsset
	}
}

func readAsset(fsys fs.FS, name string) (a asset) {
	var err error
	if isScriptName(name) {
		a.source, err = readText(fsys, name, maxScriptBytes)
	} else {
		err = checkImage(fsys, name)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return missingAsset
	}
	if err != nil {
		a.problem = err.Error()
	}
	return a
}

func isScriptName(s string) bool {
	return strings.EqualFold(path.Ext(s), scriptExtension) && !strings.ContainsAny(s, "\n(=")
}

func checkImage(fsys fs.FS, name string) error {
	const sniffedBytes = 4096
	f, _, err := openRegular(fsys, name)
	if err != nil {
		return err
	}
	defer f.Close()
	start, err := io.ReadAll(io.LimitReader(f, sniffedBytes))
	if err != nil {
		return causeOf(err)
	}
	isDrawing := strings.EqualFold(path.Ext(name), ".svg") && strings.Contains(string(start), "<svg")
	if !isDrawing && !strings.HasPrefix(http.DetectContentType(start), "image/") {
		return errors.New("it is not an image")
	}
	return nil
}

// pathsFor returns where a name that one file writes may lie: beside that file, in its
// zone, or in the world's folder. It returns none for a name that leads out of the folder.
func pathsFor(from, written string) (names []string) {
	written = strings.ReplaceAll(written, `\`, "/")
	for _, dir := range []string{path.Dir(from), zoneOfFile(from), "."} {
		name := path.Join(dir, written)
		if fs.ValidPath(name) && !path.IsAbs(written) && !strings.Contains(written, ":") {
			names = append(names, name)
		}
	}
	return names
}

func (r *reader) findAsset(n *yaml.Node, written string) (name string, a asset, ok bool) {
	paths := pathsFor(r.name, written)
	for _, name = range paths {
		a, ok = r.assets[name]
		if !ok {
			a = r.lookUp(name)
			r.assets[name] = a
		}
		if a.problem == "" {
			return name, a, true
		}
		if !a.missing {
			r.errorf(n, codeFile, "cannot use %s: %s", quoted(name), a.problem)
			return "", a, false
		}
	}
	if len(paths) > 0 {
		r.errorf(n, CodeReference, "there is no file %s (put it beside this one)", quoted(written))
	} else {
		r.errorf(n, codeFile, "%s is outside the world's folder (copy the file into this zone)", quoted(written))
	}
	return "", a, false
}

func illustration() Shape[string] {
	extensions := []string{".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg"}
	name := scalar("the name of an image that ends in "+english.List(extensions, "or"), schema{"type": "string"},
		func(s string) (string, bool) { return s, slices.Contains(extensions, strings.ToLower(path.Ext(s))) })
	return converted(name, func(r *reader, n *yaml.Node, written string) string {
		name, _, _ := r.findAsset(n, written)
		return name
	})
}

func script() Shape[*Script] {
	sources := ListOf(Shape[Source]{schema{"type": "string"}, (*reader).script})
	sources.schema = schema{"type": []string{"string", "array", "null"}, "items": schema{"type": "string"}}
	return converted(sources, func(r *reader, n *yaml.Node, all []Source) *Script {
		s := &Script{}
		for _, source := range all {
			if slices.Contains(s.Own, source) {
				r.errorf(n, codeDuplicate, "the script %s is listed twice", quoted(source.Pos.File))
			} else if source != (Source{}) {
				s.Own = append(s.Own, source)
			}
		}
		if len(s.Own) == 0 {
			return nil
		}
		r.scripts = append(r.scripts, s)
		return s
	})
}

// script returns the zero Source for one that is empty, or wrong.
func (r *reader) script(n *yaml.Node) Source {
	if n.Kind == yaml.ScalarNode && (isNull(n) || strings.TrimSpace(n.Value) == "") {
		return Source{}
	}
	written, ok := r.scalar(n, `Starlark after "|", or the name of a .star file`)
	switch {
	case !ok:
		return Source{}
	case isScriptName(written):
		name, a, ok := r.findAsset(n, written)
		if !ok || !r.checkCharacters(name, a.source) {
			return Source{}
		}
		return Source{a.source, Pos{name, 1, 1}}
	case n.Style&yaml.FoldedStyle != 0:
		r.errorf(n, codeValue, `">" would join the script's lines (write "script: |")`)
		return Source{}
	case n.Style&yaml.LiteralStyle != 0:
		return Source{n.Value, r.blockStart(n)}
	}
	pos := r.pos(n)
	if n.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0 {
		pos.Column++
	}
	return Source{written, pos}
}

// blockStart returns where the first line of a literal scalar starts.
func (r *reader) blockStart(n *yaml.Node) Pos {
	pos := Pos{r.name, n.Line + 1, 1}
	for i, line := range strings.Split(n.Value, "\n") {
		if strings.TrimSpace(line) != "" {
			pos.Column += max(len(r.line(pos.Line+i))-len(line), 0)
			break
		}
	}
	return pos
}
