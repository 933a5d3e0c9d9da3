package transcripttest

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"go.yaml.in/yaml/v4"

	"github.com/oxidusd/oxidusd/internal/tools/transcript"
)

// RunPage plays each fenced "transcript" block of a Markdown page as a subtest,
// in a fresh game. With UPDATE=1 in the environment it rewrites them instead.
//
// The world is folder, which may be nil. A "yaml" or "python" block whose first
// line names a file ("# manor/house.yaml") lays that file over it, until the
// next heading of level one or two. Without a world.yaml, play starts in the
// first room that such a block has.
func RunPage(t *testing.T, page string, folder fs.FS) {
	t.Helper()
	source, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	var replayed strings.Builder
	var files []block
	examples := 0
	for _, b := range blocksOf(transcript.Normalize(string(source))) {
		switch {
		case b.startsSection():
			files = nil
		case b.fileName() != "":
			files = append(files, b)
		case b.language == "transcript":
			examples++
			t.Run("line "+strconv.Itoa(b.line), func(t *testing.T) {
				played, err := transcript.Play(b.text, worldOf(t, folder, files))
				if err != nil {
					t.Fatalf("%s, in the block at line %d: %v", page, b.line, err)
				}
				b.text = played
			})
		}
		replayed.WriteString(b.text)
	}
	if examples == 0 {
		t.Fatalf("%s has no transcript blocks", page)
	}
	compare(t, page, string(source), replayed.String())
}

// block is the inside of a fence, or one line outside any.
type block struct {
	line     int
	fenced   bool
	language string
	text     string
}

func blocksOf(page string) []block {
	var blocks []block
	var inside *block
	number := 0
	for line := range strings.Lines(page) {
		number++
		language, isFence := strings.CutPrefix(strings.TrimSpace(line), "```")
		switch {
		case inside == nil && isFence:
			blocks = append(blocks, block{text: line})
			inside = &block{line: number + 1, fenced: true, language: language}
		case inside == nil:
			blocks = append(blocks, block{text: line})
		case isFence:
			blocks = append(blocks, *inside, block{text: line})
			inside = nil
		default:
			inside.text += line
		}
	}
	if inside != nil {
		blocks = append(blocks, *inside)
	}
	return blocks
}

func (b *block) startsSection() bool {
	return !b.fenced && (strings.HasPrefix(b.text, "# ") || strings.HasPrefix(b.text, "## "))
}

var fileComment = regexp.MustCompile(`^# (\S+\.(?:ya?ml|star))\n`)

func (b *block) fileName() string {
	if named := fileComment.FindStringSubmatch(b.text); named != nil && (b.language == "yaml" || b.language == "python") {
		return named[1]
	}
	return ""
}

func worldOf(t *testing.T, folder fs.FS, files []block) fs.FS {
	world := fstest.MapFS{}
	if folder != nil {
		err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				world[name] = &fstest.MapFile{}
				world[name].Data, err = fs.ReadFile(folder, name)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, f := range files {
		world[f.fileName()] = &fstest.MapFile{Data: []byte(f.text)}
	}
	for _, f := range files {
		if room := f.firstRoom(); room != "" && world["world.yaml"] == nil {
			world["world.yaml"] = &fstest.MapFile{Data: []byte("world: {name: Example, start: " + room + "}\n")}
		}
	}
	return world
}

// firstRoom returns the id of the first room in a file of templates, or "".
func (b *block) firstRoom() string {
	var file struct{ Rooms yaml.Node }
	if yaml.Unmarshal([]byte(b.text), &file) != nil || len(file.Rooms.Content) == 0 {
		return "" // the loader reports what is wrong with it
	}
	zone, _, _ := strings.Cut(b.fileName(), "/")
	return path.Join(zone, file.Rooms.Content[0].Value)
}
