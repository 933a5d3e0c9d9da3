package main

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/server"
	"github.com/oxidusd/oxidusd/internal/server/config"
	"github.com/oxidusd/oxidusd/internal/server/reload"
	"github.com/oxidusd/oxidusd/internal/store"
)

func dbCommand() *cobra.Command {
	db := &cobra.Command{
		Use:   "db",
		Short: "Look after the database while the server is stopped",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	db.AddCommand(
		dbSubcommand("verify [FILE]", "Check the database, or a backup: its pages, then the world in it", cobra.MaximumNArgs(1), dbVerify),
		dbSubcommand("export [FILE]", "Print every record of the database, or of a backup, as JSON", cobra.MaximumNArgs(1), dbExport),
		dbSubcommand("restore FILE", "Verify a backup and put it in place, keeping what it replaces", cobra.ExactArgs(1), dbRestore),
		dbSubcommand("recover [FILE]", "Go on from the sound header of a database whose other one is torn", cobra.MaximumNArgs(1), dbRecover),
		dbSubcommand("new", "Start a new world with an empty database, keeping what it replaces", cobra.NoArgs, dbNew),
		dbSubcommand("switch-world", "Move the database's characters into the world of the settings", cobra.NoArgs, dbSwitchWorld),
		dbSubcommand("compact", "Rewrite the database without its free space", cobra.NoArgs, dbCompact),
	)
	return db
}

// dbSubcommand gives run the file that was named, or else the database of the settings.
func dbSubcommand(use, short string, args cobra.PositionalArgs, run func(out io.Writer, c *config.Config, file string) error) *cobra.Command {
	return &cobra.Command{Use: use, Short: short, Args: args, RunE: func(cmd *cobra.Command, args []string) error {
		c, err := config.Load(cmd.Flags())
		if err != nil {
			return err
		}
		file := store.Path(c.Store.Dir)
		if len(args) > 0 {
			file = args[0]
		}
		err = run(cmd.OutOrStdout(), c, file)
		if errors.Is(err, store.ErrInUse) {
			return fmt.Errorf(`%w (stop it first; "oxidusd admin backup FILE" copies a database that is in use)`, err)
		}
		return err
	}}
}

func dbVerify(out io.Writer, c *config.Config, file string) error {
	if file == store.Path(c.Store.Dir) {
		if err := store.CheckFolder(c.Store.Dir); err != nil {
			return err
		}
	}
	db, err := store.OpenFile(file)
	if err != nil {
		return err
	}
	defer db.Close()
	return verifyWorld(out, c, file, db)
}

// loadGame loads a game as a start would, whatever world the database was played
// in, and checks its invariants. It stores nothing.
func loadGame(out io.Writer, c *config.Config, file string, db *store.Store) (*commands.Game, error) {
	files, err := openWorld(c.World.Dir)
	if err != nil {
		return nil, err
	}
	r := &reload.Reloader{
		Folder: files, BuiltIn: c.World.Dir == "", Switching: true, Loader: newLoader(), Log: slog.New(slog.DiscardHandler),
	}
	game, err := r.Start(db, time.Now(), server.GameOptions(c))
	if errors.Is(err, content.ErrUnsound) {
		return nil, err
	}
	if err == nil {
		err = game.World.Verify()
	}
	if err != nil {
		return nil, fmt.Errorf("the world in %s is inconsistent: %w", file, err)
	}
	if game.Held != "" {
		fmt.Fprintf(out, "the world's files have errors, which \"oxidusd check\" lists, so %s\n", game.Held)
	}
	return game, nil
}

func verifyWorld(out io.Writer, c *config.Config, file string, db *store.Store) error {
	game, err := loadGame(out, c, file, db)
	if err != nil {
		return err
	}
	records, err := db.Count()
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "%s is ok (records: %d, characters: %d)\n", file, records, game.Accounts.Len())
	return err
}

func dbExport(out io.Writer, _ *config.Config, file string) error { return store.Export(file, out) }

func dbRestore(out io.Writer, c *config.Config, file string) error {
	backup, err := store.OpenFile(file)
	if err != nil {
		return err
	}
	defer backup.Close()
	return putInPlace(out, c, file, backup)
}

func putInPlace(out io.Writer, c *config.Config, file string, db *store.Store) error {
	if err := verifyWorld(out, c, file, db); err != nil {
		return err
	}
	kept, err := db.RestoreTo(c.Store.Dir, time.Now())
	if err != nil {
		return err
	}
	fmt.Fprintln(out, "restored to", store.Path(c.Store.Dir))
	reportKept(out, kept)
	return nil
}

func reportKept(out io.Writer, kept []store.Kept) {
	for _, file := range kept {
		fmt.Fprintf(out, "what was %s is kept as %s\n", file.Was, file.Is)
	}
}

func dbRecover(out io.Writer, c *config.Config, file string) error {
	if sound, err := store.OpenFile(file); err == nil {
		fmt.Fprintln(out, file, "is not damaged, and nothing was changed")
		return sound.Close()
	}
	torn, err := store.OpenTorn(file)
	if err != nil {
		return err
	}
	defer torn.Close()
	if err := putInPlace(out, c, file, torn); err != nil {
		return err
	}
	_, err = fmt.Fprintln(out, "the last commit may be missing: what players did in the final moment before the server stopped; all before that is whole")
	return err
}

func dbNew(out io.Writer, c *config.Config, file string) error {
	kept, err := store.New(c.Store.Dir, time.Now())
	if err != nil {
		return err
	}
	fmt.Fprintln(out, file, "is new and empty")
	reportKept(out, kept)
	return nil
}

func dbSwitchWorld(out io.Writer, c *config.Config, file string) error {
	if _, err := os.Stat(file); err != nil {
		return err
	}
	db, err := store.Open(c.Store.Dir)
	if err != nil {
		return err
	}
	defer db.Close()
	game, err := loadGame(out, c, file, db)
	if err != nil {
		return err
	}
	if game.Held != "" {
		return errors.New("nothing was changed: a world must be sound to be switched to")
	}
	if err := db.Commit(game.World.Save()); err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "%s is now played in %s (rooms that lie dormant with their contents: %d)\n",
		file, game.World.Set().Name, len(game.World.Dormant()))
	return err
}

func dbCompact(out io.Writer, c *config.Config, file string) error {
	before, err := os.Stat(file)
	if err != nil {
		return err
	}
	if err := store.Compact(c.Store.Dir); err != nil {
		return err
	}
	after, err := os.Stat(file)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "compacted %s from %d to %d bytes\n", file, before.Size(), after.Size())
	return err
}
