package content

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"
)

const cleanFile = `rooms:
  café:
    short: "The Café"
    long: >
      Steam
      rises.

      Cups clink.
    exits: {north: start}
things:
  cup: {short: a cup, mass: 2 kg, fixed: true}
  mug:
    short: a mug
    mass: 2 kg
    fixed: true
    script: |
      pass
`

func withFile(source string) fstest.MapFS {
	files := folder("")
	files["z/z.yaml"].Data = []byte(source)
	return files
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	replaced := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(cleanFile) }
	utf16 := func(order unicode.Endianness) string {
		s, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(replaced("\n", "\r\n"))
		return s
	}
	clean := mustLoad(t, withFile(cleanFile))
	for name, source := range map[string]string{
		"byte order mark":   "\ufeff" + cleanFile,
		"CRLF":              replaced("\n", "\r\n"),
		"CR":                replaced("\n", "\r"),
		"UTF-16LE":          utf16(unicode.LittleEndian),
		"UTF-16BE":          utf16(unicode.BigEndian),
		"spellings":         replaced("true", "Yes", "2 kg", "2KG", "north", "N"),
		"curly quotes":      replaced(`"The Café"`, "“The Café”", "a mug", "‘a mug’", "start", "“start”"),
		"no-break spaces":   replaced(" ", "\u00a0"),
		"tabs after colons": replaced(": ", ":\t"),
		"several documents": "---\n" + replaced("things:", "---\n---\nthings:") + "...\n",
		"anchors":           replaced("cup: {", "cup: &cup {", "    mass: 2 kg\n    fixed: true\n", "    <<: *cup\n"),
		"scratch anchors":   "x-base: &b {mass: 2 kg, fixed: no}\n" + replaced("    mass: 2 kg\n", "    <<: [*b]\n"),
	} {
		t.Run(name, func(t *testing.T) {
			set := mustLoad(t, withFile(source))
			equal(t, "changed", Changed(clean, set), nil)
			equal(t, "templates", len(set.Ordered), len(clean.Ordered))
		})
	}
}

func TestANumberSignInTextIsNotLostSilently(t *testing.T) {
	set, problems := Load(folder("rooms:\n  a:\n    short: Cell #3\n    long: Bare. # 3 words"), Extension{})
	if set == nil || len(problems) != 1 || !strings.Contains(problems.String(), `3:12: warning: "#3" is read as a comment`) {
		t.Errorf("got:\n%s", problems)
	}
}

func TestOtherFilesAreIgnored(t *testing.T) {
	files := folder("# nothing yet")
	for _, name := range []string{
		"z/.z.yaml", "z/#z.yaml#", "z/z.yaml~", "z/z.bak.yaml", "z/~$z.yaml", "z/.old/z.yaml", ".git/x.yml", "z/walk.txt", "art/x.png", "config.yaml",
	} {
		files[name] = &fstest.MapFile{Data: []byte("{{{")}
	}
	files["z/empty.YML"] = &fstest.MapFile{}
	equal(t, "zones", len(mustLoad(t, files).Zones), 1)
}

func TestAZoneMayBeALinkButLinksMakeNoLoop(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, folder("-- .shared/a.yaml --\nrooms: {a: {}}")); err != nil {
		t.Fatal(err)
	}
	for name, target := range map[string]string{"linked": ".shared", "z/loop": "."} {
		if err := os.Symlink(target, filepath.Join(dir, name)); err != nil {
			t.Skip("no symbolic links:", err)
		}
	}
	if set, problems := Load(os.DirFS(dir), Extension{}); set == nil || set.Templates["linked/a"] == nil {
		t.Errorf("the linked zone is missing:\n%s", problems)
	}
}

func TestAHugeFileIsRefused(t *testing.T) {
	files := folder("")
	files["z/z.yaml"].Data = make([]byte, maxFileBytes+1)
	_, problems := Load(files, Extension{})
	equal(t, "error", problems.String(), "z/z.yaml: error: cannot read this file: it is larger than the limit of 32 MiB (split it)")
}

func FuzzLoad(f *testing.F) {
	f.Add(cleanFile)
	for _, c := range mistakes() {
		if len(c[0]) < 1000 {
			f.Add(c[0])
		}
	}
	starter, err := filepath.Glob("../../data/templates/*/*.yaml")
	if err != nil || len(starter) == 0 {
		f.Fatalf("no starter world to seed from: %v", err)
	}
	for _, path := range starter {
		source, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(source))
	}
	loader := NewLoader(Extension{})
	f.Fuzz(func(t *testing.T, source string) {
		set, problems := loader.Load(withFile(source))
		if (set == nil) != problems.HasErrors() {
			t.Fatalf("the set is %v with the problems:\n%s", set, problems)
		}
		if set == nil {
			return
		}
		for _, template := range set.Ordered {
			for _, exit := range template.Exits {
				if exit.To != "" && set.Templates[exit.To] == nil || exit.Door != "" && set.Templates[exit.Door] == nil {
					t.Fatalf("%s has the dangling exit %+v", template.ID, exit)
				}
			}
		}
	})
}
