package commands

import (
	"fmt"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/account"
	post "github.com/oxidusd/oxidusd/internal/features/post/office"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// chatChannel is a line that reaches every player with its role who has not left it.
type chatChannel struct {
	name, purpose string
	role          account.Role
	color         markup.Color
}

func chatChannels() []chatChannel {
	return []chatChannel{
		{"chat", "anything at all", account.Player, markup.Cyan},
		{"newbie", "newcomers' questions", account.Player, markup.BrightGreen},
		{"staff", "builders and admins", account.Builder, markup.BrightYellow},
	}
}

func channelVerbs() []*Verb {
	var verbs []*Verb
	var names []string
	for _, ch := range chatChannels() {
		verbs, names = append(verbs, ch.verb()), append(names, ch.name)
	}
	onChannel := func(run func(chatChannel, *Call) error) func(*Call) error {
		return func(c *Call) error {
			name := c.Game.parser.tokens[len(c.Game.parser.tokens)-1].Word
			open := c.channelsOpen()
			if i := slices.IndexFunc(open, func(ch chatChannel) bool { return ch.name == name }); i >= 0 {
				return run(open[i], c)
			}
			return c.Refuse("Name one of the CHANNELS.")
		}
	}
	return append(verbs, &channelsVerb,
		&Verb{Name: "history", Grammar: []string{"history <channel>"}, Help: "Show a channel's last lines.", Run: onChannel(chatChannel.showHistory)},
		&Verb{Name: "join", Grammar: []string{"join <channel>"}, Help: "Listen to a channel again.", Run: onChannel(chatChannel.join)},
		&Verb{
			Name: "leave", Grammar: []string{"leave channel <channel>", "leave " + strings.Join(names, "|")},
			Help: `Stop listening to a channel: "leave chat".`, Run: onChannel(chatChannel.leave),
		},
	)
}

func (ch chatChannel) verb() *Verb {
	return &Verb{
		Name: ch.name, Grammar: []string{ch.name + " <text>", ch.name}, Role: ch.role, Exact: true, Verbatim: true, Unlogged: true, Yields: true,
		Help: fmt.Sprintf(`Talk to everyone on the channel for %s, in up to %d characters. "%s" alone shows its last %d lines, and "%[3]s off" leaves it.`,
			ch.purpose, post.MaxChannelRunes, ch.name, post.MaxHistory),
		Run: func(c *Call) error {
			switch strings.ToLower(c.Text) {
			case "":
				return ch.showHistory(c)
			case "on":
				return ch.join(c)
			case "off":
				return ch.leave(c)
			}
			return ch.broadcast(c)
		},
	}
}

func (ch chatChannel) broadcast(c *Call) error {
	if channelsLeftPart.Of(c.Actor).Has(ch.name) {
		return c.Refuse(`You have left that channel. "join {1}" puts you back on it.`, ch.name)
	}
	if err := c.refuseIfMuted(); err != nil {
		return err
	}
	if err := c.Game.office.Channels.Add(ch.name, c.written()); err != nil {
		return c.limited(err)
	}
	line, talker := c.lineFromAfar(ch.name, ch.color, "["+ch.name+"] "+c.Player.Name()+": "+c.Text), c.Actor.ID()
	for _, p := range c.Game.roster {
		if !channelsLeftPart.Of(p.Body).Has(ch.name) && !p.ignores(talker) && (ch.role == account.Player || p.Account().Role >= ch.role) {
			line.deliver(p)
		}
	}
	return nil
}

func (ch chatChannel) showHistory(c *Call) error {
	lines := c.unignored(c.Game.office.Channels.History(ch.name))
	if len(lines) == 0 {
		c.TellActor("Nothing has been said on {1}.", ch.name)
		return nil
	}
	b := c.Write().Add("Lately on ").Add(ch.name).Add(":")
	for _, line := range lines {
		b.AddLine().Add(c.byline(line)).Add(":")
		writeQuoted(b, line.Text)
	}
	c.page(b)
	return nil
}

func (ch chatChannel) join(c *Call) error {
	channelsLeftPart.Set(c.World, c.Actor, channelsLeftPart.Of(c.Actor).With(ch.name, false))
	c.TellActor("You are on the {1} channel.", ch.name)
	return nil
}

func (ch chatChannel) leave(c *Call) error {
	channelsLeftPart.Set(c.World, c.Actor, channelsLeftPart.Of(c.Actor).With(ch.name, true))
	c.TellActor("You are off the {1} channel.", ch.name)
	return nil
}

func (c *Call) channelsOpen() []chatChannel {
	role := c.Game.roleOf(c.Actor)
	return slices.DeleteFunc(chatChannels(), func(ch chatChannel) bool { return ch.role > role })
}

var channelsVerb = Verb{
	Name:    "channels",
	Grammar: []string{"channels"},
	Help:    "List the channels, and which of them you are on. Each channel's name is the command to talk on it.",
	Run: func(c *Call) error {
		for _, ch := range c.channelsOpen() {
			c.TellActor("{1} is for {2}. You are {3} it.", english.Capitalize(ch.name), ch.purpose, onOrOff(!channelsLeftPart.Of(c.Actor).Has(ch.name)))
		}
		return nil
	},
}
