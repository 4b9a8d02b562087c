package source

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// alteration is a table's new shape, as an ALTER TABLE is read.
type alteration struct {
	*table
	// sources has the old name of each column that keeps its values.
	sources map[string]string
}

func alterationOf(t *table) alteration {
	a := alteration{t.shape(t.name), map[string]string{}}
	for _, c := range t.columns {
		a.sources[c.name] = c.name
	}
	return a
}

func (d *dump) alter() error {
	if d.accept("IGNORE"); !d.accept("TABLE") {
		return d.other("ALTER")
	}
	d.acceptIf()
	t, err := d.table()
	if err != nil {
		return err
	}
	a := alterationOf(t)
	for more := true; more; more = d.accept(",") {
		if err := d.alterOnce(a); err != nil {
			return err
		}
		d.until(",")
	}
	return d.reshape(t, a)
}

// alterOnce passes over what bears on no value, such as DISABLE KEYS or a change of engine.
func (d *dump) alterOnce(a alteration) (err error) {
	action := d.Next()
	ofColumn := d.accept("COLUMN")
	switch {
	case action.Is("ADD") && d.accept("("):
		for more := true; more && err == nil; more = d.accept(",") {
			err = d.addPart(a.table)
		}
	case action.Is("ADD"):
		err = d.addPart(a.table)
	case action.Is("DROP") && d.accept("PRIMARY"):
		a.dropKey(primary)
	case action.Is("DROP") && d.accept("KEY", "INDEX", "FOREIGN", "CONSTRAINT"):
		d.acceptIf()
		a.dropKey(strings.ToLower(d.Next().Text))
	case action.Is("RENAME") && !ofColumn && !d.Peek().Is("KEY", "INDEX"):
		d.accept("TO", "AS")
		a.name, err = d.name()
	case action.Is("DROP", "CHANGE", "MODIFY", "ALTER") || action.Is("RENAME") && ofColumn:
		err = d.alterColumn(a, strings.ToUpper(action.Text))
	}
	return err
}

func (d *dump) alterColumn(a alteration, action string) (err error) {
	optional := d.acceptIf()
	name := strings.ToLower(d.Peek().Text)
	position := a.position(name)
	if position < 0 && optional {
		return nil
	} else if position < 0 {
		return fmt.Errorf("%s has no column %s to alter", a.name, name)
	}
	if action != "MODIFY" {
		d.Next()
	}
	renamed := ""
	switch c := &a.columns[position]; action {
	case "ALTER":
		if c.fallback, renamed = "", name; d.accept("SET") && d.accept("DEFAULT") {
			c.fallback = d.fallback(*c)
		}
	case "RENAME":
		d.accept("TO")
		renamed, err = d.name()
		c.name = renamed
	case "DROP":
		a.columns = slices.Delete(a.columns, position, position+1)
	default:
		a.columns, renamed = slices.Delete(a.columns, position, position+1), strings.ToLower(d.Peek().Text)
		err = d.placeColumn(a.table, position)
	}
	a.follow(name, renamed)
	return err
}

// follow has the values and keys of a column go with its new name, or go if that is "".
func (a alteration) follow(name, renamed string) {
	source := a.sources[name]
	delete(a.sources, name)
	a.sources[renamed] = source
	for i, k := range a.keys {
		if at := slices.Index(k.columns, name); at >= 0 && renamed == "" {
			a.keys[i].columns = slices.Delete(k.columns, at, at+1)
		} else if at >= 0 {
			k.columns[at] = renamed
		}
	}
	a.keys = slices.DeleteFunc(a.keys, func(k key) bool { return len(k.columns) == 0 })
}

func (a alteration) dropKey(name string) {
	a.keys = slices.DeleteFunc(a.keys, func(k key) bool { return k.name == name })
}

// reshape copies the rows to a new table, since SQLite can alter little in place.
func (d *dump) reshape(old *table, a alteration) error {
	if d.Err() != nil || reflect.DeepEqual(a, alterationOf(old)) {
		return d.Err()
	}
	if a.name != old.name && d.db.Has(a.name) {
		return fmt.Errorf("there is a table %s already", a.name)
	}
	var kept, sources []string
	for _, c := range a.columns {
		if source := a.sources[c.name]; source != "" {
			kept, sources = append(kept, c.name), append(sources, source)
		}
	}
	const aside = "main.`table being altered`"
	delete(d.db.tables, old.name)
	_, err := d.db.exec("ALTER TABLE " + old.address() + " RENAME TO " + strings.TrimPrefix(aside, "main."))
	if err := errors.Join(err, d.db.create(a.table)); err != nil {
		return err
	}
	_, err = d.db.exec(fmt.Sprintf("INSERT INTO %s (%s) SELECT %s FROM %s; DROP TABLE %[4]s", a.address(), quoteAll(kept), quoteAll(sources), aside))
	return err
}

func (d *dump) renameTables() error {
	if !d.accept("TABLE", "TABLES") {
		return d.other("RENAME")
	}
	for more := true; more; more = d.accept(",") {
		t, err := d.table()
		if err != nil {
			return err
		}
		a := alterationOf(t)
		d.accept("TO")
		if a.name, err = d.name(); err != nil {
			return err
		}
		if err := d.reshape(t, a); err != nil {
			return err
		}
	}
	return nil
}

func (d *dump) createUniqueIndex() error {
	d.accept("INDEX")
	d.acceptIf()
	name := strings.ToLower(d.Next().Text)
	d.until("ON")
	d.accept("ON")
	t, err := d.table()
	if err != nil {
		return err
	}
	a := alterationOf(t)
	if err := d.addKey(a.table, name); err != nil {
		return err
	}
	return d.reshape(t, a)
}
