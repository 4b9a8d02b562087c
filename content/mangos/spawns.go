package mangos

import (
	"strings"

	"realmsmith/content"
)

// A creature's spawn keeps its guid as its number; a game object's is moved up by this.
const gameObjectSpawnOffset = 1_000_000_000

// spawnTables are the tables of creatures' spawns or of game objects', which have names like each other's.
type spawnTables struct {
	name   string
	offset content.ID
	// read is given the entry that the spawn has drawn.
	read func(r *record, s *content.Spawn, entry content.ID)
}

func (im *importer) spawns() {
	im.pools()
	groups, entries := im.spawnGroups()
	im.readSpawns(spawnTables{"creature", 0, im.creatureSpawn}, entries)
	im.readSpawns(spawnTables{"gameobject", gameObjectSpawnOffset, gameObjectSpawn}, entries)
	im.spawnDetails()
	im.scanSpawns("creature_linking", 0, func(r *record, s *content.Spawn) {
		set(&r.verdict, &s.Leader, r.ref("master_guid", content.KindSpawn))
		set(&r.verdict, &s.Ties, r.uint("flag"))
	})
	paths := im.paths("creature_movement", func(r *record) content.ID { return r.ref("id", content.KindSpawn) })
	for _, spawn := range im.patrols {
		if spawn.Waypoints = paths.list(spawn.ID); spawn.Waypoints == nil {
			spawn.Waypoints = find[content.Creature](im.rows, spawn.Creature).Waypoints
		}
	}
	for _, group := range groups {
		im.applyGroup(group)
	}
	im.scanOwn("creature_groups", creatureGroup)
}

func (im *importer) spawnDetails() {
	im.scanSpawns("creature_addon", 0, func(r *record, s *content.Spawn) {
		own := look(r)
		// VMaNGOS's rows also dress the spawn, and leave to its creature what they do not give.
		if c := find[content.Creature](im.rows, s.Creature); c != nil && r.has("display_id") {
			if im.dress(s, r.int("display_id"), r.int("equipment_id")); r.int("mount") < 0 {
				own.Mount = c.Look.Mount
			}
			if own.Auras == nil {
				own.Auras = c.Look.Auras
			}
		}
		set(&r.verdict, &s.Look, []content.Look{own})
	})
	if !im.owns("creature_spawn_data") {
		return
	}
	outfits := scanLookup(im, "creature_spawn_data_template", "entry", func(r *record) [2]int32 {
		return [2]int32{r.int("modelid"), r.int("equipmentid")}
	})
	im.scanSpawns("creature_spawn_data", 0, func(r *record, s *content.Spawn) {
		outfit, known := outfits[r.id("id")]
		if r.refuseIf(!known, "no such template"); known {
			im.dress(s, outfit[0], outfit[1])
		}
	})
	im.scanSpawns("gameobject_addon", gameObjectSpawnOffset, func(r *record, s *content.Spawn) {
		if s.AnimationProgress = r.uint("animprogress"); r.int("state") >= 0 {
			s.State = r.uint("state")
		}
	})
}

// dress takes equipment below 0 for the creature's own, and 0 for none.
func (im *importer) dress(s *content.Spawn, display, equipment int32) {
	if s.Display = content.ID(max(display, 0)); equipment >= 0 {
		s.Equipment = []content.Equipment{im.equipment[content.ID(equipment)]}
	}
}

// drawEntry settles for good on one of a spawn's entries, where its own server draws anew at each respawn.
func drawEntry(r *record, listed []content.ID) content.ID {
	if r.flag("id") {
		listed = slots(5, func(n int) (content.ID, bool) {
			id := content.ID(r.ifAny(strings.TrimSuffix(nth("id#", n), "1")))
			return id, id != 0
		})
	}
	if len(listed) == 0 {
		return 0
	}
	if len(listed) > 1 {
		r.report.simplify("spawns with several entries always take the same one")
	}
	return listed[r.uint("guid")%uint32(len(listed))]
}

func (im *importer) scanSpawns(table string, offset content.ID, visit func(*record, *content.Spawn)) {
	im.scan(table, func(r *record) { visit(r, parent[content.Spawn](&r.verdict, offset+r.id("guid"))) })
}

func (im *importer) readSpawns(t spawnTables, entries map[content.ID][]content.ID) {
	own := map[content.ID][]content.ID{}
	im.scanOwn(t.name+"_spawn_entry", func(r *record) { own[r.id("guid")] = append(own[r.id("guid")], r.id("entry")) })
	pools := scanLookup(im, "pool_"+t.name+"_template", "id", poolMembership)
	im.scan(t.name, func(r *record) {
		respawn := r.seconds("spawntimesecs")
		spawn := &content.Spawn{
			ID: t.offset + r.id("guid"), Map: r.ref("map", content.KindMap), Position: r.position("position_"),
			Orientation: r.float("orientation"), Respawn: span(respawn, respawn),
		}
		if r.has("spawntimesecsmax") {
			spawn.Respawn = span(respawn, r.seconds("spawntimesecsmax"))
		}
		listed := own[r.id("guid")]
		if listed == nil {
			listed = entries[spawn.ID]
		}
		entry := drawEntry(r, listed)
		pools[entry].join(spawn)
		if r.id("guid") >= gameObjectSpawnOffset {
			r.skip("its guid is too large")
		}
		t.read(r, spawn, entry)
		spawn.Dormant = spawn.Dormant || r.ifAny("spawn_flags")&spawnDisabled != 0
		r.put(spawn)
	})
	im.scanSpawns("pool_"+t.name, t.offset, func(r *record, s *content.Spawn) {
		if membership := poolMembership(r); r.ok() {
			membership.join(s)
		}
	})
	im.scanSpawns("game_event_"+t.name, t.offset, spawnEvent)
	im.scanSpawns(t.name+"_battleground", t.offset, func(_ *record, s *content.Spawn) { s.Dormant = true })
}

// VMaNGOS's flags of a spawn.
const spawnDisabled, spawnDead = 0x2, 0x80

func (im *importer) creatureSpawn(r *record, s *content.Spawn, entry content.ID) {
	const cyclic, backAndForth = 3, 4
	s.Creature, s.Display = r.existing(content.KindCreature, entry), r.id("modelid")
	s.Dead = r.flag("deathstate") || r.ifAny("spawn_flags")&spawnDead != 0
	if r.flag("equipment_id") {
		s.Equipment = []content.Equipment{im.equipment[r.id("equipment_id")]}
	}
	switch r.uint("movementtype") {
	case wandering:
		s.Wander = r.float("spawndist")
	case patrolling, cyclic, backAndForth:
		add(&r.verdict, &im.patrols, s)
	}
}

func gameObjectSpawn(r *record, s *content.Spawn, entry content.ID) {
	const closed, atRest = 1, 100
	s.GameObject, s.State, s.AnimationProgress = r.existing(content.KindGameObject, entry), closed, atRest
	if r.has("state") {
		s.State, s.AnimationProgress = r.uint("state"), r.uint("animprogress")
	}
	s.Dormant = r.number("spawntimesecs") < 0
	for i := range s.Rotation {
		s.Rotation[i] = r.float(nth("rotation#", i))
	}
}
