package ledger

import (
	"cmp"

	"realmsmith/engine/internal/saved"
)

// Party is a character that takes part in a transfer between owners.
type Party interface {
	Inventory() saved.Inventory
	// Reserved is true from Reserve(true) until Reserve(false). Meanwhile the inventory must not
	// change, and the character must neither be saved nor leave its world.
	Reserved() bool
	Reserve(reserved bool)
	// Snapshot is the character's whole state, as it will be with this inventory. Saving less would let
	// a crash keep a quest's reward and reopen the quest.
	Snapshot(inventory saved.Inventory) *saved.Character
	// Apply makes a committed inventory the character's own.
	Apply(inventory saved.Inventory)
}

// Goods is what one owner hands over: copper and whole stacks.
type Goods struct {
	Money uint32
	Items []uint64
}

// side is one party's half of a transfer.
type side struct {
	party Party
	draft *Draft
}

// Trade swaps goods between two characters. Like every transfer, it calls done once, on the worker's
// goroutine and never before it has returned.
func (l *Ledger) Trade(a, b Party, fromA, fromB Goods, writes []saved.Write, done func(Failure)) {
	first, second := side{a, l.Draft(a.Inventory())}, side{b, l.Draft(b.Inventory())}
	if failure := cmp.Or(swapGoods(first, second, fromA, fromB)); failure != OK {
		l.refuse(failure, done)
		return
	}
	l.commit(saved.Transaction{Writes: writes}, done, first, second)
}

// CheckTrade says what stands in the way of a trade, on each side.
func (l *Ledger) CheckTrade(a, b Party, fromA, fromB Goods) (ofA, ofB Failure) {
	return swapGoods(side{a, l.Draft(a.Inventory())}, side{b, l.Draft(b.Inventory())}, fromA, fromB)
}

func swapGoods(a, b side, fromA, fromB Goods) (ofA, ofB Failure) {
	toB, ofA := a.handOver(fromA)
	toA, ofB := b.handOver(fromB)
	if ofA != OK || ofB != OK {
		return ofA, ofB
	}
	return a.draft.receive(toA), b.draft.receive(toB)
}

func (s side) handOver(goods Goods) (saved.Escrow, Failure) {
	if s.party.Reserved() {
		return saved.Escrow{}, Busy
	}
	return s.draft.handOver(goods)
}

// Transfer is what passes between a character and escrows in one transaction.
type Transfer struct {
	// Withdraw names the escrows of which the character gets everything, before it pays anything.
	Withdraw []string
	Deposits []Deposit
	// Fee is copper that the character pays to nobody.
	Fee    uint32
	Writes []saved.Write
}

// Deposit is a new escrow.
type Deposit struct {
	Key   string
	Goods Goods
	// Made are new stacks that come from no character.
	Made []Stack
}

// Stack is so many of a kind of item.
type Stack struct{ Entry, Count uint32 }

// Transfer makes a transfer for one character.
func (l *Ledger) Transfer(party Party, transfer Transfer, done func(Failure)) {
	switch {
	case party.Reserved():
		l.refuse(Busy, done)
	case len(transfer.Withdraw) == 0:
		l.settle(party, transfer, nil, done)
	default:
		party.Reserve(true)
		l.readEscrows(transfer.Withdraw, nil, func(escrows []saved.Escrow, failure Failure) {
			party.Reserve(false)
			if failure == OK && len(escrows) < len(transfer.Withdraw) {
				failure = MissingItem
			}
			if failure != OK {
				done(failure)
				return
			}
			l.settle(party, transfer, escrows, done)
		})
	}
}

func (l *Ledger) settle(party Party, transfer Transfer, withdrawn []saved.Escrow, done func(Failure)) {
	draft := l.Draft(party.Inventory())
	transaction := saved.Transaction{Withdrawals: withdrawn, Writes: transfer.Writes}
	var failure Failure
	for _, escrow := range withdrawn {
		failure = cmp.Or(failure, draft.receive(escrow))
	}
	failure = cmp.Or(failure, draft.AddMoney(-int64(transfer.Fee)))
	for _, deposit := range transfer.Deposits {
		escrow, refused := draft.fill(deposit)
		transaction.Deposits, failure = append(transaction.Deposits, escrow), cmp.Or(failure, refused)
	}
	if failure != OK {
		l.refuse(failure, done)
		return
	}
	l.commit(transaction, done, side{party, draft})
}

// Destroy ends those of some escrows that exist, and all that is in them.
func (l *Ledger) Destroy(keys []string, writes []saved.Write, done func(Failure)) {
	l.readEscrows(keys, nil, func(escrows []saved.Escrow, failure Failure) {
		if failure != OK {
			done(failure)
			return
		}
		l.commit(saved.Transaction{Withdrawals: escrows, Writes: writes}, done)
	})
}

// readEscrows adds to found those of the keys that exist, one after another.
func (l *Ledger) readEscrows(keys []string, found []saved.Escrow, done func([]saved.Escrow, Failure)) {
	if len(keys) == 0 {
		done(found, OK)
		return
	}
	l.Store.Escrow(keys[0], func(escrow *saved.Escrow, err error) {
		l.Later(func() {
			if err != nil {
				done(nil, NotSaved)
				return
			}
			if escrow != nil {
				found = append(found, *escrow)
			}
			l.readEscrows(keys[1:], found, done)
		})
	})
}

// commit reserves the parties, writes them, and only then lets them have the result.
func (l *Ledger) commit(transaction saved.Transaction, done func(Failure), sides ...side) {
	for _, side := range sides {
		side.party.Reserve(true)
		transaction.Characters = append(transaction.Characters, side.party.Snapshot(side.draft.inventory))
	}
	l.Store.Commit(transaction, func(err error) {
		l.Later(func() {
			for _, side := range sides {
				side.party.Reserve(false)
				if err == nil {
					side.party.Apply(side.draft.inventory)
				}
			}
			if err != nil {
				done(NotSaved)
				return
			}
			done(OK)
		})
	})
}

func (l *Ledger) refuse(failure Failure, done func(Failure)) {
	l.Later(func() { done(failure) })
}

func (d *Draft) handOver(goods Goods) (saved.Escrow, Failure) {
	parcel := saved.Escrow{Money: goods.Money}
	for _, id := range goods.Items {
		item, failure := d.remove(id)
		if failure != OK {
			return saved.Escrow{}, failure
		}
		parcel.Items = append(parcel.Items, item)
	}
	return parcel, d.AddMoney(-int64(goods.Money))
}

func (d *Draft) receive(parcel saved.Escrow) Failure {
	for _, item := range parcel.Items {
		if failure := d.insert(item); failure != OK {
			return failure
		}
	}
	return d.AddMoney(int64(parcel.Money))
}

func (d *Draft) fill(deposit Deposit) (saved.Escrow, Failure) {
	escrow, failure := d.handOver(deposit.Goods)
	escrow.Key = deposit.Key
	for _, stack := range deposit.Made {
		if stack.Count > d.ledger.Template(stack.Entry).MaxStack {
			return escrow, NoRoom
		}
		escrow.Items = append(escrow.Items,
			saved.Item{ID: d.ledger.Store.NewItemID(), Entry: stack.Entry, Count: stack.Count, Fields: d.ledger.NewFields(stack.Entry)})
	}
	return escrow, failure
}
