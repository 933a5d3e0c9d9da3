package script

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

var (
	messageName = regexp.MustCompile(`^[A-Za-z]\w{0,39}(\.\w{1,40}){1,7}$`)
	// reservedName matches the messages that have a client log in, hang up, or download and run
	// something, and those by which the server keeps a client's picture of the game true.
	reservedName = regexp.MustCompile(`(?i)^(core|room|world\.time|client\.(gui|map)|char\.(login|name|status|statusvars|items|` +
		`statnames|vitals|stats|effects|question|map|editor|actions|complete|illustration))(\.|$)`)
)

func sendGMCP(c *call) (starlark.Value, error) {
	var who thing
	var name string
	var data starlark.Value
	if err := c.unpack(&who, &name, &data); err != nil {
		return nil, err
	}
	switch {
	case !messageName.MatchString(name):
		return nil, c.errorf(`%.60q cannot be a message's name (write words with dots between, as in "Game.Quest")`, name)
	case reservedName.MatchString(name):
		return nil, c.errorf(`%q is for the server alone to send (give yours a name of its own, as in "Game.Quest")`, name)
	}
	output := wire.Output{Kind: wire.Message, Name: name}
	if data != nil {
		body, err := encodeJSON(data)
		if err != nil {
			return nil, c.errorf("%v", err)
		}
		output.Data = body
		output.ExtraBytes = int32(len(body))
	}
	err := c.spendText(who.Thing, output.Size())
	if err == nil && who.IsPlayer() {
		c.world.Tell(who.Thing, output)
	}
	return starlark.None, err
}

func encodeJSON(data starlark.Value) (json.RawMessage, error) {
	saved, err := new(saver).convert(data, 0)
	if errors.Is(err, errVarsFull) {
		return nil, fmt.Errorf("the data may have at most %d KiB", maxVarsBytes>>10)
	} else if err != nil {
		return nil, err
	}
	return json.Marshal(plainData(saved))
}

// plainData has tuples as arrays, dicts as objects and things as their ids.
func plainData(value world.Value) any {
	switch value := value.(type) {
	case world.Tuple:
		return plainData(world.List(value))
	case world.List:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = plainData(item)
		}
		return items
	case world.Dict:
		object := map[string]any{}
		for _, pair := range value {
			object[fmt.Sprint(pair[0])] = plainData(pair[1])
		}
		return object
	}
	return value
}
