package mangos

import "realmsmith/content"

// A creature's spawn keeps its guid as its number; a game object's is moved up by this.
const gameObjectSpawnOffset = 1_000_000_000

// spawnTables are the tables of creatures' spawns or of game objects', which have names like each other's.
type spawnTables struct {
	name   string
	offset content.ID
	read   func(*record, *content.Spawn)
}

func (im *importer) spawns() {
	im.pools()
	im.readSpawns(spawnTables{"creature", 0, im.creatureSpawn})
	im.readSpawns(spawnTables{"gameobject", gameObjectSpawnOffset, gameObjectSpawn})
	im.scanSpawns("creature_addon", 0, func(r *record, s *content.Spawn) { set(&r.verdict, &s.Look, []content.Look{look(r)}) })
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
}

func (im *importer) scanSpawns(table string, offset content.ID, visit func(*record, *content.Spawn)) {
	im.scan(table, func(r *record) { visit(r, parent[content.Spawn](&r.verdict, offset+r.id("guid"))) })
}

func (im *importer) readSpawns(t spawnTables) {
	pools := scanLookup(im, "pool_"+t.name+"_template", "id", poolMembership)
	im.scan(t.name, func(r *record) {
		respawn := r.seconds("spawntimesecs")
		spawn := &content.Spawn{
			ID: t.offset + r.id("guid"), Map: r.ref("map", content.KindMap), Position: r.position("position_"),
			Orientation: r.float("orientation"), Respawn: span(respawn, respawn),
		}
		pools[r.id("id")].join(spawn)
		if r.id("guid") >= gameObjectSpawnOffset {
			r.skip("its guid is too large")
		}
		t.read(r, spawn)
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

func (im *importer) creatureSpawn(r *record, s *content.Spawn) {
	s.Creature, s.Display, s.Dead = r.ref("id", content.KindCreature), r.id("modelid"), r.flag("deathstate")
	if r.flag("equipment_id") {
		s.Equipment = []content.Equipment{im.equipment[r.id("equipment_id")]}
	}
	switch r.uint("movementtype") {
	case wandering:
		s.Wander = r.float("spawndist")
	case patrolling:
		add(&r.verdict, &im.patrols, s)
	}
}

func gameObjectSpawn(r *record, s *content.Spawn) {
	s.GameObject, s.State, s.AnimationProgress = r.ref("id", content.KindGameObject), r.uint("state"), r.uint("animprogress")
	s.Dormant = r.number("spawntimesecs") < 0
	for i := range s.Rotation {
		s.Rotation[i] = r.float(nth("rotation#", i))
	}
}
