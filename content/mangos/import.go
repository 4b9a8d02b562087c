// Package mangos turns a MaNGOS Zero world database and the client's tables into
// Realmsmith's own content. No other package knows their columns.
package mangos

import (
	"context"
	"errors"
	"fmt"
	"os"

	"realmsmith/content"
)

// Options say what to import, and where to.
type Options struct {
	// Source is the world database, as a SQLite file.
	Source string
	// DBC is the folder of the client's tables.
	DBC string
	// Output is the file for [content.Open]. It is replaced only if the import succeeds.
	Output string
	// Progress, if set, is called before each step.
	Progress func(Progress)
}

// Progress says which step an import has come to.
type Progress struct {
	Step string
	// Done is how many of the Total steps are over.
	Done, Total int
}

// steps are in an order in which each finds the rows that it needs.
var steps = []struct {
	name string
	run  func(*importer)
}{
	{"maps and areas", (*importer).geography},
	{"factions", (*importer).factions},
	{"texts", (*importer).texts},
	{"spells", (*importer).spells},
	{"skills and talents", (*importer).skills},
	{"calendar", (*importer).calendar},
	{"conditions", (*importer).conditions},
	{"gossip", (*importer).gossip},
	{"items", (*importer).items},
	{"creatures", (*importer).creatures},
	{"game objects", (*importer).gameObjects},
	{"spell details", (*importer).spellDetails},
	{"characters", (*importer).characters},
	{"pets", (*importer).pets},
	{"quests", (*importer).quests},
	{"creature AI", (*importer).creatureAI},
	{"spawns", (*importer).spawns},
	{"calendar details", (*importer).calendarDetails},
	{"travel", (*importer).travel},
	{"prices", (*importer).prices},
	{"scripts", (*importer).scripts},
	{"loot", (*importer).loot},
	{"references", (*importer).clearDanglingReferences},
	{"saving", (*importer).save},
}

// Import reads the sources and writes the output. A row that cannot be used is
// skipped and counted in the report; a source that cannot be read is an error.
func Import(ctx context.Context, options Options) (Report, error) {
	if err := options.check(); err != nil {
		return Report{}, err
	}
	world, err := openSQLite(ctx, options.Source)
	if err != nil {
		return Report{}, fmt.Errorf("%s: %w", options.Source, err)
	}
	defer world.Close()
	im := &importer{ctx: ctx, options: options, world: world, rows: content.Rows{}}
	for done, step := range steps {
		if options.Progress != nil {
			options.Progress(Progress{step.name, done, len(steps)})
		}
		if step.run(im); im.stopped() {
			return Report{}, im.err
		}
	}
	return im.report, nil
}

func (o Options) check() error {
	if o.DBC == "" {
		return errors.New("the import needs the folder of the client's DBC files")
	}
	if info, err := os.Stat(o.DBC); err != nil {
		return err
	} else if !info.IsDir() {
		return fmt.Errorf("%s is not a folder of DBC files", o.DBC)
	}
	source, err := os.Stat(o.Source)
	if err != nil {
		return err
	}
	if output, err := os.Stat(o.Output); err == nil && os.SameFile(source, output) {
		return fmt.Errorf("%s would be overwritten by its own import", o.Source)
	}
	return nil
}

func (im *importer) save() {
	if !im.stopped() {
		im.err = content.NewBase(im.rows).Save(im.options.Output)
	}
}
