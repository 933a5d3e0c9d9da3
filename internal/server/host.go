package server

import (
	"errors"

	"github.com/oxidusd/oxidusd/internal/features/admin"
	"github.com/oxidusd/oxidusd/internal/features/prefs"
	"github.com/oxidusd/oxidusd/internal/wire/netrange"
)

var errTooManyTries = errors.New("there have been too many tries, so the password is unchanged; wait a few minutes")

// host is the server as verbs see it. Its methods are called on the loop.
type host struct{ *server }

// Features ask for these by type, and would quietly do without.
var (
	_ admin.Host = host{}
	_ prefs.Host = host{}
)

// offLoop does slow work off the loop, and then runs what it returns on the loop.
func (h host) offLoop(work func() (finish func())) {
	h.chores.Go(func() {
		finish := work()
		_ = h.engine.Do(h.running, func() error { // it fails only at a stop, which players are told of
			finish()
			return nil
		})
	})
}

func (h host) Administer(order admin.Order, done func(string, error)) {
	h.offLoop(func() func() {
		answer, err := h.carryOut(order, nil)
		return func() { done(answer, err) }
	})
}

func (h host) ChangePassword(name, old, chosen string, done func(error)) {
	before, _ := h.game.Accounts.Get(name)
	who := guessKey{netrange.Subscriber(h.game.Player(name).Link().(link).Addr()), name}
	if h.changingPassword[name] {
		done(errTooManyTries)
		return
	}
	h.changingPassword[name] = true
	h.offLoop(func() func() {
		hash, err := h.rehash(who, before.Password, old, chosen)
		return func() {
			delete(h.changingPassword, name)
			if now, _ := h.game.Accounts.Get(name); err == nil && now.Password != before.Password {
				err = errors.New("an admin has just changed this character; please try again")
			} else if err == nil {
				err = h.setPassword(name, hash)
			}
			done(err)
		}
	})
}

// rehash returns the hash of chosen, if old is what hash was made from.
func (h host) rehash(who guessKey, hash, old, chosen string) (string, error) {
	// Someone at a player's unattended keyboard gets no more guesses than at login.
	right, err := h.verify(h.running, who, old, hash)
	if _, limited := errors.AsType[refusal](err); limited {
		return "", errTooManyTries
	}
	if err == nil && !right {
		return "", errors.New("that is not your present password, so it is unchanged")
	}
	if err == nil {
		hash, err = h.passwords.Hash(h.running, chosen)
	}
	if err != nil {
		h.Log.Error("cannot change a password", "name", who.name, "error", err)
		return "", errors.New("something went wrong on the server, so the password is unchanged")
	}
	return hash, nil
}
