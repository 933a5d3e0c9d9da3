package data_test

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/oxidusd/oxidusd/data"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features"
	"github.com/oxidusd/oxidusd/internal/tools/lint"
	"github.com/oxidusd/oxidusd/internal/tools/transcript"
)

// worldWithCopy returns a world of one fight that has its own copy of the pack.
func worldWithCopy(t *testing.T) fstest.MapFS {
	t.Helper()
	world := fstest.MapFS{
		"world.yaml": {Data: []byte("world: {start: keep/yard, rules: [rpg]}")},
		"keep/keep.yaml": {Data: []byte(`
rooms:
  yard: {short: The Yard, contents: [rat], exits: {north: hall}}
  hall: {short: The Hall}
things:
  rat: {short: a rat, living: true, level: 1, stats: {hp: 3}}
`)},
	}
	names, _ := fs.Glob(data.Rules(), "rpg/*.*")
	for _, name := range names {
		source, err := fs.ReadFile(data.Rules(), name)
		if err != nil {
			t.Fatal(err)
		}
		world[name] = &fstest.MapFile{Data: source}
	}
	return world
}

func expectNoWarnings(t *testing.T, world fs.FS) {
	t.Helper()
	set, problems := content.NewLoader(features.Extension()).Load(world)
	if !problems.HasErrors() {
		problems = append(problems, lint.Check(set)...)
	}
	if len(problems) > 0 {
		t.Fatalf("check has something to say:\n%v", problems)
	}
}

func TestACopyOfRPGPassesAStrictCheck(t *testing.T) { expectNoWarnings(t, worldWithCopy(t)) }

// A row of the manual's table of files that can be left out names them in its first cell.
var optionalFiles = regexp.MustCompile("(?m)^\\| (`[^|]+) \\|")

func TestEachOptionalPartOfRPGCanBeLeftOut(t *testing.T) {
	parts := optionalParts(t)
	parts["all"] = slices.Concat(slices.Collect(maps.Values(parts))...)
	for name, stems := range parts {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			world := worldWithCopy(t)
			for _, stem := range slices.Compact(slices.Sorted(slices.Values(stems))) {
				if world["rpg/"+stem+".star"] == nil {
					t.Fatalf("the pack has no %s.star", stem)
				}
				delete(world, "rpg/"+stem+".star")
				delete(world, "rpg/"+stem+".yaml")
			}
			expectNoWarnings(t, world)
			played, err := transcript.Play("Ada> kill rat\n@wait 1m\n", world)
			if err != nil {
				t.Fatal(err)
			}
			expectInOrder(t, played, []string{"The rat dies.", "You gain 20 experience."})
		})
	}
}

// optionalParts reads the manual, so that it tells the truth.
func optionalParts(t *testing.T) map[string][]string {
	t.Helper()
	page, err := os.ReadFile("../docs/builders/rpg.md")
	if err != nil {
		t.Fatal(err)
	}
	_, table, _ := strings.Cut(string(page), "| You can leave out |")
	table, _, _ = strings.Cut(table, "\n\n")
	parts := map[string][]string{}
	for _, row := range optionalFiles.FindAllStringSubmatch(table, -1) {
		stems := strings.Split(strings.ReplaceAll(row[1], "`", ""), ", ")
		parts[stems[0]] = stems
	}
	if len(parts) == 0 {
		t.Fatal("the manual lists no files to leave out")
	}
	return parts
}

const arena = `
-- world.yaml --
world: {start: keep/yard, rules: [rpg]}
-- keep/keep.yaml --
rooms:
  yard: {short: The Yard, contents: [foe, club, jerkin, anvil]}
things:
  foe: {short: a foe, living: true, %s}
  club: {short: a club, mass: 2 kg}
  jerkin: {short: a jerkin, wear: body, armour: 3}
  anvil: {short: an anvil, mass: 40 kg}
`

// verdicts holds the percentages of wins that each of consider's stands for.
var verdicts = map[string][2]float64{
	"You would beat the foe easily.":            {95, 100},
	"You should beat the foe.":                  {70, 95},
	"A fight with the foe could go either way.": {30, 70},
	"The foe would probably beat you.":          {5, 30},
	"The foe would kill you.":                   {0, 5},
}

var winRate = regexp.MustCompile(`you won ([0-9.]+)%`)

func TestConsiderAgreesWithSimulate(t *testing.T) {
	// Consider estimates, so near a boundary it may fall on the other side.
	const slack = 5
	for _, fight := range []struct{ preparation, foe string }{
		{"look", "level: 1"},
		{"look", "level: 2"},
		{"get club;wield club", "level: 1"},
		{"get club;wield club", "level: 3"},
		{"get club;wield club", "level: 5"},
		{"get club;wield club;get anvil", "level: 2"},
		{"get all;drop anvil;wield club;wear jerkin", "level: 2, armour: 4, damage: 2d3"},
		{"get club;wield club", "level: 2, abilities: [bash, spark]"},
		{"get club;wield club", "level: 1, stats: {hp: 20, hp.regen: 1 per 2s}"},
		{"train warrior;advance ada 4;get club;wield club", "level: 6"},
	} {
		t.Run(fight.preparation+" against "+fight.foe, func(t *testing.T) {
			t.Parallel()
			const script = "@players Ada\n@role Ada builder\nAda>> %s\nAda> consider foe\nAda> simulate foe\n@wait 1s" + arena
			played, err := transcript.Play(fmt.Sprintf(script, fight.preparation, fight.foe), nil)
			found := winRate.FindStringSubmatch(played)
			if err != nil || found == nil {
				t.Fatalf("%v in:\n%s", err, played)
			}
			rate, _ := strconv.ParseFloat(found[1], 64)
			for words, band := range verdicts {
				if strings.Contains(played, words) && rate >= band[0]-slack && rate <= band[1]+slack {
					return
				}
			}
			t.Errorf("they disagree:\n%s", played)
		})
	}
}
