// Package world is the mechanism of one map: its entities, who sees whom, movement and replication.
// Only the goroutine of its worker touches a world, so nothing here locks.
package world

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"realmsmith/content"
	"realmsmith/content/terrain"
	"realmsmith/netcore/msg"
	"realmsmith/netcore/update"
)

// maxSummoned bounds the entities of one world that are neither players nor from a spawn, so that a
// script that summons without end cannot take the server's memory.
const maxSummoned = 5000

// Rules is how a world tells the scripts what happened.
type Rules interface {
	SpawnWoke(w *World, spawn *content.Spawn)
	SpawnSlept(w *World, spawn *content.Spawn)
	// Noticed returns the distance at which the creature wants to hear of the player again.
	Noticed(creature *Entity, player *Player) float32
	Moved(player *Player)
	Landed(player *Player, height float32)
	Swam(player *Player, swimming bool)
	// Gone is given the Script of an entity or item that no longer exists. It runs no script.
	Gone(script any)
}

// Env is what the worlds of one worker share.
type Env struct {
	// Now is the game's clock, in epoch milliseconds.
	Now          func() int64
	Catalog      *content.Catalog
	Terrain      *terrain.Query
	Rules        Rules
	ViewDistance float32
	// Compressor may be left nil, for the default.
	Compressor *update.Compressor
	Strain     Strain
	// Offended is told of a move that was refused. While it is nil, every move is allowed.
	Offended func(p *Player, offence string)
	// Shed counts the messages that were not sent because of the strain.
	Shed int64

	// serial numbers the entities and splines of all its worlds.
	serial uint32
	// Buffers for one message or block at a time, and for a changed entity's block per audience.
	frame, block []byte
	audiences    [update.Self + 1][]byte
	patches      []update.Patch
	move         msg.Move
}

// Phase is a part of a tick.
type Phase int

// The phases.
const (
	PhaseMessages Phase = iota
	PhaseTimers
	PhaseMoving
	PhaseSaving
	PhaseSending
	Phases
)

// World is one map instance.
type World struct {
	Map, Instance uint32
	// Closing asks the worker to unload the world as soon as it has no players.
	Closing bool
	Terrain *terrain.Map
	// Script belongs to the script host.
	Script any
	// Spent is the time that it has taken since the worker last looked.
	Spent [Phases]time.Duration

	env      *Env
	entities map[uint64]*Entity
	spawned  map[uint32]*Entity
	summoned int
	players  []*Player

	cells map[cellKey]*cell
	// sensors are the creatures that have a sense radius, by cell. Most cells have none, and are not looked at.
	sensors map[cellKey][]*Entity
	// everywhere is outside the grid, and every player views it.
	everywhere cell
	// waking cells have just come into someone's view, and idle ones have left everyone's.
	waking, idle []*cell
	// travelling units are on a spline that may take them to another cell.
	travelling []*Entity
	changed    []*Entity
}

// New returns an empty world.
func New(env *Env, mapID, instance uint32) *World {
	if env.Compressor == nil {
		env.Compressor = update.NewCompressor()
	}
	return &World{
		Map: mapID, Instance: instance, Terrain: env.Terrain.Map(mapID), env: env,
		entities: map[uint64]*Entity{}, spawned: map[uint32]*Entity{},
		cells: map[cellKey]*cell{}, sensors: map[cellKey][]*Entity{}, everywhere: cell{awake: true},
	}
}

// Busy reports whether the world needs ticks.
func (w *World) Busy() bool {
	return len(w.players)+len(w.waking)+len(w.idle)+len(w.travelling)+len(w.changed) > 0
}

// Tick advances what moves, wakes and senses. It runs rules.
func (w *World) Tick() {
	w.advanceTravellers()
	w.followViewDistance()
	w.wakeCells()
	w.sleepCells()
	for _, player := range w.players {
		player.beSensed()
	}
}

// Close ends the world and all that is in it. It must have no players.
func (w *World) Close() {
	for _, entity := range w.Entities() {
		entity.Remove()
	}
	w.env.Rules.Gone(w.Script)
}

// Find returns the entity with a guid, or nil.
func (w *World) Find(guid uint64) *Entity { return w.entities[guid] }

// Spawned returns the entity that was made for a spawn, or nil.
func (w *World) Spawned(spawnID uint32) *Entity { return w.spawned[spawnID] }

// Players returns those who have entered. The slice is the world's own.
func (w *World) Players() []*Player { return w.players }

// Entities lists everything in the world, in a repeatable order.
func (w *World) Entities() []*Entity {
	return slices.SortedFunc(maps.Values(w.entities), func(a, b *Entity) int { return cmp.Compare(a.GUID, b.GUID) })
}

// The top 16 bits of a guid tell the client what it names.
var guidPrefixes = map[update.Kind]uint64{
	update.Item: 0x4000, update.Unit: 0xF130, update.GameObject: 0xF110, update.DynamicObject: 0xF100, update.Corpse: 0xF101,
}

const petPrefix = 0xF140

// Create makes an entity that nobody sees until it has appeared. spawnID is 0 for what no spawn made.
func (w *World) Create(kind update.Kind, entry, spawnID uint32, at Place) (*Entity, error) {
	return w.create(kind, w.newGUID(guidPrefixes[kind], entry), entry, spawnID, at)
}

// CreatePet makes a creature whose guid marks it as a pet, and holds the number by which clients ask for its name.
func (w *World) CreatePet(entry, number uint32, at Place) (*Entity, error) {
	return w.create(update.Unit, w.newGUID(petPrefix, number), entry, 0, at)
}

func (w *World) create(kind update.Kind, guid uint64, entry, spawnID uint32, at Place) (*Entity, error) {
	switch {
	case !at.Valid():
		return nil, ErrOffTheMap
	case spawnID == 0 && w.summoned >= maxSummoned:
		return nil, fmt.Errorf("this world already has %d entities that come from no spawn", maxSummoned)
	case w.spawned[spawnID] != nil:
		return nil, errors.New("that spawn has an entity already")
	}
	entity := w.newEntity(kind, guid, at)
	entity.SpawnID = spawnID
	entity.values.Set(update.ObjectEntry, entry)
	if spawnID == 0 {
		w.summoned++
	} else {
		w.spawned[spawnID] = entity
	}
	return entity, nil
}

// newGUID does not repeat itself for 16 million entities, which makes a guid an id and a generation.
func (w *World) newGUID(prefix uint64, entry uint32) uint64 {
	const low = 1<<24 - 1
	for {
		w.env.serial++
		guid := prefix<<48 | uint64(entry&low)<<24 | uint64(w.env.serial&low)
		if w.entities[guid] == nil {
			return guid
		}
	}
}

// without removes an element from a slice whose order does not matter.
func without[T comparable](list []T, element T) []T {
	index, last := slices.Index(list, element), len(list)-1
	if index < 0 {
		return list
	}
	var zero T
	list[index], list[last] = list[last], zero
	return list[:last]
}
