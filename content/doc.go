// Package content is the game's data: a typed model, the imported base, and the
// packs that are layered on it to make a [Catalog].
//
// A row is a struct whose first two fields are ID and Key. The tags of its other
// fields drive the pack reader, the importer's checks and the generated manual:
//
//	json     the name in scripts; the TOML key is the same in snake_case
//	ref      the kind of row that an ID, or each ID of a list, refers to; 0 is none
//	display  which of the [ClientDisplays] a number is: "creature", "object" or "item"
//	default  the value of a number, bool or string that a pack leaves out
//	names    the set of [Names] that a pack may write in place of a number
//	oneof    the values that a string may take; data files write them in snake_case
//	max      the longest list, or the greatest number, that clients can take
//	is       "required" when a pack defines the row; "cached" by clients
//
// Times are in milliseconds, distances in yards, angles in radians, money in
// copper and chances in percent.
package content

//go:generate go run realmsmith/tools/contentgen -root ..
