package script

import (
	"slices"

	"github.com/dop251/goja"

	"realmsmith/content"
	"realmsmith/engine/internal/realm"
	"realmsmith/engine/internal/script/jswire"
	"realmsmith/engine/internal/script/modules"
	"realmsmith/engine/internal/seam"
	"realmsmith/engine/internal/world"
	"realmsmith/netcore/msg"
)

type eventID int

const (
	characterCreating eventID = iota
	playerEntering
	playerEntered
	playerLeaving
	playerTeleporting
	playerMoved
	playerLanded
	playerSwam
	inventoryChanged
	noticed
	spawnWoke
	spawnSlept
	worldStarted
	worldStopping
	reloaded
	realmStarted
	memberOnline
	memberOffline
	characterDeleted
	coverageAsked
	inspected
	eventCount
)

// eventTable declares what the engine tells the rules.
var eventTable = [eventCount]struct{ name, fields, doc string }{
	characterCreating: {"characterCreating", "player: Player", "A new character, in no world yet. Give it a level, items and saved state, and teleport it to its start. Cancelling refuses it."},
	playerEntering:    {"playerEntering", "player: Player; login: boolean; first: boolean", "The moment to set fields and send the first messages: nobody sees the player yet. `login` is false on a change of map."},
	playerEntered:     {"playerEntered", "player: Player; login: boolean; first: boolean", "The client has its character and all around it."},
	playerLeaving:     {"playerLeaving", "player: Player; logout: boolean; returning: boolean", "The last moment to change saved state, on logout and on a change of map. `returning` means that its world is moving to another node, where it will enter it again."},
	playerTeleporting: {"playerTeleporting", "player: Player; place: Required<Place>", "A player is being sent to another map, with no instance or 0 named. Cancel to keep it where it is."},
	playerMoved:       {"playerMoved", "player: Player", "A player with `watchMovement` moved, rather than just turned."},
	playerLanded:      {"playerLanded", "player: Player; height: number", "A player has landed on its feet after a fall of at least 5 yards."},
	playerSwam:        {"playerSwam", "player: Player; swimming: boolean", "A player has begun or ceased to swim."},
	inventoryChanged:  {"inventoryChanged", "player: Player; equipment: boolean", "Raised after the event in which items or money changed."},
	noticed:           {"noticed", "self: Creature; player: Player; radius: number", "A player came within a creature's `senseRadius`. Set `radius` to be asked again when the player is that near; left at 0, the creature is not asked again until `resetSenses`, or until the player has been away."},
	spawnWoke:         {"spawnWoke", "world: World; spawn: Spawn", "A player came near a spawn. Keyed by its id."},
	spawnSlept:        {"spawnSlept", "world: World; spawn: Spawn", "No player has been near a spawn for half a minute. Keyed by its id."},
	worldStarted:      {"worldStarted", "world: World", "A world is about to get its first player, or code from the console. Keyed by its map."},
	worldStopping:     {"worldStopping", "world: World", "A world is about to be unloaded. Keyed by its map."},
	coverageAsked:     {"coverageAsked", "report: Record<string, { supported: number; total: number; missing: { name: string; count: number }[] }>", "`realmsmith coverage` wants to know what the rules support of the content. Add a section to `report`."},
	inspected:         {"inspected", "self: Entity; tables: { title: string; columns: string[]; rows: (string | number)[][] }[]; sources: Source[]", "The console shows an entity. Add `tables` that describe it, and the `sources` that drive it; change nothing. Keyed by its entry."},
	reloaded:          {"reloaded", "world: World; changes: { kind: keyof Rows; id: number }[]", "The packs were reloaded. `changes` lists the content that was added, changed or removed."},
	realmStarted:      {"realmStarted", "realm: Realm", "The server has started."},
	memberOnline:      {"memberOnline", "realm: Realm; member: Member", "A character has logged in."},
	memberOffline:     {"memberOffline", "realm: Realm; member: Member", "A character is logging out."},
	characterDeleted:  {"characterDeleted", "realm: Realm; guid: Guid", "A character has been deleted at the character list."},
}

