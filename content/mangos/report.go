package mangos

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Report is what became of the sources' rows.
type Report struct {
	// Tables are in the order in which they were read.
	Tables []TableReport
	// Missing are the tables that the database lacks and the import can do without.
	Missing []string
	// Cleared counts the references to nothing that were taken out of imported rows, by kind and field.
	Cleared map[string]int
}

// TableReport counts the rows of one table of the database or the client.
type TableReport struct {
	Name     string
	Imported int
	// Skipped is by cause.
	Skipped map[string]int
}

func (t *TableReport) count(cause string) {
	if cause == "" {
		t.Imported++
		return
	}
	if t.Skipped == nil {
		t.Skipped = map[string]int{}
	}
	t.Skipped[cause]++
}

func (r *Report) clear(field string) {
	if r.Cleared == nil {
		r.Cleared = map[string]int{}
	}
	r.Cleared[field]++
}

// Totals returns the number of rows imported and skipped, over all tables.
func (r Report) Totals() (imported, skipped int) {
	for _, table := range r.Tables {
		imported += table.Imported
		for _, n := range table.Skipped {
			skipped += n
		}
	}
	return imported, skipped
}

// String lays the report out in lines, with the totals last.
func (r Report) String() string {
	var b strings.Builder
	for _, table := range r.Tables {
		fmt.Fprintf(&b, "%-34s %7d imported\n", table.Name, table.Imported)
		for _, cause := range slices.Sorted(maps.Keys(table.Skipped)) {
			fmt.Fprintf(&b, "%-34s %7d skipped: %s\n", "", table.Skipped[cause], cause)
		}
	}
	for _, field := range slices.Sorted(maps.Keys(r.Cleared)) {
		fmt.Fprintf(&b, "%-34s %7d references to nothing cleared\n", field, r.Cleared[field])
	}
	if len(r.Missing) > 0 {
		fmt.Fprintf(&b, "Not in the database: %s\n", strings.Join(r.Missing, ", "))
	}
	imported, skipped := r.Totals()
	fmt.Fprintf(&b, "%d rows imported, %d skipped\n", imported, skipped)
	return b.String()
}
