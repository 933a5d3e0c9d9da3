package commands

import (
	"github.com/oxidusd/oxidusd/internal/account"
)

// Rename gives a character another name, with all that they have. Like Delete,
// it is a change of its own, not to be made inside Act or a verb.
func (g *Game) Rename(name, newName string) error {
	a, ok := g.Accounts.Get(name)
	if !ok {
		return ErrNoAccount
	}
	newName, err := account.CleanName(newName)
	if err != nil {
		return err
	}
	if _, taken := g.Accounts.Get(newName); taken {
		return account.ErrNameTaken
	}
	body := g.Body(name)
	return g.Act(func() error {
		g.Accounts.Delete(a.Name)
		a.Name = newName
		g.Accounts.Put(a)
		character := body.Character()
		character.Name = newName
		g.World.SetCharacter(body, character)
		g.call(body).TellActor("Your name is now {1}.", newName)
		return nil
	})
}

// Delete removes a character for good, with their belongings.
func (g *Game) Delete(name string) error {
	body := g.Body(name)
	if body == nil {
		return ErrNoAccount
	}
	if p := g.players[body]; p != nil {
		p.Leave("Your character has been deleted.")
	}
	g.insist(func() error {
		g.Accounts.Delete(name)
		g.forget(body)
		g.World.DeleteBody(body)
		return nil
	})
	g.settle()
	return nil
}
