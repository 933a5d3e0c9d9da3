package questions

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// question is one that a player has yet to answer.
type question struct {
	ID      int         `json:"id"`
	Text    markup.Text `json:"text,omitempty"`
	Choices []choice    `json:"choices,omitempty"`
	// Required keeps the character from doing anything else.
	Required bool `json:"required,omitempty"`
	// Callback is given the answer. The question of which template to be has none.
	Callback *script.Callback `json:"callback,omitempty"`
	// Place, if set, is the id of the only place where it can be answered.
	Place string `json:"place,omitempty"`
}

type choice struct {
	Label string `json:"label"`
	About string `json:"about,omitempty"`
}

// command answers by the label, so that a click on an old question cannot answer a new one.
func (c choice) command() string { return "answer " + c.Label }

// queue is a character's questions, in the order in which they are put.
type queue struct {
	Questions []question `json:"questions,omitempty"`
	LastID    int        `json:"last_id"`
}

var asked = world.NewPart[queue]("questions")

const maxQuestions = 16

// add puts a question before those that were waiting when the player was last shown one, so that
// an answer always goes to what they have just read. It takes the place of the same question, so
// that a script may ask at every login.
func add(c *commands.Call, q question) error {
	all := asked.Of(c.Actor)
	isOlder := func(old question) bool { return old.ID <= shown.Of(c.Player).LastID }
	all.Questions = slices.DeleteFunc(slices.Clone(all.Questions), func(old question) bool {
		isSuperseded := q.Place != "" && old.Place != "" && isOlder(old) // a player talks to one thing at a time
		return isSuperseded || old.hasLapsed(c) || q.repeats(old) && isOlder(old)
	})
	all.LastID++
	q.ID = all.LastID
	repeated := slices.IndexFunc(all.Questions, q.repeats)
	firstOlder := slices.IndexFunc(all.Questions, isOlder)
	switch {
	case repeated >= 0:
		all.Questions[repeated] = q
	case len(all.Questions) >= maxQuestions:
		return fmt.Errorf("a player may have at most %d questions waiting", maxQuestions)
	case firstOlder >= 0:
		all.Questions = slices.Insert(all.Questions, firstOlder, q)
	default:
		all.Questions = append(all.Questions, q)
	}
	asked.Set(c.World, c.Actor, all)
	showSoon(c)
	return nil
}

func (q question) repeats(old question) bool {
	if q.Callback == nil || old.Callback == nil {
		return q.Callback == old.Callback
	}
	return q.Callback.Function == old.Callback.Function && q.Text.String() == old.Text.String() &&
		reflect.DeepEqual(append(world.List{}, q.Callback.Values...), append(world.List{}, old.Callback.Values...))
}

func remove(c *commands.Call, isDone func(question) bool) {
	all := asked.Of(c.Actor)
	if slices.ContainsFunc(all.Questions, isDone) {
		all.Questions = slices.DeleteFunc(slices.Clone(all.Questions), isDone)
		asked.Set(c.World, c.Actor, all)
		showSoon(c)
	}
}

func (q question) hasLapsed(c *commands.Call) bool {
	if q.Callback == nil {
		return len(c.World.Set().Players) < 2
	}
	return q.Place != "" && c.Place() != nil && c.Place().ID() != q.Place
}

func dropLapsed(c *commands.Call) error {
	remove(c, func(q question) bool { return q.hasLapsed(c) })
	return nil
}

// current returns the question that the actor is being asked: the first that is required, or
// else the first. One whose function the scripts lack just now waits for its return.
func current(c *commands.Call) (open question, isOpen bool) {
	for _, q := range asked.Of(c.Actor).Questions {
		if q.hasLapsed(c) || q.Callback != nil && !c.Game.Scripts().CanCall(*q.Callback) {
			continue
		}
		q.Required = q.Required && !waived.Of(c.Player)
		if !isOpen || q.Required && !open.Required {
			open = q
			isOpen = true
		}
	}
	if isOpen && open.Callback == nil {
		open.Text = c.Render(whichTemplate)
		open.Choices = templateChoices(c)
	}
	return open, isOpen
}

// waived is set once an answer has met a script's fault, which must not keep anyone from playing.
var waived = commands.SessionPart[bool]{Name: "questions waived"}

var whichTemplate = messages.Add("question.template", "What will you be?")

func askForTemplate(c *commands.Call) error {
	if len(c.World.Set().Players) < 2 {
		return nil
	}
	return add(c, question{Required: true})
}

func templateChoices(c *commands.Call) (choices []choice) {
	set := c.World.Set()
	for _, id := range set.Players {
		template := set.Templates[id]
		label := template.Name.String()
		isTaken := slices.ContainsFunc(choices, func(other choice) bool { return other.Label == label })
		if len(template.Keywords) == 0 || isTaken {
			label = strings.ReplaceAll(strings.TrimPrefix(id, template.Zone+"/"), "_", " ")
		}
		choices = append(choices, choice{label, oneLine(template.Long.For(markup.AllSenses).String())})
	}
	return choices
}

func oneLine(text string) string { return markup.Clean(strings.Join(strings.Fields(text), " ")) }
