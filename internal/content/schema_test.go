package content

import (
	"encoding/json"
	"testing"
	"testing/fstest"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"
)

func schemaJSON(t *testing.T) any {
	var parsed any
	data, _, err := NewLoader(Extension{}).Schema(fstest.MapFS{})
	if err == nil {
		err = json.Unmarshal(data, &parsed)
	}
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func TestTheSchemaAgreesWithTheLoader(t *testing.T) {
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("world.json", schemaJSON(t)); err != nil {
		t.Fatal(err)
	}
	validator, err := compiler.Compile("world.json")
	if err != nil {
		t.Fatal(err)
	}
	validate := func(source string) error {
		var document any
		if err := yaml.Load([]byte(source), &document); err != nil {
			t.Fatal(err)
		}
		return validator.Validate(document)
	}
	for source, good := range map[string]bool{
		cleanFile: true,
		"things: {x: {closed: Yes, mass: 2KG, light: Lamp, tags: a, short: 12}, y: }":      true,
		"rooms: {x: {exits: {N: start, hole: {to: start, hidden: script}}, light: 3 lux}}": true,
		"zone: {reset: 1h30m, tidy: 2 days, allow: [unused]}\nx-notes: [a]":                true,
		"things: {x: {capasity: 1}}":                                 false,
		"things: {x: {closed: 1}}":                                   false,
		"things: {x: {mass: lots}}":                                  false,
		"things: {x: {exits: {}}}":                                   false,
		"things: {x: {details: {a: {details: {b: {colour: red}}}}}}": false,
		"rooms: {x: {contents: [{count: 2}]}}":                       false,
		"rooms: {x: {exits: {north: {too: start}}}}":                 false,
		"windows: {x: {between: [start], transmits: 2}}":             false,
		"zone: {reset: 15}":                                          false,
		"room: {}":                                                   false,
	} {
		set, _ := Load(folder(source), Extension{})
		equal(t, source, [2]bool{validate(source) == nil, set != nil}, [2]bool{good, good})
	}
}
