package seam

import (
	"time"

	"realmsmith/engine/internal/saved"
)

// Store is the database as workers and the realm use it. No method blocks. Requests are served in the
// order they were made, and each done is called once, on a goroutine of the store.
type Store interface {
	// Save writes a character, retrying while the disk fails. An older snapshot is a saved.ErrConflict.
	Save(character *saved.Character, done func(error))
	// SaveWhereabouts is a cheap save for those of whom nothing else has changed.
	SaveWhereabouts(list []saved.Whereabouts, done func(error))
	// SaveWorld writes a world's script state, retrying while the disk fails.
	SaveWorld(key string, state []byte, done func(error))
	// Commit tries a transaction once, and reports success only when it is on the disk.
	Commit(transaction saved.Transaction, done func(error))
	// Escrow reads an escrow. It is nil when there is none.
	Escrow(key string, done func(*saved.Escrow, error))
	// FindCharacter looks a character up by its name, in any letter case. It is nil when there is none.
	FindCharacter(name string, done func(*saved.Identity, error))
	// Query reads records of a collection.
	Query(query saved.Query, done func([]saved.Record, error))
	// Search reads a page of a collection by its searchable fields.
	Search(search saved.Search, done func(saved.Page, error))
	// NewSerial returns a number that was not handed out before any committed write to a collection, or 0 if it has
	// none at hand. Only those of one process rise.
	NewSerial() uint32
	// Count counts what Query would find with no offset and no limit.
	Count(query saved.Query, done func(int, error))
	// ListGuild sets the guild that the character list shows for a character.
	ListGuild(character, guild uint32, done func(error))
	// DescribeGuild keeps what the character list is told of a guild, or with nil forgets it.
	DescribeGuild(guild uint32, body []byte, done func(error))
	// BanOwner bans or frees a character's account if its access is below spared, and then reports its characters.
	BanOwner(character uint32, spared saved.Access, banned bool, until time.Time, done func([]uint32, error))
	// NewItemID returns an id that no stored item has.
	NewItemID() uint64
}
