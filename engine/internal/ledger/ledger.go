// Package ledger makes every move of an item or a coin. A change is worked out on a Draft, a copy of an
// inventory, so one that fails half-way is simply not kept.
package ledger

import (
	"math"

	"realmsmith/engine/internal/seam"
)

// MaxMoney is the most copper that the client can show.
const MaxMoney = math.MaxInt32

// Failure says why a change was refused. Scripts see these words.
type Failure string

// The outcomes of a change.
const (
	OK           Failure = ""
	NoRoom       Failure = "noRoom"
	NoMoney      Failure = "noMoney"
	TooMuchMoney Failure = "tooMuchMoney"
	MissingItem  Failure = "missingItem"
	TooMany      Failure = "tooMany"
	BadSlot      Failure = "badSlot"
	BagNotEmpty  Failure = "bagNotEmpty"
	Busy         Failure = "busy"
	NotSaved     Failure = "notSaved"
)

// Template is what the ledger must know about a kind of item.
type Template struct {
	MaxStack uint32
	// MaxCount limits how many one character may own; 0 is no limit.
	MaxCount uint32
	// Slots is above 0 for a bag.
	Slots uint8
	// Family, on a bag, restricts it to items of the same family.
	Family uint32
}

// Ledger serves one worker, and is used only on its goroutine.
type Ledger struct {
	Store    seam.Store
	Template func(entry uint32) Template
	// NewFields returns the fields that a newly made item starts with.
	NewFields func(entry uint32) map[uint16]uint32
	// Later runs a function on the worker's goroutine. The store's goroutines call it.
	Later func(func())
}
