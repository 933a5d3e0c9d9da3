package commands

import (
	"fmt"
	"strconv"

	"github.com/oxidusd/oxidusd/internal/account"
	post "github.com/oxidusd/oxidusd/internal/features/post/office"
)

func reportVerb(kind, purpose string) *Verb {
	return &Verb{
		Name:    kind,
		Grammar: []string{kind + " <text>"},
		Help:    fmt.Sprintf("Tell the staff %s. They see which room you were in. You can have %d reports waiting.", purpose, post.MaxReportsFromOne),
		Talk:    true,
		Run: func(c *Call) error {
			message, standing := c.posted()
			_, err := c.Game.office.Reports.File(post.Report{Message: message, Kind: kind, Room: c.Actor.Root().Template().ID}, standing)
			c.TellActor("Thank you. The staff will see your {1} report.", kind)
			return c.limited(err)
		},
	}
}

var reportsVerb = Verb{
	Name:    "reports",
	Grammar: []string{"reports", "reports <word>", "reports clear <number>", "reports clear all"},
	Help:    `Read players' bug, typo and idea reports: all, one kind, one number, or those from "here". Clear those that are dealt with.`,
	Role:    account.Builder,
	Run: func(c *Call) error {
		reports := &c.Game.office.Reports
		wanted := func(r post.Report) bool {
			return len(c.Words) == 0 || c.isNumbered(r.Message) || c.Words[0] == r.Kind || c.Words[0] == r.Kind+"s" ||
				c.Words[0] == "here" && r.Room == c.Actor.Root().Template().ID
		}
		if len(c.Game.parser.tokens) > 2 {
			c.TellActor("You clear {1}.", countOf(reports.Clear(wanted), "report"))
			return nil
		}
		b := c.Write()
		for _, r := range reports.All() {
			if wanted(r) {
				b.AddLine().Add("Report " + strconv.Itoa(r.Number) + ", " + r.Kind + " in " + r.Room + ", from " + c.byline(r.Message) + ":")
				writeQuoted(b, r.Text)
			}
		}
		if b.Len() == 0 {
			b.Add("There are no such reports.")
		}
		c.page(b)
		return nil
	},
}
