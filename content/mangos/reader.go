package mangos

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"realmsmith/content"
	"realmsmith/content/mangos/internal/source"
)

// reader scans the tables of a database. After an error it reads nothing more, so its callers need not check.
type reader struct {
	ctx      context.Context
	database *source.Database
	layout   layout
	rows     content.Rows
	report   Report
	err      error
}

// layout is how a database is expected to look.
type layout struct {
	// name is such as "CMaNGOS world".
	name   string
	tables tableForms
	// essential are the tables that it cannot do without.
	essential []string
}

func (d *reader) stopped() bool {
	if d.err == nil {
		d.err = d.ctx.Err()
	}
	return d.err != nil
}

func (d *reader) close() {
	if d.database != nil {
		_ = d.database.Close() // It was only read.
	}
}

// scan visits the rows of a table, which is named as MaNGOS Zero names it if that has one, and counts them.
func (d *reader) scan(table string, visit func(*record)) {
	form := d.layout.tables[table]
	if d.stopped() || form.absent {
		return
	}
	tally := TableReport{Name: form.spelling(table, d.database)}
	err := d.scanTable(&tally, form, visit)
	switch {
	case errors.Is(err, source.ErrNoTable) && !slices.Contains(d.layout.essential, table):
		d.report.Missing = append(d.report.Missing, tally.Name)
	case errors.Is(err, source.ErrNoTable), errors.Is(err, errNoColumn):
		d.err = fmt.Errorf("%s: %w; is this a %s database?", tally.Name, err, d.layout.name)
	case err != nil:
		d.err = fmt.Errorf("%s: %w", tally.Name, err)
	default:
		d.report.Tables = append(d.report.Tables, tally)
	}
}

// owns reports whether the layout lists a table that MaNGOS Zero does not have.
func (d *reader) owns(table string) bool {
	_, listed := d.layout.tables[table]
	return listed
}

// scanOwn is scan for a table that only some dialects have.
func (d *reader) scanOwn(table string, visit func(*record)) {
	if d.owns(table) {
		d.scan(table, visit)
	}
}

func (d *reader) scanTable(tally *TableReport, form tableForm, visit func(*record)) error {
	names, err := d.database.Columns(tally.Name)
	if err != nil {
		return err
	}
	r := record{verdict: verdict{rows: d.rows}, columns: newColumns(names, form.columns), report: &d.report}
	each := func(order []string, visit func()) error {
		return d.database.Scan(tally.Name, order, func(values []any) error {
			r.values, r.cause = values, ""
			visit()
			return r.err
		})
	}
	current := newVersions(&r, form)
	if current.column != "" {
		if err := each(nil, func() { current.consider(&r) }); err != nil {
			return err
		}
	}
	return each(form.sortedBy(r.columns), func() {
		if current.holds(&r) {
			visit(&r)
		} else {
			r.skip("it is for another patch")
		}
		if r.ok() {
			noteRemainder(&r, tally.Name, form)
		}
		tally.count(r.cause)
	})
}

// noteRemainder records what an imported row has that the rules will not act on.
func noteRemainder(r *record, table string, form tableForm) {
	for column := range strings.FieldsSeq(form.lost) {
		if r.ifAny(column) != 0 {
			r.report.simplify(table + " rows lose their " + column)
		}
	}
	if form.binds != "" && r.has("scriptname") && r.text("scriptname") != "" {
		r.bind(form.binds, r.uint(r.columns.names[0]))
	}
}
