package ledger

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/seam"
)

const (
	pebble = iota + 1
	sword
	relic
	bag
	quiver
	arrow
)

var templates = map[uint32]Template{
	pebble: {MaxStack: 5}, sword: {MaxStack: 1}, relic: {MaxStack: 2, MaxCount: 3},
	bag: {MaxStack: 1, Slots: 3}, quiver: {MaxStack: 1, Slots: 2, Family: 1}, arrow: {MaxStack: 200, Family: 1},
}

// fakeStore commits when told to, so that a test can look at the moment in between.
type fakeStore struct {
	seam.Store
	ids       uint64
	committed []saved.Transaction
	finish    func(error)
}

func (s *fakeStore) NewItemID() uint64 { s.ids++; return s.ids }

func (s *fakeStore) Commit(transaction saved.Transaction, done func(error)) {
	s.committed, s.finish = append(s.committed, transaction), done
}

func newLedger() (*Ledger, *fakeStore) {
	store := &fakeStore{}
	return &Ledger{
		Store: store, Template: func(entry uint32) Template { return templates[entry] },
		NewFields: func(uint32) map[uint16]uint32 { return nil }, Later: func(action func()) { action() },
	}, store
}

func own(slot uint8) Position { return Position{saved.OwnSlots, slot} }

func totals(inventory saved.Inventory) (counts [arrow + 1]uint32) {
	for _, item := range inventory.Items {
		counts[item.Entry] += item.Count
	}
	return counts
}

func checkShape(t *testing.T, d *Draft) {
	t.Helper()
	ids, positions := map[uint64]bool{}, map[Position]bool{}
	for _, item := range d.inventory.Items {
		position := positionOf(&item)
		if ids[item.ID] || positions[position] || item.Count == 0 || item.Count > templates[item.Entry].MaxStack || !d.accepts(position, item.Entry) {
			t.Fatalf("%+v is out of place in %+v", item, d.inventory.Items)
		}
		ids[item.ID], positions[position] = true, true
	}
	if d.exceedsLimit(relic, 0) {
		t.Fatalf("too many relics in %+v", d.inventory.Items)
	}
}

func TestRandomRequestsNeverMakeOrLoseAnItem(t *testing.T) {
	random := rand.New(rand.NewPCG(5875, 0))
	l, _ := newLedger()
	slots := []uint8{0, 15, 19, 20, 23, 24, 25, 38, 39, 63, 69, 81, 113, 255}
	position := func() Position {
		if random.IntN(3) > 0 {
			return own(slots[random.IntN(len(slots))])
		}
		return Position{slots[random.IntN(len(slots))], uint8(random.IntN(4))}
	}
	var inventory saved.Inventory
	outcomes := map[Failure]int{}
	for range 50_000 {
		d, want, before := l.Draft(inventory), totals(inventory), slices.Clone(inventory.Items)
		entry, count, stack := random.Uint32N(arrow)+1, random.Uint32N(7), saved.Item{}
		if len(before) > 0 {
			stack = before[random.IntN(len(before))]
		}
		var failure Failure
		switch random.IntN(10) {
		case 0:
			_, failure = d.Give(entry, count)
			want[entry] += count
		case 1:
			_, failure = d.GiveAt(entry, count+1, position())
			want[entry] += count + 1
		case 2:
			failure = d.Take(entry, count)
			want[entry] -= count
		case 3:
			failure = d.TakeFrom(stack.ID, count)
			want[stack.Entry] -= count
		default:
			failure = d.Move(stack.ID, position(), count/2)
		}
		outcomes[failure]++
		if !slices.EqualFunc(before, inventory.Items, func(a, b saved.Item) bool { return a.Count == b.Count && positionOf(&a) == positionOf(&b) }) {
			t.Fatal("a draft changed the inventory that it was made from")
		}
		if failure == OK {
			checkShape(t, d)
			if inventory = d.Inventory(); totals(inventory) != want {
				t.Fatalf("the totals are %v, want %v", totals(inventory), want)
			}
		}
	}
	for _, outcome := range []Failure{OK, NoRoom, MissingItem, TooMany, BadSlot, BagNotEmpty} {
		if outcomes[outcome] == 0 {
			t.Errorf("no request ended in %q", outcome)
		}
	}
}

