package store

import (
	"strings"
	"testing"

	"realmsmith/engine/internal/saved"
)

func TestSearchFollowsCommitsAndRestarts(t *testing.T) {
	onBoth(t, func(f *fixture) {
		declare := func() {
			f.check(f.DeclareCollections([]saved.Collection{{Name: "wares", Searchable: []string{"name", "level"}}}))
		}
		commit := func(writes ...saved.Write) error { return f.commit(saved.Transaction{Writes: writes}) }
		put := func(key, value string) saved.Write {
			return saved.Write{Collection: "wares", Key: key, Value: []byte(value)}
		}
		finds := func(want string, total, offset int, filters ...saved.Filter) {
			f.t.Helper()
			var page saved.Page
			var keys []string
			f.Search(saved.Search{Collection: "wares", Filters: filters, Offset: offset, Limit: 2}, func(found saved.Page, _ error) { page = found })
			f.Flush()
			for _, record := range page.Records {
				keys = append(keys, record.Key)
			}
			if got := strings.Join(keys, ""); got != want || page.Total != total {
				f.t.Errorf("%+v found %q of %d, want %q of %d", filters, got, page.Total, want, total)
			}
		}

		declare()
		serial := f.NewSerial()
		f.check(commit(put("c", `{"name":"oak staff","level":7}`), put("a", `{"name":"axe","level":2}`), put("b", `{}`), put("d", `{}`)))
		f.check(commit(put("b", `{"name":"oak club","level":5}`), saved.Write{Collection: "wares", Key: "d"}))
		// Enough renaming that the old names are shed.
		for _, name := range []string{"oak 1", "oak 2", "oak 3", "oak 4", "axe"} {
			f.check(commit(put("a", `{"level":2,"name":"`+name+`"}`)))
		}
		if commit(put("e", `{"name":"oak"}`), saved.Write{Collection: "wares", Key: "a", Expected: map[string]any{"level": 3.0}}) == nil {
			f.t.Error("a write that expected another level was made")
		}
		for range 2 {
			finds("ab", 3, 0)
			finds("c", 3, 2)
			finds("", 3, 9)
			finds("bc", 2, 0, saved.Filter{Field: "name", Contains: "oak"})
			finds("c", 1, 0, saved.Filter{Field: "name", Contains: "oak"}, saved.Filter{Field: "level", Bits: 2})
			finds("ac", 2, 0, saved.Filter{Field: "level", Ranges: []saved.Range{{From: 2, To: 2}, {From: 6, To: 9}}})
			finds("", 0, 0, saved.Filter{Field: "level", Ranges: []saved.Range{}})
			f.restart()
			declare()
		}
		if next := f.NewSerial(); next <= serial {
			f.t.Errorf("serial %d came after %d", next, serial)
		}
	})
}
