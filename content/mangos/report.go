package mangos

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"realmsmith/content/mangos/internal/source"
)

// Report is what became of the sources' rows.
type Report struct {
	// Dialect names the server whose database it is.
	Dialect string
	// Omitted is what the sources hold besides their tables, such as statements that were not run.
	Omitted source.Omissions
	// Tables are in the order in which they were read.
	Tables []TableReport
	// Missing are the tables that the database lacks and the import can do without.
	Missing []string
	// Cleared counts the references to nothing that were taken out of imported rows, by kind and field.
	Cleared map[string]int
	// Simplified counts what imported rows have lost, or do otherwise than on their own server.
	Simplified map[string]int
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
	tally(&t.Skipped, cause)
}

func (r *Report) clear(field string)   { tally(&r.Cleared, field) }
func (r *Report) simplify(what string) { tally(&r.Simplified, what) }

func tally(counts *map[string]int, key string) {
	if *counts == nil {
		*counts = map[string]int{}
	}
	(*counts)[key]++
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
	fmt.Fprintf(&b, "A %s database\n", r.Dialect)
	for _, table := range r.Tables {
		fmt.Fprintf(&b, "%-34s %7d imported\n", table.Name, table.Imported)
		for _, cause := range slices.Sorted(maps.Keys(table.Skipped)) {
			fmt.Fprintf(&b, "%-34s %7d skipped: %s\n", "", table.Skipped[cause], cause)
		}
	}
	for _, field := range slices.Sorted(maps.Keys(r.Cleared)) {
		fmt.Fprintf(&b, "%-34s %7d references to nothing cleared\n", field, r.Cleared[field])
	}
	for _, what := range slices.Sorted(maps.Keys(r.Simplified)) {
		fmt.Fprintf(&b, "%-34s %7d %s\n", "simplified", r.Simplified[what], what)
	}
	for _, o := range r.Omitted {
		fmt.Fprintf(&b, "%-34s %7d %s (first at %s)\n", "in the sources", o.Count, o.Cause, o.First)
	}
	if len(r.Missing) > 0 {
		fmt.Fprintf(&b, "Not in the database: %s\n", strings.Join(r.Missing, ", "))
	}
	imported, skipped := r.Totals()
	fmt.Fprintf(&b, "%d rows imported, %d skipped\n", imported, skipped)
	return b.String()
}
