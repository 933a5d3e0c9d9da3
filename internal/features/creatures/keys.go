package creatures

import (
	"errors"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

var topicsKey = &content.Key[[]Topic]{
	Name:    "topics",
	Shape:   content.MapOf(content.FilledText(), newTopic),
	Help:    `Its answers to ask, each under its names, with commas between. "default" answers the rest.`,
	Needs:   content.NeedsLiving,
	Wording: true,
}

// Topic is something that a creature can be asked about.
type Topic struct {
	Names  []string // lower case; "default" answers whatever no other does
	Answer markup.Text
}

func newTopic(names string, answer markup.Text) (Topic, error) {
	topic := Topic{Names: content.Names(names), Answer: answer}
	if len(topic.Names) == 0 {
		return topic, errors.New("a topic needs a name")
	}
	return topic, nil
}
