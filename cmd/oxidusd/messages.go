package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oxidusd/oxidusd/internal/features"
	"github.com/oxidusd/oxidusd/internal/text/message"
)

func messagesCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "messages [WORD]",
		Short: "List the game's messages, or those that mention a word, as YAML for world.yaml",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			word := strings.Join(args, "")
			rows := messageRows(features.Extension().Messages, word)
			if len(rows) == 0 {
				return fmt.Errorf("no message has %q in its id or its text", word)
			}
			_, err := fmt.Fprintln(cmd.OutOrStdout(), "messages:\n"+strings.Join(rows, "\n"))
			return err
		},
	}
}

func messageRows(messages []*message.Message, word string) (rows []string) {
	for _, m := range messages {
		if strings.Contains(strings.ToLower(m.ID+" "+m.Text), strings.ToLower(word)) {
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
