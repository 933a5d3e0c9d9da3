package script

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
)

// declaredMessage is a pack's text that a world may reword.
type declaredMessage struct {
	opaque
	id string
}

func (m declaredMessage) String() string { return fmt.Sprintf("message(%q)", m.id) }
func (declaredMessage) Type() string     { return "message" }

var messageID = regexp.MustCompile(`^[a-z][a-z0-9_]{0,39}(\.[a-z0-9_]{1,40}){1,3}$`)

func declareMessage(c *call) (starlark.Value, error) {
	declared := content.DeclaredMessage{Pos: c.declaringForPack()}
	if err := c.unpack(&declared.ID, &declared.Text, stringsInto{&declared.Words}); err != nil {
		return nil, err
	}
	if !messageID.MatchString(declared.ID) {
		return nil, c.errorf(`%.60q cannot be an id (write small words with dots between, as in "dive.done")`, declared.ID)
	}
	for _, field := range declared.Words {
		if !content.IsName(field) || slices.Contains([]string{"actor", "object", "other", "self"}, field) {
			return nil, c.errorf("%.60q cannot be among the fields, which are the names of values that you pass with it", field)
		}
	}
	text, problems := markup.Parse(declared.Text)
	if len(problems) > 0 {
		return nil, c.errorf("%s", problems[0].Message)
	}
	if _, err := new(message.Book).Add(declared.ID, declared.Text, declared.Words...).Reword(text); err != nil {
		return nil, c.errorf("%v", err)
	}
	c.declared.keys.Messages = append(c.declared.keys.Messages, declared)
	return declaredMessage{id: declared.ID}, nil
}

// useMessage puts the scene's values in the order that the message takes them.
func (s *sentence) useMessage(set *content.Set, declared declaredMessage) (err error) {
	s.message, err = set.Message(declared.id)
	if err != nil {
		return err
	}
	s.source = s.message.Text
	for _, field := range s.fields {
		if !slices.Contains(s.message.Words, field) {
			return fmt.Errorf("the message %s has no field %s%s", declared.id, field, english.DidYouMean(field, s.message.Words))
		}
	}
	var words narrate.Words
	for _, field := range s.message.Words {
		at := slices.Index(s.fields, field)
		if at < 0 {
			return fmt.Errorf("the message %s needs a value for each of its fields: %s", declared.id, strings.Join(s.message.Words, ", "))
		}
		words = append(words, s.words[len(wordNames)+at])
	}
	s.words = words
	return nil
}
