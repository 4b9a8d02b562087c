// Package saved defines what outlives a worker: the plain records that the store writes and that
// travel between workers. A record is never changed once it has been handed on.
package saved

import (
	"fmt"
	"slices"
)

// Character is the one serialised form of a player, for saving and for changing worker.
type Character struct {
	ID      uint32
	Account uint32
	// Version rises with every snapshot. The store refuses one that is not newer than what it holds.
	Version uint64
	Name    string

	Race, Class, Gender uint8
	Looks               Looks
	Level               uint8
	// ListFlags is what the character list shows besides: a ghost, a hidden helm or cloak.
	ListFlags uint32
	// Guild is for the character list too. It is loaded with the character, but no snapshot changes it.
	Guild uint32
	// Played is false until the character has entered the world once.
	Played bool

	Place Place
	Zone  uint32

	Inventory Inventory
	// Scripts is the script host's JSON: every pack's saved state and timers.
	Scripts []byte
}

// Identity is what is known of a character without loading it.
type Identity struct {
	ID, Account         uint32
	Name                string
	Race, Class, Gender uint8
	// Level and Zone are as last saved.
	Level uint8
	Zone  uint32
}

// Looks is the appearance chosen at creation.
type Looks struct {
	Skin, Face, HairStyle, HairColor, FacialHair uint8
}

// Place is a position and a facing on a map.
type Place struct {
	Map uint32
	// Instance tells the worlds of one map apart. The one that everybody shares is 0.
	Instance             uint32
	X, Y, Z, Orientation float32
}

// Inventory is everything that one owner holds.
type Inventory struct {
	// Revision differs whenever Items does, so that the store can skip unchanged rows.
	Revision uint64
	Money    uint32
	Items    []Item
	// Parked are items that the content has no row for at present, with the places that they had.
	Parked []Item
}

// OwnSlots is the Bag of an item that sits directly on the character, as the protocol numbers it.
const OwnSlots = 255

// EquipmentSlots is how many of a character's own slots, from 0, are worn and seen by others.
const EquipmentSlots = 19

// Item is one stack. Its ID is unique in the realm and stays with it from owner to owner.
type Item struct {
	ID    uint64
	Entry uint32
	Count uint32
	// Bag is OwnSlots, or the own slot of the bag that holds the item.
	Bag, Slot uint8
	// Fields holds the other update fields that are not zero, by slot: durability, charges and so on.
	Fields map[uint16]uint32
}

// Access is what an account may do.
type Access uint8

// Each level includes those before it.
const (
	Player Access = iota
	GameMaster
	Administrator
)

// String returns the name that scripts and commands use for the level.
func (a Access) String() string {
	return accessNames[a]
}

var accessNames = []string{"player", "gm", "admin"}

// AccessNamed is the reverse of String.
func AccessNamed(name string) (Access, error) {
	if index := slices.Index(accessNames, name); index >= 0 {
		return Access(index), nil
	}
	return Player, fmt.Errorf("access is player, gm or admin, not %q", name)
}
