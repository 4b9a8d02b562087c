package source

import (
	"errors"
	"fmt"

	"github.com/mattn/go-sqlite3"

	"realmsmith/content/mangos/internal/lexer"
)

// modifiers takes those that may follow a verb, and reports whether IGNORE is one.
func (d *dump) modifiers() (ignore bool) {
	for d.accept("LOW_PRIORITY", "HIGH_PRIORITY", "DELAYED", "QUICK") {
	}
	return d.accept("IGNORE")
}

// insertion is an INSERT or REPLACE statement, as far as it has been read.
type insertion struct {
	table   *table
	columns []column
	replace bool
	// ignore is set if the statement expects that some of its keys are taken.
	ignore bool
}

func (i insertion) head() string {
	verb := "INSERT OR IGNORE"
	if i.replace {
		verb = "REPLACE"
	}
	return verb + " INTO " + i.table.address() + " (" + quoteAll((&table{columns: i.columns}).columnNames()) + ")"
}

const errKeysLost = notRunError("it depends on a key that the table in the SQLite file lacks")

func (d *dump) insert(verb string) (err error) {
	i := insertion{replace: verb == "REPLACE", ignore: d.modifiers()}
	d.accept("INTO")
	if i.table, err = d.table(); err != nil {
		return err
	}
	if i.table.keysLost && (i.replace || i.ignore) {
		return errKeysLost
	}
	if i.columns, err = d.columnList(i.table); err != nil {
		return err
	}
	var rows batches
	switch {
	case d.accept("VALUES", "VALUE"):
		rows, err = d.rows(i)
	case d.accept("SET"):
		i.columns, rows, err = d.rowByName(i.table)
	case d.Peek().Is("SELECT", "("):
		return d.runWithRest(verb, i.head())
	default:
		err = d.unexpected("VALUES")
	}
	if err != nil {
		return err
	}
	return d.insertRows(i, rows)
}

func (d *dump) insertRows(i insertion, rows batches) error {
	upsert, err := d.onDuplicate(i.table)
	if err != nil {
		return err
	}
	if err := d.end(); err != nil {
		return err
	}
	written, err := d.db.insert(i.head(), rows, upsert)
	if err == nil && written < rows.count && !i.ignore {
		d.omit("rows of "+i.table.name+" left out: an earlier row has their key", rows.count-written)
	}
	return err
}

func (d *dump) columnList(t *table) (columns []column, err error) {
	if !d.accept("(") {
		return t.columns, nil
	}
	if d.Peek().Is("SELECT") {
		return nil, notRunError("INSERT with its SELECT in brackets")
	}
	for more := true; more; more = d.accept(",") {
		c, err := d.column(t)
		if err != nil {
			return nil, err
		}
		columns = append(columns, c)
	}
	return columns, d.expect(")")
}

func (d *dump) rows(i insertion) (rows batches, err error) {
	for more := true; more; more = d.accept(",") {
		if err := d.expect("("); err != nil {
			return rows, err
		}
		for position, c := range i.columns {
			value, err := d.nextValue(c)
			if err != nil {
				return rows, err
			}
			rows.addValue(position, value)
			if last := position == len(i.columns)-1; last && !d.accept(")") || !last && !d.accept(",") {
				return rows, fmt.Errorf("a row of %s does not have %d values; is its schema of another version?", i.table.name, len(i.columns))
			}
		}
		rows.endRow()
	}
	return rows, nil
}

// nextValue spares the most common one, a lone number, the list of tokens.
func (d *dump) nextValue(c column) (string, error) {
	if d.Peek().Kind != lexer.Number || c.counts {
		return d.value(d.until(",", ")"), c)
	}
	first := d.Next()
	if d.Peek().Is(",", ")") {
		return numberLiteral(first.Text), nil
	}
	return d.value(append([]lexer.Token{first}, d.until(",", ")")...), c)
}

func (d *dump) rowByName(t *table) (columns []column, row batches, err error) {
	for more := true; more; more = d.accept(",") {
		c, err := d.column(t)
		if err == nil {
			err = d.expect("=")
		}
		if err != nil {
			return nil, row, err
		}
		value, err := d.value(d.until(",", "ON"), c)
		if err != nil {
			return nil, row, err
		}
		row.addValue(len(columns), value)
		columns = append(columns, c)
	}
	row.endRow()
	return columns, row, nil
}

func (d *dump) onDuplicate(t *table) (string, error) {
	if !d.accept("ON") {
		return "", nil
	}
	if !d.accept("DUPLICATE") || !d.accept("KEY") || !d.accept("UPDATE") {
		return "", d.unexpected("DUPLICATE KEY UPDATE")
	}
	if t.keysLost {
		return "", errKeysLost
	}
	assignments, err := d.assignments(t)
	return " ON CONFLICT DO UPDATE SET " + assignments, err
}

func (d *dump) update() error {
	verb := "UPDATE "
	if d.modifiers() {
		verb = "UPDATE OR IGNORE "
	}
	t, err := d.table()
	if err != nil {
		return err
	}
	target := t.address()
	if d.accept("AS"); d.Peek().Names() && !d.Peek().Is("SET") {
		target += " AS " + quote(d.Next().Text)
	}
	if !d.accept("SET") {
		return notRunError("UPDATE of several tables")
	}
	assignments, err := d.assignments(t)
	if err != nil {
		return err
	}
	return d.runOnRows("UPDATE", verb+target+" SET "+assignments, target)
}

const errDeleteJoin = notRunError("DELETE from several tables")

func (d *dump) delete() error {
	if d.modifiers(); !d.accept("FROM") {
		return errDeleteJoin
	}
	return d.deleteFrom()
}

func (d *dump) deleteFrom() error {
	t, err := d.table()
	if err != nil {
		return err
	}
	if d.Peek().Is(",", "USING") {
		return errDeleteJoin
	}
	return d.runOnRows("DELETE", "DELETE FROM "+t.address(), t.address())
}

// runOnRows picks the rows with a query of their own, since only a SELECT may have a LIMIT in SQLite.
func (d *dump) runOnRows(verb, change, target string) error {
	if d.Peek().Kind == lexer.End {
		return d.runWithRest(verb, change)
	}
	if !d.Peek().Is("WHERE", "ORDER", "LIMIT") {
		return d.unexpected("WHERE")
	}
	choice, err := d.translate(d.rest())
	if err != nil {
		return err
	}
	return d.runWithRest(verb, change+" WHERE _rowid_ IN (SELECT _rowid_ FROM "+target+" "+choice+")")
}

// runWithRest counts a statement that SQLite refuses as not run.
func (d *dump) runWithRest(verb, head string) error {
	tail, err := d.translate(d.rest())
	if err != nil {
		return err
	}
	if err := d.Err(); err != nil {
		return err
	}
	if _, err := d.db.exec(head + " " + tail); err != nil {
		return refusal(verb, err)
	}
	return nil
}

// refusal tells a statement that SQLite does not take from a failure such as a full disk.
func refusal(verb string, err error) error {
	if cause, ok := errors.AsType[sqlite3.Error](err); ok && (cause.Code == sqlite3.ErrError || cause.Code == sqlite3.ErrConstraint) {
		return notRunError(verb + ": " + err.Error())
	}
	return err
}
