package commands

import (
	"slices"

	"github.com/oxidusd/oxidusd/data"
	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/commands/shorthand"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Feature is one part of the game. All of its fields but Name are optional.
type Feature struct {
	Name string

	// Keys are what builders can write on templates, and Checks what `check` warns of.
	Keys   []content.AnyKey
	Checks []content.Check
	// WorldKeys and Sections are what they can write for the world as a whole.
	WorldKeys []content.AnyWorldKey
	Sections  []content.AnySection
	// Parts are its saved state on things and characters.
	Parts []world.AnyPart
	// State is what it keeps for the game as a whole.
	State AnyState
	// Influence says what its parts and keys do to a thing's mass, capacity, light and senses.
	Influence world.Influencer
	// Refitting is told before a living's equipment changes (see world.Options).
	Refitting func(w *world.World, living *world.Thing, gear *content.Template)
	// Alarm is called when the Due of any feature's influence on a thing, the call's actor, has come.
	Alarm func(c *Call) error
	// Tick is called ten times a second, outside any action, and reports whether it has more to do at once.
	Tick func(g *Game) (more bool)

	Chapters []Chapter
	// WorldChapters returns the verbs that a world's files add. It may be handed a set that has errors.
	WorldChapters func(set *content.Set) []Chapter
	// Hinders is asked before any action that is not an Aside, a script's too, and may refuse it.
	Hinders func(c *Call, verb *Verb) error
	// Slots are the <slots> that its verbs' patterns use beyond the common ones.
	Slots    []Slot
	Messages *message.Book

	// Events are those that it emits. Listeners hear any feature's actions and events.
	Events    []*Event
	Listeners []Listener

	// Describe adds lines to what look shows of the call's object, or of the place.
	Describe func(c *Call, b *markup.Builder)
	// Inspect adds rows to what staff's `inspect` shows of a thing.
	Inspect func(w *world.World, t *world.Thing, row func(label, format string, args ...any))
	// Pose says how a living is placed, for the description of their place.
	Pose func(w *world.World, living *world.Thing) Pose
	// Witnessed is told, once an action or a reload is over, whose view it may have altered.
	// Those in one place are listed together. It may make changes of its own.
	Witnessed func(g *Game, witnesses []*Player)
	// Attributes show a thing's state to scripts and clients.
	Attributes []world.Attribute
	// Functions are what it adds for scripts to call, and Vocabularies the names that those take.
	Functions    []Function
	Vocabularies []script.Vocabulary
	// Panels are the GMCP messages that it keeps up to date, and PromptFields what it adds to prompts.
	Panels       []Panel
	PromptFields func(set *content.Set) []PromptField
	// Requests are the GMCP messages that it answers, by name.
	Requests map[string]Request
	// Claim is shown each line that a player types. It may return one of its verbs, to be run
	// with some text in place of the parser, where no script or alias can come between.
	Claim func(p *Player, line string) (verb *Verb, text string)
	// Guess is asked about a line that fits no verb, whose first word is given. It
	// returns another line to read in its place, or a refusal that helps, or neither.
	Guess func(c *Call, word, line string) (meant string, refusal error)
}

// Chapter is a group of verbs, as help lists them. Features may share a title.
type Chapter struct {
	Title string
	// Rank orders the chapters, and those without one come last. Of two verbs that
	// start alike, the earlier has the abbreviation, though a name comes before a synonym.
	Rank  int
	Verbs []*Verb
	// Aside makes each of the verbs one (see Verb).
	Aside bool
}

// Function is one that scripts can call (see script.Function). The call's actor is
// whoever's command set the script off, or nil.
type Function struct {
	// Group is its heading in the manual, and Help has no full stop.
	Group, Signature, Help string
	Run                    func(c *Call, args script.Args) (any, error)
}

func (f Function) forScripts() script.Function {
	run := func(host script.Host, args script.Args) (any, error) {
		g := host.(scriptHost).Game
		c := g.Call(g.actor)
		result, err := f.Run(c, args)
		return result, c.asVeto(err)
	}
	return script.Function{Row: script.Row{Group: f.Group, Signature: f.Signature, Help: f.Help}, Run: run}
}

// messages holds those of the parser, dispatch and sessions.
var messages message.Book

// Extension returns what features add to a world's files, for loading and checking
// them without a game.
func Extension(features []Feature) content.Extension {
	ext := content.Extension{Messages: slices.Concat(messages.Messages(), shorthand.Messages.Messages())}
	for _, f := range features {
		ext.Keys = append(ext.Keys, f.Keys...)
		ext.WorldKeys = append(ext.WorldKeys, f.WorldKeys...)
		ext.Sections = append(ext.Sections, f.Sections...)
		ext.Checks = append(ext.Checks, f.Checks...)
		ext.Messages = append(ext.Messages, f.Messages.Messages()...)
	}
	ext.CommandWords = commandWords(features)
	ext.Checks = append(ext.Checks, hiddenExitCheck(features))
	ext.WorldKeys = append(ext.WorldKeys, promptKey(features))
	ext.Stock = data.Rules()
	ext.Compiler = script.NewCompiler(ScriptAPI(features))
	return ext
}

// ScriptAPI returns what features add for scripts to read and to listen to. That
// leaves out the verbs of staff, who need them to mend a script.
func ScriptAPI(features []Feature) script.API {
	api := script.API{Attributes: attributesOf(features)}
	api.WorldActions = func(set *content.Set) []string { return worldVerbNames(features, set) }
	for _, f := range features {
		api.Vocabularies = append(api.Vocabularies, f.Vocabularies...)
		for _, function := range f.Functions {
			api.Functions = append(api.Functions, function.forScripts())
		}
		for _, chapter := range f.Chapters {
			for _, verb := range chapter.Verbs {
				if verb.Role == account.Player {
					api.Events = append(api.Events, Event{Name: verb.Name, Help: verb.Help, Wordings: verb.firstWords()})
				}
			}
		}
	}
	for _, event := range Events(features) {
		api.Events = append(api.Events, *event)
	}
	return api
}

func partsOf(features []Feature) []world.AnyPart {
	parts := []world.AnyPart{settingsPart, Ignored, drafts, creationOwed}
	for _, f := range features {
		parts = append(parts, f.Parts...)
	}
	return parts
}

func attributesOf(features []Feature) (attributes []world.Attribute) {
	for _, f := range features {
		attributes = append(attributes, f.Attributes...)
	}
	return attributes
}
