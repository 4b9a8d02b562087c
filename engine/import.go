package engine

import (
	"context"
	"errors"
	"fmt"
	"io"

	"realmsmith/content/mangos"
	"realmsmith/content/terrain"
	"realmsmith/engine/internal/control"
)

// ImportOptions say what to import into a data folder.
type ImportOptions struct {
	Data    string
	Sources []string
	// DBC is the folder of the client's tables, or the client's own.
	DBC     string
	Terrain string
	Output  io.Writer
}

// Import replaces a data folder's content with that of a MaNGOS database.
func Import(ctx context.Context, options ImportOptions) error {
	if options.DBC == "" {
		return errors.New("name the game client's folder, or a folder of its .dbc tables, with --dbc")
	}
	if !exists(options.DBC) {
		return fmt.Errorf("--dbc: there is no folder %s", options.DBC)
	}
	data := folder(options.Data)
	if err := data.create(); err != nil {
		return err
	}
	importAll := importDatabase
	if options.Terrain != "" {
		importAll = importWithTerrain
	}
	if err := importAll(ctx, data, options); err != nil {
		return err
	}
	if _, err := pingCommand.Call(ctx, options.Data, none{}); !errors.Is(err, control.ErrNotRunning) {
		fmt.Fprintln(options.Output, "A server is running on this data folder. Restart it to use the new content.")
	}
	return nil
}

// importWithTerrain installs the terrain last, so that a fault in either leaves both as they were.
func importWithTerrain(ctx context.Context, data folder, options ImportOptions) error {
	fmt.Fprintln(options.Output, "Checking and copying the terrain")
	staged, err := terrain.Stage(ctx, options.Terrain, data.terrain())
	if err != nil {
		return fmt.Errorf("--terrain: %w", err)
	}
	defer staged.Close()
	if err := importDatabase(ctx, data, options); err != nil {
		return err
	}
	fmt.Fprintf(options.Output, "\n%s", staged)
	return staged.Install()
}

func importDatabase(ctx context.Context, data folder, options ImportOptions) error {
	report, err := mangos.Import(ctx, mangos.Options{
		Sources: options.Sources, DBC: options.DBC, Output: data.content(),
		Progress: func(p mangos.Progress) { fmt.Fprintf(options.Output, "[%d/%d] %s\n", p.Done+1, p.Total, p.Step) },
	})
	if err != nil {
		return err
	}
	fmt.Fprintf(options.Output, "\n%s", report)
	return nil
}
