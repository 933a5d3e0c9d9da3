package commands

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	post "github.com/oxidusd/oxidusd/internal/features/post/office"
	"github.com/oxidusd/oxidusd/internal/prefs"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/wire"
)

// changeSettings writes the actor's settings. They take effect if the action holds.
func (c *Call) changeSettings(change func(*prefs.Settings)) prefs.Settings {
	s := settingsPart.Of(c.Actor)
	change(&s)
	settingsPart.Set(c.World, c.Actor, s)
	c.Game.reconfigured = append(c.Game.reconfigured, c.Player)
	return s
}

// loadSettings copies the player's rows to where each command can read them cheaply.
func (p *Player) loadSettings() {
	p.settings = settingsPart.Of(p.Body)
	p.explored = exploredPart.Of(p.Body)
}

func (p *Player) applySettings() {
	before := p.settings.Display
	if p.loadSettings(); p.settings.Display != before {
		p.configure()
	}
}

func (p *Player) configure() { p.send(wire.Output{Kind: wire.Configure, Data: p.settings.Display}) }

// adoptScreenReader saves the mode that a client asks for. A client that is silent
// never turns it off.
func (p *Player) adoptScreenReader(client wire.Client) {
	if client.ScreenReader && !p.settings.ScreenReader {
		p.settings = p.game.call(p.Body).changeSettings(func(s *prefs.Settings) { s.ScreenReader = true })
	}
}

// setting is one choice, from which its verb is made.
type setting struct {
	name, otherWords string
	help             string
	// toggle is set for a switch, which its bare name flips.
	toggle func(*prefs.Settings) *bool
	show   func(*prefs.Settings) string
	// choose returns a sentence if the value will not do.
	choose func(s *prefs.Settings, value string) error
}

func allSettings() []setting {
	return []setting{
		switchSetting("brief", "", "Leave out a room's description when you walk in. LOOK still shows it.",
			func(s *prefs.Settings) *bool { return &s.Brief }),
		{
			name: "color", otherWords: "|colour", help: "Choose how many colors you get: auto, off, 16, 256 or true.",
			show: func(s *prefs.Settings) string { return cmp.Or(s.Color, "auto") }, choose: chooseColor,
		},
		numberSetting("width", "", "Wrap text at this many columns", prefs.MinWidth, prefs.MaxWidth,
			func(s *prefs.Settings) *int { return &s.Width }),
		pagerSetting(),
		{
			name: "prompt", help: `Write your own prompt, in which ` + promptTokens + ` are filled in. "prompt default" undoes it.`,
			show: func(s *prefs.Settings) string { return cmp.Or(s.Prompt, "default") }, choose: choosePrompt,
		},
		switchSetting("screenreader", "|screen-reader", "Get text that reads well aloud: no art, columns or color, and a map in sentences.",
			func(s *prefs.Settings) *bool { return &s.ScreenReader }),
	}
}

func onOrOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

func switchSetting(name, otherWords, help string, field func(*prefs.Settings) *bool) setting {
	return setting{
		name: name, otherWords: otherWords, help: help + " It is on or off.", toggle: field,
		show: func(s *prefs.Settings) string { return onOrOff(*field(s)) },
		choose: func(s *prefs.Settings, value string) error {
			if *field(s) = strings.EqualFold(value, "on"); !*field(s) && !strings.EqualFold(value, "off") {
				return errors.New("that is either on or off")
			}
			return nil
		},
	}
}

func numberSetting(name, otherWords, help string, least, most int, field func(*prefs.Settings) *int) setting {
	choices := fmt.Sprintf("a number from %d to %d, or auto to follow your window", least, most)
	return setting{
		name: name, otherWords: otherWords, help: help + ": " + choices + ".",
		show: func(s *prefs.Settings) string {
			if *field(s) == 0 {
				return "auto"
			}
			return strconv.Itoa(*field(s))
		},
		choose: func(s *prefs.Settings, value string) error {
			if *field(s), _ = strconv.Atoi(value); !strings.EqualFold(value, "auto") && (*field(s) < least || *field(s) > most) {
				return errors.New("choose " + choices)
			}
			return nil
		},
	}
}

// pagerSetting is a number that can also be off.
func pagerSetting() setting {
	number := numberSetting("pager", "|page|pagelength", "Pause long replies, such as help and mail, at this many lines",
		prefs.MinPage, prefs.MaxPage, func(s *prefs.Settings) *int { return &s.Page })
	pager := number
	pager.help += ` "pager off" never pauses.`
	pager.show = func(s *prefs.Settings) string {
		if s.Page == prefs.NoPaging {
			return "off"
		}
		return number.show(s)
	}
	pager.choose = func(s *prefs.Settings, value string) error {
		if strings.EqualFold(value, "off") {
			s.Page = prefs.NoPaging
			return nil
		}
		return number.choose(s, value)
	}
	return pager
}

func chooseColor(s *prefs.Settings, value string) error {
	switch s.Color = strings.ToLower(value); {
	case s.Color == "auto":
		s.Color = ""
	case s.Color == "on":
		s.Color = "16" // whoever asks has a client that did not say that it has any
	case !slices.Contains([]string{"off", "16", "256", "true"}, s.Color):
		return errors.New("the choices are auto, off, 16, 256 and true")
	}
	return nil
}

func choosePrompt(s *prefs.Settings, value string) error {
	if s.Prompt = value; strings.EqualFold(value, "default") {
		s.Prompt = ""
	}
	return post.CheckLength(value, prefs.MaxPromptRunes)
}

func (s setting) verb() *Verb {
	words := s.name + s.otherWords
	return &Verb{
		Name: s.name, Help: s.help, Verbatim: s.name == "prompt", Yields: true,
		Grammar: []string{words + " <choice>", words, "set|config " + words + " <choice>", "set|config " + words},
		Run: func(c *Call) (err error) {
			chosen := c.Player.settings
			switch {
			case c.Text != "":
				chosen = c.changeSettings(func(all *prefs.Settings) { err = s.choose(all, c.Text) })
			case s.toggle != nil:
				chosen = c.changeSettings(func(all *prefs.Settings) { *s.toggle(all) = !*s.toggle(all) })
			}
			if err != nil {
				return c.Refuse("{1}", Sentence(err))
			}
			c.TellActor("{1}", s.line(&chosen))
			return nil
		},
	}
}

func (s setting) line(chosen *prefs.Settings) string {
	return english.Capitalize(s.name) + ": " + s.show(chosen)
}

func settingVerbs() []*Verb {
	verbs := []*Verb{{
		Name: "settings", Grammar: []string{"settings|set|config|options"},
		Help: "List your settings, which are saved. Each one's name is the command that changes it.",
		Run: func(c *Call) error {
			for _, s := range allSettings() {
				c.TellActor("{1}", s.line(&c.Player.settings))
			}
			return nil
		},
	}}
	for _, s := range allSettings() {
		verbs = append(verbs, s.verb())
	}
	return verbs
}
