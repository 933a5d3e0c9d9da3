package content

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
)

var (
	toyBook     message.Book
	getDone     = toyBook.Add("get.done", "{Actor} {take} {object}.")
	getHeavy    = toyBook.Add("get.heavy", "{Object} {weigh} {weight}.", "weight")
	toyMessages = Extension{Messages: []*message.Message{getDone, getHeavy}}
)

// withTop makes a world whose world.yaml goes on, from line 2, with the source.
func withTop(source string) fstest.MapFS {
	return folder("-- world.yaml --\nworld: {start: z/start}\n" + source)
}

func TestMessages(t *testing.T) {
	grabs, _ := markup.Parse("{Actor} <b>{grab}</b> {object}.")
	want := map[*message.Message]message.Sentence{getDone: message.Compile(grabs, nil), getHeavy: {}}
	for _, source := range []string{
		"messages:\n  get.done: \"{Actor} <b>{grab}</b> {object}.\"\n  get.heavy: \"\"",
		"messages:\n  get:\n    done: >\n      {Actor} <b>{grab}</b>\n      {object}.\n    heavy: ''",
		"messages: {get: {done: '{Actor} <b>{grab}</b> {object}.'}}\n-- more.yaml --\nmessages: {get.heavy: ''}",
	} {
		set, problems := Load(withTop(source), toyMessages)
		if len(problems) > 0 {
			t.Fatal(problems)
		}
		equal(t, source, set.Messages, want)
	}
	set, _ := Load(withTop("messages:"), toyMessages)
	equal(t, "without any", set.Messages, nil)
}

func TestMistakesInMessages(t *testing.T) {
	for entry, want := range map[string]string{
		`get.dnoe: Taken.`:                          `3:3: error: unknown message "get.dnoe" (did you mean "get.done"?)`,
		`get: {dnoe: Mine}`:                         `3:9: error: unknown message "get.dnoe" (did you mean "get.done"?)`,
		`gte: {done: Mine}`:                         `3:3: error: unknown message "gte" (did you mean "get"?)`,
		`heavy: Oof.`:                               `3:3: error: unknown message "heavy" (did you mean "get.heavy"?)`,
		`take.done: Mine.`:                          `3:3: error: unknown message "take.done" (did you mean "get.done"?)`,
		`get.done: "<color fg="red">Mine.</color>"`: `3:24: error: the text ends at this quote (put the other kind of quote around it, or write it under ">")`,
		`get.done: 'It's mine.'`:                    `3:16: error: the text ends at this quote (put the other kind of quote around it, or write it under ">")`,
		`sing: La.`:                                 `3:3: error: unknown message "sing" ("oxidusd messages" lists them)`,
		`get: Taken.`:                               `3:3: error: "get" is a group of messages (name one of them, such as "get.done")`,
		`get.done:`:                                 `3:12: error: "get.done" takes a text, or "" to silence it, but has nothing`,

		`get.done: "{Actor} {grab} {Objcet}."`:          `3:29: error: get.done has no field {objcet} (did you mean {object}?)`,
		"get.heavy: |\n    Oof.\n    It is {wieght}.":   `5:11: error: get.heavy has no field {wieght} (did you mean {weight}?)`,
		`get.done: "{Actor} {grab} object}."`:           `3:35: error: get.done has a brace that opens or closes no field`,
		"get.done: Mine.\n  get.done: Yours.":           `4:3: error: repeated key "get.done" (it is also on line 3)`,
		"get.done: Mine.\n  get: {done: Yours.}":        `4:9: error: the message "get.done" is written twice (it is also at world.yaml:3:3)`,
		`get: {done: Mine, all mine}`:                   `3:21: error: unknown message "get.all mine"` + commaHint,
		`get.done: {Actor} {grab} {object}.`:            `3:13: error: ` + unquotedMessage,
		`get.done: {Actor}, you thief!`:                 `3:13: error: ` + unquotedMessage,
		`get.done: {Actor}`:                             `3:13: error: ` + unquotedMessage,
		"get:\n    done: {Actor} {grab} it.\n  x.y: Z.": `4:11: error: ` + unquotedMessage,
	} {
		equal(t, entry, problemsWith(toyMessages, withTop("messages:\n  "+entry)), "world.yaml:"+want)
	}
	equal(t, "in a zone", problemsWith(toyMessages, folder("messages: {get.done: Mine.}")),
		`z/z.yaml:1:1: error: unknown key "messages" (it belongs in world.yaml, at the top of the world's folder)`)
}

func TestTheSchemaShowsEachMessage(t *testing.T) {
	schema, _, err := NewLoader(toyMessages).Schema(fstest.MapFS{})
	want := `"get.done": { "description": "{Actor} {take} {object}.", "type": "string" }`
	if err != nil || !strings.Contains(strings.Join(strings.Fields(string(schema)), " "), want) {
		t.Errorf("the schema lacks %s: %v", want, err)
	}
}

func TestHints(t *testing.T) {
	set := mustLoad(t, withTop("hints:\n  Kill, attack: No fighting.\n-- z/z.yaml --\nhints: {swim: Too cold.}"))
	peace := markup.Plain("No fighting.")
	equal(t, "hints", set.Hints, map[string]markup.Text{"kill": peace, "attack": peace, "swim": markup.Plain("Too cold.")})

	for entry, want := range map[string]string{
		"kill, hit: No.\n  HIT: Never.":   `4:3: error: the hint for "hit" is written twice (it is also at world.yaml:3:3)`,
		"hit, beat up: No.":               `3:3: error: "beat up" is more than one word (a hint answers the first word of a command; put commas between several)`,
		"hit/beat: No.":                   `3:3: error: "hit/beat" is more than one word (a hint answers the first word of a command; put commas between several)`,
		"dig: '{Actor} {have} no spade.'": `3:8: error: a hint has no fields such as {Actor} (only the player reads it, so write "you")`,
		"',': No.":                        `3:3: error: a hint needs a word to answer`,
		"hit:":                            `3:7: error: "hit" takes a text, but has nothing`,
	} {
		equal(t, entry, problemsWith(Extension{}, withTop("hints:\n  "+entry)), "world.yaml:"+want)
	}
}
