package circle

import (
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features"
)

var update = flag.Bool("update", false, "rewrite the expected import")

func untidySource(t testing.TB) fstest.MapFS {
	t.Helper()
	archive, err := txtar.ParseFile("testdata/untidy.txtar")
	if err != nil {
		t.Fatal(err)
	}
	source := fstest.MapFS{}
	for _, f := range archive.Files {
		source[f.Name] = &fstest.MapFile{Data: f.Data}
	}
	return source
}

// convert also checks that the loader accepts the result.
func convert(t *testing.T, source fs.FS) (*World, *content.Set) {
	t.Helper()
	world, err := Convert(source)
	if err != nil {
		t.Fatal(err)
	}
	return world, loadImport(t, world)
}

func loadImport(t *testing.T, world *World) *content.Set {
	t.Helper()
	folder := fstest.MapFS{}
	for _, f := range world.files {
		folder[f.path] = &fstest.MapFile{Data: f.data}
	}
	set, problems := content.Load(folder, features.Extension())
	if problems.HasErrors() {
		t.Fatalf("the import has errors:\n%s", problems)
	}
	return set
}

func archiveOf(world *World) string {
	var archive txtar.Archive
	for _, f := range world.files {
		archive.Files = append(archive.Files, txtar.File{Name: f.path, Data: f.data})
	}
	return string(txtar.Format(&archive))
}

