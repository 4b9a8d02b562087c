package store

import (
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/store/pgtest"
)

func TestEveryTableIsCopiedOrTransient(t *testing.T) {
	onBoth(t, func(f *fixture) {
		query := "SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'sqlite_sequence'"
		if f.url != "" {
			query = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema() AND tablename <> 'data_format'"
		}
		tables, err := get(f.Store, func(db database) ([]string, error) { return all(db, scanValue[string], query) })
		f.check(err)
		f.equal(slices.Contains(tables, "items"), true)
		for _, table := range tables {
			if slices.Contains(copiedTables, table) == slices.Contains(transientTables, table) {
				f.t.Errorf("%s must be in either copiedTables or transientTables", table)
			}
		}
	})
}

// fill puts something in every table that is copied.
func (f *fixture) fill() *saved.Character {
	anna := next(f.create("Anna"), f.item())
	anna.Place.Y, anna.Scripts, anna.Played = float32(math.Copysign(0, -1)), []byte{0, 0xff}, true
	anna.Inventory.Parked = []saved.Item{f.item()}
	f.stockShop()
	f.check(f.commit(saved.Transaction{Characters: []*saved.Character{anna}, Deposits: []saved.Escrow{{Key: "kept", Items: []saved.Item{f.item()}}, {Key: "gone"}}}))
	f.check(f.commit(saved.Transaction{Withdrawals: []saved.Escrow{*f.escrow("gone")}}))
	f.check(f.SetAccountData(DataKey{Account: f.account}, []byte{}))
	f.check(f.SetAccountData(DataKey{Account: f.account, Slot: 1}, nil))
	f.check(f.CreateToken(Token{Name: "t"}, [32]byte{}))
	f.SaveWhereabouts([]saved.Whereabouts{{Character: anna.ID, Place: saved.Place{X: 0.1}}}, func(error) {})
	f.DescribeGuild(1, []byte{1}, func(error) {})
	_, err := f.Number("item", "a:b")
	f.check(err)
	return anna
}

func TestARealmGoesToPostgresAndBack(t *testing.T) {
	t.Parallel()
	url := pgtest.NewDatabase(t)
	f := onSQLite(t)
	anna := f.fill()
	pepper, err := f.Pepper()
	f.check(err)
	copied, err := f.CopyToPostgres(url, "")
	f.check(err)
	for _, table := range copied {
		if table.Rows == 0 {
			t.Errorf("the test has no row in %s", table.Table)
		}
	}
	server := (&fixture{t: t, url: url}).start()
	path := filepath.Join(t.TempDir(), "back.db")
	f.check(server.CopyTo(path))
	back := (&fixture{t: t, path: path}).start()
	f.check(back.Verify())
	for _, g := range []*fixture{server, back} {
		g.holds(anna)
		same, err := g.Pepper()
		g.check(err)
		g.equal(same, pepper)
		g.declare(listings, "price")
		g.equal(g.keys(saved.Query{Collection: listings, OrderBy: "price"}), "bacd")
		g.equal([]bool{g.NewItemID() > 3, g.NewCharacterID() > anna.ID, g.newAccount("BOB") > f.account}, []bool{true, true, true})
		g.check(g.commit(saved.Transaction{Deposits: []saved.Escrow{{Key: "gone"}}}))
		g.equal(g.escrow("gone").Serial, uint64(3))
	}
}

func TestACopyThatDiffersIsRolledBack(t *testing.T) {
	t.Parallel()
	server, f := onPostgres(t), onSQLite(t)
	bert := server.create("Bert", server.item())
	server.sql(`CREATE FUNCTION spoil() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN NEW.count = 2; RETURN NEW; END';
		CREATE TRIGGER spoil BEFORE INSERT ON items FOR EACH ROW EXECUTE FUNCTION spoil()`)
	server.check(server.Close())
	f.fill()
	_, err := f.CopyToPostgres(server.url, filepath.Join(t.TempDir(), "kept.db"))
	if err == nil || !strings.Contains(err.Error(), "table items: the 3 rows that were read back differ") {
		t.Fatalf("got error %v", err)
	}
	server.open()
	server.holds(bert)
}

func TestACopyIsOfOneMoment(t *testing.T) {
	f, stores := threeStores(t)
	anna := f.create("Anna", saved.Item{ID: 1})
	id, stop, stopped := anna.ID, make(chan struct{}, 1), make(chan error)
	go func() {
		var err error
		for len(stop) == 0 && err == nil {
			anna = next(anna, saved.Item{ID: 1, Count: uint32(anna.Version + 1)})
			err = <-stores[1].save(anna)
		}
		stopped <- err
	}()
	defer func() { stop <- struct{}{}; f.check(<-stopped) }()
	for range 3 {
		path := filepath.Join(t.TempDir(), "copy.db")
		f.check(f.CopyTo(path))
		loaded, err := (&fixture{t: t, path: path}).start().Character(f.account, id)
		f.check(err)
		f.equal(loaded.Inventory.Items[0].Count, uint32(loaded.Version))
	}
}