func TestNewItemsGoToStacksThenTheirOwnBagThenTheBackpack(t *testing.T) {
	l, _ := newLedger()
	d := l.Draft(saved.Inventory{})
	d.GiveAt(quiver, 1, own(20))
	d.GiveAt(arrow, 150, own(30))
	if _, failure := d.Give(arrow, 500); failure != OK {
		t.Fatal(failure)
	}
	for position, want := range map[Position]uint32{own(30): 200, {20, 0}: 200, {20, 1}: 200, own(23): 50} {
		if item := d.at(position); item == nil || item.Count != want {
			t.Errorf("%v holds %+v, want %d arrows", position, item, want)
		}
	}
}

func TestABagHandsItsContentsToOneThatCanHoldThem(t *testing.T) {
	l, _ := newLedger()
	for contents, want := range map[uint32]Failure{arrow: OK, pebble: BagNotEmpty} {
		d := l.Draft(saved.Inventory{})
		d.GiveAt(bag, 1, own(19))
		d.GiveAt(contents, 2, Position{19, 2})
		smaller, _ := d.GiveAt(quiver, 1, own(23))
		if failure := d.Move(smaller, own(19), 0); failure != want {
			t.Errorf("a quiver in place of a bag of item %d ended in %q, want %q", contents, failure, want)
		} else if failure == OK {
			checkShape(t, d)
		}
	}
}

func TestMoneyStaysWithinItsRange(t *testing.T) {
	l, _ := newLedger()
	d := l.Draft(saved.Inventory{Money: 10})
	got := []Failure{d.AddMoney(-11), d.AddMoney(MaxMoney - 9), d.AddMoney(MaxMoney - 10), d.AddMoney(-MaxMoney)}
	if want := []Failure{NoMoney, TooMuchMoney, OK, OK}; !slices.Equal(got, want) || d.Inventory().Money != 0 {
		t.Errorf("got %q and %d copper, want %q and none", got, d.Inventory().Money, want)
	}
}

type party struct {
	inventory saved.Inventory
	reserved  bool
}

func (p *party) Inventory() saved.Inventory      { return p.inventory }
func (p *party) Reserved() bool                  { return p.reserved }
func (p *party) Reserve(reserved bool)           { p.reserved = reserved }
func (p *party) Apply(inventory saved.Inventory) { p.inventory = inventory }
func (p *party) Snapshot(inventory saved.Inventory) *saved.Character {
	return &saved.Character{Inventory: inventory}
}

func TestATradeTakesEffectOnlyIfItsCommitDoes(t *testing.T) {
	for want, err := range map[Failure]error{OK: nil, NotSaved: errors.New("disk full")} {
		l, store := newLedger()
		a, b, outcome := &party{inventory: saved.Inventory{Money: 10}}, &party{}, Failure("pending")
		l.Trade(a, b, Goods{Money: 4}, Goods{}, nil, func(failure Failure) { outcome = failure })
		written := store.committed[0].Characters
		if !a.reserved || !b.reserved || b.inventory.Money != 0 || written[0].Inventory.Money != 6 || written[1].Inventory.Money != 4 {
			t.Fatalf("during the commit of %+v and %+v the parties are %+v and %+v", written[0], written[1], a, b)
		}
		l.Trade(a, &party{}, Goods{Money: 10}, Goods{}, nil, func(failure Failure) { outcome = failure })
		if outcome != Busy {
			t.Errorf("a second trade ended in %q", outcome)
		}
		store.finish(err)
		if moved := b.inventory.Money == 4; outcome != want || moved != (err == nil) || a.inventory.Money+b.inventory.Money != 10 || a.reserved || b.reserved {
			t.Errorf("after %v the outcome is %q and the parties are %+v and %+v", err, outcome, a, b)
		}
	}
}

func TestAStackThatOnlyPartlyFitsStaysParkedWhole(t *testing.T) {
	l, _ := newLedger()
	d := l.Draft(saved.Inventory{Parked: []saved.Item{{ID: 99, Entry: pebble, Count: 5, Bag: firstBagSlot}}})
	d.Give(pebble, 3)
	d.Give(sword, firstBankSlot-firstBackpackSlot-1)
	d.Park(func(uint32) bool { return true })
	if got := d.Inventory(); totals(got)[pebble] != 3 || len(got.Parked) != 1 || got.Parked[0].Count != 5 {
		t.Errorf("%d pebbles are carried and %+v is parked, of 3 and 5", totals(got)[pebble], got.Parked)
	}
}
