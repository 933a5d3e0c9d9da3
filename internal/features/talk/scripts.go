package talk

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

var functions = []commands.Function{{
	Group:     "Finding",
	Signature: "hearers(thing)",
	Help: "The livings in other places who would hear it shout: a list of dicts with `\"who\"`, " +
		"`\"whence\"`, such as `\"from the north\"`, and `\"muffled\"`",
	Run: findHearers,
}, {
	Group:     "Finding",
	Signature: "ignores(who, other)",
	Help:      "Whether a player is ignoring another, and so should not be told of their requests",
	Run:       ignoresForScript,
}, {
	Group:     "Telling",
	Signature: "tell_speech(who, speaker, text)",
	Help:      "The same as `tell`, for a line in which someone speaks. Clients show it with other talk",
	Run:       tellSpeech,
}}

func tellSpeech(c *commands.Call, args script.Args) (any, error) {
	var who, speaker *world.Thing
	var given script.Given
	if err := args.Unpack(&who, &speaker, &given); err != nil {
		return nil, err
	}
	text, err := given.TextFor(who)
	if err != nil || !who.IsPlayer() {
		return nil, err
	}
	commands.Voice{Channel: "say"}.Deliver(c.Game.Call(speaker), c.Game.Narrator.View(who), text)
	return nil, nil
}

func ignoresForScript(_ *commands.Call, args script.Args) (any, error) {
	var who, other *world.Thing
	if err := args.Unpack(&who, &other); err != nil {
		return nil, err
	}
	return commands.Ignores(who, other), nil
}

func findHearers(c *commands.Call, args script.Args) (any, error) {
	var source *world.Thing
	if err := args.Unpack(&source); err != nil {
		return nil, err
	}
	found := []any{}
	if !source.InPlay() || source.Place() == nil {
		return found, nil
	}
	sounding := c.Game.Call(source)
	add := func(place *world.Thing, opening world.Opening, isMuffled bool) {
		for _, hearer := range place.Occupants() {
			if hearer.IsLiving() && hearer.Has(markup.Hearing) {
				from := whence(sounding, hearer, opening.Boundary)
				words := c.Game.Call(hearer).Render(from.Message, from.Words...).String()
				found = append(found, map[string]any{"who": hearer, "whence": words, "muffled": isMuffled})
			}
		}
	}
	for _, place := range earshot(source.Place()) {
		add(place, world.Opening{}, false)
	}
	for place, opening := range withinAShout(c.World, source.Place()) {
		add(place, opening, opening.Muffles())
	}
	return found, nil
}
