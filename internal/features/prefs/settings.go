package prefs

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/oxidusd/oxidusd/internal/commands"
)

// Limits on settings.
const (
	minWidth       = 20
	maxWidth       = 500
	maxPage        = 500
	maxPromptRunes = 100
)

// setting is one choice, from which its verb is made.
type setting struct {
	// words are its name, and then others for it.
	words []string
	help  string
	// slot takes the choice. The default ends it at a semicolon.
	slot string
	// toggle is set for a switch, which its bare name flips.
	toggle func(*commands.Settings) *bool
	show   func(*commands.Settings) string
	// choose refuses a value that will not do.
	choose func(s *commands.Settings, value string) error
}

var settings = []setting{
	switchSetting([]string{"brief"}, "Leave out a room's description when you walk in. LOOK still shows it.",
		func(s *commands.Settings) *bool { return &s.Brief }),
	{
		words:  []string{"color", "colour"},
		help:   "Choose how many colors you get: auto, off, 16, 256 or true.",
		show:   func(s *commands.Settings) string { return cmp.Or(s.Color, "auto") },
		choose: chooseColor,
	},
	numberSetting([]string{"width"}, "Wrap text at this many columns", minWidth, maxWidth,
		func(s *commands.Settings) *int { return &s.Width }),
	pagerSetting(),
	{
		words:  []string{"prompt"},
		help:   `Write your own prompt, in which ` + commands.PromptFields + ` are filled in. "prompt default" undoes it.`,
		slot:   "<wording>",
		show:   func(s *commands.Settings) string { return cmp.Or(s.Prompt, "default") },
		choose: choosePrompt,
	},
	switchSetting([]string{"screenreader", "screen-reader"},
		"Get text that reads well aloud: no art, columns or color, and a map in sentences.",
		func(s *commands.Settings) *bool { return &s.ScreenReader }),
}

var (
	settingIs    = messages.Add("settings.current", "{Setting}: {choice}", "setting", "choice")
	notOnOrOff   = messages.Add("settings.not_on_or_off", "That is either on or off.")
	notInRange   = messages.Add("settings.not_in_range", "Choose a number from {least} to {most}, or auto to follow your window.", "least", "most")
	notAColoring = messages.Add("settings.not_a_color", "The choices are auto, off, 16, 256 and true.")
)

func switchSetting(words []string, help string, field func(*commands.Settings) *bool) setting {
	return setting{
		words:  words,
		help:   help + " It is on or off.",
		toggle: field,
		show: func(s *commands.Settings) string {
			if *field(s) {
				return "on"
			}
			return "off"
		},
		choose: func(s *commands.Settings, value string) error {
			isOn := strings.EqualFold(value, "on")
			if !isOn && !strings.EqualFold(value, "off") {
				return notOnOrOff.With()
			}
			*field(s) = isOn
			return nil
		},
	}
}

func numberSetting(words []string, help string, least, most int, field func(*commands.Settings) *int) setting {
	return setting{
		words: words,
		help:  fmt.Sprintf("%s: a number from %d to %d, or auto to follow your window.", help, least, most),
		show: func(s *commands.Settings) string {
			if *field(s) == 0 {
				return "auto"
			}
			return strconv.Itoa(*field(s))
		},
		choose: func(s *commands.Settings, value string) error {
			n, _ := strconv.Atoi(value) // anything else is 0
			if !strings.EqualFold(value, "auto") && (n < least || n > most) {
				return notInRange.With(least, most)
			}
			*field(s) = n
			return nil
		},
	}
}

// pagerSetting is a number that can also be off.
func pagerSetting() setting {
	number := numberSetting([]string{"pager", "page", "pagelength"},
		"Pause long replies, such as help and mail, at this many lines", commands.MinPage, maxPage,
		func(s *commands.Settings) *int { return &s.Page })
	pager := number
	pager.help += ` "pager off" never pauses.`
	pager.show = func(s *commands.Settings) string {
		if s.Page == commands.NoPaging {
			return "off"
		}
		return number.show(s)
	}
	pager.choose = func(s *commands.Settings, value string) error {
		if strings.EqualFold(value, "off") {
			s.Page = commands.NoPaging
			return nil
		}
		return number.choose(s, value)
	}
	return pager
}

func chooseColor(s *commands.Settings, value string) error {
	value = strings.ToLower(value)
	switch value {
	case "auto":
		s.Color = ""
	case "on":
		s.Color = "16" // whoever asks has a client that did not say that it has any
	case "off", "16", "256", "true":
		s.Color = value
	default:
		return notAColoring.With()
	}
	return nil
}

func choosePrompt(s *commands.Settings, value string) error {
	s.Prompt = value
	if strings.EqualFold(value, "default") {
		s.Prompt = ""
	}
	return commands.CheckLength(value, maxPromptRunes)
}

func settingVerbs() (verbs []*commands.Verb) {
	for _, s := range settings {
		words, slot := strings.Join(s.words, "|"), cmp.Or(s.slot, "<choice>")
		verbs = append(verbs, &commands.Verb{
			Name: s.words[0],
			Grammar: []string{
				words + " " + slot,
				words,
				"set|config " + words + " " + slot,
				"set|config " + words,
			},
			Help:   s.help,
			Needs:  commands.APlayer,
			Yields: true,
			Run:    s.change,
		})
	}
	return verbs
}

func (s setting) change(c *commands.Call) error {
	chosen := c.Player.Settings()
	switch {
	case c.Text != "":
		if err := s.choose(&chosen, c.Text); err != nil {
			return err
		}
		c.Player.SetSettings(chosen)
	case s.toggle != nil:
		on := s.toggle(&chosen)
		*on = !*on
		c.Player.SetSettings(chosen)
	}
	s.tell(c)
	return nil
}

func (s setting) tell(c *commands.Call) {
	chosen := c.Player.Settings()
	c.TellActor(settingIs, s.words[0], s.show(&chosen))
}

var listSettings = &commands.Verb{
	Name:    "settings",
	Grammar: []string{"settings|set|config|options"},
	Help:    "List your settings, which are saved. Each one's name is the command that changes it.",
	Needs:   commands.APlayer,
	Run: func(c *commands.Call) error {
		for _, s := range settings {
			s.tell(c)
		}
		return nil
	},
}
