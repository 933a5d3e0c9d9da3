package post

import (
	"fmt"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/features/post/office"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

// channel is a line that reaches every player with its role who has not left it.
type channel struct {
	name, purpose string
	role          account.Role
	line          *message.Message
}

// newChannel declares its line in a book.
func newChannel(book *message.Book, name, purpose string, role account.Role, color string) *channel {
	text := `<color fg="` + color + `">[` + name + "] {name}: {words}</color>"
	return &channel{name, purpose, role, book.Add("channel."+name, text, "name", "words")}
}

const (
	channelsTitle = "Channels"
	anySubject    = "anything at all"
)

var stockChannels = []*channel{
	newChannel(messages, "chat", anySubject, account.Player, "cyan"),
	newChannel(messages, "newbie", "newcomers' questions", account.Player, "bright-green"),
	newChannel(messages, "staff", "builders and admins", account.Builder, "bright-yellow"),
}

// channelsLeft holds the names of those that a character does not listen to.
var channelsLeft = world.NewPart[[]string]("channels left")

func (ch *channel) isLeftBy(body *world.Thing) bool {
	return slices.Contains(channelsLeft.Of(body), ch.name)
}

func (ch *channel) isOpenTo(p *commands.Player) bool {
	return ch.role == account.Player || p.Account().Role >= ch.role
}

func stockChannelVerbs() []*commands.Verb {
	leave := leaveVerb(`Stop listening to a channel: "leave chat".`, stockChannels)
	leave.Grammar = slices.Insert(leave.Grammar, 0, "leave channel <channel>")
	return append(verbsOf(stockChannels), listChannels, history, join, leave)
}

func verbsOf(channels []*channel) (verbs []*commands.Verb) {
	for _, ch := range channels {
		verbs = append(verbs, ch.verb())
	}
	return verbs
}

// leaveVerb has a pattern for each channel, since "leave" with any other word leaves a place.
func leaveVerb(help string, channels []*channel) *commands.Verb {
	leave := &commands.Verb{Name: "leave", Help: help, Needs: commands.APlayer, Run: onNamedChannel((*channel).leave)}
	for _, ch := range channels {
		leave.Grammar = append(leave.Grammar, "leave "+ch.name)
	}
	return leave
}

var history = &commands.Verb{
	Name:    "history",
	Grammar: []string{"history <channel>"},
	Help:    "Show a channel's last lines.",
	Needs:   commands.APlayer,
	Run:     onNamedChannel((*channel).showHistory),
}

var join = &commands.Verb{
	Name:    "join",
	Grammar: []string{"join <channel>"},
	Help:    "Listen to a channel again.",
	Needs:   commands.APlayer,
	Run:     onNamedChannel((*channel).join),
}

var noSuchChannel = messages.Add("channel.unknown", "Name one of the <link>CHANNELS</link>.")

// onNamedChannel makes a verb's Run of what is done to the channel that its slot or its pattern names.
func onNamedChannel(do func(*channel, *commands.Call)) func(*commands.Call) error {
	return func(c *commands.Call) error {
		for _, ch := range channelsOf(c) {
			isNamed := slices.Contains(c.Words, ch.name) || c.Pattern == "leave "+ch.name
			if isNamed && ch.isOpenTo(c.Player) {
				do(ch, c)
				return nil
			}
		}
		return c.Refuse(noSuchChannel)
	}
}

func (ch *channel) verb() *commands.Verb {
	return &commands.Verb{
		Name:    ch.name,
		Grammar: []string{ch.name + " <speech>", ch.name},
		Help: fmt.Sprintf(`Talk to everyone on the channel for %s, in up to %d characters. `+
			`"%s" alone shows its last %d lines, and "%[3]s off" leaves it.`,
			ch.purpose, office.MaxChannelRunes, ch.name, office.MaxHistory),
		Role:   ch.role,
		Needs:  commands.APlayer,
		Exact:  true,
		Yields: true,
		Run: func(c *commands.Call) error {
			switch strings.ToLower(c.Text) {
			case "":
				ch.showHistory(c)
			case "on":
				ch.join(c)
			case "off":
				ch.leave(c)
			default:
				return ch.broadcast(c)
			}
			return nil
		},
	}
}

var (
	channelIsLeft = messages.Add("channel.not_on", `You have left that channel. "join {channel}" puts you back on it.`, "channel")
	noHistory     = messages.Add("channel.no_history", "Nothing has been said on {channel}.", "channel")
	lately        = messages.Add("channel.history", "Lately on {channel}:", "channel")
	historyLine   = messages.Add("channel.history_line", "{byline}:", "byline")
	joined        = messages.Add("channel.joined", "You are on the {channel} channel.", "channel")
	left          = messages.Add("channel.left", "You are off the {channel} channel.", "channel")
)

func (ch *channel) broadcast(c *commands.Call) error {
	if ch.isLeftBy(c.Actor) {
		return c.Refuse(channelIsLeft, ch.name)
	}
	if err := c.Require(commands.AVoice); err != nil {
		return err
	}
	if err := officeOf(c).Channels.Add(ch.name, written(c)); err != nil {
		return err
	}
	talker := c.Player.Name()
	line := commands.Voice{Channel: ch.name}.FromAfar(c, talker, ch.line, talker, c.Text)
	for _, p := range c.Game.Players() {
		if !ch.isLeftBy(p.Body) && !commands.Ignores(p.Body, c.Actor) && ch.isOpenTo(p) {
			line.Deliver(p)
		}
	}
	return nil
}

func (ch *channel) showHistory(c *commands.Call) {
	lines := unignored(c, officeOf(c).Channels.History(ch.name))
	if len(lines) == 0 {
		c.TellActor(noHistory, ch.name)
		return
	}
	b := c.Reply()
	c.Write(b, lately, ch.name)
	for _, line := range lines {
		c.WriteLine(b, historyLine, byline(c, line))
		writeQuoted(b, line.Text)
	}
	c.Page(b)
}

func (ch *channel) join(c *commands.Call) {
	channelsLeft.Set(c.World, c.Actor, ch.othersLeftBy(c.Actor))
	c.TellActor(joined, ch.name)
}

func (ch *channel) leave(c *commands.Call) {
	channelsLeft.Set(c.World, c.Actor, append(ch.othersLeftBy(c.Actor), ch.name))
	c.TellActor(left, ch.name)
}

func (ch *channel) othersLeftBy(body *world.Thing) []string {
	return slices.DeleteFunc(slices.Clone(channelsLeft.Of(body)), func(name string) bool { return name == ch.name })
}

var (
	channelOn  = messages.Add("channels.on", "{Channel} is for {purpose}. You are on it.", "channel", "purpose")
	channelOff = messages.Add("channels.off", "{Channel} is for {purpose}. You are off it.", "channel", "purpose")
)

var listChannels = &commands.Verb{
	Name:    "channels",
	Grammar: []string{"channels"},
	Help:    "List the channels, and which of them you are on. Each channel's name is the command to talk on it.",
	Needs:   commands.APlayer,
	Run: func(c *commands.Call) error {
		for _, ch := range channelsOf(c) {
			switch {
			case !ch.isOpenTo(c.Player):
			case ch.isLeftBy(c.Actor):
				c.TellActor(channelOff, ch.name, ch.purpose)
			default:
				c.TellActor(channelOn, ch.name, ch.purpose)
			}
		}
		return nil
	},
}
