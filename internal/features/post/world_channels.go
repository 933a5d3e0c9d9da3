package post

import (
	"cmp"
	"slices"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
)

// writtenChannel is an entry of the section `channels`.
type writtenChannel struct {
	About, Color string
	Role         account.Role
	Line         *message.Message
}

var colorShape = content.Parsed("a colour, such as yellow or bright-blue", func(name string) (string, bool) {
	_, ok := markup.ColorNamed(name)
	return name, ok
}, "cyan", "green", "yellow", "magenta")

var roleShape = content.Parsed("player, builder or admin", func(name string) (account.Role, bool) {
	role, err := account.RoleNamed(name)
	return role, err == nil
}, "player", "builder", "admin")

var lineShape = content.SentenceLike(new(message.Book).Add(`"line"`, "{name} {words}", "name", "words"))

var worldChannels = &content.Section[writtenChannel]{
	Name: "channels",
	Noun: "channel",
	Help: "Channels besides chat, newbie and staff, each under its command. It may be in any file.",
	Shape: content.Record(writtenChannel{Color: "cyan"},
		content.Field("about", content.Phrase(), func(ch *writtenChannel) *string { return &ch.About },
			`What it is for, to end the sentence "Trade is for ...". The default is "anything at all".`),
		content.Field("color", colorShape, func(ch *writtenChannel) *string { return &ch.Color },
			"The colour of its lines. The default is cyan."),
		content.Field("role", roleShape, func(ch *writtenChannel) *account.Role { return &ch.Role },
			"The least role that can use it: player (the default), builder or admin."),
		content.Field("line", lineShape, func(ch *writtenChannel) **message.Message { return &ch.Line },
			"How a line is shown, in place of the usual form and its colour, with the fields {name} and {words}."),
	),
	Link: checkChannel,
}

func checkChannel(l *content.Linker, name string, written writtenChannel) {
	l.CheckCommandName("channel", name)
	if written.Line == nil || len(written.Line.Sentence) == 0 {
		return
	}
	for word, field := range written.Line.Words {
		isField := func(p message.Piece) bool { return p.Kind == message.Word && p.Word == word }
		if !slices.ContainsFunc(written.Line.Sentence, isField) {
			l.Errorf(content.CodeContradiction, `the "line" of the channel %q needs the field {%s}`, name, field)
		}
	}
}

func addedChannels(set *content.Set) (added []*channel) {
	for _, entry := range worldChannels.Of(set) {
		written := entry.Value
		ch := newChannel(new(message.Book), entry.Name, cmp.Or(written.About, anySubject), written.Role, written.Color)
		ch.line = cmp.Or(written.Line, ch.line)
		added = append(added, ch)
	}
	return added
}

// channelsOf returns the game's channels and the world's.
func channelsOf(c *commands.Call) []*channel {
	return slices.Concat(stockChannels, addedChannels(c.World.Set()))
}

func addedChannelVerbs(set *content.Set) []commands.Chapter {
	added := addedChannels(set)
	if len(added) == 0 {
		return nil
	}
	verbs := append(verbsOf(added), leaveVerb("Stop listening to one of this world's own channels.", added))
	return []commands.Chapter{{Title: channelsTitle, Aside: true, Verbs: verbs}}
}
