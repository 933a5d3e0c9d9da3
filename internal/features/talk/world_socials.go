package talk

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/message"
)

// models holds the sentences whose fields a world's socials may use. Nobody is told them.
var models message.Book

var (
	aloneShape = content.SentenceLike(models.Add(`"alone"`, "{Actor}"))
	aimedShape = content.SentenceLike(models.Add(`"at"`, "{Actor} {other}"))
)

var worldSocials = &content.Section[social]{
	Name: "socials",
	Noun: "social",
	Help: "Gestures that players can make, each under its command. The name of a built-in one rewords it. It may be in any file.",
	Shape: content.Record(social{},
		content.Field("alone", aloneShape, func(s *social) **message.Message { return &s.Alone },
			"What all are told when it has no target, with the field {actor}. Without it, the social needs a target."),
		content.Field("at", aimedShape, func(s *social) **message.Message { return &s.Aimed },
			"What all are told when it has a target, with the fields {actor} and {other}. Without it, the social takes none."),
		content.Field("kind", content.Choice("sight", "sound", "touch"), func(s *social) *string { return &s.Kind },
			"A sight (the default) is only seen. A sound is also heard. A touch is seen, and felt by a target within reach."),
		content.Field("help", content.Phrase(), func(s *social) *string { return &s.Help },
			"What help says of it."),
	),
	Link: checkSocial,
}

func checkSocial(l *content.Linker, name string, s social) {
	stock, isStock := stockSocial(name)
	switch {
	case s.Alone == nil && s.Aimed == nil:
		l.Errorf(content.CodeContradiction, `the social %q needs a sentence under "alone", "at" or both`, name)
	case isStock && (s.Kind != "" && s.Kind != stock.Kind || s.Help != ""):
		l.Errorf(content.CodeContradiction, `the social %q is built in, so only its "alone" and "at" can be changed`, name)
	case isStock && stock.Alone == nil && s.Alone != nil:
		l.Errorf(content.CodeContradiction, `the built-in social %q needs a target, so it cannot have "alone"`, name)
	case l.HasEntry("channels", name):
		l.Errorf(content.CodeContradiction, "%q is the name of both a social and a channel (rename one of them)", name)
	case !isStock:
		l.CheckCommandName("social", name)
	}
}

// addedSocials returns the verbs of a world's socials, but for those that reword one of the game's.
func addedSocials(set *content.Set) []commands.Chapter {
	added := slices.DeleteFunc(slices.Clone(worldSocials.Of(set)), func(entry content.Entry[social]) bool {
		_, isStock := stockSocial(entry.Name)
		return isStock
	})
	return []commands.Chapter{{Title: socialsTitle, Verbs: socialVerbs(added)}}
}
