// Package message holds the game's sentences. Each has an id by which a world can
// reword it, and is compiled once. Package narrate writes one out for a viewer.
package message

import "github.com/oxidusd/oxidusd/internal/text/markup"

// Message is one sentence of the game's, as it is unless a world rewords it.
type Message struct {
	ID   string
	Text string
	// Words names the values that it is told with, in order.
	Words    []string
	Sentence Sentence
}

// Book is the messages of one package. The zero value is empty.
type Book struct {
	messages []*Message
}

// Add declares a message. Its text is markup, with the fields of a Sentence. It is
// one line with no space at its ends, as a builder could write it.
func (b *Book) Add(id, text string, words ...string) *Message {
	styled, _ := markup.Parse(text) // a test of the whole catalogue finds any problem
	m := &Message{ID: id, Text: text, Words: words, Sentence: shareSubjects(Compile(styled, words))}
	b.messages = append(b.messages, m)
	return m
}

// Messages returns what was added, in order. A nil Book has none.
func (b *Book) Messages() []*Message {
	if b == nil {
		return nil
	}
	return b.messages
}

// Filled is a message with its words. It can be a word of another message. As an
// error it is a refusal, for code that knows nothing of who will read it.
type Filled struct {
	Message *Message
	Words   []any
}

// With fills in the message's words.
func (m *Message) With(words ...any) Filled { return Filled{m, words} }

func (f Filled) Error() string { return f.Message.ID }
