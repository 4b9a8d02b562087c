// Package mangos turns a world database of MaNGOS Zero, CMaNGOS or VMaNGOS and the client's tables into
// Realmsmith's own content. No other package knows their columns.
package mangos

import (
	"context"
	"errors"
	"fmt"
	"os"

	"realmsmith/content"
	"realmsmith/content/mangos/internal/source"
	"realmsmith/dbc"
)

// Options say what to import, and where to.
type Options struct {
	// Sources hold the world database: SQLite files, MySQL dumps, folders of dumps or mysql:// URLs.
	Sources []string
	// DBC is the folder of the client's tables, or the client's own.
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
	{"reading the sources", (*importer).open},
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
	{"spawns", (*importer).spawns},
	{"calendar details", (*importer).calendarDetails},
	{"travel", (*importer).travel},
	{"prices", (*importer).prices},
	{"creature AI", (*importer).creatureAI},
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
	im := &importer{options: options, reader: reader{ctx: ctx, rows: content.Rows{}}}
	defer im.close()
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
	output, err := os.Stat(o.Output)
	for _, name := range o.Sources {
		if input, missing := os.Stat(name); err == nil && missing == nil && os.SameFile(input, output) {
			return fmt.Errorf("%s would be overwritten by its own import", name)
		}
	}
	return nil
}

func (im *importer) open() {
	if im.client, im.err = dbc.Open(im.options.DBC); im.err != nil {
		return
	}
	if im.database, im.err = source.Open(im.ctx, im.options.Sources); im.err != nil {
		return
	}
	im.dialect = recognise(im.database)
	im.layout = layout{im.dialect.name + " world", im.dialect.tables, essentialTables}
	im.report.Dialect, im.report.Omitted = im.dialect.name, im.database.Omitted
}

func (im *importer) close() {
	im.reader.close()
	if im.client != nil {
		_ = im.client.Close() // It was only read.
	}
}

func (im *importer) save() {
	if !im.stopped() {
		im.err = content.NewBase(im.rows).Save(im.options.Output)
	}
}
