package script

import (
	"github.com/dop251/goja"

	"realmsmith/engine/internal/ledger"
	"realmsmith/netcore/update"
)

func itemAPI() class {
	return class{
		name: "Item", kind: "item", parent: noClass,
		doc: "A stack in a player's inventory. It is gone once it is destroyed, merged into another or handed on.",
		members: []member{
			existsProperty(), guidProperty(),
			outliving(getter("entry: number", "The number of its item in the content.", func(o *handle) uint32 {
				if o.value == nil {
					return 0
				}
				return o.item().Entry
			})),
			getter("count: number", "How many there are in the stack.", func(o *handle) uint32 { return o.item().Count }),
			getter("bag: number", "As for `itemAt`.", func(o *handle) uint8 { return o.item().Bag }),
			getter("slot: number", "As for `itemAt`.", func(o *handle) uint8 { return o.item().Slot }),
			getter("owner: Player", "Whose it is.", func(o *handle) goja.Value { return o.host.entityValue(o.item().Owner.Entity) }),
			method("get(field: number, index?: number): number", "Reads an update field, as an entity's `get` does.",
				func(o *handle, a arguments) goja.Value {
					at := a.numberAddress(update.Item, a.at(0), a.at(1))
					return at.read(a.Host, o.item().Get(at.slot))
				}),
			method("set(field: number, value: number, index?: number): LedgerFailure | null",
				"Writes an update field, such as the durability. It is saved with the item.", setItemField),
			method("getGuid(field: number): Guid | null", "Reads an update field that names an object.",
				func(o *handle, a arguments) goja.Value {
					at := a.guidAddress(update.Item, a.at(0), argument{})
					return readGUID(a.Host, o.item().Get(at.slot), o.item().Get(at.slot+1))
				}),
			method("setGuid(field: number, value: GuidLike): LedgerFailure | null",
				"Writes an update field that names an object, such as the maker.", setItemGUID),
		},
	}
}

func setItemField(o *handle, a arguments) goja.Value {
	at := a.numberAddress(update.Item, a.at(0), a.at(2))
	return writeItem(o, at, at.written(o.item().Get(at.slot), a.at(1)))
}

func setItemGUID(o *handle, a arguments) goja.Value {
	at, guid := a.guidAddress(update.Item, a.at(0), argument{}), a.at(1).guid()
	return writeItem(o, at, uint32(guid), uint32(guid>>32))
}

// writeItem puts words into an item's saved fields, from an address on.
func writeItem(o *handle, at address, words ...uint32) goja.Value {
	h, item := o.host, o.item()
	if at.writable(h).Kind != update.Item {
		panic(h.typeError("Field.%s is kept by the engine", at.Name))
	}
	changed := false
	for i, word := range words {
		changed = changed || word != item.Get(at.slot+uint16(i))
	}
	return h.failureValue(h.entityHandle(item.Owner.Entity).change(func(d *ledger.Draft) ledger.Failure {
		return d.SetFields(item.ID, at.slot, words...)
	}, changed))
}
