package world

import (
	"encoding/binary"

	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/seam"
	"realmsmith/netcore/msg"
	"realmsmith/netcore/update"
)

// Departure is why a player is about to leave its world.
type Departure uint8

// A later value overrules an earlier one.
const (
	Staying Departure = iota
	ChangingMap
	LoggingOut
)

// Player is a character in a world, and the client that plays it.
type Player struct {
	*Entity
	// Character is the record that it was loaded from. Its Zone and ListFlags are kept current.
	Character saved.Character
	Client    seam.Client
	Access    saved.Access
	// PartyID is the same, and not 0, for players who see each other's party fields.
	PartyID       uint32
	WatchMovement bool
	// Reserved is true while the ledger commits a transfer that the player is part of.
	Reserved bool

	departure   Departure
	destination *saved.Place
	voyage      *seam.Voyage
	// fallFrom is the highest point of the fall that is under way.
	fallFrom float32
	// lastSaved is what the newest snapshot held.
	lastSaved savedTraits

	view    view
	blocks  update.Batch
	outbox  []byte
	control control
	fair    fairPlay
	noticed map[*Entity]notice
	// nextSensed is when creatures next look for this player.
	nextSensed int64

	items        map[uint64]*Item
	itemsChanged bool
}

// NewPlayer makes a character's entity, which nobody sees until Enter.
func (w *World) NewPlayer(character *saved.Character, access saved.Access, client seam.Client) *Player {
	at := character.Place
	p := &Player{
		Entity:    w.newEntity(update.Player, uint64(character.ID), Place{msg.Vector{X: at.X, Y: at.Y, Z: at.Z}, at.Orientation}),
		Character: *character, Client: client, Access: access,
		view:    view{has: map[*cell]struct{}{}, layers: defaultLayer},
		noticed: map[*Entity]notice{}, items: map[uint64]*Item{},
	}
	p.Player = p
	looks := character.Looks
	p.Set(update.UnitIdentity, packBytes(character.Race, character.Class, character.Gender, 0))
	p.Set(update.PlayerLooks, packBytes(looks.Skin, looks.Face, looks.HairStyle, looks.HairColor))
	p.Set(update.PlayerDetails, uint32(looks.FacialHair))
	p.Set(update.PlayerStanding, uint32(character.Gender))
	p.Set(update.UnitLevel, uint32(character.Level))
	p.SetInventory(character.Inventory)
	p.lastSaved = p.traits()
	return p
}

// Enter creates the player's items and itself on its client, and then everything around it.
func (p *Player) Enter() {
	w := p.World
	p.viewTransports()
	for _, item := range p.Items() {
		p.createItem(item)
	}
	movement := p.movementBlock()
	movement.Flags |= msg.UpdateFlagsSelf
	w.env.block = p.values.AppendCreate(w.env.block[:0], update.Self, &movement, false, p.patchesFor(p))
	p.blocks.Add(w.env.block)
	p.flushBlocks()

	p.Character.Played = true
	w.players = append(w.players, p)
	p.Appear()
	p.centreView()
}

// Leave sends the client what is pending and takes the player out of the world.
func (p *Player) Leave() {
	w := p.World
	p.flush()
	p.Steer(nil)
	p.dropViewpoint()
	for _, c := range p.view.cells {
		w.removeViewer(c, p)
	}
	p.view, w.everywhere.viewers = view{}, without(w.everywhere.viewers, p)
	w.players = without(w.players, p)
	for _, item := range p.items {
		w.env.Rules.Gone(item.Script)
	}
	p.Remove()
}

// Departure tells the worker that the player must leave, which it arranges between events.
func (p *Player) Departure() Departure { return p.departure }

// LogOut asks for the player to leave the game.
func (p *Player) LogOut() { p.departure = LoggingOut }

// ChangeMap asks for the player to leave for another world.
func (p *Player) ChangeMap(mapID, instance uint32, at Place) {
	p.departure, p.voyage = max(p.departure, ChangingMap), nil
	p.destination = &saved.Place{Map: mapID, Instance: instance, X: at.X, Y: at.Y, Z: at.Z, Orientation: at.Orientation}
}

// Returning reports whether the player is leaving for the world that it is in, which is moving to another node.
func (p *Player) Returning() bool {
	return p.departure == ChangingMap && p.destination.Map == p.World.Map && p.destination.Instance == p.World.Instance
}

// Level is the player's level, as far as a record can hold it.
func (p *Player) Level() uint8 { return uint8(min(p.Get(update.UnitLevel), 255)) }

// savedTraits is enough of a snapshot to tell whether the next would differ, scripts apart.
type savedTraits struct {
	place                  saved.Place
	revision               uint64
	money, zone, listFlags uint32
	level                  uint8
	played                 bool
}

func (p *Player) traits() savedTraits {
	at, c := p.Place(), &p.Character
	place := saved.Place{Map: p.World.Map, Instance: p.World.Instance, X: at.X, Y: at.Y, Z: at.Z, Orientation: at.Orientation}
	if p.destination != nil {
		place = *p.destination
	}
	return savedTraits{place, c.Inventory.Revision, c.Inventory.Money, c.Zone, c.ListFlags, p.Level(), c.Played}
}

// Unsaved reports whether anything that the world keeps of the character changed since the last snapshot, apart
// from what Walked tells.
func (p *Player) Unsaved() bool {
	now, before := p.traits(), p.lastSaved.place
	now.place.X, now.place.Y, now.place.Z, now.place.Orientation = before.X, before.Y, before.Z, before.Orientation
	return now != p.lastSaved
}

// Walked returns where the player is, if it has moved within its world since the last call or snapshot.
func (p *Player) Walked() (saved.Whereabouts, bool) {
	now, before := p.traits().place, p.lastSaved.place
	if now == before || now.Map != before.Map || now.Instance != before.Instance {
		return saved.Whereabouts{}, false
	}
	p.lastSaved.place = now
	return saved.Whereabouts{Character: p.Character.ID, Version: p.Character.Version, Place: now}, true
}

// Snapshot returns the character as it is now, with what the scripts keep of it.
func (p *Player) Snapshot(scripts []byte) *saved.Character {
	p.lastSaved = p.traits()
	p.Character.Version++
	snapshot := p.Character
	snapshot.Place, snapshot.Level, snapshot.Scripts = p.lastSaved.place, p.Level(), scripts
	return &snapshot
}

// ForgetSnapshot is for a snapshot that may not have been written: the character is unsaved again.
func (p *Player) ForgetSnapshot() { p.lastSaved = savedTraits{} }

func packBytes(a, b, c, d uint8) uint32 { return binary.LittleEndian.Uint32([]byte{a, b, c, d}) }
