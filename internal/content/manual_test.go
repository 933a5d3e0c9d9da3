package content

import (
	"bytes"
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"
)

func manual(t testing.TB) string {
	page, err := os.ReadFile("../../docs/templates.md")
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

// manualExamples returns the world that the page's YAML makes. Each block starts with its file's name.
func manualExamples(t testing.TB) fstest.MapFS {
	files := fstest.MapFS{}
	for _, block := range regexp.MustCompile("(?s)```yaml\n(# (\\S+)\n.*?)```").FindAllStringSubmatch(manual(t), -1) {
		files[block[2]] = &fstest.MapFile{Data: []byte(block[1])}
	}
	if len(files) != strings.Count(manual(t), "```yaml") {
		t.Fatal("each example needs a file name of its own")
	}
	return files
}

func TestTheManualsExamplesLoad(t *testing.T) {
	files := manualExamples(t)
	equal(t, "name", mustLoad(t, files).Name, "Tern Island")

	quay := files["quay/quay.yaml"]
	quay.Data = bytes.Replace(quay.Data, []byte("surface:"), []byte("surfase:"), 1)
	if _, problems := Load(files, nil); !problems.HasErrors() || !strings.Contains(manual(t), "```\n"+problems.String()+"\n```") {
		t.Errorf("the manual should show:\n%s", problems)
	}
}

func schemaJSON(t *testing.T) any {
	var parsed any
	data, err := Schema()
	if err == nil {
		err = json.Unmarshal(data, &parsed)
	}
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func TestTheManualHasEveryKeyAndCode(t *testing.T) {
	page, keys := manual(t), 0
	var visit func(name string, node any)
	visit = func(name string, node any) {
		switch node := node.(type) {
		case []any:
			for _, item := range node {
				visit(name, item)
			}
		case map[string]any:
			if _, isKey := node["description"].(string); isKey && name != "<<" {
				if keys++; !strings.Contains(page, "| `"+name+"` |") {
					t.Errorf("the key %q is missing", name)
				}
			}
			for name, child := range node {
				visit(name, child)
			}
		}
	}
	visit("", schemaJSON(t))
	if keys < 100 {
		t.Errorf("only %d keys were found in the schema", keys)
	}
	codes := WarningCodes()
	for _, c := range mistakes() {
		codes = append(codes, c[1])
	}
	for _, code := range codes {
		if !strings.Contains(page, "| `"+code+"` |") {
			t.Errorf("the code %q is missing", code)
		}
	}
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
	for name, file := range manualExamples(t) {
		if err := validate(string(file.Data)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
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
		set, _ := Load(folder(source), nil)
		equal(t, source, [2]bool{validate(source) == nil, set != nil}, [2]bool{good, good})
	}
}
