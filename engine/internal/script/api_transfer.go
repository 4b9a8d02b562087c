package script

import (
	"github.com/dop251/goja"

	"realmsmith/content"
	"realmsmith/engine/internal/ledger"
)

const transferTypes = `
export interface Goods { money?: number; items?: readonly Item[] }
export interface Trade { give?: Goods; get?: Goods; writes?: Write[] }
/** An escrow holds goods that belong to no character, such as those of a letter. Its key is your pack's own. */
export interface Transfer {
  /** The player first gets all that is in these escrows. Only one taker can succeed. */
  withdraw?: readonly string[];
  /** New escrows by key, with goods of the player's and stacks that are made for them. */
  deposit?: Record<string, Goods & { made?: readonly { item: Ref; count?: number }[] }>;
  /** Copper that the player pays to nobody. */
  fee?: number;
  writes?: Write[];
}`

func transferMembers() []member {
	return []member{
		method("trade(other: Player, trade: Trade): Promise<LedgerFailure | null>",
			"Swaps goods with another player. Both are saved, with the writes, in one transaction before either has the goods.",
			func(o *handle, a arguments) goja.Value {
				other, give, get := tradeTerms(o, a)
				writes := a.at(1).field("writes").writes()
				return a.transfer(func(done func(ledger.Failure)) { a.ledger.Trade(o, other, give, get, writes, done) })
			}),
		method("checkTrade(other: Player, trade: Trade): { own: LedgerFailure | null; others: LedgerFailure | null }",
			"What would stand in the way of a trade just now, on each side.",
			func(o *handle, a arguments) goja.Value {
				other, give, get := tradeTerms(o, a)
				own, others := a.ledger.CheckTrade(o, other, give, get)
				return a.object("own", a.failureValue(own), "others", a.failureValue(others))
			}),
		method("transfer(transfer: Transfer): Promise<LedgerFailure | null>",
			"Moves goods to and from escrows. The player is saved, with the writes, in one transaction before any of it holds.",
			func(o *handle, a arguments) goja.Value {
				transfer := a.at(0).transfer()
				return a.transfer(func(done func(ledger.Failure)) { a.ledger.Transfer(o, transfer, done) })
			}),
	}
}

func transact(_ *handle, a arguments) goja.Value {
	writes, keys := a.at(0).writes(), a.at(1).escrowKeys()
	return a.transfer(func(done func(ledger.Failure)) { a.ledger.Destroy(keys, writes, done) })
}

func tradeTerms(o *handle, a arguments) (other *handle, give, get ledger.Goods) {
	if other = a.at(0).handle(playerClass); other == o {
		panic(a.typeError("a player cannot trade with itself"))
	}
	trade := a.at(1).options("give", "get", "writes")
	return other, trade.field("give").options("money", "items").goods(), trade.field("get").options("money", "items").goods()
}

func (h *Host) transfer(start func(done func(ledger.Failure))) goja.Value {
	promise, settle := h.request()
	start(func(failure ledger.Failure) {
		settle(func() goja.Value { return h.failureValue(failure) })
	})
	return promise
}

func (a argument) transfer() ledger.Transfer {
	a.options("withdraw", "deposit", "fee", "writes")
	transfer := ledger.Transfer{Withdraw: a.field("withdraw").escrowKeys(), Fee: a.field("fee").uint32Or(0), Writes: a.field("writes").writes()}
	if deposits := a.field("deposit"); deposits.given() {
		for _, key := range deposits.object().Keys() {
			transfer.Deposits = append(transfer.Deposits, deposits.field(key).deposit(a.host.escrowKey(key)))
		}
	}
	return transfer
}

func (a argument) deposit(key string) ledger.Deposit {
	deposit := ledger.Deposit{Key: key, Goods: a.options("money", "items", "made").goods()}
	for _, line := range a.field("made").list() {
		stack := ledger.Stack{Entry: uint32(line.field("item").existing(content.KindItem)), Count: line.field("count").count(1)}
		deposit.Made = append(deposit.Made, stack)
	}
	return deposit
}

func (a argument) goods() ledger.Goods {
	goods := ledger.Goods{Money: a.field("money").uint32Or(0)}
	for _, item := range a.field("items").list() {
		goods.Items = append(goods.Items, item.handle(itemClass).item().ID)
	}
	return goods
}

func (a argument) escrowKeys() (keys []string) {
	for _, key := range a.list() {
		keys = append(keys, a.host.escrowKey(key.recordKey()))
	}
	return keys
}

func (h *Host) escrowKey(key string) string { return h.callerPack() + ":" + key }
