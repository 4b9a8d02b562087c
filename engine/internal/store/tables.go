package store

import (
	"crypto/sha256"
	"fmt"
	"math/big"
	"strings"
)

// copiedTables are what a realm consists of, each after those that it refers to.
var copiedTables = []string{
	"realm", "accounts", "account_data", "tokens", "characters", "whereabouts", "guild_descriptions",
	"escrows", "items", "collections", "records", "pack_numbers",
}

// transientTables only matter to running servers. A copy into PostgreSQL empties them.
var transientTables = []string{"last_commits", "cluster", "editions", "nodes", "posts", "presence", "tickets"}

// Copied is a table that was copied, read back and found to be the same.
type Copied struct {
	Table string
	Rows  int
}

// copyTables replaces the realm of one database with that of the other, within the transactions that they are in.
// One is SQLite, whose tables say what the columns are.
func copyTables(from, to database) (copied []Copied, err error) {
	file := from
	if from.shared() {
		file = to
	}
	for _, table := range copiedTables {
		columns, err := all(file, scanValue[string], "SELECT name FROM pragma_table_info(?) ORDER BY cid", table)
		if err != nil {
			return nil, err
		}
		rows, err := copyTable(from, to, table, columns)
		if err != nil {
			return nil, fmt.Errorf("table %s: %w", table, err)
		}
		copied = append(copied, Copied{table, rows})
	}
	return copied, nil
}

func copyTable(from, to database, table string, columns []string) (int, error) {
	const rowsAtOnce, bytesAtOnce = 2000, 4 << 20
	if err := to.exec("DELETE FROM " + table); err != nil {
		return 0, err
	}
	insert := fmt.Sprintf("INSERT INTO %s (%s) VALUES (?%s)", table, strings.Join(columns, ", "), strings.Repeat(", ?", len(columns)-1))
	var sent, stored digest
	var pending [][]any
	var size int
	send := func() error {
		_, err := to.runEach(insert, len(pending), func(i int, _ []any) []any { return pending[i] })
		pending, size = nil, 0
		return err
	}
	err := eachRow(from, table, columns, func(values []any) error {
		if pending, size = append(pending, values), size+sent.add(values); len(pending) < rowsAtOnce && size < bytesAtOnce {
			return nil
		}
		return send()
	})
	if err == nil {
		err = send()
	}
	if err == nil {
		err = eachRow(to, table, columns, func(values []any) error { stored.add(values); return nil })
	}
	if err == nil && (sent.rows != stored.rows || sent.sum.Cmp(&stored.sum) != 0) {
		err = fmt.Errorf("the %d rows that were read back differ from the %d that were written", stored.rows, sent.rows)
	}
	return sent.rows, err
}

func eachRow(db database, table string, columns []string, use func([]any) error) error {
	targets := make([]any, len(columns))
	return db.each("SELECT "+strings.Join(columns, ", ")+" FROM "+table, nil, func(r row) error {
		values := make([]any, len(columns))
		for i := range values {
			targets[i] = &values[i]
		}
		if err := r.Scan(targets...); err != nil {
			return err
		}
		return use(values)
	})
}

// digest is the same for the same rows in any order.
type digest struct {
	rows int
	sum  big.Int
}

// add returns about how many bytes the row has.
func (d *digest) add(values []any) int {
	var text []byte
	for _, value := range values {
		if value == any(0.0) {
			value = 0.0 // SQLite does not keep the sign of zero
		}
		text = fmt.Appendf(text, "%T %[1]x,", value)
	}
	hash := sha256.Sum256(text)
	d.rows++
	d.sum.Add(&d.sum, new(big.Int).SetBytes(hash[:]))
	return len(text) / 2
}

// counter numbers the rows of a table, and stays ahead of those that were deleted.
type counter struct{ table, column, sequence string }

func countersOf(server database) ([]counter, error) {
	return all(server, func(r row, c *counter) error { return r.Scan(&c.table, &c.column, &c.sequence) },
		`SELECT table_name::text, column_name::text, pg_get_serial_sequence(table_name::text, column_name::text)
		FROM information_schema.columns WHERE table_schema = current_schema() AND is_identity = 'YES'
		AND table_name::text = ANY (string_to_array(?, ' '))`, strings.Join(copiedTables, " "))
}

func (c counter) copyToFile(server, file database) error {
	var last int64
	if err := server.one("SELECT last_value - (NOT is_called)::int FROM "+c.sequence, nil, &last); err != nil {
		return err
	}
	if err := file.exec("DELETE FROM sqlite_sequence WHERE name = ?", c.table); err != nil {
		return err
	}
	return file.exec("INSERT INTO sqlite_sequence VALUES (?, ?)", c.table, last)
}

// copyToServer does without setval, which a rollback would not undo.
func (c counter) copyToServer(server, file database) error {
	var last int64
	if err := file.one("SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = ?", []any{c.table}, &last); err != nil {
		return err
	}
	return server.runScript(fmt.Sprintf("ALTER TABLE %s ALTER %s RESTART WITH %d", c.table, c.column, last+1))
}

func copyCounters(server, file database, transfer func(c counter, server, file database) error) error {
	counters, err := countersOf(server)
	for i := 0; i < len(counters) && err == nil; i++ {
		err = transfer(counters[i], server, file)
	}
	return err
}
