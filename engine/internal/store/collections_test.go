package store

import (
	"strings"
	"testing"

	"realmsmith/engine/internal/saved"
)

const listings = "shop:listings'); DROP TABLE records; --"

func (f *fixture) declare(name string, indexes ...string) {
	f.t.Helper()
	f.check(f.DeclareCollections([]saved.Collection{{Name: name, Indexes: indexes}}))
}

func (f *fixture) query(query saved.Query) (records []saved.Record, err error) {
	f.Query(query, func(found []saved.Record, failure error) { records, err = found, failure })
	f.Flush()
	return records, err
}

func (f *fixture) keys(query saved.Query) (keys string) {
	f.t.Helper()
	records, err := f.query(query)
	f.check(err)
	for _, record := range records {
		keys += record.Key
	}
	return keys
}

func (f *fixture) stockShop() {
	f.declare(listings, "price", "Price", "seller", "sold")
	f.declare("shop:other", "price")
	f.check(f.commit(saved.Transaction{Writes: []saved.Write{
		{Collection: listings, Key: "a", Value: []byte(`{"price":30,"seller":"Zoë","sold":false}`)},
		{Collection: listings, Key: "b", Value: []byte(`{"price":4.5,"seller":"O'Neil","sold":true,"Price":1}`)},
		{Collection: listings, Key: "c", Value: []byte(`{"price":30,"seller":"Zoë","sold":true}`)},
		{Collection: listings, Key: "d", Value: []byte(`{"price":100,"seller":"30","sold":false}`)},
		{Collection: "shop:other", Key: "x", Value: []byte(`{"price":30}`)},
	}}))
}

func where(field string, operator saved.Operator, value any) []saved.Condition {
	return []saved.Condition{{Field: field, Operator: operator, Value: value}}
}

func TestQueries(t *testing.T) {
	onBoth(t, func(f *fixture) {
		f.stockShop()
		for _, test := range []struct {
			want  string
			query saved.Query
		}{
			{"abcd", saved.Query{}},
			{"c", saved.Query{Key: new("c")}},
			{"ac", saved.Query{Where: where("price", saved.Equal, 30.0)}},
			{"b", saved.Query{Where: where("Price", saved.Equal, 1.0)}},
			{"b", saved.Query{Where: where("seller", saved.Equal, "O'Neil")}},
			{"", saved.Query{Where: where("seller", saved.Equal, "' OR 1=1 --")}},
			{"", saved.Query{Where: where("seller", saved.Equal, 30.0)}},
			{"ad", saved.Query{Where: where("sold", saved.Equal, false)}},
			{"c", saved.Query{Where: append(where("price", saved.AtLeast, 5.0), where("sold", saved.Equal, true)...)}},
			{"bac", saved.Query{Where: where("price", saved.AtMost, 30.0), OrderBy: "price"}},
			{"dcab", saved.Query{OrderBy: "price", Descending: true}},
			{"ac", saved.Query{OrderBy: "price", Offset: 1, Limit: 2}},
		} {
			test.query.Collection = listings
			if got := f.keys(test.query); got != test.want {
				f.t.Errorf("%+v found %q, want %q", test.query, got, test.want)
			}
		}
		var count int
		f.Count(saved.Query{Collection: listings, Where: where("price", saved.AtLeast, 30.0), Limit: 1}, func(n int, _ error) { count = n })
		f.Flush()
		f.equal(count, 3)
	})
}

func TestRecordsAreReplacedAndDeleted(t *testing.T) {
	onBoth(t, func(f *fixture) {
		f.stockShop()
		f.check(f.commit(saved.Transaction{Writes: []saved.Write{
			{Collection: listings, Key: "a"}, {Collection: listings, Key: "d", Value: []byte(`{"price":30}`)},
		}}))
		f.restart()
		f.declare(listings, "price")
		records, err := f.query(saved.Query{Collection: listings, Where: where("price", saved.Equal, 30.0), Descending: true, Limit: 1})
		f.check(err)
		f.equal(records, []saved.Record{{Key: "d", Value: []byte(`{"price":30}`)}})
		f.equal(f.keys(saved.Query{Collection: listings}), "bcd")
	})
}

