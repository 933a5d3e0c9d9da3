package simulation

import (
	"cmp"
	"strings"
	"testing"
)

// A scene is lines that Ana types, or Bryn after "Bryn> ". "round" lets one pass, and "wait" all of Ana's fight.
var (
	hunt     = []string{"east", "kill rat", "wait"}
	spar     = []string{"east", "kill quintain", "round", "round"}
	defeat   = []string{"east", "north", "kill ogre", "wait"}
	errand   = []string{"talk to reeve", "1", "east", "west", "talk to reeve", "look"}
	bargain  = []string{"trade bryn", "Bryn> accept", "offer cudgel", "Bryn> offer jerkin", "accept", "Bryn> accept"}
	stowaway = []string{"rent", "store brooch", "Bryn> look"}
)

// saboteurs are packs that each break one promise, by a listener and the body of its function.
var saboteurs = map[string]struct {
	scene                []string
	listener, body, want string
}{
	"doubled loot":      {hunt, `on("slain"`, `spawn("keep/tail", e.object)`, "map[tail:1] more than is accounted for"},
	"lost loot":         {hunt, `on("slain"`, `destroy(e.object.find("keep/groat"))`, "map[money:-2] more than is accounted for"},
	"doubled worth":     {hunt, `on("slain"`, `adjust(e.earners[0], "xp", 20)`, "Ana has 40 experience, not 20"},
	"undying":           {hunt, `before("slain"`, `return "No."`, "is alive"},
	"fault":             {hunt, `on("slain"`, `1 // 0`, "division by zero"},
	"slipping away":     {spar, `on("effect_ticked"`, `relocate(e.actor)`, "has ended without cause"},
	"no rounds":         {spar, `on("attacked"`, `dispel(e.actor, "fighting")`, "is stuck"},
	"forgetful foe":     {spar, `on("attacked"`, `e.other.vars["rpg.foes"] = None`, "is one-sided"},
	"no peace":          {[]string{"east", "Bryn> east", "wave bryn"}, `on("wave"`, `engage(e.actor, e.other)`, "though pvp is off"},
	"no sanctuary":      {[]string{"wave bryn"}, `on("wave"`, `engage(e.actor, e.other)`, "in a safe room"},
	"spilt corpse":      {defeat, `on("slain"`, `move(e.object.find("keep/cudgel"), e.place)`, "belongings of Ana have changed by map[cudgel:-1]"},
	"doubled reward":    {errand, `on("quest_finished"`, `pay(e.actor, 3)`, "map[money:3] more than is accounted for"},
	"quest anew":        {errand, `on("look"`, `e.actor.vars["rpg.quest.errand"] = None`, "could do the quest errand again"},
	"quest retold":      {errand, `on("look"`, `tell(e.actor, "Quest complete: An Errand.")`, "has just finished errand is false"},
	"interest":          {[]string{"deposit 5"}, `on("deposit"`, `e.actor.vars["rpg.balance"] += 1`, "map[money:1] more than is accounted for"},
	"robbed locker":     {stowaway, `on("look"`, `move(things("keep/brooch")[0], e.actor)`, "what Ana keeps has changed"},
	"telltale locker":   {stowaway, `on("look"`, `tell(e.actor, things("keep/brooch")[0].name)`, "Ana keeps the brooch, but Bryn was sent"},
	"half a trade":      {bargain, `on("accept"`, `len(e.actor.find_all("keep/cudgel")) > 1 and move(e.actor.find("keep/cudgel"), players()[0])`, "belongings of Ana have changed"},
	"misreported trade": {bargain, `before("accept"`, `tell(e.actor, "You receive a tiara.")`, "but was sent"},
	"short recipe":      {[]string{"craft spear"}, `before("craft"`, `tell(e.actor, "You make a spear, which uses up a pole.")`, "made a spear of"},
	"free recipe":       {[]string{"craft spear"}, `on("crafted"`, `spawn("keep/pole", e.actor)`, "map[pole:1] more than is accounted for"},
}

func TestABrokenPackIsCaught(t *testing.T) {
	for name, test := range saboteurs {
		t.Run(name, func(t *testing.T) {
			s := newCampaign(1)
			s.edition.saboteur = "load(\"rpg/fighters.star\", \"engage\")\n_ = engage\n" +
				"def spoil(e):\n    " + test.body + "\n" + test.listener + ", spoil)\n"
			if err := s.act(test.scene); err == nil || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got %v, want a complaint with %q", err, test.want)
			}
		})
	}
}

// act plays a scene, with every check after each step.
func (s *campaign) act(scene []string) error {
	ana, bryn := s.clients[0], s.clients[1]
	err := cmp.Or(s.begin(), s.welcome(ana), s.welcome(bryn), s.check(true))
	for i := 0; i < len(scene) && err == nil; i++ {
		s.beginTurn()
		switch text, isBryns := strings.CutPrefix(scene[i], "Bryn> "); {
		case text == "round" || text == "wait":
			s.waitFor(round)
			if text == "wait" && isFighting(ana.player.Body) && s.tally["wait"] < 100 {
				i--
			}
		case isBryns:
			err = s.obey(&typing{line{text: text}, bryn})
		default:
			err = s.obey(&typing{line{text: text}, ana})
		}
		err = cmp.Or(err, s.check(true))
	}
	return err
}
