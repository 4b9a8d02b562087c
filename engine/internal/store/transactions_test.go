package store

import (
	"testing"

	"realmsmith/engine/internal/saved"
)

func TestItemsChangeHandsBothWays(t *testing.T) {
	onBoth(t, func(f *fixture) {
		sword, shield := f.item(), f.item()
		anna, bert := next(f.create("Anna", sword), shield), next(f.create("Bert", shield), sword)
		f.check(f.commit(saved.Transaction{Characters: []*saved.Character{anna, bert}}))
		f.holds(anna)
		f.holds(bert)
	})
}

func TestEscrowIsWithdrawnOnce(t *testing.T) {
	onBoth(t, func(f *fixture) {
		sword := f.item()
		letter := saved.Escrow{Key: "letter", Money: 30, Items: []saved.Item{sword}}
		anna, bert := next(f.create("Anna", sword)), next(f.create("Bert"), sword)
		f.check(f.commit(saved.Transaction{Characters: []*saved.Character{anna}, Deposits: []saved.Escrow{letter}}))
		f.fails(f.commit(saved.Transaction{Deposits: []saved.Escrow{{Key: "letter"}}}), saved.ErrConflict)
		f.restart()

		read := *f.escrow("letter")
		letter.Serial = read.Serial
		f.equal(read, letter)
		f.check(f.commit(saved.Transaction{Characters: []*saved.Character{bert}, Withdrawals: []saved.Escrow{read}}))
		f.holds(bert)
		f.equal(f.escrow("letter") == nil, true)

		f.check(f.commit(saved.Transaction{Deposits: []saved.Escrow{{Key: "letter", Money: 1}}}))
		f.fails(f.commit(saved.Transaction{Withdrawals: []saved.Escrow{read}}), saved.ErrConflict)
	})
}

func TestFailedTransactionChangesNothing(t *testing.T) {
	onBoth(t, func(f *fixture) {
		f.declare("prices")
		sword := f.item()
		anna, bert := f.create("Anna", sword), f.create("Bert")
		for name, spoil := range map[string]func(*saved.Transaction){
			"stale party":           func(t *saved.Transaction) { t.Characters = append(t.Characters, bert) },
			"duplicate item":        func(t *saved.Transaction) { t.Characters = append(t.Characters, next(bert, sword)) },
			"missing escrow":        func(t *saved.Transaction) { t.Withdrawals = []saved.Escrow{{Key: "gone", Serial: 9}} },
			"undeclared collection": func(t *saved.Transaction) { t.Writes = append(t.Writes, saved.Write{Collection: "other"}) },
			"broken record": func(t *saved.Transaction) {
				t.Writes = append(t.Writes, saved.Write{Collection: "prices", Key: "b", Value: []byte("{")})
			},
		} {
			transaction := saved.Transaction{
				Characters: []*saved.Character{next(anna)},
				Deposits:   []saved.Escrow{{Key: "listing", Items: []saved.Item{sword}}},
				Writes:     []saved.Write{{Collection: "prices", Key: "a", Value: []byte("{}")}},
			}
			spoil(&transaction)
			if f.commit(transaction) == nil {
				f.t.Fatalf("%s: the transaction was accepted", name)
			}
			f.holds(anna)
			f.holds(bert)
			f.equal(f.escrow("listing") == nil, true)
			f.equal(f.keys(saved.Query{Collection: "prices"}), "")
		}
	})
}
