package simulation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

func TestCampaign(t *testing.T) {
	forEachSeed(t, 2, func(t *testing.T, seed uint64) {
		s := newCampaign(seed)
		s.require(t, seed, s.play(2**steps))
		s.requireTally(t, map[string]int{
			"kill": 20, "shared kill": 1, "looting": 10, "death": 20, "recovery": 10, "recovery from afar": 5, "stranger refused": 1,
			"ability": 1, "throw": 5, "flight": 10, "pursuit": 1, "duel": 1, "held in a fight": 10, "level": 1, "quest": 3,
			"deposit": 5, "withdrawal": 3, "storing": 2, "retrieval": 1, "craft": 1, "trade": 3, "trade called off": 5, "secret kept": 500,
			"link closed in a fight": 3, "crash in a fight": 2, "reload in a fight": 3,
		})
	})
}

// campaignEdits are the edits of testdata/campaign.yaml.tmpl and its settings.
var campaignEdits = []string{
	"pvp", "lose pack", "lose rat", "lose den", "lose chapel", "lose errand", "lose girdle", "lose vessel",
	"more steps", "tame", "veterans", "safe den", "weak", "cramped", "tidy",
}

// campaign plays a world with the stock pack rpg.
type campaign struct {
	*harness
	// ledger is what everyone should have. A crash takes it back to savedLedger.
	ledger, savedLedger ledger
	// fights and secrets are as the last step left them.
	fights  []fight
	secrets map[string]string
	// awaySince is when each character's link was closed.
	awaySince map[string]time.Time
	// spared holds the ids of the creatures whose health ran out when they had no level and no foe, which is no death.
	spared map[string]bool
	// unclear holds the verb of each player whose last line was met with "Which do you mean".
	unclear map[string]string
	turn    turn
}

// turn is what is known of the step in hand.
type turn struct {
	typed *typing
	// verb is the first word of the line, or of the one whose "Which do you mean" it answers.
	verb string
	// question and offers are what stood before the line was typed.
	question string
	offers   map[string]offer

	deaths []death
	// rounds holds the players whose fights have had a round.
	rounds map[*world.Thing]bool
	// waited is how long the game has been left to itself.
	waited time.Duration
	// isUpheaval is set by a crash or a reload, either of which may part fighters.
	isUpheaval bool
}

func newCampaign(seed uint64) *campaign {
	s := &campaign{ledger: newLedger(), awaySince: map[string]time.Time{}, spared: map[string]bool{}, unclear: map[string]string{}}
	s.harness = newHarness(seed, commands.Feature{
		Name: "witness",
		Listeners: []commands.Listener{
			{To: "depleted", Before: s.noteDeath},
			{To: "effect_ticked", On: s.noteRound},
			{To: "ate", On: s.noteMeal},
		},
	})
	s.edition.isCampaign = true
	return s
}

func (s *campaign) play(steps int) error {
	if err := s.begin(); err != nil {
		return err
	}
	for i := range steps {
		s.beginTurn()
		err := s.step()
		if err == nil {
			err = s.check(i%500 < *deepPercent)
		}
		if err == nil && s.IntN(4) == 0 {
			err = s.commit()
		}
		if err != nil {
			return fmt.Errorf("step %d: %w", i, err)
		}
	}
	return nil
}

func (s *campaign) beginTurn() { s.turn = turn{rounds: map[*world.Thing]bool{}} }

func (s *campaign) begin() error {
	if err := s.boot(s.edition); err != nil {
		return err
	}
	s.before = s.survey(false)
	s.ledger.total = s.takeStock(s.before.all).total
	for _, c := range s.clients {
		if err := s.create(c); err != nil {
			return err
		}
	}
	return cmp.Or(s.check(false), s.commit())
}

func (s *campaign) commit() error {
	s.savedLedger = s.ledger.clone()
	return s.save()
}

func (s *campaign) step() error {
	c := s.pickClient()
	switch roll := s.IntN(1000); {
	case roll < 170:
		s.wait()
	case roll < 178:
		return s.reload()
	case roll < 183:
		return s.crash()
	case roll < 185:
		s.banish()
	case roll < 187:
		return s.startAfresh(c)
	case c.player == nil && s.game.Player(c.name) != nil && roll < 800:
		s.wait() // with the body left in play
	case c.player == nil || roll < 190:
		return s.welcome(c)
	case roll < 193 || roll < 210 && isFighting(c.player.Body):
		s.leave(c)
	case roll < 230:
		s.request(c)
	default:
		return s.obey(&typing{s.lineFor(c), c})
	}
	return nil
}

// pickClient favours those who are trading, or few trades would reach their end.
func (s *campaign) pickClient() *client {
	c := s.clients[s.IntN(len(s.clients))]
	if other := s.clients[s.IntN(len(s.clients))]; other.player != nil && isTrading(other.player.Body) {
		return other
	}
	return c
}

// wait mostly lets a round or two pass.
func (s *campaign) wait() {
	span := 2 * time.Second
	switch roll := s.IntN(100); {
	case roll < 3:
		span = 6 * time.Minute
	case roll < 10:
		span = 70 * time.Second
	case roll < 20:
		span = 700 * time.Millisecond
	}
	s.waitFor(span)
}

func (s *campaign) waitFor(span time.Duration) {
	s.note("wait", span.String())
	s.turn.waited = span
	s.now = s.now.Add(span)
	s.game.SetTime(s.now)
	for s.game.Tick() {
	}
}

