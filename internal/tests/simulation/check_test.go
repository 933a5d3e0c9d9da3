package simulation

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/oxidusd/oxidusd/internal/store"
	"github.com/oxidusd/oxidusd/internal/world"
)

// snapshot is the world between two steps.
type snapshot struct {
	all    []*world.Thing
	spots  map[*world.Thing]world.Spot
	counts map[*world.Thing]int64
	oracle *oracle
	cellar cellar
	// perceived holds the words for what each client's body can perceive.
	perceived map[*client]map[string]bool
	places    map[*client]*world.Thing
}

func (s *harness) survey(deep bool) snapshot {
	w := s.game.World
	if !deep {
		return snapshot{all: w.All()}
	}
	snap := snapshot{
		all: w.All(), spots: map[*world.Thing]world.Spot{}, counts: map[*world.Thing]int64{},
		perceived: map[*client]map[string]bool{}, places: map[*client]*world.Thing{},
	}
	snap.oracle = newOracle(w, snap.all)
	for _, t := range snap.all {
		snap.spots[t], snap.counts[t] = t.Spot(), t.Count()
	}
	for _, c := range s.clients {
		words := map[string]bool{}
		if body := s.game.Body(c.name); body.Holder() != nil {
			snap.oracle.perceived(body, func(t *world.Thing) { words[wordFor(t)] = true })
			snap.places[c] = body.Place()
		}
		snap.perceived[c] = words
	}
	return snap
}

// wordFor returns the one word that gives a thing away, as it appears just now.
func wordFor(t *world.Thing) string { return t.Appearance(nil).Primary }

func takeCensus(things []*world.Thing) map[string]int64 {
	census := make(map[string]int64, len(things))
	for _, t := range things {
		switch word := wordFor(t); {
		case t.IsPlayer() || t.IsRoom() || word == "acorn" || word == "biscuit" || word == "thimble" || word == "louvre":
		default:
			census[word] += t.Count()
		}
	}
	return census
}

// check checks the invariants and the census. If deep, it also holds light, what
// was sent and the clients' mirrors to the oracle.
func (s *run) check(typed *typing, deep bool) error {
	w := s.game.World
	if err := cmp.Or(s.complaint, s.checkLog(), w.Verify()); err != nil {
		return err
	}
	after := s.survey(deep)
	present := takeCensus(after.all)
	for word, count := range s.census {
		if present[word] != count {
			return fmt.Errorf("there are %d of %s, not %d", present[word], word, count)
		}
	}
	if thimbles := len(w.Instances("sim/thimble")); thimbles > 1 {
		return fmt.Errorf("an entry that spawns once has made %d thimbles", thimbles)
	}
	records := w.Snapshot()
	after.cellar = surveyLiquids(after.all, records)
	err := cmp.Or(s.checkTimers(records), s.checkLiquids(after.cellar), s.checkBodies(after.all))
	if deep && err == nil {
		err = s.checkPerception(typed, &after)
	}
	for _, c := range s.clients {
		c.heard = c.heard[:0]
	}
	s.before = after
	return err
}

// checkLog allows only the faults that the pack makes on purpose.
func (s *harness) checkLog() error {
	defer s.log.Reset()
	for line := range strings.Lines(s.log.String()) {
		if !strings.Contains(line, "fail: on purpose") {
			return errors.New(line)
		}
	}
	return nil
}

// checkTimers holds the two scripts to their word: each sets a timer with a state
// that only the timer ends. No timer may outlive its thing, either.
func (s *run) checkTimers(records []world.Record) error {
	w, running := s.game.World, 0
	for _, t := range slices.Concat(w.Instances("sim/plum"), w.Instances("sim/gong")) {
		waits := t.Var("pricked") != nil || t.Glow() > 0 && t.Influence().Light == 0 || t.Var("ringing") != nil
		if timers := w.Timers(t); waits != (len(timers) > 0) {
			return fmt.Errorf("%d of %s have the variables %q and the timers %q", t.Count(), wordFor(t), t.VarNames(), timers)
		}
		if waits {
			running++
		}
	}
	if running > 1 {
		s.tally["several timers"]++
	}
	for _, r := range records {
		if r.Table == "timers" && strings.Contains(r.Key, "script") {
			running--
		}
	}
	if running != 0 {
		return fmt.Errorf("%d timers belong to nothing", -running)
	}
	return nil
}

