package commands

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/gmcp"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/wire"
)

// Power is one thing that an admin can do, alike from the shell and in the game.
type Power struct {
	Name string
	// Args names the arguments, the optional in brackets. "..." takes any number of words.
	Args string
	Help string
	// bare powers are verbs of their own, as well as words after "admin".
	bare        bool
	forBuilders bool
	// run is nil for a power that is the Host's.
	run func(g *Game, o Order) (answer string, err error)
}

// Order is one use of a power. Its answer and its error are worded for the admin.
type Order struct {
	By, Power string
	Args      []string
}

// ErrForHost is Administer's answer to a well-formed order that only the Host can carry out.
var ErrForHost = errors.New("that needs a running server")

// Powers lists them all.
func Powers() []Power {
	return []Power{
		{Name: "status", Help: "Show how the server is doing"},
		{Name: "who", Help: "List the players, with their addresses", run: (*Game).listPlayers},
		{Name: "grant", Args: "NAME ROLE", Help: "Make a character a player, builder or admin", bare: true, run: (*Game).grant},
		{Name: "passwd", Args: "NAME [PASSWORD]", Help: "Give a character a new password, and log them out"},
		{Name: "rename", Args: "NAME NEWNAME", Help: "Rename a character", run: (*Game).renameCharacter},
		{Name: "delete", Args: "NAME", Help: "Delete a character for good, with their belongings", run: (*Game).deleteCharacter},
		{Name: "kick", Args: "NAME [REASON...]", Help: "Log a player out", bare: true, run: (*Game).kick},
		{Name: "ban", Args: "NAME|ADDRESS|RANGE [TIME] [REASON...]", Help: "Keep someone out, for a time such as 7d or for good", bare: true, run: (*Game).ban},
		{Name: "unban", Args: "NAME|ADDRESS|RANGE", Help: "Lift a ban", bare: true, run: (*Game).unban},
		{Name: "bans", Help: "List the bans and mutes in force", bare: true, run: (*Game).listSanctions},
		{Name: "mute", Args: "NAME [TIME] [REASON...]", Help: "Keep a character from talking, for a time such as 30m or for good", bare: true, run: (*Game).mute},
		{Name: "unmute", Args: "NAME", Help: "Let a character talk again", bare: true, run: (*Game).unmute},
		{Name: "announce", Args: "TEXT...", Help: "Tell every player something", bare: true, run: (*Game).announce},
		{Name: "reload", Help: "Read the world's files again", bare: true, forBuilders: true},
		{Name: "backup", Args: "[FILE]", Help: "Copy the database, by default into the folder of backups"},
		{Name: "restart", Help: "Take up a new binary, settings and world, keeping the players"},
		{Name: "stop", Help: "Tell the players, and stop the server"},
	}
}

// Usage returns the name and the arguments.
func (p Power) Usage() string { return strings.TrimSpace(p.Name + " " + p.Args) }

// Check refuses too few arguments, or too many.
func (p Power) Check(args []string) error {
	most := len(strings.Fields(p.Args))
	if len(args) < most-strings.Count(p.Args, "[") || len(args) > most && !strings.Contains(p.Args, "...") {
		return fmt.Errorf("usage: %s", p.Usage())
	}
	return nil
}

// Administer carries out an order, as a change of its own.
func (g *Game) Administer(o Order) (answer string, err error) {
	powers := Powers()
	i := slices.IndexFunc(powers, func(p Power) bool { return p.Name == o.Power })
	if i < 0 {
		return "", fmt.Errorf("this server has no command %q", o.Power)
	}
	if err := powers[i].Check(o.Args); err != nil {
		return "", err
	}
	if powers[i].run == nil {
		return "", ErrForHost
	}
	defer g.settle()
	return powers[i].run(g, o)
}

// freeText joins words that players will be shown.
func freeText(words []string) string {
	return strings.TrimSpace(markup.Clean(strings.Join(strings.Fields(strings.Join(words, " ")), " ")))
}

// AccountNamed is Accounts.Get with an error for an admin.
func (g *Game) AccountNamed(name string) (account.Account, error) {
	a, ok := g.Accounts.Get(name)
	if ok {
		return a, nil
	}
	return a, fmt.Errorf("no character is called %q", clipped(name))
}

// notify tells a character something, if they are in play.
func (g *Game) notify(name, text string) {
	if p := g.Player(name); p != nil {
		g.World.Tell(p.Body, wire.Output{Text: markup.Plain(text)})
	}
}

// Columns lines up rows of tab-separated cells.
func Columns(rows []string) string {
	var b strings.Builder
	table := tabwriter.NewWriter(&b, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, strings.Join(rows, "\n"))
	table.Flush()
	return b.String()
}

func (g *Game) listPlayers(Order) (string, error) {
	var rows []string
	for _, p := range g.roster {
		from := "link-dead"
		if p.link != nil {
			from = "connected"
		}
		if addr := p.address(); addr.IsValid() {
			from = addr.String()
		}
		row := fmt.Sprintf("%s\t%v\t%s\tidle %s\t%s", p.Name(), p.Account().Role, from, english.Duration(p.Idle()), p.Body.Root().Template().ID)
		if p.client.Name != "" {
			row += "\t" + markup.Clean(p.client.Name)
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		return "Nobody is playing.", nil
	}
	slices.Sort(rows)
	return Columns(rows), nil
}

func (g *Game) grant(o Order) (string, error) {
	a, err := g.AccountNamed(o.Args[0])
	if err != nil {
		return "", err
	}
	if a.Role, err = account.RoleNamed(o.Args[1]); err != nil {
		return "", err
	}
	g.Accounts.Put(a)
	role := english.Article(a.Role.String()) + " " + a.Role.String()
	g.notify(a.Name, "You are now "+role+".")
	if p := g.Player(a.Name); p != nil {
		g.rescue(p) // a former builder may stand in a draft zone
	}
	return a.Name + " is now " + role + ".", nil
}

func (g *Game) renameCharacter(o Order) (string, error) {
	before, err := g.AccountNamed(o.Args[0])
	if err != nil {
		return "", err
	}
	if g.Accounts.BanOn(o.Args[1], g.World.Now()) != nil {
		return "", errors.New("the new name is banned")
	}
	if err := g.Rename(before.Name, o.Args[1]); err != nil {
		return "", err
	}
	after, _ := g.Accounts.Get(o.Args[1])
	if ban := g.Accounts.BanOn(before.Name, g.World.Now()); ban != nil {
		g.Accounts.Unban(before.Name)
		g.Accounts.Ban(after.Name, *ban)
	}
	return before.Name + " is now called " + after.Name + ".", nil
}

func (g *Game) deleteCharacter(o Order) (string, error) {
	a, err := g.AccountNamed(o.Args[0])
	if err != nil {
		return "", err
	}
	return a.Name + " has been deleted.", g.Delete(a.Name)
}

func (g *Game) announce(o Order) (string, error) {
	text := freeText(o.Args)
	if text == "" {
		return "", errors.New("there is nothing to announce")
	}
	line := markup.Text{{Text: "Announcement: ", Color: markup.BrightYellow, Style: markup.Bold}, {Text: text}}
	talk := gmcp.Talk("announce", o.By, line.String())
	for _, p := range g.roster {
		g.World.Tell(p.Body, wire.Output{Kind: wire.Speech, Text: line})
		g.World.Tell(p.Body, talk)
	}
	return "Announced.", nil
}
