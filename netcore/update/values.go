package update

import (
	"encoding/binary"
	"math"
	"math/bits"

	"realmsmith/netcore/msg"
	"realmsmith/netcore/wire"
)

// Values are the update fields of one object, with a record of which have changed since Clean.
type Values struct {
	slots   []uint32
	changed []uint32
	kind    Kind
}

// Patch is what one viewer sees in a slot instead of the shared value.
type Patch struct {
	Slot  uint16
	Value uint32
}

// NewValues returns clean values with the guid, the type mask and a scale of one.
func NewValues(kind Kind, guid uint64) Values {
	size := int(kind.Slots())
	words := make([]uint32, size+maskWords(kind))
	v := Values{slots: words[:size:size], changed: words[size:], kind: kind}
	v.SetGUID(ObjectGUID, guid)
	v.Set(ObjectTypeMask, 1|1<<kind|1<<kinds[kind].base)
	v.SetFloat(ObjectScale, 1)
	v.Clean()
	return v
}

// Kind returns the kind of the object.
func (v *Values) Kind() Kind { return v.kind }

// Get returns the raw value of a slot.
func (v *Values) Get(slot uint16) uint32 { return v.slots[slot] }

// Set stores a raw value and reports whether it differs from the old one.
func (v *Values) Set(slot uint16, value uint32) bool {
	if v.slots[slot] == value {
		return false
	}
	v.slots[slot] = value
	v.Touch(slot)
	return true
}

// Float is Get for a float.
func (v *Values) Float(slot uint16) float32 { return math.Float32frombits(v.slots[slot]) }

// SetFloat is Set for a float.
func (v *Values) SetFloat(slot uint16, value float32) bool {
	return v.Set(slot, math.Float32bits(value))
}

// GUID is Get for the two slots of a guid.
func (v *Values) GUID(slot uint16) uint64 { return uint64(v.slots[slot]) | uint64(v.slots[slot+1])<<32 }

// SetGUID is Set for the two slots of a guid, which are sent together.
func (v *Values) SetGUID(slot uint16, guid uint64) bool {
	if v.GUID(slot) == guid {
		return false
	}
	v.slots[slot], v.slots[slot+1] = uint32(guid), uint32(guid>>32)
	v.Touch(slot)
	v.Touch(slot + 1)
	return true
}

// Touch has a slot sent again although its value is the same, as when a viewer's patch for it changes.
func (v *Values) Touch(slot uint16) { setBit(v.changed, slot) }

// TouchAudience has every slot that an audience sees and the public does not sent again, unless it is zero.
func (v *Values) TouchAudience(audience Audience) {
	for i, word := range visible[v.kind][audience] {
		for left := word &^ visible[v.kind][Public][i]; left != 0; left &= left - 1 {
			if slot := uint16(i*32 + bits.TrailingZeros32(left)); v.slots[slot] != 0 {
				v.Touch(slot)
			}
		}
	}
}

// Clean forgets the changes, once every viewer has them.
func (v *Values) Clean() { clear(v.changed) }

// AppendCreate appends the block that brings the object into view, with all that the audience sees and
// that is not zero. Spawned makes the client show the object coming into being.
func (v *Values) AppendCreate(dst []byte, audience Audience, movement *msg.MovementBlock, spawned bool, patches []Patch) []byte {
	updateType := msg.UpdateTypeCreate
	if spawned {
		updateType = msg.UpdateTypeSpawn
	}
	dst = movement.Append(append(v.appendHead(dst, updateType), uint8(v.kind)))
	return v.appendSlots(dst, audience, patches, true)
}

// AppendChanges appends a block of the changes that the audience sees, or nothing if there are none.
func (v *Values) AppendChanges(dst []byte, audience Audience, patches []Patch) []byte {
	for i, seen := range visible[v.kind][audience] {
		if v.changed[i]&seen != 0 {
			return v.appendSlots(v.appendHead(dst, msg.UpdateTypeValues), audience, patches, false)
		}
	}
	return dst
}

func (v *Values) appendHead(dst []byte, updateType msg.UpdateType) []byte {
	return wire.AppendPacked(append(dst, uint8(updateType)), v.GUID(ObjectGUID))
}

// appendSlots appends a mask and the values that it marks: all but the zeros, or else the changed ones.
func (v *Values) appendSlots(dst []byte, audience Audience, patches []Patch, all bool) []byte {
	seen := visible[v.kind][audience]
	dst = append(dst, uint8(len(seen)))
	maskStart := len(dst)
	for range seen {
		dst = wire.AppendU32(dst, 0)
	}
	for i, word := range seen {
		if !all {
			word &= v.changed[i]
		}
		for left := word; left != 0; left &= left - 1 {
			bit := bits.TrailingZeros32(left)
			if value := v.patched(uint16(i*32+bit), patches); all && value == 0 {
				word &^= 1 << bit
			} else {
				dst = wire.AppendU32(dst, value)
			}
		}
		binary.LittleEndian.PutUint32(dst[maskStart+4*i:], word)
	}
	return dst
}

func (v *Values) patched(slot uint16, patches []Patch) uint32 {
	for _, patch := range patches {
		if patch.Slot == slot {
			return patch.Value
		}
	}
	return v.slots[slot]
}