// maxSettleRounds ends the cycle of a handler that answers a changed inventory by changing it.
const maxSettleRounds = 8

// emit raises an event whose fields are names and values in turn.
func (h *Host) emit(event eventID, key hookKey, fields ...any) {
	h.emitTo(h.active.events[event].handlers(key), key, fields...)
}

// emitTo reports whether nobody cancelled.
func (h *Host) emitTo(handlers []*handler, key hookKey, fields ...any) bool {
	if len(handlers) == 0 {
		return true
	}
	proceeded := h.dispatch(handlers, key, h.newEvent(fields...), nil)
	h.settle()
	return proceeded
}

// settle raises the events that were held back until the one that caused them had ended.
func (h *Host) settle() {
	for round := 0; round < maxSettleRounds && len(h.touched) > 0; round++ {
		touched := h.touched
		h.touched = nil
		for _, each := range touched {
			if !each.player.gone {
				each.player.park()
				event := h.newEvent("player", each.player.object, "equipment", each.equipment)
				h.dispatch(h.active.events[inventoryChanged].general, hookKey{}, event, nil)
			}
		}
	}
	h.touched = nil
}

// emitFor raises a player's event. Failures count against that player alone.
func (h *Host) emitFor(event eventID, p *world.Player, fields ...any) bool {
	return h.emitTo(h.active.events[event].general, numberKey(p.GUID), append(fields, "player", h.entityValue(p.Entity))...)
}

// CharacterCreating lets the rules equip a new character, and reports whether they accept it.
func (h *Host) CharacterCreating(p *world.Player) bool { return h.emitFor(characterCreating, p) }

// Enter takes a player into its world, with the events before and after.
func (h *Host) Enter(p *world.Player, login bool) {
	first := !p.Character.Played
	h.entityHandle(p.Entity).park()
	h.emitFor(playerEntering, p, "login", login, "first", first)
	p.Enter()
	h.emitFor(playerEntered, p, "login", login, "first", first)
}

// PlayerLeaving tells the rules that a player is about to be saved and removed.
func (h *Host) PlayerLeaving(p *world.Player) {
	h.emitFor(playerLeaving, p, "logout", p.Departure() == world.LoggingOut, "returning", p.Returning())
}

// mayChangeMap asks the rules from within a script's call, which settles what they change.
func (h *Host) mayChangeMap(p *world.Player, mapID uint32, to world.Place) bool {
	place := h.object("map", mapID, "x", to.X, "y", to.Y, "z", to.Z, "orientation", to.Orientation)
	event := h.newEvent("player", h.entityValue(p.Entity), "place", place)
	return h.dispatch(h.active.events[playerTeleporting].general, numberKey(p.GUID), event, nil)
}

// Moved implements world.Rules.
func (h *Host) Moved(p *world.Player) { h.emitFor(playerMoved, p) }

// Landed implements world.Rules.
func (h *Host) Landed(p *world.Player, height float32) { h.emitFor(playerLanded, p, "height", height) }

// Swam implements world.Rules.
func (h *Host) Swam(p *world.Player, swimming bool) { h.emitFor(playerSwam, p, "swimming", swimming) }

// Noticed implements world.Rules.
func (h *Host) Noticed(creature *world.Entity, p *world.Player) float32 {
	self := h.entityHandle(creature)
	key, event := self.key(), h.newEvent("self", self.object, "player", h.entityValue(p.Entity), "radius", 0)
	h.dispatch(h.active.events[noticed].handlers(key), key, event, nil)
	h.settle()
	if radius := event.Get("radius"); goja.IsNumber(radius) {
		return float32(radius.ToFloat())
	}
	return 0
}

// SpawnWoke implements world.Rules.
func (h *Host) SpawnWoke(w *world.World, spawn *content.Spawn) { h.emitSpawn(spawnWoke, w, spawn) }

// SpawnSlept implements world.Rules.
func (h *Host) SpawnSlept(w *world.World, spawn *content.Spawn) { h.emitSpawn(spawnSlept, w, spawn) }

