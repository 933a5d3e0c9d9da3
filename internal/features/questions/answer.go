package questions

import (
	"slices"
	"strconv"
	"strings"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
	"github.com/oxidusd/oxidusd/internal/text/message"
)

var (
	noQuestion   = messages.Add("question.none", "Nobody is waiting for an answer from you.")
	noSuchChoice = messages.Add("question.no_such_choice", "That is not one of the choices.")
	severalFit   = messages.Add("question.several_fit", "That could be more than one of the choices.")
	answerFirst  = messages.Add("question.first", "You must answer this first.")
	skipped      = messages.Add("question.skipped", "You let the question pass.")
	became       = messages.Add("question.template_chosen", "You are {choice}.", "choice")
)

const skip = "skip"

var answer = &commands.Verb{
	Name:    "answer",
	Grammar: []string{"answer <line>", "answer"},
	Help: `Answer the question that you have been asked, or see it again. The number or the word alone will do. ` +
		`"answer skip" drops a question that can wait.`,
	Needs:  commands.APlayer,
	Yields: true,
	Run: func(c *commands.Call) error {
		q, isOpen := current(c)
		if !isOpen {
			return c.Refuse(noQuestion)
		}
		switch picked := q.picks(c.Text); {
		case c.Text == "":
			q.show(c)
		case len(picked) == 1:
			q.settle(c, picked[0])
		case len(picked) > 1:
			return q.refuse(c, severalFit)
		case tidy(c.Text) != skip:
			return q.refuse(c, noSuchChoice)
		case q.Required:
			return q.refuse(c, answerFirst)
		default:
			c.TellActor(skipped)
			remove(c, q.is)
		}
		return nil
	},
}

func (q question) is(other question) bool { return q.ID == other.ID }

// settle leaves the question open if its function refuses or fails.
func (q question) settle(c *commands.Call, picked int) {
	label := q.Choices[picked].Label
	err := c.Game.Attempt(c.Actor, func(c *commands.Call) error {
		remove(c, q.is)
		if q.Callback != nil {
			return c.Game.Scripts().Call(*q.Callback, c.Actor, label)
		}
		set := c.World.Set()
		c.TellActor(became, label)
		return c.World.Become(c.Actor, set.Templates[set.Players[picked]])
	})
	if err != nil && !commands.IsRefusal(err) {
		waived.Set(c.Player, true)
	}
}

// refuse shows the question again, after a reason.
func (q question) refuse(c *commands.Call, reason *message.Message) error {
	b := c.Reply()
	c.Write(b, reason)
	return &commands.WordedRefusal{Text: q.write(c, b).Text()}
}

func requireAnswer(c *commands.Call, verb *commands.Verb) error {
	if q, isOpen := current(c); isOpen && q.Required && verb.Name != "look" {
		return q.refuse(c, answerFirst)
	}
	return nil
}

func tidy(typed string) string {
	return english.Fold(strings.TrimRight(strings.Join(strings.Fields(typed), " "), ".!"))
}

// named returns the index of the choice whose whole label or number was typed, or -1.
// Where the choice is yes or no, "n" is not north.
func (q question) named(typed string) int {
	typed = tidy(typed)
	if at := slices.IndexFunc(q.Choices, func(c choice) bool { return tidy(c.Label) == typed }); at >= 0 {
		return at
	}
	if len(q.Choices) == 2 && (typed == "y" || typed == "n") && q.named("yes") >= 0 && q.named("no") >= 0 {
		return q.named(map[string]string{"y": "yes", "n": "no"}[typed])
	}
	if number, err := strconv.Atoi(typed); err == nil && number >= 1 && number <= len(q.Choices) {
		return number - 1
	}
	return -1
}

// picks returns the indexes of the choices that typed words may mean: each starts a word of the label.
func (q question) picks(typed string) (picked []int) {
	if at := q.named(typed); at >= 0 {
		return []int{at}
	}
	words := grammar.TrimArticle(grammar.Tokenize(nil, typed))
	for i, each := range q.Choices {
		label := grammar.Tokenize(nil, each.Label)
		isMissing := func(word grammar.Token) bool {
			return !slices.ContainsFunc(label, func(own grammar.Token) bool { return strings.HasPrefix(own.Word, word.Word) })
		}
		if len(words) > 0 && !slices.ContainsFunc(words, isMissing) {
			picked = append(picked, i)
		}
	}
	return picked
}

// claimAnswer takes a whole label for the answer even if it is a command too, but for the way out of the game.
func claimAnswer(p *commands.Player, line string) (*commands.Verb, string) {
	if len(asked.Of(p.Body).Questions) == 0 {
		return nil, ""
	}
	q, isOpen := current(p.Call())
	text := strings.TrimPrefix(line, answer.Name+" ")
	isAnswer := q.named(text) >= 0 || line == answer.Name+" "+skip
	if !isOpen || !isAnswer || tidy(line) == "quit" {
		return nil, ""
	}
	return answer, text
}

// guessAnswer takes a part of a label, or a number that is too high, if that is no command.
func guessAnswer(c *commands.Call, _, line string) (string, error) {
	q, isOpen := current(c)
	if !isOpen {
		return "", nil
	}
	_, err := strconv.Atoi(tidy(line))
	if err == nil || len(q.picks(line)) > 0 {
		return "answer " + line, nil
	}
	return "", nil
}
