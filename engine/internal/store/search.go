package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"realmsmith/engine/internal/saved"
)

// searchTable keeps the searchable fields of a collection in memory, by column. No index serves a part of a name
// and any mix of other filters, and these slices are scanned far faster than SQLite's JSON. It holds only what is
// committed, and belongs to the writer's goroutine.
type searchTable struct {
	fields []string
	// keys are sorted, and each column has a row for each.
	keys    []string
	columns []column
}

// column has 0 or "" where a record has something else.
type column struct {
	numbers []float64
	// texts are places in words, so that a text that many records share is searched once.
	texts  []int32
	words  []string
	places map[string]int32
}

func (c *column) placeOf(text string) int32 {
	place, known := c.places[text]
	if !known {
		if c.places == nil {
			c.places = map[string]int32{}
		}
		place = int32(len(c.words))
		c.words, c.places[text] = append(c.words, text), place
	}
	return place
}

// shed forgets the words that no row has, once they are the most.
func (c *column) shed() {
	if len(c.words) <= 2*len(c.texts) {
		return
	}
	old := c.words
	c.words, c.places = nil, nil
	for row, place := range c.texts {
		c.texts[row] = c.placeOf(old[place])
	}
}

func loadSearchTable(db database, collection int64, fields []string) (*searchTable, error) {
	table := &searchTable{fields: fields, columns: make([]column, len(fields))}
	err := db.each("SELECT key, value FROM records WHERE collection = ? ORDER BY key", []any{collection}, func(rows row) error {
		var write saved.Write
		if err := rows.Scan(&write.Key, &write.Value); err != nil {
			return err
		}
		table.apply(write)
		return nil
	})
	return table, err
}

func (t *searchTable) apply(write saved.Write) {
	row, present := slices.BinarySearch(t.keys, write.Key)
	end := row
	if present {
		end++
	}
	if write.Value == nil {
		t.keys = slices.Delete(t.keys, row, end)
		for i := range t.columns {
			c := &t.columns[i]
			c.numbers, c.texts = slices.Delete(c.numbers, row, end), slices.Delete(c.texts, row, end)
		}
		return
	}
	var record map[string]any
	_ = json.Unmarshal(write.Value, &record) // what is no object has no fields
	t.keys = slices.Replace(t.keys, row, end, write.Key)
	for i := range t.columns {
		c := &t.columns[i]
		number, _ := record[t.fields[i]].(float64)
		text, _ := record[t.fields[i]].(string)
		c.numbers, c.texts = slices.Replace(c.numbers, row, end, number), slices.Replace(c.texts, row, end, c.placeOf(text))
		c.shed()
	}
}

// matching returns the rows that pass every filter.
func (t *searchTable) matching(filters []saved.Filter) []int32 {
	rows := make([]int32, len(t.keys))
	for i := range rows {
		rows[i] = int32(i)
	}
	for _, filter := range filters {
		rows = t.columns[slices.Index(t.fields, filter.Field)].narrow(rows, filter)
	}
	return rows
}

func (c *column) narrow(rows []int32, filter saved.Filter) []int32 {
	numbers, texts, ranges, bits, part := c.numbers, c.texts, filter.Ranges, int64(filter.Bits), filter.Contains
	if ranges != nil {
		rows = keep(rows, func(row int32) bool { return inAny(ranges, numbers[row]) })
	}
	if bits != 0 {
		rows = keep(rows, func(row int32) bool { return int64(numbers[row])&bits == bits })
	}
	if part != "" {
		contains := make([]bool, len(c.words))
		for place, word := range c.words {
			contains[place] = strings.Contains(word, part)
		}
		rows = keep(rows, func(row int32) bool { return contains[texts[row]] })
	}
	return rows
}

// keep is small enough to be inlined with its test, which slices.DeleteFunc is not.
func keep(rows []int32, passes func(int32) bool) []int32 {
	kept := 0
	for _, row := range rows {
		if rows[kept] = row; passes(row) {
			kept++
		}
	}
	return rows[:kept]
}

func inAny(ranges []saved.Range, number float64) bool {
	for _, r := range ranges {
		if number <= r.To && number >= r.From {
			return true
		}
	}
	return false
}

// keepSearchable brings the search tables up to date with writes that have been committed.
func (s *Store) keepSearchable(writes []saved.Write) {
	for _, write := range writes {
		if table := s.collections[write.Collection].search; table != nil {
			table.apply(write)
		}
	}
}

// Search reads one page of what matches. Unlike other reads, it may miss a write that has not been reported done.
func (s *Store) Search(search saved.Search, done func(saved.Page, error)) {
	fetch(s, func(db database) (page saved.Page, err error) {
		c, err := s.collection(search.Collection)
		if err != nil {
			return page, err
		}
		if c.searchable == nil {
			return page, fmt.Errorf("collection %s has no searchable fields", c.name)
		}
		for _, filter := range search.Filters {
			if !slices.Contains(c.searchable, filter.Field) {
				return page, fmt.Errorf("%q is not searchable", filter.Field)
			}
		}
		if db.shared() {
			return searchShared(db, c, search)
		}
		rows := c.search.matching(search.Filters)
		page.Total = len(rows)
		rows = rows[min(search.Offset, len(rows)):]
		for _, row := range rows[:min(search.Limit, len(rows))] {
			record := saved.Record{Key: c.search.keys[row]}
			err := db.one("SELECT value FROM records WHERE collection = ? AND key = ?", []any{c.id, record.Key}, &record.Value)
			if err == nil {
				page.Records = append(page.Records, record)
			} else if !errors.Is(err, ErrNotFound) {
				return page, err
			}
		}
		return page, nil
	}, done)
}
