package prefs

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/text/charset"
	"github.com/oxidusd/oxidusd/internal/text/render"
	"github.com/oxidusd/oxidusd/internal/wire"
)

// Limits on settings.
const (
	minWidth       = 20
	maxWidth       = 500
	maxPage        = 500
	maxPromptRunes = 100
)

// The choices that every setting understands, as far as they make sense for it.
const (
	on   = "on"
	off  = "off"
	auto = "auto"
)

// plainChoice returns a choice in lower case, as on, off or auto if it means one of those.
func plainChoice(typed string) string {
	switch word := strings.ToLower(typed); word {
	case "yes":
		return on
	case "no", "none", "0":
		return off
	case "default", "reset":
		return auto
	default:
		return word
	}
}

// setting is one choice, from which its verb is made.
type setting struct {
	// words are its name, and then others for it.
	words []string
	help  string
	// slot takes the choice. The default ends it at a semicolon.
	slot string
	// toggle is set for a switch, which its bare name flips.
	toggle func(*commands.Settings) *bool
	show   func(*commands.Settings, wire.Client) string
	// choose refuses a value that will not do.
	choose func(s *commands.Settings, value string) error
	// essential is set if no script may keep a player from changing it.
	essential bool
	// explain may add to the answer to a change.
	explain func(*commands.Call)
}

var settings = []setting{
	switchSetting([]string{"brief"}, "Leave out a room's description when you walk in. LOOK still shows it.",
		func(s *commands.Settings) *bool { return &s.Brief }),
	{
		words:  []string{"color", "colour"},
		help:   "Choose how many colors you get: auto, off, 16, 256 or true.",
		show:   func(s *commands.Settings, _ wire.Client) string { return cmp.Or(s.Color, auto) },
		choose: chooseColor,
	},
	size{
		field: func(s *commands.Settings) *int { return &s.Width },
		least: minWidth,
		most:  maxWidth,
		off:   render.NoWrap,
	}.setting([]string{"width"}, "Wrap text at this many columns"),
	size{
		field: func(s *commands.Settings) *int { return &s.Page },
		least: commands.MinPage,
		most:  maxPage,
		off:   commands.NoPaging,
	}.setting([]string{"pager", "page", "pagelength"}, "Pause long replies, such as help and mail, at this many lines"),
	{
		words: []string{"prompt"},
		help: `Write your own prompt, in which {name}, {load}, {capacity}, {room} and {exits} are filled in, ` +
			`and so are the game's stats and its {time}. "prompt default" undoes it. ` +
			`"prompt off" hides the prompt until "prompt on".`,
		slot:   "<wording>",
		show:   showPrompt,
		choose: choosePrompt,
	},
	switchSetting([]string{"screenreader", "screen-reader"},
		"Get text that reads well aloud: no art, columns or color, and a map in sentences.",
		func(s *commands.Settings) *bool { return &s.ScreenReader }),
	{
		words: []string{"charset"},
		help: "Name your terminal's character set, if letters come out wrong: utf-8, latin1, cp1251 and so on. " +
			"With auto, your client says which it is. With ascii, you get no other letters.",
		show:      showCharset,
		choose:    chooseCharset,
		explain:   explainCharset,
		essential: true,
	},
}

var (
	settingIs    = messages.Add("settings.current", "{Setting}: {choice}", "setting", "choice")
	notOnOrOff   = messages.Add("settings.not_on_or_off", "That is either on or off.")
	notInRange   = messages.Add("settings.not_in_range", "Choose a number from {least} to {most}, auto to follow your window, or off.", "least", "most")
	notAColoring = messages.Add("settings.not_a_color", "The choices are auto, off, 16, 256 and true.")

	unknownCharset = messages.Add("settings.unknown_charset",
		"No character set of that name is known here. Some that are: utf-8, ascii, latin1, cp1252, cp1251, koi8-r, cp437, gbk and big5.")
	unusableCharset = messages.Add("settings.unusable_charset",
		"That character set cannot work here, since commands and line ends must stay plain ASCII. Set your terminal to another, such as utf-8.")
	charsetChosen = messages.Add("settings.charset_chosen",
		"If letters now look wrong, type CHARSET AUTO. If your password is not plain ASCII, "+
			"you may need to type CHARSET {name} when you are asked for your name.", "name")
)

