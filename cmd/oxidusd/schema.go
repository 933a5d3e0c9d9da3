package main

import (
	"errors"

	"github.com/spf13/cobra"
)

func schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "schema [DIR]",
		Short: "Print the JSON Schema of a world's YAML files, with the keys of its rule packs",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			folder, _, err := findWorld(cmd, args)
			if err != nil {
				return err
			}
			schema, problems, err := newLoader().Schema(folder)
			if err != nil {
				return err
			}
			if _, err := cmd.OutOrStdout().Write(schema); err != nil || !problems.HasErrors() {
				return err
			}
			return errors.New("the schema may lack some keys, since the rule packs have errors (oxidusd check shows them)")
		},
	}
}
