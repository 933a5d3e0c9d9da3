package shorthand

import (
	"fmt"
	"strings"
	"testing"
)

type sayOnly struct{}

func (sayOnly) TakesText(command string) bool { return strings.HasPrefix(command, "say") }
func (sayOnly) IsExit(string) bool            { return false }

func TestExpand(t *testing.T) {
	aliases := map[string]string{"s": "say", "both": "get $1;drop $2", "blank": "$1", "fat": "fatter $* $* $*", "fatter": "say $* $* $*"}
	// Each of these stands for ten of the next, and the last for nothing.
	for i := range 9 {
		aliases[fmt.Sprint("x", i)] = strings.Repeat(fmt.Sprint("x", i+1, ";"), 10)
	}
	aliases["x9"] = "blank"
	for line, want := range map[string]string{
		" look ; i ":                        "look|i",
		"i;say a;b":                         "i|say a;b",
		"say;i":                             "say|i",
		"S ;)":                              "say ;)",
		"both a;i":                          "get a|drop|i",
		"both $2 b":                         "get $2|drop b",
		"2ne1n2U":                           "northeast|northeast|north|up|up",
		"1s":                                "south",
		"n 2e":                              "north|east|east",
		"news;sw;nne;2nd;0n;2;d 2":          "news|sw|nne|2nd|0n|2|d 2",
		"!;i;again":                         "wave|i|i",
		"101n":                              tooMany().Error(),
		strings.Repeat("1n", 500):           tooMany().Error(),
		strings.Repeat("i;", 101):           tooMany().Error(),
		"x0":                                tooMany().Error(),
		"fat " + strings.Repeat("la ", 400): tooLong().Error(),
	} {
		commands, err := Expander{Vocabulary: sayOnly{}, Aliases: aliases, Last: []Command{{Line: "wave"}}}.Expand(nil, line)
		var got []string
		for _, c := range commands {
			got = append(got, c.Line)
		}
		if err != nil {
			got = append(got, err.Error())
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%.40q gives %q, want %q", line, got, want)
		}
	}
}

func TestAliasesHaveLimits(t *testing.T) {
	e := Expander{Vocabulary: sayOnly{}}
	for i := range MaxAliases {
		var err error
		if e.Aliases, err = e.Define(fmt.Sprint("a", i), "look"); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := e.Define("extra", "look"); err == nil {
		t.Error("one alias too many was allowed")
	}
	if _, err := e.Define("a0", strings.Repeat("é", MaxAliasRunes)); err != nil || e.Aliases["a0"] != "look" {
		t.Errorf("replacing one: %v, and the old map has %q", err, e.Aliases["a0"])
	}
	if _, err := e.Define("a0", strings.Repeat("é", MaxAliasRunes+1)); err == nil {
		t.Error("too long an alias was allowed")
	}
}

func TestAPlainCommandAllocatesNothing(t *testing.T) {
	e, buffer := Expander{Vocabulary: sayOnly{}, Aliases: map[string]string{"x": "look"}}, make([]Command, 1)
	if n := testing.AllocsPerRun(10, func() { buffer, _ = e.Expand(buffer, "get 2 lamps") }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
