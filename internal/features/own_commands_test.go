package features_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features"
)

// A name can clash with any feature's, so these need them all.
func TestMistakesInSocialsAndChannelsAreErrorsAtTheirLine(t *testing.T) {
	const nod = `{alone: "{Actor} {nod}."}`
	cases := []struct{ yaml, want string }{
		{"socials:\n  look: " + nod, `2: "look" cannot be the name of a social, since it is a built-in command (choose another)`},
		{"socials:\n  pose: " + nod, `2: "pose" cannot be the name of a social, since it is a word for the built-in command "emote" (choose another)`},
		{"socials:\n  ne: " + nod, `2: "ne" cannot be the name of a social, since it is a direction (choose another)`},
		{"channels:\n  chat:", `2: "chat" cannot be the name of a channel, since it is a built-in command (choose another)`},
		{"channels:\n  smile:", `2: "smile" cannot be the name of a channel, since it is a built-in command (choose another)`},
		{"channels: {boo: {}}\nsocials:\n  boo: " + nod, `3: "boo" is the name of both a social and a channel (rename one of them)`},
		{"socials:\n  boo: {}", `2: the social "boo" needs a sentence under "alone", "at" or both`},
		{"socials:\n  hug: " + nod, `2: the built-in social "hug" needs a target, so it cannot have "alone"`},
		{"socials:\n  nod: {kind: sound, alone: Hm.}", `2: the social "nod" is built in, so only its "alone" and "at" can be changed`},
		{"socials:\n  boo:\n    at: Boo to {otehr}.", `3: "at" has no field {otehr} (did you mean {other}?)`},
		{"socials:\n  boo:\n    alone: Boo to {other}.", `3: "alone" has no field {other} (it has {actor}; a verb in braces goes straight after its subject)`},
		{"socials:\n  boo:\n    alone: {Actor}", `3: YAML takes a text that starts with "{" for keys and values (put quotes around it)`},
		{"socials:\n  boo:\n    at: Boo.\n    alnoe: Boo.", `4: unknown key "alnoe" (did you mean "alone"?)`},
		{"channels:\n  ooc:\n    line: OOC {words}", `2: the "line" of the channel "ooc" needs the field {name}`},
		{"channels:\n  ooc:\n    line: OOC {name} {wrods}", `3: "line" has no field {wrods} (did you mean {words}?)`},
		{"channels:\n  ooc:\n    color: yelow", `3: "color" takes a colour, such as yellow or bright-blue, but has "yelow"`},
	}
	ext := features.Extension()
	for _, c := range cases {
		if got := errorsOf(ext, "world: {start: z/a}", c.yaml); got != c.want {
			t.Errorf("%s\n got: %s\nwant: %s", c.yaml, got, c.want)
		}
	}
}

func TestRecallMustLeadToAnOpenRoom(t *testing.T) {
	ext := features.Extension()
	for room, want := range map[string]string{
		"z/a":   "",
		"z/hut": `3: there is no room "z/hut" (did you mean "y/hut"?)`,
		"y/hut": `3: recall cannot lead to "y/hut", since its zone is a draft (players could not enter)`,
	} {
		got := errorsOf(ext, "world:\n  start: z/a\n  recall: "+room, "zone: {draft: true}\nrooms: {hut: {}}")
		if got != want {
			t.Errorf("%s\n got: %s\nwant: %s", room, got, want)
		}
	}
}

// errorsOf lists the problems, with their lines, of a world with a room z/a and a zone y.
func errorsOf(ext content.Extension, world, zone string) string {
	_, problems := content.Load(fstest.MapFS{
		"world.yaml": {Data: []byte(world)},
		"z/z.yaml":   {Data: []byte("rooms: {a: {}}")},
		"y/y.yaml":   {Data: []byte(zone)},
	}, ext)
	var lines []string
	for _, d := range problems {
		lines = append(lines, fmt.Sprintf("%d: %s", d.Line, d.Message))
	}
	return strings.Join(lines, "\n")
}
