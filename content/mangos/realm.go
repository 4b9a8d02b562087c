package mangos

import (
	"context"
	"encoding/hex"
	"slices"
	"strings"
	"time"

	"realmsmith/content"
	"realmsmith/content/mangos/internal/source"
)

// Account is a login of a MaNGOS realm, with its characters.
type Account struct {
	Name string
	// Salt and Verifier are little-endian. If they are nil, Digest is the SHA-1 of NAME:PASSWORD.
	Salt, Verifier, Digest []byte
	GameMaster             bool
	Administrator          bool
	Banned                 bool
	// BannedUntil is zero for a ban with no end.
	BannedUntil time.Time
	Characters  []*Character
}

// realmTables serve all three dialects, whose accounts and characters differ in little but spelling.
var realmTables = tableForms{
	"account":        {columns: renames{"sha_pass_hash": "sha_pass_hash|"}},
	"account_banned": {columns: renames{"id": "account_id|id", "bandate": "bandate|banned_at", "unbandate": "unbandate|expires_at"}},
	"characters": {columns: renames{
		"taximask": "taximask|known_taxi_mask", "totaltime": "totaltime|played_time_total", "leveltime": "leveltime|played_time_level",
		"transguid": "transguid|transport_guid",
	}},
	"character_inventory": {columns: renames{"item": "item|item_guid"}},
	"item_instance":       {columns: renames{"itementry": "itementry|item_id"}},
}

// leftBehind are the tables whose rows are only counted.
var leftBehind = []string{"mail", "auction", "guild", "character_pet", "character_social"}

// migration is one reading of a realm.
type migration struct {
	reader
	catalog    *content.Catalog
	accounts   map[content.ID]*Account
	characters map[content.ID]*Character
}

// ReadRealm reads a realm's login and character databases, which are to live on in a catalog's world.
func ReadRealm(ctx context.Context, sources []string, catalog *content.Catalog) ([]*Account, Report, error) {
	database, err := source.Open(ctx, sources)
	if err != nil {
		return nil, Report{}, err
	}
	m := migration{catalog: catalog, accounts: map[content.ID]*Account{}, characters: map[content.ID]*Character{}, reader: reader{
		ctx: ctx, database: database, report: Report{Dialect: "MaNGOS realm", Omitted: database.Omitted},
		layout: layout{"MaNGOS login and character", realmTables, []string{"account", "characters", "character_inventory", "item_instance"}},
	}}
	defer m.close()
	accounts := m.readAccounts()
	m.readCharacters()
	m.readItems()
	for _, table := range leftBehind {
		if database.Has(table) {
			m.scan(table, func(r *record) { r.skip("these are not migrated") })
		}
	}
	if m.stopped() {
		return nil, Report{}, m.err
	}
	return accounts, m.report, nil
}

func (m *migration) readAccounts() (list []*Account) {
	// VMaNGOS has this table, and a rank below that of game master which the others lack.
	hasAccessTable := m.database.Has("account_access")
	m.scan("account", func(r *record) {
		account := &Account{Name: r.text("username")}
		if account.readPassword(r); !hasAccessTable {
			account.promote(r.int("gmlevel"))
		}
		if add(&r.verdict, &list, account); r.ok() {
			m.accounts[r.id("id")] = account
		}
	})
	if hasAccessTable {
		m.scan("account_access", func(r *record) { owner(r, m.accounts, "id", "account").promote(r.int("gmlevel") - 1) })
	}
	m.scan("account_banned", func(r *record) {
		r.refuseIf(!r.flag("active"), "it was lifted")
		if account := owner(r, m.accounts, "id", "account"); r.ok() {
			account.ban(int64(r.number("bandate")), int64(r.number("unbandate")))
		}
	})
	return list
}

// owner is like parent, for the rows of a realm.
func owner[T any](r *record, owners map[content.ID]*T, column, what string) *T {
	if found := owners[r.id(column)]; found != nil {
		return found
	}
	r.skip("no such " + what)
	return new(T)
}

// readPassword falls back on the digest as MaNGOS Zero does, which clears the rest when a password changes.
func (a *Account) readPassword(r *record) {
	const keySize, digestSize = 32, 20
	a.Digest, _ = hex.DecodeString(r.text("sha_pass_hash"))
	hasDigest := len(a.Digest) == digestSize
	key := func(column string) []byte {
		digits := r.text(column)
		if strings.Trim(digits, "0") == "" || len(digits) > 2*keySize || hasDigest && len(digits) < 2*keySize {
			return nil
		}
		number, err := hex.DecodeString(strings.Repeat("0", 2*keySize-len(digits)) + digits)
		if err != nil {
			return nil
		}
		slices.Reverse(number)
		return number
	}
	if salt, verifier := key("s"), key("v"); salt != nil && verifier != nil {
		a.Salt, a.Verifier = salt, verifier
	}
	r.refuseIf(a.Salt == nil && !hasDigest, "it has no password")
}

func (a *Account) promote(level int32) {
	const gameMaster, administrator = 2, 3
	a.GameMaster, a.Administrator = a.GameMaster || level >= gameMaster, a.Administrator || level >= administrator
}

// ban keeps the longest. One that ends when it begins has no end.
func (a *Account) ban(from, to int64) {
	if until := time.Unix(to, 0); from == to {
		a.BannedUntil = time.Time{}
	} else if !a.Banned || !a.BannedUntil.IsZero() && until.After(a.BannedUntil) {
		a.BannedUntil = until
	}
	a.Banned = true
}
