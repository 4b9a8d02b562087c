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
	if a.Reserved() || b.Reserved() {
		l.refuse(Busy, done)
		return
	}
	first, second := side{a, l.Draft(a.Inventory())}, side{b, l.Draft(b.Inventory())}
	toB, failureA := first.draft.handOver(fromA)
	toA, failureB := second.draft.handOver(fromB)
	if failure := cmp.Or(failureA, failureB, first.draft.receive(toA), second.draft.receive(toB)); failure != OK {
		l.refuse(failure, done)
		return
	}
	l.commit(saved.Transaction{Writes: writes}, done, first, second)
}

// Deposit moves goods from a character into a new escrow.
func (l *Ledger) Deposit(from Party, key string, goods Goods, writes []saved.Write, done func(Failure)) {
	if from.Reserved() {
		l.refuse(Busy, done)
		return
	}
	draft := l.Draft(from.Inventory())
	escrow, failure := draft.handOver(goods)
	if failure != OK {
		l.refuse(failure, done)
		return
	}
	escrow.Key = key
	l.commit(saved.Transaction{Deposits: []saved.Escrow{escrow}, Writes: writes}, done, side{from, draft})
}

// Withdraw moves all of an escrow to a character.
func (l *Ledger) Withdraw(to Party, key string, writes []saved.Write, done func(Failure)) {
	if to.Reserved() {
		l.refuse(Busy, done)
		return
	}
	to.Reserve(true)
	l.Store.Escrow(key, func(escrow *saved.Escrow, err error) {
		l.Later(func() {
			to.Reserve(false)
			if err != nil {
				done(NotSaved)
				return
			}
			l.takeOut(to, escrow, writes, done)
		})
	})
}

func (l *Ledger) takeOut(to Party, escrow *saved.Escrow, writes []saved.Write, done func(Failure)) {
	if escrow == nil {
		done(MissingItem)
		return
	}
	draft := l.Draft(to.Inventory())
	if failure := draft.receive(*escrow); failure != OK {
		done(failure)
		return
	}
	l.commit(saved.Transaction{Withdrawals: []saved.Escrow{*escrow}, Writes: writes}, done, side{to, draft})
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
