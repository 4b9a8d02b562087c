package store

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"realmsmith/engine/internal/saved"
)

const equal, atLeast, atMost = " = ", " >= ", " <= "

var comparisons = [...]string{saved.Equal: equal, saved.AtLeast: atLeast, saved.AtMost: atMost}

func scanRecord(r row, record *saved.Record) error { return r.Scan(&record.Key, &record.Value) }

// Query reads records of a collection. A Limit of 0 is no limit.
func (s *Store) Query(query saved.Query, done func([]saved.Record, error)) {
	fetch(s, func(db database) ([]saved.Record, error) {
		statement, args, err := s.selectRecords(query)
		if err != nil {
			return nil, err
		}
		return all(db, scanRecord, statement, args...)
	}, done)
}

// Count counts what Query would find with no offset and no limit.
func (s *Store) Count(query saved.Query, done func(int, error)) {
	query.OrderBy = ""
	fetch(s, func(db database) (count int, err error) {
		source, args, err := s.matching(query)
		if err != nil {
			return 0, err
		}
		err = db.one("SELECT count(*) "+source, args, &count)
		return count, whenNone(err, nil)
	}, done)
}

func (s *Store) selectRecords(query saved.Query) (string, []any, error) {
	source, args, err := s.matching(query)
	if err != nil {
		return "", nil, err
	}
	direction := " ASC"
	if query.Descending {
		direction = " DESC"
	}
	order := "key" + direction
	if query.OrderBy != "" {
		order = s.writer.db.field(query.OrderBy) + direction + ", " + order
	}
	limit := query.Limit
	if limit == 0 {
		limit = math.MaxInt
	}
	return "SELECT key, value " + source + " ORDER BY " + order + " LIMIT ? OFFSET ?", append(args, limit, query.Offset), nil
}

// matching checks every field that a query names, and returns its FROM and WHERE clauses.
func (s *Store) matching(query saved.Query) (string, []any, error) {
	c, err := s.collection(query.Collection)
	if err != nil {
		return "", nil, err
	}
	if query.OrderBy != "" {
		if err := c.requireIndex(query.OrderBy); err != nil {
			return "", nil, err
		}
	}
	db, source := s.writer.db, "FROM records"
	if field := leadingField(query); field != "" {
		source += db.indexedBy(db.indexName(c.id, field))
	}
	tests := []string{fmt.Sprintf("collection = %d", c.id)}
	var args []any
	if query.Key != nil {
		tests = append(tests, "key = ?")
		args = append(args, *query.Key)
	}
	for _, condition := range query.Where {
		if err := c.requireIndex(condition.Field); err != nil {
			return "", nil, err
		}
		test, more := db.compare(condition.Field, comparisons[condition.Operator], asFieldValue(condition.Value))
		tests, args = append(tests, test), append(args, more...)
	}
	return source + " WHERE " + strings.Join(tests, " AND "), args, nil
}

func (c *collection) requireIndex(field string) error {
	if !slices.Contains(c.indexes, field) {
		return fmt.Errorf("collection %s has no index on %q", c.name, field)
	}
	return nil
}

// leadingField picks the index to search. SQLite has no statistics here, and left alone would walk a
// whole collection by its primary key.
func leadingField(query saved.Query) string {
	if query.Key != nil {
		return ""
	}
	for _, condition := range query.Where {
		if condition.Operator == saved.Equal {
			return condition.Field
		}
	}
	ordersByCondition := slices.ContainsFunc(query.Where, func(c saved.Condition) bool { return c.Field == query.OrderBy })
	if len(query.Where) > 0 && !ordersByCondition {
		return query.Where[0].Field
	}
	return query.OrderBy
}
