package script

import (
	"fmt"
	"math"

	"github.com/dop251/goja"

	"realmsmith/netcore/update"
)

// address is one element of an update field: a slot, or some bits of one.
type address struct {
	*update.Field
	slot        uint16
	shift, mask uint32
}

func (a arguments) address(kind update.Kind, field, index argument) address {
	declared := &update.Fields[int(field.between(0, float64(len(update.Fields)-1)))]
	if !kind.Has(declared) {
		panic(a.typeError("this object has no Field.%s", declared.Name))
	}
	element, perSlot, at := index.uint32Or(0), uint32(1), address{Field: declared, mask: math.MaxUint32}
	switch declared.Type {
	case update.Bytes:
		perSlot, at.mask, at.shift = 4, 0xFF, element%4*8
	case update.Shorts:
		perSlot, at.mask, at.shift = 2, 0xFFFF, element%2*16
	case update.GUID:
		element = min(element, math.MaxUint16) * 2
	case update.Int, update.Float:
	}
	if element/perSlot >= uint32(declared.Size) {
		panic(index.expected(fmt.Sprintf("within Field.%s", declared.Name)))
	}
	at.slot = declared.Slot + uint16(element/perSlot)
	return at
}

func (a arguments) slotAddress(kind update.Kind, number argument) address {
	slot := uint16(number.between(0, math.MaxUint16))
	for i := range update.Fields {
		if declared := &update.Fields[i]; kind.Has(declared) && slot >= declared.Slot && slot < declared.Slot+declared.Size {
			return address{Field: declared, slot: slot}
		}
	}
	panic(number.expected("one of this object's slots"))
}

// numberAddress and guidAddress also check that the field is of the type that the method deals in.
func (a arguments) numberAddress(kind update.Kind, field, index argument) address {
	at := a.address(kind, field, index)
	if at.Type == update.GUID {
		panic(a.typeError("Field.%s holds a guid; use getGuid and setGuid", at.Name))
	}
	return at
}

func (a arguments) guidAddress(kind update.Kind, field, index argument) address {
	at := a.address(kind, field, index)
	if at.Type != update.GUID {
		panic(a.typeError("Field.%s holds a number; use get and set", at.Name))
	}
	return at
}

func (at address) read(h *Host, word uint32) goja.Value {
	if at.Type == update.Float {
		return h.rt.ToValue(math.Float32frombits(word))
	}
	return h.rt.ToValue(word >> at.shift & at.mask)
}

// written returns the slot's word with a new value in it.
func (at address) written(word uint32, value argument) uint32 {
	if at.Type == update.Float {
		return math.Float32bits(value.float32())
	}
	return word&^(at.mask<<at.shift) | value.bits()&at.mask<<at.shift
}

// writable refuses the fields that say what an object is and what the ledger holds.
func (at address) writable(h *Host) address {
	if engineFields[at.Name] {
		panic(h.typeError("Field.%s is kept by the engine", at.Name))
	}
	return at
}

var engineFields = map[string]bool{
	"guid": true, "typeMask": true, "money": true, "inventory": true, "visibleItems": true,
	"itemOwner": true, "itemContainer": true, "itemStackCount": true,
}

func readGUID(h *Host, low, high uint32) goja.Value {
	return handles{h}.ToValue(uint64(high)<<32 | uint64(low))
}
