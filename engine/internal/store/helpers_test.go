package store

import (
	"cmp"
	"errors"
	"log/slog"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/store/pgtest"
)

// fixture is a store on a file or on PostgreSQL, with one account.
type fixture struct {
	*Store
	t         testing.TB
	path, url string
	patience  time.Duration
	account   uint32
}

func onBoth(t *testing.T, test func(*fixture)) {
	t.Parallel()
	t.Run("sqlite", func(t *testing.T) { test(onSQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(onPostgres(t)) })
}

func onSQLite(t testing.TB) *fixture {
	return (&fixture{t: t, path: filepath.Join(t.TempDir(), "100% odd? #name.db")}).start().withAnna()
}

func onPostgres(t testing.TB) *fixture {
	return (&fixture{t: t, url: pgtest.NewDatabase(t)}).start().withAnna()
}

func (f *fixture) start() *fixture {
	f.open()
	f.t.Cleanup(func() { f.check(f.Close()) })
	return f
}

func (f *fixture) withAnna() *fixture {
	f.account = f.newAccount("ANNA")
	return f
}

// peer is another store on the same database.
func (f *fixture) peer() *fixture {
	other := *f
	return other.start()
}

func (f *fixture) open() {
	var err error
	f.Store, err = f.tryToOpen()
	f.check(err)
	f.LogTo(slog.New(slog.NewTextHandler(f.t.Output(), nil)))
}

func (f *fixture) tryToOpen() (*Store, error) {
	if f.url == "" {
		return Open(f.path)
	}
	return openPostgres(f.url, "", cmp.Or(f.patience, time.Minute))
}

func (f *fixture) restart() {
	f.check(f.Close())
	f.open()
}

func (f *fixture) check(err error) {
	f.t.Helper()
	f.fails(err, nil)
}

func (f *fixture) fails(err, want error) {
	f.t.Helper()
	if !errors.Is(err, want) {
		f.t.Fatalf("got error %v, want %v", err, want)
	}
}

func (f *fixture) equal(got, want any) {
	f.t.Helper()
	if !reflect.DeepEqual(got, want) {
		f.t.Fatalf("got  %+v\nwant %+v", got, want)
	}
}

func (f *fixture) newAccount(name string) uint32 {
	id, err := f.CreateAccount(name, Secret{}, saved.Player)
	f.check(err)
	return id
}

func (f *fixture) draft(name string, items ...saved.Item) *saved.Character {
	return &saved.Character{ID: f.NewCharacterID(), Account: f.account, Name: name, Inventory: saved.Inventory{Items: items}}
}

func (f *fixture) create(name string, items ...saved.Item) *saved.Character {
	f.t.Helper()
	character := f.draft(name, items...)
	f.check(f.CreateCharacter(character))
	return character
}

func (f *fixture) item() saved.Item {
	return saved.Item{ID: f.NewItemID(), Entry: 25, Count: 1, Bag: saved.OwnSlots, Slot: 23}
}

// holds checks that the stored character is the given snapshot.
func (f *fixture) holds(want *saved.Character) {
	f.t.Helper()
	got, err := f.Character(want.Account, want.ID)
	f.check(err)
	f.equal(got, want)
}

func (f *fixture) save(character *saved.Character) <-chan error {
	result := make(chan error, 1)
	f.Save(character, func(err error) { result <- err })
	return result
}

func (f *fixture) commit(transaction saved.Transaction) error {
	result := make(chan error, 1)
	f.Commit(transaction, func(err error) { result <- err })
	return <-result
}

func (f *fixture) escrow(key string) (escrow *saved.Escrow) {
	var err error
	f.Escrow(key, func(e *saved.Escrow, failure error) { escrow, err = e, failure })
	f.Flush()
	f.check(err)
	return escrow
}

// inOneBatch holds the writer back while queue runs.
func (f *fixture) inOneBatch(queue func()) {
	blocked, release := make(chan struct{}), make(chan struct{})
	f.Escrow("", func(*saved.Escrow, error) { close(blocked); <-release })
	<-blocked
	queue()
	close(release)
}

func (f *fixture) sql(script string) {
	f.t.Helper()
	f.check(f.read(func(db database) error { return db.runScript(script) }))
}

// limitRoom makes the database refuse a character of a megabyte as if its disk were full, or take it again.
func (f *fixture) limitRoom(limited bool) {
	switch {
	case f.url == "" && limited:
		f.sql("PRAGMA max_page_count = 100")
	case f.url == "":
		f.sql("PRAGMA max_page_count = 100000")
	case limited:
		f.sql(`CREATE FUNCTION full_disk() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
			CREATE TRIGGER full_disk BEFORE UPDATE ON characters FOR EACH ROW WHEN (length(NEW.scripts) > 1e6) EXECUTE FUNCTION full_disk()`)
	default:
		f.sql("DROP TRIGGER full_disk ON characters")
	}
}

// next returns the following snapshot of a character, holding items.
func next(character *saved.Character, items ...saved.Item) *saved.Character {
	snapshot := *character
	snapshot.Version++
	snapshot.Inventory.Revision++
	snapshot.Inventory.Items = items
	return &snapshot
}
