package gmcp_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/gmcp"
	"github.com/oxidusd/oxidusd/internal/store"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

const zone = `
zone: {name: The Keep}
rooms:
  hall:
    short: The Hall
    exits:
      north: yard
      east: {to: crypt, door: gate}
      west: {to: nook, hidden: true}
      loop: hall
  yard: {short: The Yard, light: glow, exits: {east: cave}}
  cave: {short: The Cave, light: dark, exits: {south: crypt}}
  crypt: {short: The Crypt, light: dark}
  nook: {short: The Nook}
doors:
  gate: {short: a gate}
things:
  pebble: {short: a pebble, mass: 1 g}
  ruby: {short: a ruby, mass: 10 g}
  coin: {short: a copper coin, currency: copper, value: 1, mass: 10 g}
  lamp: {short: a lamp, mass: 1 kg, light: lamp, switchable: true}
  mask: {short: a mask, wear: face, disguise: {short: a masked figure}}
  bag: {short: a bag, mass: 1 kg, capacity: 5 kg, closeable: true}
  jar: {short: a jar, mass: 1 kg, capacity: 5 kg, closeable: true, opaque: false}
  safe: {short: a safe, mass: 5 kg, capacity: 5 kg, locked: true, contents: [ruby]}
  desk: {short: a desk, mass: 5 kg, capacity: 5 kg, surface: true}
  coach: {short: a coach, mass: 100 kg, capacity: 900 kg, enterable: true, closeable: true}
`

// game is a world whose players each have a view and a client.
type game struct {
	*testing.T
	*world.World
	clients []*client
	digest  gmcp.Digest
}

func newGame(t *testing.T, useMass bool) *game {
	set, problems := content.Load(fstest.MapFS{
		"world.yaml": {Data: []byte("world: {name: T, start: z/hall}")},
		"z/z.yaml":   {Data: []byte(zone)},
	}, content.Extension{})
	if problems.HasErrors() {
		t.Fatal(problems)
	}
	ids := 0
	newID := func() string {
		ids++
		return "id" + strconv.Itoa(ids)
	}
	w, err := world.Load(world.NewPlan(set, nil), store.NewMemory(), time.Unix(0, 0), world.Options{UseMass: useMass, NewID: newID})
	if err != nil {
		t.Fatal(err)
	}
	w.Finish()
	return &game{T: t, World: w}
}

// try runs an action, and then updates the views of its witnesses as the server does.
func (g *game) try(action func() error) error {
	for _, c := range g.clients {
		c.received = nil
	}
	err := g.Try(action)
	witnessed := map[*world.Thing]bool{}
	g.Witnesses(func(player *world.Thing) { witnessed[player] = true })
	g.digest.Read(g.Changes())
	for _, c := range g.clients {
		if witnessed[c.body] {
			c.view.Update(&g.digest)
		}
	}
	g.Finish()
	return err
}

func (g *game) do(action func() error) {
	g.Helper()
	if err := g.try(action); err != nil {
		g.Fatal(err)
	}
}

func (g *game) room(key string) *world.Thing { return g.Room("z/" + key) }

func (g *game) create(key string, count int64, to world.Spot) (made *world.Thing) {
	g.Helper()
	g.do(func() (err error) {
		made, err = g.Create(g.Set().Templates["z/"+key], count, to)
		return err
	})
	return made
}

// createMany makes separate things in one action.
func (g *game) createMany(key string, count int, to world.Spot) (made []*world.Thing) {
	g.Helper()
	g.do(func() error {
		for range count {
			t, err := g.Create(g.Set().Templates["z/"+key], 1, to)
			if err != nil {
				return err
			}
			made = append(made, t)
		}
		return nil
	})
	return made
}

func (g *game) move(t *world.Thing, to world.Spot) {
	g.Helper()
	g.do(func() error {
		_, err := g.Move(t, to)
		return err
	})
}

func (g *game) walk(body *world.Thing, exitName string) {
	g.Helper()
	exit, _ := g.Exit(body.Place(), exitName)
	g.do(func() error { return g.Traverse(body, exit) })
}

// newPlayer puts a player without a client in a room.
func (g *game) newPlayer(name, room string) (body *world.Thing) {
	g.Helper()
	g.do(func() (err error) {
		body, err = g.NewBody(name)
		if err == nil {
			g.Relocate(body, g.room(room))
		}
		return err
	})
	return body
}

func (g *game) join(name, room string) *client {
	g.Helper()
	c := g.connect(g.newPlayer(name, room))
	g.clients = append(g.clients, c)
	return c
}

// connect returns a client that has been sent what it gets at login, and gets no updates.
func (g *game) connect(body *world.Thing) *client {
	c := &client{game: g, body: body, lists: map[string]*heldList{}}
	c.view = gmcp.NewView(g.World, body, c.receive)
	return c
}

// client applies messages as the manual tells a client's author to. It fails the
// test at one that makes no sense in the state that it holds.
type client struct {
	game *game
	body *world.Thing
	view *gmcp.View

	received []received // since the last action or request
	status   string
	room     string
	players  []string
	lists    map[string]*heldList
}

// received is a message as it came over the wire.
type received struct {
	name, body string
	// brief is the body without the figures of its items.
	brief string
	items []item // those that it adds or updates
}

