package source

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"realmsmith/content/mangos/internal/lexer"
)

// storedObjects are what a database holds besides tables.
var storedObjects = []string{"PROCEDURE", "FUNCTION", "TRIGGER", "EVENT", "VIEW", "USER"}

// other passes over a CREATE, DROP or ALTER of something that is not a table.
func (d *dump) other(verb string) error {
	if d.Peek().Is("DATABASE", "SCHEMA", "INDEX") {
		return nil
	}
	d.until(storedObjects...)
	what := strings.TrimSpace(verb + " " + strings.ToUpper(d.Next().Text))
	if d.until("BEGIN"); d.Peek().Is("BEGIN") && d.Delimiter() == ";" {
		// Its body would be run as statements of their own.
		return fmt.Errorf("%s needs a DELIMITER before it", what)
	}
	return notRunError(what)
}

func (d *dump) create() error {
	replace := d.accept("OR") && d.accept("REPLACE")
	if d.accept("UNIQUE") {
		return d.createUniqueIndex()
	}
	if d.accept("TEMPORARY"); !d.accept("TABLE") {
		return d.other("CREATE")
	}
	keep := d.acceptIf() && !replace
	name, err := d.name()
	if err != nil {
		return err
	}
	t, err := d.tableDefinition(name)
	if d.touched = d.touched || err == nil; err != nil {
		return err
	}
	t.database, t.rival = d.database, d.rivalOf(name)
	if keep && d.db.Has(name) && t.rival == "" {
		return nil
	}
	return errors.Join(d.db.drop(name), d.db.create(t))
}

// rivalOf returns another database that has had a table of some name, or "".
func (d *dump) rivalOf(name string) string {
	first := d.db.homes[name]
	if first == "" {
		d.db.homes[name] = d.database
	}
	if d.database == "" || first == d.database {
		return ""
	}
	return first
}

func (d *dump) tableDefinition(name string) (*table, error) {
	bracket := d.accept("(")
	if d.accept("LIKE") {
		model, err := d.table()
		if err != nil {
			return nil, err
		}
		return model.shape(name), nil
	}
	t := &table{name: name}
	for more := bracket && !d.Peek().Is("SELECT"); more; more = d.accept(",") {
		if err := d.addPart(t); err != nil {
			return nil, err
		}
	}
	closed := d.accept(")")
	if slices.ContainsFunc(d.rest(), func(t lexer.Token) bool { return t.Is("SELECT") }) {
		return nil, notRunError("CREATE TABLE from a SELECT")
	}
	if !closed || len(t.columns) == 0 {
		return nil, d.unexpected("columns in brackets")
	}
	return t, nil
}

// addPart reads the definition of a column or a key.
func (d *dump) addPart(t *table) error {
	if d.accept("CONSTRAINT") {
		d.until("PRIMARY", "UNIQUE", "FOREIGN", "CHECK")
	}
	switch {
	case d.accept("PRIMARY"):
		return d.addKey(t, primary)
	case d.accept("UNIQUE"):
		d.accept("KEY", "INDEX")
		return d.addKey(t, strings.ToLower(d.Peek().Text))
	case d.accept("KEY", "INDEX", "FULLTEXT", "SPATIAL", "FOREIGN", "CHECK"):
		d.until(",", ")")
		return nil
	}
	if d.acceptIf() && t.position(strings.ToLower(d.Peek().Text)) >= 0 {
		d.until(",", ")")
		return nil
	}
	return d.placeColumn(t, len(t.columns))
}

func (d *dump) addKey(t *table, name string) error {
	d.until("(")
	k := key{name: name}
	for more := d.accept("("); more; more = d.accept(",") {
		k.columns = append(k.columns, strings.ToLower(d.Next().Text))
		d.until(",", ")")
	}
	t.keys = append(t.keys, k)
	err := d.expect(")")
	d.until(",", ")")
	return err
}

// placeColumn reads a column's definition, and puts it where that says or else at a position.
func (d *dump) placeColumn(t *table, position int) error {
	name, err := d.name()
	if err != nil {
		return err
	}
	c := column{name: name, affinity: affinityOf(d.Next().Text)}
	for d.until(columnAttributes...); !d.Peek().Is(",", ")") && d.Peek().Kind != lexer.End; d.until(columnAttributes...) {
		switch attribute := d.Next(); strings.ToUpper(attribute.Text) {
		case "NOT":
			if c.fallback == "" {
				c.fallback = c.affinity.zero()
			}
		case "DEFAULT":
			c.fallback = d.fallback(c)
		case "AUTO_INCREMENT":
			c.counts = true
		case "PRIMARY":
			t.keys = append(t.keys, key{primary, []string{name}})
		case "UNIQUE":
			t.keys = append(t.keys, key{name, []string{name}})
		case "FIRST":
			position = 0
		case "AFTER":
			before, err := d.column(t)
			if err != nil {
				return err
			}
			position = t.position(before.name) + 1
		}
	}
	t.columns = slices.Insert(t.columns, position, c)
	return nil
}

// columnAttributes are those that bear on the values, and what ends the definition.
var columnAttributes = []string{"NOT", "DEFAULT", "AUTO_INCREMENT", "PRIMARY", "UNIQUE", "FIRST", "AFTER", ",", ")"}

func (a affinity) zero() string {
	if a.numeric() {
		return "0"
	}
	return "''"
}

// fallback reads a default. One such as the present time becomes NULL, so that every import is the same.
func (d *dump) fallback(c column) string {
	var tokens []lexer.Token
	if d.Peek().Is("-", "+") {
		tokens = append(tokens, d.Next())
	}
	if d.accept("(") {
		tokens = append(tokens, d.until(")")...)
		d.accept(")")
	} else if d.Peek().Kind != lexer.Word || d.Peek().Is("TRUE", "FALSE") {
		tokens = append(tokens, d.Next())
	}
	c.counts = false
	value, _ := d.value(tokens, c)
	return value
}

func (d *dump) drop() error {
	if d.accept("TEMPORARY"); !d.accept("TABLE", "TABLES") {
		return d.other("DROP")
	}
	d.acceptIf()
	for more := true; more; more = d.accept(",") {
		name, err := d.name()
		if err != nil {
			return err
		}
		d.touched = d.touched || d.db.Has(name)
		if err := d.db.drop(name); err != nil {
			return err
		}
	}
	return nil
}
