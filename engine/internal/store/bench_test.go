package store

import (
	"fmt"
	"testing"

	"realmsmith/engine/internal/saved"
)

func benchmarkBoth(b *testing.B, run func(*testing.B, *fixture)) {
	b.Run("sqlite", func(b *testing.B) { run(b, onSQLite(b)) })
	b.Run("postgres", func(b *testing.B) { run(b, onPostgres(b)) })
}

// BenchmarkSaves writes 100 characters, each with 30 items that have changed, and where 1,000 have walked.
func BenchmarkSaves(b *testing.B) {
	benchmarkBoth(b, func(b *testing.B, f *fixture) {
		characters, walks := make([]*saved.Character, 100), make([]saved.Whereabouts, 1000)
		for i := range characters {
			items := make([]saved.Item, 30)
			for slot := range items {
				items[slot] = f.item()
			}
			f.account = f.newAccount(fmt.Sprint(i))
			characters[i] = f.create(fmt.Sprint(i), items...)
		}
		for b.Loop() {
			for i, c := range characters {
				characters[i] = next(c, c.Inventory.Items...)
				f.save(characters[i])
			}
			for i := range walks {
				walks[i].Character, walks[i].X = uint32(i), walks[i].X+1
			}
			f.SaveWhereabouts(walks, func(error) {})
			f.Flush()
		}
		f.holds(characters[99])
	})
}

// BenchmarkSearch looks through 50,000 records for a part of a name and a range.
func BenchmarkSearch(b *testing.B) {
	benchmarkBoth(b, func(b *testing.B, f *fixture) {
		f.check(f.DeclareCollections([]saved.Collection{{Name: "wares", Searchable: []string{"name", "level"}}}))
		for batch := range 50 {
			var writes []saved.Write
			for i := batch * 1000; len(writes) < 1000; i++ {
				writes = append(writes, saved.Write{
					Collection: "wares", Key: fmt.Sprintf("%010d", i),
					Value: fmt.Appendf(nil, `{"name":"ware %d","level":%d,"other":"%0300d"}`, i%5000, i%60, i),
				})
			}
			f.check(f.commit(saved.Transaction{Writes: writes}))
		}
		filters := []saved.Filter{{Field: "level", Ranges: []saved.Range{{From: 20, To: 40}}}, {Field: "name", Contains: "7"}}
		for b.Loop() {
			f.equal(len(f.search(saved.Search{Collection: "wares", Filters: filters, Limit: 50}).Records), 50)
		}
	})
}
