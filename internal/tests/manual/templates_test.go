package manual

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features"
)

const templatesPage = "docs/builders/templates.md"

// worldOn returns the world that a page's YAML makes. Each block starts with
// its file's name.
func worldOn(t *testing.T, page string) fstest.MapFS {
	files := fstest.MapFS{}
	for _, block := range blocks(t, page, "yaml") {
		first, _, _ := strings.Cut(block, "\n")
		name, named := strings.CutPrefix(first, "# ")
		if !named {
			t.Fatalf("%s: this example needs a file name:\n%s", page, block)
		}
		files[name] = &fstest.MapFile{Data: []byte(block)}
	}
	return files
}

func load(files fstest.MapFS) (*content.Set, content.Diagnostics) {
	return content.Load(files, features.Extension())
}

func TestTheTemplatesExamplesLoad(t *testing.T) {
	files := worldOn(t, templatesPage)
	if set, problems := load(files); set == nil {
		t.Fatal(problems)
	}

	quay := files["quay/quay.yaml"]
	quay.Data = bytes.Replace(quay.Data, []byte("surface:"), []byte("surfase:"), 1)
	_, problems := load(files)
	if !problems.HasErrors() || !strings.Contains(read(t, "docs/builders/checking.md"), "```\n"+problems.String()+"\n```") {
		t.Errorf("the manual should show:\n%s", problems)
	}
}

func TestTheTemplatesExamplesFitTheSchema(t *testing.T) {
	text, _, err := content.NewLoader(features.Extension()).Schema(fstest.MapFS{})
	must(t, err)
	var schema any
	must(t, json.Unmarshal(text, &schema))
	compiler := jsonschema.NewCompiler()
	must(t, compiler.AddResource("world.json", schema))
	validator, err := compiler.Compile("world.json")
	must(t, err)
	for name, file := range worldOn(t, templatesPage) {
		var document any
		must(t, yaml.Load(file.Data, &document))
		if err := validator.Validate(document); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
