package creatures

import (
	"cmp"
	"slices"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Topics with a meaning of their own.
const (
	defaultTopic  = "default"
	greetingTopic = "hello"
)

var (
	asksSomething = messages.Add("ask.seen", "{Actor} {ask} {other} something.")
	answers       = messages.Add("ask.answer", `{Actor} {say}, "{words}"`, "words")
	noAnswer      = messages.Add("ask.no_answer", "{Other} {have} nothing to say about that.")
)

var ask = &commands.Verb{
	Name: "ask",
	Grammar: []string{
		"ask|question <creature> about|for <text>",
		"talk|speak to|with <creature> about <text>",
		"ask about|for <text>",
		"ask <creature> <text>",
	},
	Help:  `Ask one of the world's own people about something: "ask ferryman about tide".`,
	Needs: commands.OtherInReach,
	Menu:  commands.Menu{ForThings: isCreature, Entries: topicEntries},
	Run: func(c *commands.Call) error {
		if err := findListener(c); err != nil {
			return err
		}
		c.TellIn(c.Place(), narrate.Audience{Senses: markup.Hearing, Except: c.Actor}, asksSomething)
		topics := topicsKey.Of(c.Other.Template())
		if topic := cmp.Or(findTopic(topics, c.Text), topicNamed(topics, defaultTopic)); topic != nil {
			answer(c, topic)
		} else {
			c.TellActor(noAnswer)
		}
		return nil
	},
}

func isCreature(c *commands.Call) bool { return c.Other.IsLiving() && !c.Other.IsPlayer() }

// fitCreature spares a question where a player has a creature's name. A player in disguise
// must pass for one.
func fitCreature(c *commands.Call, t *world.Thing) commands.Fitness {
	if t.IsPlayer() && !t.Disguised() {
		return commands.Fair
	}
	return commands.AptIf(t.IsLiving() && t != c.Actor)
}

var topicInMenu = messages.Add("ask.menu", "Ask about {topic}", "topic")

// topicEntries offers the topics that a greeting lists.
func topicEntries(c *commands.Call) (entries []commands.Entry) {
	if c.Object == nil || c.Object.IsPlayer() {
		return nil
	}
	for _, name := range offeredNames(topicsKey.Of(c.Object.Template())) {
		command := "ask " + c.Handle(c.Object) + " about " + name
		entries = append(entries, commands.Entry{Label: c.Render(topicInMenu, name), Command: command})
	}
	return entries
}

// guessQuestion reads "Ansa, where is the key?" as a question to her.
func guessQuestion(c *commands.Call, word, line string) (string, error) {
	tokens, eye := grammar.Tokenize(nil, line), c.Eye()
	if len(tokens) < 3 || tokens[1].Word != "," || eye.Band < world.Dim {
		return "", nil
	}
	for _, t := range eye.Place.Occupants() {
		if likeness, _ := commands.Match(t.Appearance(nil), tokens[:1]); likeness.Whole && hasTopics(t) {
			return "ask " + word + " about " + line[tokens[2].Start:], nil
		}
	}
	return "", nil
}

func hasTopics(t *world.Thing) bool { return len(topicsKey.Of(t.Template())) > 0 }

var (
	greets       = messages.Add("talk.done", "{Actor} {greet} {other}.")
	nothingToSay = messages.Add("talk.nothing", "{Other} {have} nothing to say.")
	couldAsk     = messages.Add("talk.topics", "You could ASK {other} ABOUT {topics}.", "topics")
)

var greeted = &commands.Event{
	Name:   "greeted",
	Help:   "The actor has greeted the other, a creature. Unless answered is true by the end, it has nothing to say.",
	Fields: []string{"answered"},
}

var talk = &commands.Verb{
	Name: "talk",
	Grammar: []string{
		"talk|speak to|with <creature>",
		"talk|greet|ask|hello|hi <creature>",
		"talk|hello|hi",
	},
	Help:  "Greet one of the world's own people, and learn what you could ask them about.",
	Needs: commands.OtherInReach,
	Menu:  commands.Menu{ForThings: isCreature},
	Run: func(c *commands.Call) error {
		if err := findListener(c); err != nil {
			return err
		}
		c.Tell(greets)
		topics := topicsKey.Of(c.Other.Template())
		offered := offeredNames(topics)
		greeting := topicNamed(topics, greetingTopic)
		if greeting == nil && len(offered) == 0 {
			greeting = topicNamed(topics, defaultTopic)
		}
		if greeting != nil {
			answer(c, greeting)
		}
		fields := commands.Fields{"answered": greeting != nil || len(offered) > 0}
		if err := c.Emit(greeted, fields); err != nil {
			return err
		}
		if fields["answered"] == false {
			c.TellActor(nothingToSay)
		}
		return nil
	},
}

// mentionTopics is a listener, so that it comes after whatever scripts have the creature say.
func mentionTopics(c *commands.Call) error {
	if offered := offeredNames(topicsKey.Of(c.Other.Template())); len(offered) > 0 {
		c.TellActor(couldAsk, english.List(offered, "or"))
	}
	return nil
}

var (
	talkToWhom   = messages.Add("talk.whom", "Name someone to talk to, or SAY it to all who are here.")
	talkToSelf   = messages.Add("talk.self", "You would learn nothing new.")
	talkToPlayer = messages.Add("talk.player", "Use SAY to talk to {other}.")
	talkToThing  = messages.Add("talk.not_living", "{Other} {give} no answer.")
)

// findListener checks the call's other. If none was named, it takes the only one here
// with anything to say.
func findListener(c *commands.Call) error {
	if c.Other == nil {
		eye := c.Eye()
		talkers := slices.DeleteFunc(slices.Clone(eye.Place.Occupants()), func(t *world.Thing) bool {
			return t.IsPlayer() || !hasTopics(t) || eye.Sees(t) == world.Black
		})
		if len(talkers) != 1 {
			return c.Refuse(talkToWhom)
		}
		c.Other = talkers[0]
	}
	switch {
	case c.Other == c.Actor:
		return c.Refuse(talkToSelf)
	case c.Other.IsPlayer():
		return c.Refuse(talkToPlayer)
	case !c.Other.IsLiving():
		return c.Refuse(talkToThing)
	}
	return nil
}

// answer has the other say what a builder wrote.
func answer(c *commands.Call, topic *Topic) {
	voice := commands.Voice{Channel: "say", Senses: markup.Hearing, Felt: true}
	voice.Tell(c.Game.Call(c.Other).About(nil, c.Actor), answers, narrate.Sensed(topic.Answer))
}