func TestQueriesUseTheirIndex(t *testing.T) {
	f := onSQLite(t)
	f.stockShop()
	index := "USING INDEX " + f.writer.db.indexName(f.collections[listings].id, "price")
	for want, query := range map[string]saved.Query{
		"SEARCH records " + index + " (<expr>=?)": {Where: where("price", saved.Equal, 30.0)},
		"SEARCH records " + index + " (<expr>>?)": {Where: where("price", saved.AtLeast, 30.0), OrderBy: "price"},
		"SCAN records " + index:                   {OrderBy: "price", Descending: true, Limit: 10},

		"SEARCH records " + index + " (<expr><?); USE TEMP B-TREE FOR ORDER BY": {Where: where("price", saved.AtMost, 30.0)},
	} {
		query.Collection = listings
		var plan []string
		f.check(f.read(func(db database) error {
			statement, args, err := f.selectRecords(query)
			if err != nil {
				return err
			}
			plan, err = all(db, func(rows row, step *string) error {
				return rows.Scan(new(int), new(int), new(int), step)
			}, "EXPLAIN QUERY PLAN "+statement, args...)
			return err
		}))
		f.equal(strings.Join(plan, "; "), want)
	}
}

func TestQueriesUseTheirIndexOnPostgres(t *testing.T) {
	t.Parallel()
	f := onPostgres(t)
	f.stockShop()
	f.sql(`INSERT INTO records SELECT 1, n, '{"price":' || n || '}' FROM generate_series(1, 2000) AS n; ANALYZE records`)
	for _, query := range []saved.Query{
		{Where: where("price", saved.Equal, 30.0)},
		{Where: where("price", saved.AtMost, 5.0)},
		{OrderBy: "price", Descending: true, Limit: 10},
	} {
		query.Collection = listings
		plan, err := get(f.Store, func(db database) ([]string, error) {
			statement, args, err := f.selectRecords(query)
			if err != nil {
				return nil, err
			}
			return all(db, scanValue[string], "EXPLAIN "+statement, args...)
		})
		f.check(err)
		if text := strings.Join(plan, "\n"); !strings.Contains(text, f.writer.db.indexName(1, "price")) || strings.Contains(text, "Filter") {
			t.Errorf("%+v is run as\n%s", query, text)
		}
	}
}

func TestOnlyDeclaredFieldsReachSQL(t *testing.T) {
	onBoth(t, func(f *fixture) {
		f.stockShop()
		const hostile = `x"') FROM accounts --`
		err := f.DeclareCollections([]saved.Collection{{Name: "shop:new", Indexes: []string{hostile}}})
		f.equal(err != nil && strings.Contains(err.Error(), "cannot index"), true)
		for want, query := range map[string]saved.Query{
			"is not declared":     {Collection: "shop:new"},
			"has no index on":     {Collection: listings, OrderBy: hostile},
			`no index on "buyer"`: {Collection: listings, Where: where("buyer", saved.Equal, "")},
		} {
			if _, err := f.query(query); err == nil || !strings.Contains(err.Error(), want) {
				f.t.Errorf("%+v: got error %v, want %q", query, err, want)
			}
		}
	})
}

func TestUndeclaredIndexLastsUntilRestart(t *testing.T) {
	onBoth(t, func(f *fixture) {
		f.stockShop()
		f.declare(listings, "price")
		f.equal(f.keys(saved.Query{Collection: listings, OrderBy: "seller"}), "dbac")
		f.restart()
		f.declare(listings, "price")
		indexes, err := get(f.Store, func(db database) ([]string, error) {
			return all(db, scanValue[string], db.indexesLike(), indexPrefix(1))
		})
		f.check(err)
		f.equal(indexes, []string{f.writer.db.indexName(1, "price")})
	})
}
