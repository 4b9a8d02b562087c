// Package seam is all that sessions, workers and the realm know of each other. They share no memory:
// every message is plain data, which in a cluster crosses the network.
package seam

import "realmsmith/engine/internal/saved"

// SessionID names one connection. It is never reused while the server runs.
type SessionID uint64

// Node is the gateway that holds the connection.
func (s SessionID) Node() uint32 { return uint32(s >> 32) }

// Stay rises each time that a character enters a world. It puts in order what different nodes tell the realm of the
// character, and is 0 where there are none.
type Stay uint64

// Create asks a worker to run the rules that equip a new character. The answer is Created.
type Create struct {
	Session SessionID
	// Character has its ID, account, name, race, class, gender and looks.
	Character *saved.Character
}

// Created carries the new character, not yet stored, or nil when the rules refused it.
type Created struct {
	Character *saved.Character
}

// Enter puts a character into the world of its map. It always ends in one Left, Transferring or Redirected.
type Enter struct {
	Session   SessionID
	Stay      Stay
	Access    saved.Access
	Character *saved.Character
	// Login is false when the character comes from another map.
	Login bool
	// Tutorials are the account's flags, which the client expects among the first messages.
	Tutorials [8]uint32
	// AccountData is the body of SMSG_ACCOUNT_DATA_TIMES: the MD5 of each file that the client keeps here.
	AccountData [8][16]byte
}

// Leave takes a session's character out of its world at once, because the connection has ended.
type Leave struct {
	Session SessionID
}

// Left tells a session that its character is out of the world and saved.
type Left struct{}

// Transferring tells a session that its character is out of the world, saved, and bound for the map of
// its Place. The session shows the loading screen and sends Enter when the client is ready.
type Transferring struct {
	Character *saved.Character
	// Voyage is set if it goes there on a ship.
	Voyage *Voyage
}

// Redirected tells a session that its Enter came to the wrong node or too early, and should be sent again.
type Redirected struct{}

// Voyage is the ship that a character changes maps on, and where on the ship it stands.
type Voyage struct {
	Ship, FromMap        uint32
	X, Y, Z, Orientation float32
}

// Kick tells a session to end its connection.
type Kick struct {
	Reason string
}

// Summary is what the realm knows of a character that is online. Workers send it on every change.
type Summary struct {
	Session     SessionID
	Stay        Stay
	Character   uint32
	Account     uint32
	Access      saved.Access
	Name        string
	Race, Class uint8
	Level       uint8
	Map, Zone   uint32
}

// Offline tells the realm that a session's character has left the game, not just a map.
type Offline struct {
	Session   SessionID
	Stay      Stay
	Character uint32
}

// NodeLost tells workers and the realm that all the sessions of a node have ended.
type NodeLost struct {
	Node uint32
}

// RealmMoved tells workers that the realm has started anew, and knows of nobody.
type RealmMoved struct{}

// Deleted tells the realm that a character has been deleted.
type Deleted struct {
	Character uint32
}

// Topic is a message from one script to another, across the seam.
type Topic struct {
	Name string
	// Character is the recipient on a worker, or 0 for every world. It is unused towards the realm.
	Character uint32
	Data      []byte
}

// Announcement is a chat line for the players who have at least the given access.
type Announcement struct {
	Access saved.Access
	Text   string
}

// Packet is one client message. Its body is decoded by whoever handles it.
type Packet struct {
	Session SessionID
	Opcode  uint16
	Body    []byte
}