func switchSetting(words []string, help string, field func(*commands.Settings) *bool) setting {
	return setting{
		words:  words,
		help:   help + " It is on or off.",
		toggle: field,
		show: func(s *commands.Settings, _ wire.Client) string {
			if *field(s) {
				return on
			}
			return off
		},
		choose: func(s *commands.Settings, value string) error {
			switch plainChoice(value) {
			case on, "true", "1":
				*field(s) = true
			case off, "false", auto:
				*field(s) = false
			default:
				return notOnOrOff.With()
			}
			return nil
		},
	}
}

// size is a number of columns or rows. Zero follows the player's window.
type size struct {
	field       func(*commands.Settings) *int
	least, most int
	off         int // the value that stands for no limit
}

func (z size) setting(words []string, help string) setting {
	return setting{
		words:  words,
		help:   fmt.Sprintf("%s: a number from %d to %d, auto to follow your window, or off.", help, z.least, z.most),
		show:   z.show,
		choose: z.choose,
	}
}

func (z size) show(s *commands.Settings, _ wire.Client) string {
	switch n := *z.field(s); n {
	case 0:
		return auto
	case z.off:
		return off
	default:
		return strconv.Itoa(n)
	}
}

func (z size) choose(s *commands.Settings, value string) error {
	n, _ := strconv.Atoi(value) // anything else is 0
	switch choice := plainChoice(value); {
	case choice == auto || choice == on:
		*z.field(s) = 0
	case choice == off:
		*z.field(s) = z.off
	case n >= z.least && n <= z.most:
		*z.field(s) = n
	default:
		return notInRange.With(z.least, z.most)
	}
	return nil
}

func chooseColor(s *commands.Settings, value string) error {
	switch choice := plainChoice(value); choice {
	case auto:
		s.Color = ""
	case on:
		s.Color = "16" // whoever asks has a client that did not say that it has any
	case off, "16", "256", "true":
		s.Color = choice
	default:
		return notAColoring.With()
	}
	return nil
}

func showPrompt(s *commands.Settings, _ wire.Client) string {
	if s.NoPrompt {
		return off
	}
	return cmp.Or(s.Prompt, "default")
}

// choosePrompt keeps the player's wording while the prompt is off.
func choosePrompt(s *commands.Settings, value string) error {
	choice := plainChoice(value)
	s.NoPrompt = choice == off
	switch choice {
	case on, off:
	case auto:
		s.Prompt = ""
	default:
		s.Prompt = value
	}
	return commands.CheckLength(value, maxPromptRunes)
}

func showCharset(s *commands.Settings, client wire.Client) string {
	if s.Charset != "" {
		return string(s.Charset)
	}
	return fmt.Sprintf("%s (%s)", auto, cmp.Or(client.Charset, charset.UTF8))
}

func chooseCharset(s *commands.Settings, value string) error {
	set, err := charset.Lookup(value)
	switch choice := plainChoice(value); {
	case choice == auto || choice == on || choice == off:
		s.Charset = ""
	case errors.Is(err, charset.ErrUnusable):
		return unusableCharset.With()
	case err != nil:
		return unknownCharset.With()
	default:
		s.Charset = set
	}
	return nil
}

// explainCharset gives the way back, and the way in: a saved set applies only after login.
func explainCharset(c *commands.Call) {
	if set := c.Player.Settings().Charset; !set.IsUTF8() && set != charset.ASCII {
		c.TellActor(charsetChosen, string(set))
	}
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
			Help:      s.help,
			Needs:     commands.APlayer,
			Yields:    true,
			Essential: s.essential,
			Run:       s.change,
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
		isOn := s.toggle(&chosen)
		*isOn = !*isOn
		c.Player.SetSettings(chosen)
	}
	s.tell(c)
	if c.Text != "" && s.explain != nil {
		s.explain(c)
	}
	return nil
}

func (s setting) tell(c *commands.Call) {
	chosen := c.Player.Settings()
	c.TellActor(settingIs, s.words[0], s.show(&chosen, c.Player.Client()))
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