func (s *run) checkPerception(typed *typing, after *snapshot) error {
	if err := s.checkViews(after.oracle); err != nil {
		return err
	}
	now := s.readDial()
	for _, c := range s.clients {
		err := s.checkSecrets(c, typed, after)
		if err == nil && c.player != nil {
			err = s.checkPanels(c, now)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// checkViews holds the light in each place, and what each client has built up of its surroundings, to fresh ones.
func (s *harness) checkViews(o *oracle) error {
	w := s.game.World
	for _, place := range o.places {
		if kept, fresh := w.Light(place), o.light[place]; kept != fresh {
			return fmt.Errorf("the light in %s is %d, but afresh %d", wordFor(place), kept, fresh)
		}
	}
	for _, c := range s.clients {
		if c.player == nil {
			continue
		}
		if want := o.band(c.player.Body); c.room.Light != want {
			return fmt.Errorf("%s was told that the light is %s, but it is %s", c.name, c.room.Light, want)
		}
		if err := c.compare(w); err != nil {
			return err
		}
	}
	return nil
}

// checkSecrets looks in all that a client was sent for the name of anything that
// its body could perceive neither before the step nor after it.
func (s *run) checkSecrets(c *client, typed *typing, after *snapshot) error {
	if len(c.heard) == 0 || s.before.oracle == nil {
		return nil
	}
	words := map[string]bool{}
	for word := range strings.FieldsFuncSeq(strings.ToLower(strings.Join(c.heard, " ")), func(r rune) bool { return r < 'a' || r > 'z' }) {
		words[word] = true
	}
	for _, t := range after.all {
		secret := wordFor(t)
		if t.IsPlayer() {
			secret = strings.ToLower(t.Character().Name)
		}
		if !words[secret] && !words[secret+"s"] && !words[strings.TrimSuffix(secret, "y")+"ies"] || s.before.perceived[c][secret] || after.perceived[c][secret] {
			continue
		}
		if !s.inTheOpen(c, typed, secret, after) {
			return fmt.Errorf("%s cannot perceive the %s, but was sent %q", c.name, secret, c.heard)
		}
	}
	return nil
}

// inTheOpen allows what the client typed or is called, what someone beside it or
// its vessel has handled in the light, and whatever has passed through its sight.
func (s *run) inTheOpen(c *client, typed *typing, secret string, after *snapshot) bool {
	if strings.EqualFold(c.name, secret) {
		return true
	}
	if typed == nil {
		return false
	}
	if typed.by == c && (secret == "biscuit" || secret == "florin" || secret == "groat") && s.isAtShop(c) {
		return true // goods and prices, which are spoken
	}
	if typed.by == c {
		return strings.Contains(typed.text, secret) || slices.Contains([]string{"1", "2", "unfollow"}, typed.text)
	}
	own, place := s.before.places[c], s.before.places[typed.by]
	looksOut := own != nil && own.Within(place) && s.before.perceived[c][wordFor(place)]
	if own != place && !looksOut || !s.before.oracle.namesShow(place) && !after.oracle.namesShow(place) {
		return false
	}
	for _, t := range slices.Concat(s.before.all, after.all) {
		from := s.before.spots[t].Holder
		moved := from != t.Holder() || s.before.counts[t] != t.Count()
		if moved && (wordFor(t) == secret || from != nil && wordFor(from) == secret || t.Holder() != nil && wordFor(t.Holder()) == secret) {
			return s.before.perceived[typed.by][secret] || after.perceived[typed.by][secret]
		}
	}
	for _, t := range typed.named {
		if wordFor(t) == secret {
			return s.before.perceived[typed.by][secret]
		}
	}
	return s.before.perceived[typed.by][secret] && (strings.Contains(typed.text, secret) || secret == "latchkey" || secret == "bodkin" || len(typed.text) == 1)
}

func (s *run) isAtShop(c *client) bool {
	isBeside := func(pedlar *world.Thing) bool { return pedlar.Place() == s.before.places[c] }
	return s.before.perceived[c]["pedlar"] || slices.ContainsFunc(s.game.World.Instances("sim/pedlar"), isBeside)
}

// checkStore compares the world in memory with what was committed, and with what
// would be rescued if the database were lost.
func (s *harness) checkStore() error {
	rescued := store.NewMemory()
	if err := rescued.Commit(s.game.World.Everything()); err != nil {
		return err
	}
	for _, table := range []string{"agenda", "clock", "clock moments"} {
		if live, stored := describeTable(rescued, table), describeTable(s.saved, table); live != stored {
			return fmt.Errorf("the store has another %s:\n%s", table, udiff.Unified("live", "stored", live, stored))
		}
	}
	return errors.Join(s.checkLoadsAlike(s.saved), s.checkLoadsAlike(rescued))
}

func describeTable(saved world.Source, table string) string {
	var b strings.Builder
	err := saved.Each(table, func(key string, decode func(into any) error) error {
		var value json.RawMessage
		err := decode(&value)
		fmt.Fprintf(&b, "%s %s\n", key, value)
		return err
	})
	if err != nil {
		panic(err)
	}
	return b.String()
}

func (s *harness) checkLoadsAlike(saved world.Source) error {
	w := s.game.World
	options := world.Options{UseMass: true, NewID: func() string {
		s.ids++
		return fmt.Sprint("new", s.ids)
	}}
	for _, feature := range s.features {
		options.Parts = append(options.Parts, feature.Parts...)
		if feature.Influence != nil {
			options.Influencers = append(options.Influencers, feature.Influence)
		}
	}
	loaded, err := world.Load(world.NewPlan(w.Set(), nil), saved, s.now, options)
	if err != nil {
		return err
	}
	if err := loaded.Verify(); err != nil {
		return fmt.Errorf("once loaded: %w", err)
	}
	if live, stored := describe(w), describe(loaded); live != stored {
		return fmt.Errorf("the store loads to another world:\n%s", udiff.Unified("live", "stored", live, stored))
	}
	return nil
}

func describe(w *world.World) string {
	var b strings.Builder
	for _, r := range w.Snapshot() {
		if r.Table == "timers" && !strings.Contains(r.Key, "script") {
			r.Value = nil // a start brings these forward if the clock was set back
		}
		value, _ := json.Marshal(r.Value)
		fmt.Fprintf(&b, "%s %s %s", r.Table, r.Key, value)
		if t := w.Thing(r.Key); t != nil {
			fmt.Fprint(&b, t.Appearance(nil).Name, t.Mass(), t.Inside().Capacity(), t.Top().Capacity(), t.Lock(), t.Glow(), t.Influence())
		}
		b.WriteByte('\n')
	}
	return b.String()
}