func (h *Host) emitSpawn(event eventID, w *world.World, spawn *content.Spawn) {
	h.emit(event, numberKey(uint32(spawn.ID)), "world", h.worldValue(w), "spawn", h.row(content.KindSpawn, spawn.ID))
}

// StartWorld gives a new world what SaveWorld last returned for it, and tells the rules.
func (h *Host) StartWorld(w *world.World, stored []byte) error {
	if err := h.worldHandle(w).restore(stored); err != nil {
		return err
	}
	h.emit(worldStarted, numberKey(w.Map), "world", h.worldValue(w))
	return nil
}

// WorldStopping tells the rules that a world is about to be saved and unloaded.
func (h *Host) WorldStopping(w *world.World) {
	h.emit(worldStopping, numberKey(w.Map), "world", h.worldValue(w))
}

// Reloaded tells the new rules of a world what content changed under it.
func (h *Host) Reloaded(w *world.World, changes []content.Change) {
	if slices.ContainsFunc(changes, func(change content.Change) bool { return change.Kind == content.KindItem }) {
		for _, p := range w.Players() {
			h.entityHandle(p.Entity).park()
		}
		h.settle()
	}
	h.emit(reloaded, numberKey(w.Map), "world", h.worldValue(w), "changes", array(h, changes, func(change content.Change) *goja.Object {
		return h.object("kind", scriptNames()[change.Kind], "id", uint32(change.ID))
	}))
}

// PlayerMessage gives the rules a client's message. An error means that it is malformed.
func (h *Host) PlayerMessage(p *world.Player, packet seam.Packet) error {
	return h.message(packet, p.GUID, "player", h.entityValue(p.Entity))
}

// MemberMessage is PlayerMessage on the realm.
func (h *Host) MemberMessage(member *realm.Member, packet seam.Packet) error {
	return h.message(packet, uint64(member.Character), "realm", h.realm.object, "member", h.memberValue(member))
}

// Handles reports whether a rule takes a client message.
func (h *Host) Handles(opcode msg.Opcode) bool { return h.active.messages[opcode] != nil }

func (h *Host) message(packet seam.Packet, sender uint64, fields ...any) error {
	opcode := msg.Opcode(packet.Opcode)
	handled := h.active.messages[opcode]
	if handled == nil {
		h.Unhandled(opcode)
		return nil
	}
	message, err := jswire.Decode(h.rt, handles{h}, msg.FromClient(opcode), packet.Body)
	if err == nil {
		h.emitTo(handled.general, numberKey(sender), append(fields, "message", message)...)
	}
	return err
}

// StartRealm makes this the realm's host, with what SaveRealm last returned.
func (h *Host) StartRealm(directory *realm.Directory, stored []byte) error {
	h.realm = h.newHandle(realmClass, directory, 0)
	if err := h.realm.restore(stored); err != nil {
		return err
	}
	h.emit(realmStarted, hookKey{}, "realm", h.realm.object)
	return nil
}

// Coverage returns the rules' report as JSON.
func (h *Host) Coverage() ([]byte, error) {
	report := h.rt.NewObject()
	h.emit(coverageAsked, hookKey{}, "report", report)
	var data []byte
	if fault := h.attempt(modules.Location{File: "coverage"}, func() { data = h.data.Encode(report) }); fault != nil {
		return nil, fault
	}
	return data, nil
}

// MemberOnline tells the realm's rules of a login.
func (h *Host) MemberOnline(member *realm.Member) { h.emitMember(memberOnline, member) }

// MemberOffline tells them of a logout, and ends the member's handle.
func (h *Host) MemberOffline(member *realm.Member) {
	h.emitMember(memberOffline, member)
	h.Gone(member.Script)
}

// CharacterDeleted tells the realm's rules that a character is no more.
func (h *Host) CharacterDeleted(id uint32) {
	h.emit(characterDeleted, hookKey{}, "realm", h.realm.object, "guid", h.characterGUID(id))
}

func (h *Host) emitMember(event eventID, member *realm.Member) {
	h.emitTo(h.active.events[event].general, numberKey(member.Character), "realm", h.realm.object, "member", h.memberValue(member))
}
