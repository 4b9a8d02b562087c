package store

import (
	"database/sql"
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
	// keys are sorted, and each column has a cell for each.
	keys    []string
	columns [][]cell
}

type cell struct {
	number float64
	text   string
}

func loadSearchTable(db database, collection int64, fields []string) (*searchTable, error) {
	table := &searchTable{fields: fields, columns: make([][]cell, len(fields))}
	_, err := all(db, func(rows *sql.Rows, _ *struct{}) error {
		var write saved.Write
		if err := rows.Scan(&write.Key, &write.Value); err != nil {
			return err
		}
		table.apply(write)
		return nil
	}, "SELECT key, value FROM records WHERE collection = ? ORDER BY key", collection)
	return table, err
}

func (t *searchTable) apply(write saved.Write) {
	row, present := slices.BinarySearch(t.keys, write.Key)
	if write.Value == nil {
		if present {
			t.keys = slices.Delete(t.keys, row, row+1)
			for i := range t.columns {
				t.columns[i] = slices.Delete(t.columns[i], row, row+1)
			}
		}
		return
	}
	if !present {
		t.keys = slices.Insert(t.keys, row, write.Key)
		for i := range t.columns {
			t.columns[i] = slices.Insert(t.columns[i], row, cell{})
		}
	}
	var record map[string]any
	_ = json.Unmarshal(write.Value, &record) // what is no object has no fields
	for i, field := range t.fields {
		number, _ := record[field].(float64)
		text, _ := record[field].(string)
		t.columns[i][row] = cell{number, text}
	}
}

// matching returns the rows that pass every filter.
func (t *searchTable) matching(filters []saved.Filter) ([]int32, error) {
	rows := make([]int32, len(t.keys))
	for i := range rows {
		rows[i] = int32(i)
	}
	for _, filter := range filters {
		index := slices.Index(t.fields, filter.Field)
		if index < 0 {
			return nil, fmt.Errorf("%q is not searchable", filter.Field)
		}
		column := t.columns[index]
		rows = slices.DeleteFunc(rows, func(row int32) bool { return !column[row].passes(&filter) })
	}
	return rows, nil
}

func (c *cell) passes(filter *saved.Filter) bool {
	if uint32(int64(c.number))&filter.Bits != filter.Bits || filter.Contains != "" && !strings.Contains(c.text, filter.Contains) {
		return false
	}
	for _, r := range filter.Ranges {
		if c.number >= r.From && c.number <= r.To {
			return true
		}
	}
	return filter.Ranges == nil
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
		if c.search == nil {
			return page, fmt.Errorf("collection %s has no searchable fields", c.name)
		}
		rows, err := c.search.matching(search.Filters)
		if err != nil {
			return page, err
		}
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
