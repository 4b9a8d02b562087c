package mangos

import (
	"cmp"
	"slices"
	"strings"

	"realmsmith/content/mangos/internal/source"
)

// tableForms has the tables that a dialect does not keep as the importer asks for them.
type tableForms map[string]tableForm

// tableForm is how a dialect keeps a table. Where versions spell a name differently, | separates the spellings.
type tableForm struct {
	// absent is set if the dialect has no such table.
	absent bool
	name   string
	// columns has the dialect's names, or "" for a column that it lacks and that reads as NULL. A # stands for
	// any one digit. Names that differ only in underscores need no entry.
	columns renames
	// order has the columns that decide the order of the rows, by default the first few.
	order string
	// identity has the columns that the versions of a row share, by default the first.
	identity string
	// lost has the columns that our model has no place for. The rows that use one are counted.
	lost string
	// binds is the subject of the server's own code, if a column names some for the row.
	binds string
}

type renames = map[string]string

// spelling returns the name that a database has for the table.
func (f tableForm) spelling(table string, database *source.Database) string {
	names := strings.Split(cmp.Or(f.name, table), "|")
	return names[max(slices.IndexFunc(names, database.Has), 0)]
}

// sortedBy gives the rows an order that does not depend on the source's, which differs between
// a dump, a converter's file and a server.
func (f tableForm) sortedBy(c *columns) (names []string) {
	const longestKey = 7
	if f.order == "" {
		return c.names[:min(len(c.names), longestKey)]
	}
	for name := range strings.FieldsSeq(f.order) {
		if i := c.position(name); i >= 0 {
			names = append(names, c.names[i])
		}
	}
	return names
}

// The positions of columns that a table does not have.
const (
	lacked  = -1 - iota // as its dialect never does
	missing             // though it should
)

// columns finds a table's columns by the names that the importer asks for.
type columns struct {
	names     []string
	renames   renames
	positions map[string]int
}

func newColumns(names []string, renamed renames) *columns {
	return &columns{names, renamed, map[string]int{}}
}

func (c *columns) position(name string) int {
	position, known := c.positions[name]
	if !known {
		position = c.search(name)
		c.positions[name] = position
	}
	return position
}

func (c *columns) search(name string) int {
	bare := func(name string) string { return strings.ReplaceAll(name, "_", "") }
	for _, spelling := range c.spellings(name) {
		if spelling == "" {
			return lacked
		}
		if i := slices.IndexFunc(c.names, func(own string) bool { return bare(own) == bare(spelling) }); i >= 0 {
			return i
		}
	}
	return missing
}

func (c *columns) spellings(name string) []string {
	spelled, renamed := c.renames[name]
	if digit := strings.IndexAny(name, "0123456789"); !renamed && digit >= 0 {
		spelled, renamed = c.renames[name[:digit]+"#"+name[digit+1:]]
		spelled = strings.ReplaceAll(spelled, "#", name[digit:digit+1])
	}
	if !renamed {
		spelled = name
	}
	return strings.Split(spelled, "|")
}
