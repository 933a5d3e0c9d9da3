package content

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"github.com/oxidusd/oxidusd/internal/content/yamlfile"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
)

// rewording is one entry of the section `messages`.
type rewording struct {
	message  *message.Message
	pos      Pos
	sentence message.Sentence
}

// catalogue is the messages that a world may reword.
type catalogue struct {
	byID map[string]*message.Message
	ids  []string
}

func newCatalogue(messages []*message.Message) catalogue {
	c := catalogue{byID: map[string]*message.Message{}}
	for _, m := range messages {
		if c.byID[m.ID] != nil {
			panic(fmt.Sprintf("content: the message %q is declared twice", m.ID))
		}
		c.byID[m.ID] = m
		c.ids = append(c.ids, m.ID)
	}
	return c
}

func (c catalogue) find(id string) (*message.Message, error) {
	if m := c.byID[id]; m != nil {
		return m, nil
	}
	return nil, fmt.Errorf("there is no message %s%s", quoted(id), c.suggestion(id, &yaml.Node{}))
}

func (c catalogue) rewordings() Shape[[]rewording] {
	properties := schema{}
	for id, m := range c.byID {
		properties[id] = schema{"type": "string", "description": m.Text}
	}
	nested := schema{"type": "object"}
	return Shape[[]rewording]{
		schema{"type": []string{"object", "null"}, "properties": properties, "additionalProperties": nested},
		func(r *reader, n *yaml.Node) []rewording { return c.read(r, n, "") },
	}
}

// read takes `get.done: ...`, and `get: {done: ...}` for the same. prefix is then "get.".
func (c catalogue) read(r *reader, n *yaml.Node, prefix string) (all []rewording) {
	for _, p := range r.Pairs(n) {
		id := prefix + p.Name
		m := c.byID[id]
		group := c.firstUnder(id)
		r.Key = id
		switch {
		case m != nil && isBareField(p.Value):
			r.errorf(p.Value, codeValue, "%s", unquotedMessage)
		case group != "" && (p.Value.Kind == yaml.MappingNode || m == nil && isNull(p.Value)):
			all = append(all, c.read(r, p.Value, id+".")...)
		case m != nil:
			all = append(all, rewording{m, r.pos(p.Key), r.sentence(m, p.Value)})
		case group != "":
			r.errorf(p.Key, codeUnknownKey, "%s is a group of messages (name one of them, such as %q)", quoted(id), group)
		case isSplitText(n, p):
			r.errorf(p.Key, codeUnknownKey, "unknown message %s%s", quoted(id), commaHint)
		default:
			r.errorf(p.Key, codeUnknownKey, "unknown message %s%s", quoted(id), c.suggestion(id, p.Value))
		}
	}
	return all
}

// firstUnder returns the first id in a group such as "get", or "".
func (c catalogue) firstUnder(group string) string {
	prefix := group + "."
	if i := slices.IndexFunc(c.ids, func(id string) bool { return strings.HasPrefix(id, prefix) }); i >= 0 {
		return c.ids[i]
	}
	return ""
}

func (c catalogue) suggestion(id string, value *yaml.Node) string {
	if meant := c.meantBy(id); meant != "" {
		return fmt.Sprintf(" (did you mean %q?)", meant)
	}
	candidates := c.ids
	if value.Kind == yaml.MappingNode && !isBareField(value) {
		candidates = nil
		for _, known := range c.ids {
			candidates = append(candidates, known[:max(strings.LastIndex(known, "."), 0)])
		}
	}
	if hint := english.DidYouMean(id, candidates); hint != "" {
		return hint
	}
	return ` ("oxidusd messages" lists them)`
}

// meantBy finds session.welcome for "welcome", and get.done, which says {take}, for "take.done".
func (c catalogue) meantBy(guess string) string {
	verb, name, hasGroup := strings.Cut(guess, ".")
	for _, id := range c.ids {
		if strings.HasSuffix(id, "."+guess) {
			return id
		}
		if hasGroup && strings.HasSuffix(id, "."+name) && strings.Contains(c.byID[id].Text, "{"+verb+"} {object}.") {
			return id
		}
	}
	return ""
}

