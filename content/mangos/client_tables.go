package mangos

import (
	"fmt"

	"realmsmith/content"
	"realmsmith/dbc"
)

// clientRecord is a row of one of the client's tables.
type clientRecord struct {
	*dbc.Record
	verdict
}

// scanClient visits the rows of a client table that has so many words in each, and counts them.
func (im *importer) scanClient(name string, words int, visit func(*clientRecord)) {
	if im.stopped() {
		return
	}
	table, err := im.client.Table(name)
	if err != nil {
		im.err = fmt.Errorf("%s: %w", im.options.DBC, err)
		return
	}
	tally := TableReport{Name: name + ".dbc"}
	if table.RecordSize != words*4 {
		err = fmt.Errorf("it is from another client build: its records have %d bytes, where those of 1.12.1 have %d", table.RecordSize, words*4)
	} else {
		err = table.Each(func(raw *dbc.Record) {
			r := clientRecord{raw, verdict{rows: im.rows}}
			visit(&r)
			tally.count(r.cause)
		})
	}
	if err != nil {
		im.err = fmt.Errorf("%s: %s: %w", im.options.DBC, tally.Name, err)
	}
	im.report.Tables = append(im.report.Tables, tally)
}

func (r *clientRecord) id(word int) content.ID { return content.ID(r.Uint(word)) }

// ids returns those of some words in a row that are not 0.
func (r *clientRecord) ids(first, count int) []content.ID {
	return slots(count, func(n int) (content.ID, bool) { return r.id(first + n - 1), r.Int(first+n-1) > 0 })
}

func (r *clientRecord) position(word int) content.Position {
	return content.Position{X: r.Float(word), Y: r.Float(word + 1), Z: r.Float(word + 2)}
}
