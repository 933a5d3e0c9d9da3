package server

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/wire"
)

// maxEarlyRequests is how many of a client's announcements are kept for the game.
const maxEarlyRequests = 16

// credentials is the body of Char.Login.Credentials or Char.Login.Create. As an
// error, it interrupts whichever prompt was waiting.
type credentials struct {
	Account, Password string
	create            bool
}

func (credentials) Error() string { return "the client sent credentials" }

// loginResult is the body of Char.Login.Result.
type loginResult struct {
	Success bool   `json:"success"`
	Message string `json:"message,omitempty"`
}

// request handles GMCP that comes before login.
func (l *login) request(in wire.Input) error {
	switch in.Text {
	case "core.ping":
		l.send(message("Core.Ping", nil))
	case "core.hello", "core.supports.set", "core.supports.add", "core.supports.remove":
		l.early = append(l.early[max(0, len(l.early)+1-maxEarlyRequests):], in)
		if !l.offeredCredentials && in.Text != "core.supports.remove" && listsLogin(in.Data) {
			l.offeredCredentials = true
			l.send(message("Char.Login.Default", map[string][]string{"type": {"password-credentials"}}))
		}
	case "char.login.credentials", "char.login.create":
		// Mudlet sends {} when it has nothing saved. A failure would turn off its reconnection.
		given := credentials{create: in.Text == "char.login.create"}
		if json.Unmarshal(in.Data, &given) == nil && given.Account != "" && given.Password != "" {
			return given
		}
	}
	return nil
}

// listsLogin reports whether a list such as ["Char 1","Char.Login 1"] has Char.Login.
func listsLogin(data []byte) bool {
	var packages []string
	return json.Unmarshal(data, &packages) == nil && slices.ContainsFunc(packages, func(entry string) bool {
		name, _, _ := strings.Cut(entry, " ")
		return strings.EqualFold(name, "Char.Login")
	})
}

// attemptWith is attempt without prompts.
func (l *login) attemptWith(given credentials) error {
	err := l.enterWithCredentials(given)
	// A client forgets its password on a failure, so none is sent for a limit or a restart.
	why, _ := errors.AsType[refusal](err)
	if _, again := errors.AsType[retryLogin](err); again || why.reason == banned || why.reason == tooManyFailures {
		l.send(message("Char.Login.Result", loginResult{Message: err.Error()}))
	}
	return err
}

// enterWithCredentials creates a character only if it is asked to.
func (l *login) enterWithCredentials(given credentials) error {
	name, hash, err := l.lookUp(given.Account)
	success := message("Char.Login.Result", loginResult{Success: true})
	switch exists := hash != ""; {
	case err != nil:
		return err
	case exists && given.create:
		return retryLogin(nameIsTaken(name) + " Choose another name.")
	case exists:
		return l.enterWithPassword(name, hash, given.Password, success)
	case !given.create:
		// The browser client knows these first words, and offers to create it.
		return retryLogin("Nobody here is called " + name + ". Type the name to create this character.")
	}
	if err := account.CheckPassword(given.Password); err != nil {
		return retryLogin(commands.Sentence(err))
	}
	return l.enterAsNew(name, given.Password, success)
}
