package talk

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
)

const socialsTitle = "Socials"

// social is one gesture, such as a smile or a bow.
type social struct {
	// Kind is sight, sound or touch. Empty, it is sight.
	Kind string
	// Alone is nil if it needs a target, and Aimed if it takes none.
	Alone, Aimed *message.Message
	Help         string
}

//go:embed socials.txt
var socialsTable string

var stockSocials = readSocials()

// readSocials returns the rows of the table, and declares their messages.
func readSocials() (rows []content.Entry[social]) {
	for line := range strings.Lines(socialsTable) {
		cells := strings.Split(line, "|")
		if line[0] == '#' || len(cells) != 4 {
			continue
		}
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
		name, alone, aimed := cells[0], cells[2], cells[3]
		s := social{Kind: cells[1]}
		if alone != "" {
			s.Alone = messages.Add("social."+name, alone)
		}
		s.Aimed = messages.Add("social."+name+"_at", aimed)
		rows = append(rows, content.Entry[social]{Name: name, Value: s})
	}
	return rows
}

func stockSocial(name string) (social, bool) {
	i := slices.IndexFunc(stockSocials, func(row content.Entry[social]) bool { return row.Name == name })
	if i < 0 {
		return social{}, false
	}
	return stockSocials[i].Value, true
}

func socialVerbs(socials []content.Entry[social]) (verbs []*commands.Verb) {
	for _, entry := range socials {
		verbs = append(verbs, entry.Value.verb(entry.Name))
	}
	return verbs
}

func (s social) verb(name string) *commands.Verb {
	verb := &commands.Verb{
		Name:   name,
		Help:   cmp.Or(s.Help, "A social: a gesture for those around you."),
		Needs:  commands.AVoice,
		Yields: true,
		Menu:   commands.Menu{ForThings: commands.Never},
		Run: func(c *commands.Call) error {
			s.rewordedIn(c.World.Set(), name).perform(c)
			return nil
		},
	}
	if s.Kind == "touch" {
		verb.Needs |= commands.OtherInReach
	}
	if s.Alone != nil {
		verb.Grammar = []string{name}
	}
	if s.Aimed != nil {
		verb.Grammar = append(verb.Grammar, name+" <someone>", name+" at|to|with|for <someone>")
	}
	return verb
}

// rewordedIn returns the social with whichever sentences a world has under its name.
func (s social) rewordedIn(set *content.Set, name string) social {
	written, _ := worldSocials.Find(set, name)
	s.Alone = cmp.Or(written.Alone, s.Alone)
	s.Aimed = cmp.Or(written.Aimed, s.Aimed)
	return s
}

func (s social) perform(c *commands.Call) {
	voice := commands.Voice{Channel: "emote", Senses: markup.Vision}
	if s.Kind == "sound" {
		voice.Senses |= markup.Hearing
	}
	if c.Other == nil {
		voice.Tell(c, cmp.Or(s.Alone, s.Aimed))
		return
	}
	voice.Aimed = true
	voice.Felt = s.Kind == "touch"
	voice.Tell(c, s.Aimed)
}
