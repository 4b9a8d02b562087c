package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"realmsmith/content"
	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/seam"
)

var _ seam.Store = (*Store)(nil)

func TestMigrationsRunOnceInWALMode(t *testing.T) {
	f := onSQLite(t)
	f.restart()
	files, err := migrations.ReadDir("migrations")
	f.check(err)
	var version int
	var mode string
	f.check(f.read(func(db database) error {
		return db.one("SELECT * FROM pragma_user_version, pragma_journal_mode", nil, &version, &mode)
	}))
	f.equal(version, len(files))
	f.equal(mode, "wal")
	_, err = os.Stat(f.path)
	f.check(err)
}

func TestUnusableFilesAreRefused(t *testing.T) {
	f := onSQLite(t)
	f.sql("PRAGMA user_version = 999")
	text := filepath.Join(t.TempDir(), "notes.txt")
	f.check(os.WriteFile(text, []byte(strings.Repeat("some notes\n", 100)), 0o600))
	for path, want := range map[string]string{f.path: "newer Realmsmith", text: "not a database"} {
		if _, err := Open(path); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), path) {
			t.Errorf("got error %v, want %q and the path", err, want)
		}
	}
}

func TestAccountsSurviveRestart(t *testing.T) {
	onBoth(t, func(f *fixture) {
		id, err := f.CreateAccount("BOB", Secret{}, saved.GameMaster)
		f.check(err)
		_, err = f.CreateAccount("bob", Secret{}, saved.Player)
		f.fails(err, ErrNameTaken)
		secret, ban := Secret{Salt: [32]byte{1, 31: 2}, Verifier: [32]byte{3, 31: 4}}, &Ban{Until: time.UnixMilli(5000)}
		f.check(f.SetSecret("Bob", secret))
		f.check(f.SetBan("Bob", ban))
		f.fails(f.SetBan("Nobody", ban), ErrNotFound)
		f.check(f.SetTutorials(id, [8]uint32{1, 7: 1 << 31}))
		key := DataKey{Account: id, Slot: 2}
		f.check(f.SetAccountData(key, []byte("old")))
		f.check(f.SetAccountData(key, []byte("new")))
		f.SaveRealmState([]byte("{}"), func(error) {})
		f.restart()

		account, err := f.Account("bob")
		f.check(err)
		f.equal(account, Account{ID: id, Name: "BOB", Secret: secret, Access: saved.GameMaster, Ban: ban})
		flags, err := f.Tutorials(id)
		f.check(err)
		f.equal(flags, [8]uint32{1, 7: 1 << 31})
		data, err := f.AccountData(id, 0)
		f.check(err)
		f.equal(data, map[uint32][]byte{2: []byte("new")})
		state, err := f.RealmState()
		f.check(err)
		f.equal(string(state), "{}")
	})
}

func TestPackNumbersAreAllocatedOnce(t *testing.T) {
	onBoth(t, func(f *fixture) {
		offset := func(kind content.Kind, key string) content.ID {
			number, err := f.Number(kind, key)
			f.check(err)
			return number - content.FirstPackID
		}
		f.equal([]content.ID{offset("item", "a:x"), offset("item", "a:y"), offset("spell", "a:y"), offset("item", "a:x")}, []content.ID{0, 1, 0, 0})
		f.restart()
		f.equal([]content.ID{offset("item", "a:z"), offset("item", "a:y")}, []content.ID{2, 1})
	})
}

func TestBansEnd(t *testing.T) {
	onBoth(t, func(f *fixture) {
		now := time.Now()
		for ban, want := range map[*Ban]bool{nil: false, {}: true, {Until: now.Add(time.Hour)}: true, {Until: now.Add(-time.Hour)}: false} {
			f.check(f.SetBan("ANNA", ban))
			account, err := f.Account("ANNA")
			f.check(err)
			f.equal(account.Ban.InForce(now), want)
		}
	})
}

func TestMemoryStoresAreApartAndRefuseOnceClosed(t *testing.T) {
	f := &fixture{t: t}
	for range 2 {
		var err error
		f.Store, err = OpenInMemory()
		f.check(err)
		defer f.Close()
		f.equal(f.newAccount("ANNA"), uint32(1))
	}
	f.check(f.Close())
	f.Flush()
	f.fails(<-f.save(&saved.Character{}), ErrClosed)
}

func BenchmarkOpenInMemory(b *testing.B) {
	for b.Loop() {
		store, err := OpenInMemory()
		if err != nil {
			b.Fatal(err)
		}
		store.Close()
	}
}
