package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oxidusd/oxidusd/internal/text/message"
)

func messagesCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "messages [WORDS]",
		Short: "List the game's messages, or those that some words or a line of play find, as YAML for world.yaml",
		RunE: func(cmd *cobra.Command, args []string) error {
			folder, _, err := findWorld(cmd, nil)
			if err != nil {
				return err
			}
			search := strings.Join(args, " ")
			rows := messageRows(newLoader().Messages(folder), search)
			if len(rows) == 0 {
				return fmt.Errorf("no message has %q (try fewer words, or the whole line as a player reads it)", search)
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), "messages:\n"+strings.Join(rows, "\n"))
			return err
		},
	}
}

func messageRows(messages []*message.Message, search string) (rows []string) {
	for _, m := range messages {
		if m.Answers(search) {
			rows = append(rows, "  "+m.ID+": "+quotedForYAML(m.Text))
		}
	}
	slices.Sort(rows)
	return rows
}

// quotedForYAML chooses the quote marks that need no escapes, where it can.
func quotedForYAML(text string) string {
	if strings.Contains(text, `"`) {
		return "'" + strings.ReplaceAll(text, "'", "''") + "'"
	}
	return strconv.Quote(text)
}