func (s *campaign) leave(c *client) {
	if isFighting(c.player.Body) {
		s.tally["link closed in a fight"]++
	}
	s.awaySince[c.name] = s.now
	if s.IntN(2) == 0 {
		s.note("quit", c.name)
		c.player.Input(wire.Input{Text: "quit"})
		return
	}
	s.note("lose link", c.name)
	c.player.LinkLost()
	c.player = nil
}

// edit undoes most edits but that of pvp, so that the world is mostly whole, and makes one.
func (s *campaign) edit() {
	const pvp = 1
	if s.IntN(4) > 0 {
		s.edition.bits &= pvp
	}
	if s.IntN(3) == 0 {
		s.edition.bits ^= pvp
	} else {
		s.edition.bits ^= 1 << s.IntN(len(campaignEdits))
	}
}

func (s *campaign) reload() error {
	s.edit()
	s.note("reload", s.edition.String())
	s.turn.isUpheaval = true
	if len(s.fights) > 0 {
		s.tally["reload in a fight"]++
	}
	return s.loadEdition()
}

// crash loses what was not committed. The next start runs the last good version, and then reloads.
func (s *campaign) crash() error {
	s.note("crash", s.savedEdition.String())
	s.turn.isUpheaval = true
	if len(s.fights) > 0 {
		s.tally["crash in a fight"]++
	}
	s.unsaved = nil
	s.ledger = s.savedLedger.clone()
	s.secrets = nil
	if err := s.boot(s.savedEdition); err != nil {
		return err
	}
	return s.loadEdition()
}

// banish destroys someone's foe, as a builder might.
func (s *campaign) banish() {
	i := slices.IndexFunc(s.fights, func(f fight) bool { return !f.foe.IsPlayer() })
	if i < 0 {
		return
	}
	foe := s.fights[i].foe
	s.note("banish", keyOf(foe))
	if s.game.Act(func() error { return s.game.World.Destroy(foe) }) == nil {
		s.ledger.total.add(bestiary[keyOf(foe)].carries, 1)
	}
}

// startAfresh deletes a character and makes another, who has every quest still to do.
func (s *campaign) startAfresh(c *client) error {
	s.note("start afresh", c.name)
	s.game.Delete(c.name)
	s.ledger.close(c.name)
	s.secrets = nil
	return s.create(c)
}

func (s *campaign) create(c *client) error {
	s.ledger.open(c.name)
	return s.game.Create(c.name, "")
}

// welcome logs a player in, and gives them an heirloom if the world has lost one and they can carry it.
func (s *campaign) welcome(c *client) error {
	delete(s.awaySince, c.name)
	delete(s.unclear, c.name)
	if err := s.logIn(c); err != nil {
		return err
	}
	w := s.game.World
	i := slices.IndexFunc(heirlooms, func(key string) bool { return s.ledger.total[key] == 0 })
	bestow := func() error {
		_, err := w.Create(w.Set().Templates["keep/"+heirlooms[i]], 1, c.player.Body.Inside())
		return err
	}
	if i >= 0 && s.game.Act(bestow) == nil {
		s.ledger.credit(c.name, goods{heirlooms[i]: 1}, 1)
	}
	return nil
}

func (s *campaign) obey(typed *typing) error {
	s.turn.typed = typed
	s.turn.question = typed.by.panels.question.Text
	s.turn.offers = s.readOffers(typed.by.player.Body)
	name := typed.by.name
	s.turn.verb = strings.Fields(typed.text)[0]
	if typed.text == "1" || typed.text == "2" {
		s.turn.verb = cmp.Or(s.unclear[name], s.turn.verb)
	}
	delete(s.unclear, name)
	_, err := s.enter(typed)
	if typed.by.wasTold("Which do you mean") {
		s.unclear[name] = s.turn.verb
	}
	return err
}

// check is for the end of each step. If deep, it also holds light and the clients' mirrors to the oracle.
func (s *campaign) check(deep bool) error {
	w := s.game.World
	if err := cmp.Or(s.checkLog(), w.Verify()); err != nil {
		return err
	}
	s.before = s.survey(false)
	all := s.before.all
	stock := s.takeStock(all)
	err := cmp.Or(s.checkHealth(all), s.checkFights(all), s.bookTurn(), s.checkStock(stock), s.checkExperience(), s.checkDiscretion(stock))
	if deep && err == nil {
		err = s.checkViews(newOracle(w, all))
	}
	s.tallyWhatWasHeard()
	for _, c := range s.clients {
		c.heard = c.heard[:0]
	}
	return err
}

// happenings maps words that a player may be told to what they are a sign of.
var happenings = map[string]string{
	"You break off":            "flight",
	"coming after you":         "pursuit",
	"You throw":                "throw",
	"joins the group":          "grouping",
	"You are now level":        "level",
	"from the corpse":          "looting",
	"you take back":            "recovery",
	"The shroud will not part": "stranger refused",
	"You deposit":              "deposit",
	"You withdraw":             "withdrawal",
	"in your locker.":          "storing",
	"from your locker":         "retrieval",
	"The trade is off":         "trade called off",
	"so nothing changes hands": "trade too heavy",
	"what you are owed":        "reward too heavy",
	"You barge":                "ability",
	"You slip behind":          "ability",
	"You snap your fingers":    "ability",
	"in the middle of a fight": "held in a fight",
	"gone to the flies":        "rot",
}

func (s *campaign) tallyWhatWasHeard() {
	for _, c := range s.clients {
		for words, kind := range happenings {
			if c.wasTold(words) {
				s.tally[kind]++
			}
		}
	}
}
