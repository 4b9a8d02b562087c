package engine_test

import (
	"encoding/json"
	"fmt"
	"slices"

	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/store"
	"realmsmith/engine/internal/store/pgtest"
)

// claim is what a letter or a listing says that it holds, and in which escrows.
type claim struct {
	Enclosed, Lot                  struct{ Item, Count uint32 }
	Parcel, DepositPurse, BidPurse string
	Purses                         []string
	Money, Fee, Deposit, Bid       uint32
}

func goodsIn(money uint32, items []saved.Item) goods {
	sum := copper(money)
	for _, item := range items {
		sum = sum.plus(wares(item.Entry, item.Count))
	}
	return sum
}

func await[T any](m *market, read func(done func(T, error))) (result T) {
	failure := make(chan error, 1)
	read(func(found T, err error) { result = found; failure <- err })
	m.check(<-failure)
	return result
}

// escrowKeys lists at least those in use. On PostgreSQL serials are too far apart to try them all.
func (m *market) escrowKeys(database *store.Store) (keys []string) {
	if m.database != "" {
		return pgtest.Value[[]string](m.t, m.database, "SELECT array_agg(substr(key, 6)) FROM escrows")
	}
	for serial := range database.NewSerial() {
		keys = append(keys, fmt.Sprint(serial))
	}
	return keys
}

func (m *market) openDatabase() (*store.Store, error) {
	if m.database != "" {
		return store.OpenPostgres(m.database)
	}
	database, err := store.Open(m.path("realm.db"))
	if err == nil {
		err = database.Verify()
	}
	return database, err
}

// reopenBooks starts them from what the traders have now, after dealings that they did not record.
func (m *market) reopenBooks() {
	database, err := m.openDatabase()
	m.check(err)
	defer func() { m.check(database.Close()) }()
	held := m.inTransit(database)
	for _, t := range m.traders {
		t.possible, held = []standing{{has: t.sees(), net: t.sees().plus(held)}}, goods{}
	}
}

// inTransit sums what letters and listings hold. Each must have just what it says, and each escrow one claimant.
func (m *market) inTransit(database *store.Store) (total goods) {
	escrows := map[string]goods{}
	for _, key := range m.escrowKeys(database) {
		if escrow := await(m, func(done func(*saved.Escrow, error)) { database.Escrow("core:"+key, done) }); escrow != nil {
			escrows[key] = goodsIn(escrow.Money, escrow.Items)
		}
	}
	for _, name := range []string{"core:letters", "core:auctions"} {
		m.check(database.DeclareCollections([]saved.Collection{{Name: name}}))
		for _, record := range await(m, func(done func([]saved.Record, error)) { database.Query(saved.Query{Collection: name}, done) }) {
			var c claim
			m.check(json.Unmarshal(record.Value, &c))
			claimed := copper(c.Money + c.Deposit + c.Bid).plus(wares(c.Enclosed.Item, c.Enclosed.Count)).plus(wares(c.Lot.Item, c.Lot.Count))
			var held goods
			for _, key := range append(c.Purses, c.Parcel, c.DepositPurse, c.BidPurse) {
				held = held.plus(escrows[key])
				delete(escrows, key)
			}
			if held != claimed.plus(copper(c.Fee)) {
				m.t.Fatalf("the escrows of %s hold %v", record.Value, held)
			}
			total = total.plus(claimed)
		}
	}
	m.equal(escrows, map[string]goods{})
	return total
}

// audit reads the database while no trader is online. Each trader must have one of its possible standings, and
// everything that exists must be what their sources and sinks add up to. Their books then go on from there.
func (m *market) audit() {
	m.t.Helper()
	database, err := m.openDatabase()
	m.check(err)
	defer func() { m.check(database.Close()) }()
	total := m.inTransit(database)
	for _, t := range m.traders {
		who, err := database.Identity(uint32(t.guid))
		m.check(err)
		character, err := database.Character(who.Account, who.ID)
		m.check(err)
		has := goodsIn(character.Inventory.Money, character.Inventory.Items)
		if !slices.ContainsFunc(t.possible, func(s standing) bool { return s.has == has }) {
			m.t.Fatalf("%s was saved with %v, and was told of %v", t.name, has, t.possible)
		}
		t.possible = slices.DeleteFunc(t.possible, func(s standing) bool { return s.has != has })
		total = total.plus(has)
	}
	if !explain(m.traders, total) {
		for _, t := range m.traders {
			m.t.Log(t.name, t.possible)
		}
		m.t.Fatalf("%v exist, which the sources and sinks do not add up to", total)
	}
}

// explain picks a standing for each trader such that their nets make up a total. There can be a choice, as cancelling
// an auction destroys money without changing what the seller has.
func explain(traders []*trader, total goods) bool {
	if len(traders) == 0 {
		return total == goods{}
	}
	for _, s := range traders[0].possible {
		if explain(traders[1:], total.minus(s.net)) {
			traders[0].possible = []standing{s}
			return true
		}
	}
	return false
}