const unquotedMessage = `YAML takes a text that starts with "{" for keys and values (put quotes around it)`

// isBareField is true of an unquoted {Actor}.
func isBareField(n *yaml.Node) bool {
	return n.Kind == yaml.MappingNode && len(n.Content) > 0 && isSplitText(n, yamlfile.Pair{Value: n.Content[1]})
}

// sentence compiles a message's new text. A silenced one is empty, but not nil.
func (r *reader) sentence(m *message.Message, n *yaml.Node) message.Sentence {
	if isNull(n) {
		r.Expected(n, `a text, or "" to silence it`)
		return nil
	}
	before := len(r.problems)
	text := timeless(Text()).read(r, n)
	if len(r.problems) > before {
		return nil
	}
	sentence, err := m.Reword(text)
	if wrong, ok := errors.AsType[*message.FieldError](err); ok {
		r.problems.errorf(r.locate(n, n.Value, offsetOfField(n.Value, wrong.Field)), codeValue, "%v", err)
	}
	return append(message.Sentence{}, sentence...)
}

var fieldOrBrace = regexp.MustCompile(`\{[^{}]+\}|[{}]`)

// offsetOfField finds a field in a text, or for "" a brace that belongs to none.
func offsetOfField(text, field string) int {
	for _, at := range fieldOrBrace.FindAllStringIndex(text, -1) {
		if strings.EqualFold(strings.Trim(text[at[0]:at[1]], "{}"), field) {
			return at[0]
		}
	}
	return max(strings.Index(text, "{"), 0)
}

var valueWithBrace = regexp.MustCompile(`^(\s*[^\s#][^:]*:\s+)\{`)

// explainUnquotedMessage answers `get.done: {Actor} {take} it.` in the section `messages`.
func (r *reader) explainUnquotedMessage(number int) yamlfile.Problem {
	m := valueWithBrace.FindStringSubmatch(r.line(number))
	if m == nil || r.sectionAt(number) != "messages" && !startsWithField.MatchString(r.line(number)[len(m[1]):]) {
		return yamlfile.Problem{}
	}
	pos := yamlfile.Pos{Line: number, Column: 1 + utf8.RuneCountInString(m[1])}
	return yamlfile.Problem{Pos: pos, Message: unquotedMessage}
}

// startsWithField matches a text such as {Actor} {bow}, which no mapping looks like.
var startsWithField = regexp.MustCompile(`^\{[\w ]+\}[^,\]}]`)

// sectionAt returns the name of the section that a line is in, for a file that does not parse.
func (r *reader) sectionAt(number int) string {
	for ; number > 0; number-- {
		if line := r.line(number); line != "" && !strings.ContainsAny(line[:1], " \t#") {
			name, _, _ := strings.Cut(line, ":")
			return name
		}
	}
	return ""
}

// writtenHint is one entry of the section `hints`.
type writtenHint struct {
	words []string
	pos   Pos
	text  markup.Text
}

func commandHints() Shape[[]writtenHint] {
	return entriesOf(timeless(FilledText()), func(r *reader, p yamlfile.Pair, text markup.Text) writtenHint {
		hint := writtenHint{pos: r.pos(p.Key), text: text}
		names := Names(p.Name)
		if len(names) == 0 {
			r.errorf(p.Key, codeValue, "a hint needs a word to answer")
		}
		if field := fieldOrBrace.FindString(text.String()); len(field) > 1 {
			r.errorf(p.Value, codeValue, `a hint has no fields such as %.40s (only the player reads it, so write "you")`, field)
		}
		for _, name := range names {
			if strings.ContainsAny(name, " /|;") {
				r.errorf(p.Key, codeValue,
					"%s is more than one word (a hint answers the first word of a command; put commas between several)",
					quoted(name))
			} else {
				hint.words = append(hint.words, name)
			}
		}
		return hint
	})
}
