package script

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestManualListsEveryName(t *testing.T) {
	page, err := os.ReadFile("../../docs/scripts.md")
	if err != nil {
		t.Fatal(err)
	}
	wanted := []string{"`" + passName + "`"}
	for _, h := range hooks() {
		params := regexp.MustCompile(`(\w+)\?`).ReplaceAllString(strings.Join(append([]string{"self"}, h.params...), ", "), "[$1]")
		wanted = append(wanted, "`"+h.name+"("+params+")`")
	}
	for _, slot := range Slots() {
		wanted = append(wanted, "`<"+slot+">`")
	}
	for _, names := range [][]string{thing{}.AttrNames(), vars{}.AttrNames(), refusal{}.AttrNames()} {
		for _, name := range names {
			wanted = append(wanted, "`."+name)
		}
	}
	for _, f := range functions() {
		wanted = append(wanted, "`"+f.name+"(")
		for _, param := range f.params {
			if name, optional := strings.CutSuffix(param, "?"); optional {
				wanted = append(wanted, name+"=")
			}
		}
	}
	for _, text := range wanted {
		if !strings.Contains(string(page), text) {
			t.Errorf("the manual lacks %s", text)
		}
	}
}
