// Package update holds an object's update fields, and turns them into the blocks that create, change and
// remove the object on clients. The fields are declared in fields.def.
package update

// Kind is a kind of object, by its number on the wire.
type Kind uint8

// The kinds. A container is also an item, and a player also a unit.
const (
	Item Kind = iota + 1
	Container
	Unit
	Player
	GameObject
	DynamicObject
	Corpse
)

// Type says what a field's slots hold.
type Type uint8

// The types. A slot holds four Bytes or two Shorts, lowest first, and a GUID takes two slots.
const (
	Int Type = iota
	Float
	Bytes
	Shorts
	GUID
)

// Audience is a viewer's relation to an object. Each audience sees all that those before it see.
type Audience uint8

// The audiences. Owner is the owner of an item or the master of a pet.
const (
	Public Audience = iota
	Party
	Owner
	Self
)

// Field is a named run of slots.
type Field struct {
	// Name is the scripts' name, which is unique over all kinds.
	Name string
	// Kind is zero for a field of every object.
	Kind       Kind
	Slot, Size uint16
	Type       Type
	// Dynamic is set if the value may differ from viewer to viewer.
	Dynamic bool
	// audiences is the narrowest audience of each slot, as a pattern that repeats.
	audiences []Audience
}

type kindInfo struct {
	base  Kind
	slots uint16
}

// Has reports whether objects of the kind have the field.
func (k Kind) Has(f *Field) bool {
	return f.Kind == 0 || f.Kind == k || f.Kind == kinds[k].base
}

// Slots returns how many slots an object of the kind has.
func (k Kind) Slots() uint16 { return kinds[k].slots }

// visible has, for each kind and audience, a bit for every slot that the audience sees.
var visible = func() (masks [len(kinds)][Self + 1][]uint32) {
	for kind := Item; kind <= Corpse; kind++ {
		for audience := range masks[kind] {
			masks[kind][audience] = visibleSlots(kind, Audience(audience))
		}
	}
	return masks
}()

func visibleSlots(kind Kind, audience Audience) []uint32 {
	mask := make([]uint32, maskWords(kind))
	for _, f := range Fields {
		for i := range f.Size {
			if kind.Has(&f) && audience >= f.audiences[int(i)%len(f.audiences)] {
				setBit(mask, f.Slot+i)
			}
		}
	}
	return mask
}

func maskWords(kind Kind) int { return (int(kind.Slots()) + 31) / 32 }

func setBit(mask []uint32, slot uint16) { mask[slot/32] |= 1 << (slot % 32) }
