package main

import (
	"encoding/json"
	"fmt"
	"io"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/tools/lint"
)

func checkCommand() *cobra.Command {
	var strict, asJSON bool
	cmd := &cobra.Command{
		Use:   "check [WORLD]",
		Short: "List a world's errors and warnings",
		Long: "List a world's errors, which fail the check, or else its warnings.\n" +
			"To silence a warning, list its [code] under \"allow\" on the template or its zone.",
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			folder, _, err := findWorld(cmd, args)
			if err != nil {
				return err
			}
			debug.SetGCPercent(400) // most of what a load allocates lives until the exit
			set, found := newLoader().Load(folder)
			if set != nil {
				found = set.Annotate(append(found, lint.Check(set)...))
			}
			failed := set == nil || strict && len(found) > 0
			if asJSON {
				err = writeCheckJSON(cmd.OutOrStdout(), found)
			} else {
				err = writeCheckText(cmd.OutOrStdout(), set, found, failed)
			}
			if err == nil && failed {
				err = fmt.Errorf("the check found %s", tally(found))
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&strict, "strict", false, "fail on warnings too")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the result as JSON")
	return cmd
}

func writeCheckText(w io.Writer, set *content.Set, found content.Diagnostics, failed bool) error {
	text := ""
	if len(found) > 0 {
		text = found.String() + "\n"
	}
	if !failed {
		var kinds [content.Window + 1]int
		for _, t := range set.Ordered {
			if t.ID != content.BuiltInPlayer {
				kinds[t.Kind]++
			}
		}
		text += fmt.Sprintf("%s: %s and %s in %s; %s.\n", set.Name,
			countOf(kinds[content.Room], "room"), countOf(kinds[content.Thing], "thing"), countOf(len(set.Zones), "zone"), tally(found))
	}
	_, err := io.WriteString(w, text)
	return err
}

func tally(found content.Diagnostics) string {
	var parts []string
	for _, severity := range []content.Severity{content.Error, content.Warning} {
		if n := found.Count(severity); n > 0 {
			parts = append(parts, countOf(n, severity.String()))
		}
	}
	if len(parts) == 0 {
		return "no problems"
	}
	return english.List(parts, "and")
}

func countOf(n int, noun string) string {
	if n != 1 {
		noun = english.Plural(noun)
	}
	return fmt.Sprintf("%d %s", n, noun)
}

func writeCheckJSON(w io.Writer, found content.Diagnostics) error {
	type diagnostic struct {
		File     string `json:"file"`
		Line     int    `json:"line"`
		Column   int    `json:"column"`
		Severity string `json:"severity"`
		Code     string `json:"code"`
		Message  string `json:"message"`
		Source   string `json:"source"`
	}
	list := make([]diagnostic, len(found))
	for i, d := range found {
		list[i] = diagnostic{d.File, d.Line, d.Column, d.Severity.String(), d.Code, d.Message, d.Source}
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(map[string]any{
		"errors": found.Count(content.Error), "warnings": found.Count(content.Warning), "diagnostics": list,
	})
}
