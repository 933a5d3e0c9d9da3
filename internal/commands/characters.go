package commands

import (
	"errors"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/world"
)

// ErrNoAccount says that nobody has a name.
var ErrNoAccount = errors.New("there is no such character")

// Create claims a name and makes its body, as a change of its own.
func (g *Game) Create(name, passwordHash string) error {
	name, err := g.freeName(name)
	if err != nil {
		return err
	}
	return g.Act(func() error {
		body, err := g.World.NewBody(name)
		if err != nil {
			return err
		}
		g.Accounts.Put(account.Account{Name: name, Body: body.ID(), Password: passwordHash, Created: g.World.Now()})
		return nil
	})
}

func (g *Game) freeName(typed string) (string, error) {
	name, err := account.CleanName(typed)
	if err != nil {
		return "", err
	}
	if _, taken := g.Accounts.Get(name); taken {
		return "", account.ErrNameTaken
	}
	return name, nil
}

// Body returns the body of a character, in play or not, or nil.
func (g *Game) Body(name string) *world.Thing {
	a, _ := g.Accounts.Get(name)
	return g.World.Thing(a.Body)
}

// RoleOf returns the role of a body. Anything else has a player's.
func (g *Game) RoleOf(t *world.Thing) account.Role {
	a, _ := g.Accounts.Get(t.Character().Name)
	return a.Role
}

var (
	noSuchPlayer = messages.Add("session.no_such_player", `No player is called "{name}".`, "name")
	renamed      = messages.Add("session.renamed", "Your name is now {name}.", "name")
	deleted      = messages.Add("session.deleted", "Your character has been deleted.")
)

// BodyNamed is Body with a refusal for a player who has typed the name.
func (g *Game) BodyNamed(typed string) (*world.Thing, error) {
	if body := g.Body(typed); body != nil {
		return body, nil
	}
	return nil, noSuchPlayer.With(Clipped(typed))
}

// Rename gives a character another name, with all that they have, within the action in hand.
func (g *Game) Rename(name, newName string) error {
	a, ok := g.Accounts.Get(name)
	if !ok {
		return ErrNoAccount
	}
	newName, err := g.freeName(newName)
	if err != nil {
		return err
	}
	g.Accounts.Delete(a.Name)
	a.Name = newName
	g.Accounts.Put(a)

	body := g.World.Thing(a.Body)
	character := body.Character()
	former := character.Name
	character.Name = newName
	g.World.SetCharacter(body, character)
	c := g.Call(body)
	c.TellActor(renamed, newName)
	c.Report(Renamed, Fields{"former": former})
	return nil
}

// Delete removes a character for good, with their belongings. Like Player.Leave, it is a
// change of its own. A name that nobody has is passed over.
func (g *Game) Delete(name string) {
	body := g.Body(name)
	if body == nil {
		return
	}
	if p := g.players[body]; p != nil {
		p.Leave(p.render(deleted).String())
	}
	g.mustChange(func() error {
		if err := g.Call(body).Emit(Deleted, nil); err != nil {
			return err
		}
		g.Accounts.Delete(name)
		g.World.DeleteBody(body)
		return nil
	})
	g.finishAction()
}
