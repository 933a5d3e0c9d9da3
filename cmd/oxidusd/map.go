package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oxidusd/oxidusd/internal/tools/atlas"
)

func mapCommand() *cobra.Command {
	var output, zone string
	cmd := &cobra.Command{
		Use:     "map [WORLD]",
		Short:   "Draw the world, or one zone, as an SVG picture",
		Example: "  oxidusd map data/templates -o world.svg",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if ext := filepath.Ext(output); ext != "" && !strings.EqualFold(ext, ".svg") {
				return fmt.Errorf("a map is an SVG picture, so write -o %s.svg (rsvg-convert makes a PNG or a PDF of it)", strings.TrimSuffix(output, ext))
			}
			picture, err := drawMap(cmd, args, zone)
			if err != nil {
				return err
			}
			if output == "-" {
				_, err = cmd.OutOrStdout().Write(picture)
			} else {
				err = os.WriteFile(output, picture, 0o644)
			}
			if err != nil {
				return fmt.Errorf("cannot write the map: %w", err)
			}
			return nil
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "-", "the SVG `file` to write; - is the standard output")
	cmd.Flags().StringVar(&zone, "zone", "", "draw only this `zone`")
	return cmd
}

func drawMap(cmd *cobra.Command, args []string, zone string) ([]byte, error) {
	folder, _, err := findWorld(cmd, args)
	if err != nil {
		return nil, err
	}
	set, err := newLoader().LoadSound(folder)
	if err != nil {
		return nil, err
	}
	return atlas.Draw(set, zone)
}
