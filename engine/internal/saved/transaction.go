package saved

import "errors"

// ErrConflict means that a transaction was made from data that has changed since.
var ErrConflict = errors.New("the data changed while the transaction was being made")

// Transaction is written whole or not at all.
type Transaction struct {
	Characters []*Character
	// Deposits are new escrows. A key that is in use is an ErrConflict.
	Deposits []Escrow
	// Withdrawals are escrows to delete, as they were read. One that is gone or was deposited anew
	// since is an ErrConflict.
	Withdrawals []Escrow
	Writes      []Write
}

// Escrow holds items and money that belong to no character, such as those of a letter.
type Escrow struct {
	Key string
	// Serial is set by the store and never repeats.
	Serial uint64
	Money  uint32
	Items  []Item
}

// Write puts one record into a collection, or deletes it when Value is nil.
type Write struct {
	Collection string
	Key        string
	Value      []byte
	// Expected, unless nil, are values of fields. A record that is gone or has others is an ErrConflict.
	Expected map[string]any
}

// Record is one JSON object of a collection.
type Record struct {
	Key   string
	Value []byte
}

// Collection is a table that a pack declares. Its name is "pack:name".
type Collection struct {
	Name string
	// Indexes are the top-level fields that queries may filter and sort by.
	Indexes []string
	// Searchable are the top-level fields that a Search may filter by.
	Searchable []string
}

// Query selects records of one collection.
type Query struct {
	Collection string
	// Key, when set, selects that record alone.
	Key   *string
	Where []Condition
	// OrderBy is an indexed field. Ties, and everything when it is empty, go by key.
	OrderBy       string
	Descending    bool
	Offset, Limit int
}

// Condition compares an indexed field with a string, a float64 or a bool.
type Condition struct {
	Field    string
	Operator Operator
	Value    any
}

// Operator is how a Condition compares.
type Operator uint8

// The operators.
const (
	Equal Operator = iota
	AtLeast
	AtMost
)