func TestUntidyWorld(t *testing.T) {
	const expected = "testdata/imported.txtar"
	world, _ := convert(t, untidySource(t))
	if *update {
		if err := os.WriteFile(expected, []byte(archiveOf(world)), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(expected)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(string(want), archiveOf(world)); diff != "" {
		t.Errorf("the import differs (-want +got):\n%s", diff)
	}
}

func TestManualShowsRealOutput(t *testing.T) {
	manual, err := os.ReadFile("../../../../docs/builders/importing.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(manual), "```yaml\n")
	example, _, _ = strings.Cut(example, "```")
	if world, _ := convert(t, untidySource(t)); example == "" || !strings.Contains(archiveOf(world), example) {
		t.Errorf("the import does not hold:\n%s", example)
	}
}

func TestFilesAsPeopleSaveThemReadLikeCleanOnes(t *testing.T) {
	clean, _ := convert(t, untidySource(t))
	for name, resave := range map[string]func(string) string{
		"BOM and CRLF":     func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") },
		"LFCR":             func(s string) string { return strings.ReplaceAll(s, "\n", "\n\r") },
		"trailing spaces":  func(s string) string { return strings.ReplaceAll(s, "\n", " \n") },
		"no final newline": strings.TrimSpace,
	} {
		source := fstest.MapFS{}
		for path, f := range untidySource(t) {
			source["lib/world/"+path] = &fstest.MapFile{Data: []byte(resave(string(f.Data)))}
		}
		world, _ := convert(t, source)
		if diff := cmp.Diff(archiveOf(clean), archiveOf(world)); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func oneRoom(description string) fstest.MapFS {
	return fstest.MapFS{"wld/1.wld": {Data: []byte("#100\nRoom~\n" + description + "\n~\n1 0 0\nS\n$\n")}}
}

func TestDescriptionsAsPlayersReadThem(t *testing.T) {
	full := strings.Repeat("word ", 14) + "end"
	for source, want := range map[string]string{
		"   " + full + "\nMore.  Text.\n   Next.": full + " More. Text.\n\nNext.",
		"Caf\xe9 \x93noir\x94\nCafé":              "Café “noir”\nCafé",
		"@Rred@n @[f500]x@[b005] @@ @* @q a@b":    "red x @ @ @q a",
		"&rred&n and R&D":                         "red and R&D",
		"\tRred\tn":                               "red",
		"\tRain, rye & barley.":                   "        Rain, rye & barley.",
		"\x1b[31mred\x1b[0m @[u9814/rook]":        "red rook",
		"@<send>go@</send> <i>so</i> <send>":      "go < i>so< /i> <send>",
		"Waves:\n~~~ ~~~ \n ~~~ ~~~ ":             "Waves:\n~~~ ~~~\n ~~~ ~~~",
		"Ale     2\nBread   1":                    "Ale     2\nBread   1",
		"\xa0" + full + " " + full:                full + " " + full,
		"undefined":                               "",
		"null":                                    "null",
		"# a: {b}, 'c' \"d\" 🐀":                   "# a: {b}, 'c' \"d\" 🐀",
	} {
		_, set := convert(t, oneRoom(source))
		if got := set.Templates["z1/r100"].Long.String(); got != want {
			t.Errorf("%q reads %q, want %q", source, got, want)
		}
	}
}

func TestHeadersAsTheOriginalReadsThem(t *testing.T) {
	world, set := convert(t, fstest.MapFS{
		"wld/1.wld": {Data: []byte("#100\n#2~\nA flat.\n~\n1 0 0\nS\n#101\n#3 Elm Lane~\n~\n1 0 0\nS\n" +
			"#102 the gate, by Ann\nThe Gate~\nRules:\n#1 No killing\n~\n1 0 0\nE\nsign~\n#2 No stealing\n~\nS\n$\n")},
		"zon/1.zon": {Data: []byte("#1\nNone.\n2 Lanes\n100 199 30 2\nS\n$\n")},
	})
	for id, want := range map[string]string{"z1/r100": "#2", "z1/r101": "#3 Elm Lane", "z1/r102": "The Gate"} {
		if room := set.Templates[id]; room == nil || room.Short.String() != want {
			t.Errorf("%s is %v, want the name %q", id, room, want)
		}
	}
	for _, rule := range []string{"#1 No killing", "#2 No stealing"} {
		if !strings.Contains(archiveOf(world), rule) {
			t.Errorf("the text %q is lost", rule)
		}
	}
	if got := set.Zones["z1"].Name; got != "2 Lanes" {
		t.Errorf("the zone, whose texts have no tildes, is called %q", got)
	}
}

func TestDoorNames(t *testing.T) {
	for keywords, want := range map[string]string{
		"":                       "a door",
		"undefined":              "a door",
		"0":                      "a door",
		"secret":                 "a secret door",
		"door oak":               "an oak door",
		"hole man manhole":       "a manhole",
		"doors door golden gold": "some golden doors",
		"Portcullis":             "a portcullis",
		"stone":                  "a stone",
		"bookcase shelf":         "a bookcase",
	} {
		if got := doorName(keywords, ""); got != want {
			t.Errorf("%q gives %q, want %q", keywords, got, want)
		}
	}
}

func TestInputPastTheLimitsStillLoads(t *testing.T) {
	long := strings.Repeat("é", 40_000)
	var extras strings.Builder
	for i := range maxDetails + 1 {
		extras.WriteString("E\n" + strings.Repeat("x", 1+i/26) + string(rune('a'+i%26)) + "~\ntext~\n")
	}
	world, _ := convert(t, fstest.MapFS{
		"wld/1.wld": {Data: []byte("#100\n" + long + "~\n" + long + "~\n1 0 0\n" + extras.String() + "S\n")},
		"obj/1.obj": {Data: []byte("#100\n" + long + "~\n" + long + "~\n~\n~\n15 0 a\n1 0 0 0\n99999999999 99999999999\n")},
		"zon/1.zon": {Data: []byte("#1\n" + long + "~\n199 99999999999 2\n" + strings.Repeat("O 0 100 99999 100\n", 11_000) + strings.Repeat("P 0 100 99999 100\n", 200))},
	})
	if len(world.Report.lost[pastLimit]) == 0 {
		t.Error("nothing is reported")
	}
}

func TestSourcesThatAreNoWorld(t *testing.T) {
	for want, source := range map[string]fstest.MapFS{
		"no wld folder":    {"notes.txt": {}},
		"no readable room": {"wld/index": {Data: []byte("../../secret\n$\n")}, "wld/1.wld": oneRoom("")["wld/1.wld"]},
		"not a plain file": {"wld/1.wld/inner": {}},
	} {
		if _, err := Convert(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWriteOverwritesNothing(t *testing.T) {
	world, _ := convert(t, untidySource(t))
	dir := t.TempDir()
	const mine = "world: {name: Mine, start: z8/r800}"
	for _, name := range []string{"world.yaml", "z8"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(mine), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := world.Write(dir); err == nil || !strings.Contains(err.Error(), "z8 already exists") {
		t.Errorf("got %v", err)
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 2 {
		t.Errorf("the refusal left %v", entries)
	}
	if err := os.Remove(filepath.Join(dir, "z8")); err != nil {
		t.Fatal(err)
	}
	if kept, err := world.Write(dir); !kept || err != nil {
		t.Fatalf("got %v, %v", kept, err)
	}
	// The world.yaml that was kept counts in kilograms, and the weights are still pounds.
	set, problems := content.Load(os.DirFS(dir), features.Extension())
	if problems.HasErrors() || set.Name != "Mine" || set.Templates["z8/o800"].Mass != 907_184 {
		t.Errorf("the joined world is wrong:\n%s", problems)
	}
}
