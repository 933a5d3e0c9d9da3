package data_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/oxidusd/oxidusd/internal/tools/transcript"
)

func TestQuestsPlayWithoutDialogueLootOrCrafting(t *testing.T) {
	world := worldWithCopy(t)
	maps.DeleteFunc(world, func(name string, _ *fstest.MapFile) bool {
		return strings.HasPrefix(name, "rpg/dialogue") || strings.HasPrefix(name, "rpg/loot") || strings.HasPrefix(name, "rpg/crafting")
	})
	world["keep/quests.yaml"] = &fstest.MapFile{Data: []byte(`
things:
  porter: {short: a porter, living: true, container: yard, starts_quest: [walk, hopeless]}
quests:
  walk: {title: A Walk, steps: [{journal: Go north., reach: hall}], reward: {xp: 5}}
  hopeless: {title: Hopeless, steps: [{journal: Wait., flag: never}]}
`)}
	played, err := transcript.Play("@check\nAda> talk to porter\nAda> north\n", world)
	if err != nil {
		t.Fatal(err)
	}
	expectInOrder(t, played, []string{`raises the flag "never"`, "New quest: A Walk.", "Quest complete: A Walk.", "You gain 5 experience."})
}

// busyTown has a chain of quests with a dialogue that speaks of each, and more quests that all start at once.
func busyTown(chained, atOnce, carried int) string {
	var quests, dialogue, starts strings.Builder
	for i := range chained {
		after := fmt.Sprintf("after: chain%d, ", i-1)
		if i == 0 {
			after = ""
		}
		fmt.Fprintf(&quests, "  chain%d: {title: Chain %[1]d, %ssteps: [{journal: J, reach: lane}]}\n", i, after)
		fmt.Fprintf(&dialogue, "    - {when: {can_start: chain%d}, says: Next., choices: [{reply: Yes., start: chain%[1]d}]}\n", chained-1-i)
	}
	for i := range atOnce {
		fmt.Fprintf(&quests, "  side%d: {title: Side %[1]d, steps: [{journal: J, bring: egg, count: 5, to: cook}]}\n", i)
		fmt.Fprintf(&starts, "side%d, ", i)
	}
	return fmt.Sprintf(`
-- world.yaml --
world: {start: town/green, rules: [rpg], player: town/walker}
-- town/town.yaml --
rooms:
  green: {short: The Green, contents: [reeve, cook, {thing: egg, count: 100, respawn: 1h}], exits: {east: lane}}
  lane: {short: The Lane}
things:
  walker: {living: true, contents: [{thing: pebble, count: %d}]}
  reeve: {short: a reeve, living: true, dialogue: reeve}
  cook: {short: a cook, living: true, starts_quest: [%s]}
  pebble: {short: a pebble}
  egg: {short: an egg}
quests:
%sdialogue:
  reeve:
%s`, carried, starts.String(), quests.String(), dialogue.String())
}

func TestManyQuestsAndBelongingsStayWithinAScriptsLimits(t *testing.T) {
	const commands = `@check
Ada> talk to cook
Ada> talk to reeve
Ada> yes
Ada> get all eggs
Ada> east
Ada> quests
Ada> west
Ada> give all pebbles to cook
Ada> give 50 eggs to cook
Ada> talk to cook
`
	played, err := transcript.Play(commands+busyTown(300, 50, 1000), nil)
	if err != nil {
		t.Fatal(err)
	}
	if strings.Contains(played, "\ncheck:") {
		t.Errorf("check has something to say:\n%.2000s", played)
	}
	expectInOrder(t, played, []string{"Side 49: 5 of 5.", "Quest complete: Chain 0.", "50. Side 49", "Quest complete: Side 9.", "Quest complete: Side 19."})
}
