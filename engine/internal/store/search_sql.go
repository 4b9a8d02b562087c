package store

import (
	"fmt"
	"strings"

	"realmsmith/engine/internal/saved"
)

// searchShared has PostgreSQL do what a searchTable does, since that would miss what other servers write.
func searchShared(db database, c *collection, search saved.Search) (page saved.Page, err error) {
	source := fmt.Sprint("FROM records WHERE collection = ", c.id)
	var args []any
	for _, filter := range search.Filters {
		const number = "search_number(fields -> ?::text)"
		if filter.Ranges != nil {
			tests := []string{"false"}
			for _, r := range filter.Ranges {
				tests, args = append(tests, number+" BETWEEN ? AND ?"), append(args, filter.Field, r.From, r.To)
			}
			source += " AND (" + strings.Join(tests, " OR ") + ")"
		}
		if filter.Bits != 0 {
			source, args = source+" AND search_bits(fields -> ?::text) & ? = ?", append(args, filter.Field, filter.Bits, filter.Bits)
		}
		if filter.Contains != "" {
			source, args = source+" AND strpos(search_text(fields -> ?::text), ?) > 0", append(args, filter.Field, withoutZeros.Replace(filter.Contains))
		}
	}
	if err := db.one("SELECT count(*) "+source, args, &page.Total); err != nil || page.Total <= search.Offset {
		return page, whenNone(err, nil)
	}
	page.Records, err = all(db, scanRecord, "SELECT key, value "+source+" ORDER BY key LIMIT ? OFFSET ?", append(args, search.Limit, search.Offset)...)
	return page, err
}
