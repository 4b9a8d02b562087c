package script

import (
	"math"

	"github.com/dop251/goja"

	"realmsmith/content"
	"realmsmith/engine/internal/ledger"
	"realmsmith/engine/internal/saved"
)

const ledgerTypes = `
/** "busy" is a player whose transfer is being saved; "notSaved" is a transfer that the database refused. */
export type LedgerFailure =
  "noRoom" | "noMoney" | "tooMuchMoney" | "missingItem" | "tooMany" | "badSlot" | "bagNotEmpty" | "busy" | "notSaved";
export interface Exchange {
  /** Names the source or sink, for the log: "loot", "vendor", "quest". */
  reason: string;
  /** Copper gained, or paid if negative. */
  money?: number;
  /** Without a count: one of a kind, or all of a stack. */
  take?: readonly { item: Ref | Item; count?: number }[];
  /** Made in order, after what is taken and before what is given. Each works as ` + "`moveItem`" + ` does. */
  move?: readonly { item: Item; bag: number; slot: number; count?: number }[];
  /** With a slot, the item goes exactly there. */
  give?: readonly { item: Ref; count?: number; bag?: number; slot?: number }[];
  /** Only report whether it would work. */
  dryRun?: boolean;
}
export interface Outcome {
  failure: LedgerFailure | null;
  /** For each entry of give, the last stack that it went to. */
  received: Item[];
  /** The stacks that give began, as against those that it added to. */
  created: Item[];
}` + transferTypes

func ledgerMembers() []member {
	return append([]member{
		getter("money: number", "Copper.", func(o *handle) uint32 { return o.Inventory().Money }),
		method("itemAt(bag: number, slot: number): Item | null",
			"`bag` is the slot of a bag, or 255 for the character's own slots: 0-18 worn, 19-22 bags, 23-38 backpack, 39-62 bank, 63-68 bank bags, 69-80 buy-back, 81-112 keys.",
			func(o *handle, a arguments) goja.Value {
				return a.itemValue(o.player().ItemAt(a.at(0).uint8(), a.at(1).uint8()))
			}),
		method("findItem(guid: GuidLike): Item | null", "One of its own items.",
			func(o *handle, a arguments) goja.Value { return a.itemValue(o.player().ItemByGUID(a.at(0).guid())) }),
		method("items(): Item[]", "Every stack that it has, anywhere.",
			func(o *handle, a arguments) goja.Value { return array(a.Host, o.player().Items(), a.itemValue) }),
		method("countItem(item: Ref): number", "How many it wears or carries, which leaves out the bank.",
			func(o *handle, a arguments) goja.Value {
				return a.rt.ToValue(ledger.Count(o.Inventory(), uint32(a.at(0).lookUp(content.KindItem))))
			}),
		method("exchange(exchange: Exchange): Outcome",
			"Takes, moves and gives items and money, all or nothing. Like every change to an inventory, it is undone if the handler then fails.", exchange),
		method("moveItem(item: Item, bag: number, slot: number, count?: number): LedgerFailure | null",
			"Moves, merges or swaps a stack, or splits `count` off it. What may be worn where is for the caller to check.",
			func(o *handle, a arguments) goja.Value {
				return a.failureValue(o.change(moving(a.at(0), a.at(1), a.at(2), a.at(3)), true))
			}),
	}, transferMembers()...)
}

func (h *Host) failureValue(failure ledger.Failure) goja.Value {
	if failure == ledger.OK {
		return goja.Null()
	}
	return h.rt.ToValue(string(failure))
}

// exchange reads all of its argument before it starts a draft: a getter in it could run a script that
// changes the inventory.
func exchange(o *handle, a arguments) goja.Value {
	request := a.at(0).options("reason", "money", "take", "move", "give", "dryRun")
	reason, keep := request.field("reason").text(), !request.field("dryRun").truth()
	var money int64
	if given := request.field("money"); given.given() {
		money = int64(given.between(-math.MaxInt64/2, math.MaxInt64/2))
	}
	var steps []func(*ledger.Draft) ledger.Failure
	var received, created []uint64
	for _, line := range request.field("take").list() {
		steps = append(steps, line.taking())
	}
	for _, line := range request.field("move").list() {
		steps = append(steps, moving(line.field("item"), line.field("bag"), line.field("slot"), line.field("count")))
	}
	for _, line := range request.field("give").list() {
		steps = append(steps, line.giving(&received))
	}
	failure := o.change(func(d *ledger.Draft) ledger.Failure {
		failure := d.AddMoney(money)
		for i := 0; failure == ledger.OK && i < len(steps); i++ {
			failure = steps[i](d)
		}
		created = d.Created()
		return failure
	}, keep)
	if failure != ledger.OK || !keep {
		received, created = nil, nil
	} else {
		a.Log.Debug("exchange", "player", o.player().Character.Name, "reason", reason, "money", money, "lines", len(steps))
	}
	stack := func(id uint64) goja.Value { return a.itemValue(o.player().Item(id)) }
	return a.object("failure", a.failureValue(failure), "received", array(a.Host, received, stack), "created", array(a.Host, created, stack))
}

func (a argument) count(otherwise uint32) uint32 {
	if !a.given() {
		return otherwise
	}
	return uint32(a.between(1, math.MaxInt32))
}

func (a argument) taking() func(*ledger.Draft) ledger.Failure {
	item := a.field("item")
	if asHandle(item.value) != nil {
		stack := item.handle(itemClass).item()
		count := a.field("count").count(stack.Count)
		return func(d *ledger.Draft) ledger.Failure { return d.TakeFrom(stack.ID, count) }
	}
	entry, count := uint32(item.lookUp(content.KindItem)), a.field("count").count(1)
	return func(d *ledger.Draft) ledger.Failure { return d.Take(entry, count) }
}

func moving(item, bag, slot, count argument) func(*ledger.Draft) ledger.Failure {
	id, to, part := item.handle(itemClass).item().ID, ledger.Position{Bag: bag.uint8(), Slot: slot.uint8()}, count.uint32Or(0)
	return func(d *ledger.Draft) ledger.Failure { return d.Move(id, to, part) }
}

func (a argument) giving(stacks *[]uint64) func(*ledger.Draft) ledger.Failure {
	entry, count := uint32(a.field("item").existing(content.KindItem)), a.field("count").count(1)
	give := func(d *ledger.Draft) (uint64, ledger.Failure) { return d.Give(entry, count) }
	if slot := a.field("slot"); slot.given() {
		position := ledger.Position{Bag: saved.OwnSlots, Slot: slot.uint8()}
		if bag := a.field("bag"); bag.given() {
			position.Bag = bag.uint8()
		}
		give = func(d *ledger.Draft) (uint64, ledger.Failure) { return d.GiveAt(entry, count, position) }
	}
	return func(d *ledger.Draft) ledger.Failure {
		id, failure := give(d)
		*stacks = append(*stacks, id)
		return failure
	}
}
