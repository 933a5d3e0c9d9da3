package server

import (
	"context"
	"errors"
	"net/netip"
	"time"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/wire/netrange"
)

// lookUp returns a typed name as it is shown, and its password's hash if it has an account.
func (l *login) lookUp(typed string) (name, hash string, err error) {
	name, err = account.CleanName(typed)
	if err != nil {
		return "", "", retryLogin(commands.Sentence(err))
	}
	err = l.engine.Do(l.ctx, func() error {
		known, ok := l.game.Accounts.Get(name)
		hash = known.Password
		if ok {
			return nil // why a character is banned is for its owner to hear
		}
		return l.checkBans(name)
	})
	return name, hash, err
}

// checkBans runs on the loop. name may be empty.
func (l *login) checkBans(name string) error {
	now := time.Now()
	if ban := l.game.Accounts.BanCovering(l.conn.Addr(), now); ban != nil {
		return refusal{banned, "Your address is banned" + ban.Terms(now)}
	}
	if ban := l.game.Accounts.BanOn(name, now); ban != nil {
		return refusal{banned, name + " is banned" + ban.Terms(now)}
	}
	return nil
}

// subscriber is the range of addresses that the limits count as one.
func (l *login) subscriber() netip.Prefix { return netrange.Subscriber(l.conn.Addr()) }

// spendLogin comes before every hash that a stranger can cause.
func (s *server) spendLogin(from netip.Prefix) error {
	if !s.logins.spend(from) {
		return refusal{tooManyLogins, "There have been too many logins from your address. Try again in a minute."}
	}
	return nil
}

func (l *login) enterWithPassword(name, hash, secret string, first ...wire.Output) error {
	if secret == "" {
		return retryLogin("")
	}
	if err := account.CheckReadable(secret); err != nil {
		return retryLogin(commands.Sentence(err))
	}
	right, err := l.verify(l.ctx, guessKey{l.subscriber(), name}, secret, hash)
	if err != nil {
		return err
	}
	if !right {
		l.wrongPasswords++
		if l.wrongPasswords == maxWrongPasswords {
			return refusal{tooManyFailures, "Wrong password. That is too many tries for one connection."}
		}
		return retryLogin("Wrong password.")
	}
	return l.enter(name, first, func() error {
		// A new password, a rename or a deletion may have come while this one was hashed.
		if known, _ := l.game.Accounts.Get(name); known.Password != hash {
			return retryLogin("That character has just been changed. Please log in again.")
		}
		return nil
	})
}

// verify checks a password if the limits allow it, and counts a wrong one against
// the guesser. Guesses take turns, so that each is counted before the next is allowed.
func (s *server) verify(ctx context.Context, who guessKey, secret, hash string) (bool, error) {
	endTurn, err := s.failures.turns.take(ctx, who)
	if err != nil {
		return false, err
	}
	defer endTurn()
	if s.failures.exhausted(who) {
		return false, refusal{tooManyFailures, "There have been too many wrong passwords. Try again in a few minutes."}
	}
	if err := s.spendLogin(who.from); err != nil {
		return false, err
	}
	right, err := s.passwords.Verify(ctx, secret, hash)
	if err == nil && !right {
		s.failures.spend(who)
		s.metrics.Refused(wrongPassword)
		s.Log.Info("wrong password", "name", who.name, "address", who.from.Addr())
	}
	return right, err
}

func (l *login) enterAsNew(name, secret string, first ...wire.Output) error {
	if err := l.spendLogin(l.subscriber()); err != nil {
		return err
	}
	hash, err := l.passwords.Hash(l.ctx, secret)
	if err != nil {
		return err
	}
	return l.enter(name, first, func() error {
		if err := l.checkCreations(); err != nil {
			return err
		}
		err := l.game.Create(name, hash)
		if errors.Is(err, account.ErrNameTaken) {
			return retryLogin("Someone has just taken that name.")
		}
		if err == nil && l.limitsCreations() {
			l.game.Accounts.CountCreation(l.subscriber(), time.Now())
		}
		return err
	})
}

func (l *login) limitsCreations() bool { return l.Config.Limits.LoginsPerMinute > 0 }

// checkCreations runs on the loop.
func (l *login) checkCreations() error {
	wait := l.game.Accounts.CreationWait(l.subscriber(), time.Now())
	if wait == 0 || !l.limitsCreations() {
		return nil
	}
	roundedUp := wait.Truncate(time.Minute) + time.Minute
	return refusal{tooManyLogins, "Too many characters have been created from your address. Try again in " + english.Duration(roundedUp) + "."}
}

// enter puts the connection in play, sending first before the game's own output.
// claim runs on the loop, in one step with the last look at the bans and the join.
func (l *login) enter(name string, first []wire.Output, claim func() error) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.over {
		return errHungUp
	}
	client := l.conn.Client()
	l.entering.Store(true)
	err := l.attach(l.ctx, l.conn, func(session link) (*commands.Player, error) {
		if err := l.checkBans(name); err != nil {
			return nil, err
		}
		if err := claim(); err != nil {
			return nil, err
		}
		for _, out := range first {
			session.Send(out)
		}
		return l.game.Join(name, client, session)
	})
	l.entering.Store(err == nil)
	if err != nil {
		return err
	}
	l.over = true
	l.metrics.LoggedIn()
	l.Log.Info("logged in", "name", name, "address", l.conn.Addr(), "client", client.Name)
	return nil
}

// noteRefusal counts and logs a refusal that has a reason. A flood of them is
// logged only now and then.
func (s *server) noteRefusal(why refusal, c *connection) {
	if why.reason != "" {
		s.metrics.Refused(why.reason)
		if s.refusalLines.spend(why.reason) {
			s.Log.Info("refused", "reason", why.reason, "address", c.Addr())
		}
	}
}

func stopping() refusal { return refusal{message: "The server is stopping. Please come back soon."} }
