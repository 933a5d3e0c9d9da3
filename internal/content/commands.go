package content

import (
	"go.yaml.in/yaml/v4"

	"github.com/oxidusd/oxidusd/internal/text/message"
)

// SentenceLike takes a text with the fields of a model, and makes a message of it that is
// in no catalogue. Errors call it by the model's id. A text with errors gives an empty sentence.
func SentenceLike(model *message.Message) Shape[*message.Message] {
	return Shape[*message.Message]{schema{"type": "string"}, func(r *reader, n *yaml.Node) *message.Message {
		if isNull(n) {
			return nil
		}
		m := &message.Message{ID: model.ID, Text: n.Value, Words: model.Words}
		if isBareField(n) {
			r.errorf(n, codeValue, "%s", unquotedMessage)
		} else {
			m.Sentence = r.sentence(model, n)
		}
		return m
	}}
}

// CheckCommandName reports an error if the entry in hand cannot be a command of that name,
// since the game has a use for the word. noun is what the entry is.
func (l *Linker) CheckCommandName(noun, name string) {
	const clash = "%s cannot be the name of a %s, since it %s (choose another)"
	owner := l.linker.grammar.extension.CommandWords[name]
	_, isDirection := DirectionNamed(name)
	switch {
	case isDirection:
		l.Errorf(CodeContradiction, clash, quoted(name), noun, "is a direction")
	case owner == name:
		l.Errorf(CodeContradiction, clash, quoted(name), noun, "is a built-in command")
	case owner != "":
		l.Errorf(CodeContradiction, clash, quoted(name), noun, "is a word for the built-in command "+quoted(owner))
	}
}

// HasEntry reports whether a section, which may be another feature's, has an entry of that name.
func (l *Linker) HasEntry(section, name string) bool {
	_, has := l.linker.set.sections[section].byName[name]
	return has
}
