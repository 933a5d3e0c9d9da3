package questions

import (
	"errors"
	"fmt"
	"slices"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/world"
)

const (
	maxChoices    = 50
	maxLabelBytes = 100
	maxTextBytes  = 2000
)

var askFunction = commands.Function{
	Group:     "Telling",
	Signature: "ask(who, text, choices, function, *values, required=False, local=False)",
	Help:      "Asks a player to choose from a list, or a dict of choices and what they mean. The answer calls `function(who, choice, *values)`",
	Run:       ask,
}

func ask(c *commands.Call, args script.Args) (any, error) {
	var who *world.Thing
	var text, choices, function script.Given
	var q question
	var isLocal bool
	if err := args.Unpack(&who, &text, &choices, &function, &q.Required, &isLocal); err != nil {
		return nil, err
	}
	callback, err := function.Callback("who", "choice")
	if err != nil {
		return nil, err
	}
	q.Callback = &callback
	q.Choices, err = readChoices(choices)
	if err != nil || !who.IsPlayer() {
		return nil, err // a creature may set off the same script, and never answers
	}
	q.Text, err = text.TextFor(who)
	if err != nil {
		return nil, err
	}
	if len(q.Text.String()) > maxTextBytes {
		return nil, fmt.Errorf("the text may have at most %d bytes", maxTextBytes)
	}
	isOfThing := callback.Template != "" && callback.Self != who.ID()
	if (isOfThing || isLocal) && !q.Required && who.Place() != nil {
		q.Place = who.Place().ID()
	}
	return nil, add(c.Game.Call(who), q)
}

var errChoices = fmt.Errorf("the choices are a list of 1 to %d strings, or a dict from each to what it means", maxChoices)

func readChoices(given script.Given) (choices []choice, err error) {
	data, err := given.Data()
	if err != nil {
		return nil, errChoices
	}
	pairs := pairsOf(data)
	if len(pairs) == 0 || len(pairs) > maxChoices {
		return nil, errChoices
	}
	for _, pair := range pairs {
		label, isLabel := pair[0].(string)
		about, isAbout := pair[1].(string)
		next := choice{oneLine(label), oneLine(about)}
		switch {
		case !isLabel || !isAbout:
			return nil, errChoices
		case next.Label == "" || len(label) > maxLabelBytes || len(about) > maxTextBytes:
			return nil, fmt.Errorf("a choice has 1 to %d bytes, and what it means at most %d", maxLabelBytes, maxTextBytes)
		case slices.ContainsFunc(choices, func(other choice) bool { return english.Fold(other.Label) == english.Fold(next.Label) }):
			return nil, errors.New("two of the choices are the same")
		case next.Label != label:
			return nil, errors.New("a choice is plain text on one line, with single spaces between its words")
		}
		choices = append(choices, next)
	}
	return choices, nil
}

func pairsOf(data world.Value) (pairs world.Dict) {
	switch data := data.(type) {
	case world.Dict:
		return data
	case world.Tuple:
		return pairsOf(world.List(data))
	case world.List:
		for _, label := range data {
			pairs = append(pairs, [2]world.Value{label, ""})
		}
	}
	return pairs
}