type item struct {
	ID, Name string
	json     string
}

func (i *item) UnmarshalJSON(data []byte) error {
	type fields item
	i.json = string(data)
	return json.Unmarshal(data, (*fields)(i))
}

type heldList struct {
	Location string
	Items    []item
	More     bool
}

func (c *client) decode(body string, into any) {
	if err := json.Unmarshal([]byte(body), into); err != nil {
		c.game.Fatalf("%v in %s", err, body)
	}
}

func (c *client) receive(output wire.Output) {
	body, err := json.Marshal(output.Data)
	if err != nil {
		c.game.Fatal(err)
	}
	m := received{name: output.Name, body: string(body)}
	switch m.name {
	case "Char.Status":
		c.status = m.body
	case "Room.Info":
		c.room = m.body
	case "Room.Players", "Room.AddPlayer", "Room.RemovePlayer":
		m.brief = m.body
		c.applyPlayers(m)
	case "Char.Items.List":
		c.applyList(&m)
	case "Char.Items.Add", "Char.Items.Update", "Char.Items.Remove":
		c.applyItem(&m)
	}
	c.received = append(c.received, m)
}

func (c *client) applyPlayers(m received) {
	switch m.name {
	case "Room.Players":
		var players []gmcp.Player
		c.decode(m.body, &players)
		c.players = nil
		for _, p := range players {
			c.players = append(c.players, p.Name)
		}
	case "Room.AddPlayer":
		var p gmcp.Player
		c.decode(m.body, &p)
		c.players = append(c.players, p.Name)
	default:
		var name string
		c.decode(m.body, &name)
		i := slices.Index(c.players, name)
		if i < 0 {
			c.game.Fatalf("%s was removed from %q", name, c.players)
		}
		c.players = slices.Delete(c.players, i, i+1)
	}
}

func (c *client) applyList(m *received) {
	var list heldList
	c.decode(m.body, &list)
	c.lists[list.Location] = &list
	m.items = slices.Clone(list.Items)
	var names []string
	for _, listed := range list.Items {
		names = append(names, listed.Name)
	}
	if len(names) > 5 {
		names = []string{fmt.Sprint(len(names), " things")}
	}
	m.brief = list.Location + " [" + strings.Join(names, ", ") + "]"
	if list.More {
		m.brief += " and more"
	}
}

func (c *client) applyItem(m *received) {
	var change struct {
		Location string
		Item     item
	}
	c.decode(m.body, &change)
	m.brief = change.Location + " " + change.Item.Name
	list := c.lists[change.Location]
	if list == nil {
		c.game.Fatalf("%s %s came before its list", m.name, m.body)
	}
	i := slices.IndexFunc(list.Items, func(held item) bool { return held.ID == change.Item.ID })
	switch {
	case m.name == "Char.Items.Add" && i < 0:
		list.Items = append(list.Items, change.Item)
		m.items = []item{change.Item}
	case m.name == "Char.Items.Update" && i >= 0 && list.Items[i] != change.Item:
		list.Items[i] = change.Item
		m.items = []item{change.Item}
	case m.name == "Char.Items.Remove" && i >= 0 && list.Items[i] == change.Item:
		list.Items = slices.Delete(list.Items, i, i+1)
	default:
		c.game.Fatalf("%s %s does not fit %v", m.name, m.body, list.Items)
	}
}

func (c *client) ask(name, data string) {
	c.received = nil
	c.view.Answer(name, []byte(data))
}

func (c *client) watch(t *world.Thing) { c.ask("char.items.contents", strconv.Quote(t.ID())) }

// holds returns the client's state. An empty list counts as none.
func (c *client) holds() string {
	var lists []string
	for _, list := range c.lists {
		if len(list.Items) > 0 {
			lists = append(lists, fmt.Sprint(*list))
		}
	}
	slices.Sort(lists)
	return fmt.Sprintf("%s\n%s\n%q\n%s", c.status, c.room, c.players, strings.Join(lists, "\n"))
}

// checkFresh fails unless the client holds what a new one would, after asking for the same lists.
func (c *client) checkFresh() {
	c.game.Helper()
	fresh := c.game.connect(c.body)
	for _, id := range c.view.Watched() {
		fresh.view.Watch(id)
	}
	if got, want := c.holds(), fresh.holds(); got != want {
		c.game.Fatalf("%s holds\n%s\nbut afresh would get\n%s", c.body.Character().Name, got, want)
	}
}

// expect checks all that the last action or request sent, in brief.
func (c *client) expect(want ...string) {
	c.game.Helper()
	var got []string
	for _, m := range c.received {
		got = append(got, strings.TrimSpace(m.name+" "+m.brief))
	}
	if !slices.Equal(got, want) {
		c.game.Errorf("%s got\n\t%s\nwant\n\t%s", c.body.Character().Name, strings.Join(got, "\n\t"), strings.Join(want, "\n\t"))
	}
	c.checkFresh()
}

// itemJSON returns what the client holds of a thing, without its id.
func (c *client) itemJSON(t *world.Thing) string {
	for _, list := range c.lists {
		for _, held := range list.Items {
			if held.ID == t.ID() {
				return strings.Replace(held.json, `"id":"`+t.ID()+`",`, "", 1)
			}
		}
	}
	return ""
}

func equal(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
