package mangos

import "realmsmith/content"

// The bits of a spawn's ties.
const (
	fightsTogether                                = 0x1 | 0x2
	respawnsOnEvade, respawnsLeaderOnEvade        = 0x4, 0x8
	respawnsWithLeader, followsLeader      uint32 = 0x80, 0x200
)

// groupPools numbers the pools that stand for CMaNGOS's spawn groups.
const groupPools = stretch(1)

// spawnGroup is CMaNGOS's set of spawns, which may be a pool, a formation and a list of entries all at once.
type spawnGroup struct {
	id, offset content.ID
	limit      uint32
	ties       uint32
	dormant    bool
	entries    []content.ID
	// path is the leader's, if the group walks in formation.
	path    []content.Waypoint
	members []groupMember
}

type groupMember struct {
	spawn  content.ID
	slot   int32
	chance float32
}

// spawnGroups returns the groups in order, and the entries that each of their spawns may be.
func (im *importer) spawnGroups() (list []*spawnGroup, entries map[content.ID][]content.ID) {
	groups, entries := map[content.ID]*spawnGroup{}, map[content.ID][]content.ID{}
	im.scanOwn("spawn_group", func(r *record) {
		const aggroTogether, respawnTogether = 0x1, 0x2
		group := &spawnGroup{id: r.id("id"), limit: r.uint("maxcount"), dormant: r.flag("worldstate")}
		if r.flag("type") {
			group.offset = gameObjectSpawnOffset
		} else {
			group.ties = translateBits(r.uint("flags"), map[uint32]uint32{
				aggroTogether: fightsTogether, respawnTogether: respawnsOnEvade | respawnsLeaderOnEvade,
			})
		}
		if add(&r.verdict, &list, group); r.ok() {
			groups[group.id] = group
		}
	})
	scanGroups := func(table string, visit func(*record, *spawnGroup)) {
		im.scanOwn(table, func(r *record) {
			if group := groups[r.id("id")]; group != nil {
				visit(r, group)
			} else {
				r.skip("no such group")
			}
		})
	}
	scanGroups("spawn_group_entry", func(r *record, g *spawnGroup) { add(&r.verdict, &g.entries, r.id("entry")) })
	scanGroups("spawn_group_spawn", func(r *record, g *spawnGroup) {
		member := groupMember{g.offset + r.id("guid"), r.int("slotid"), poolChance(r)}
		add(&r.verdict, &g.members, member)
		entries[member.spawn] = g.entries
	})
	if im.owns("waypoint_path") {
		paths := im.paths("waypoint_path", func(r *record) content.ID { return r.id("id") })
		scanGroups("spawn_group_formation", func(r *record, g *spawnGroup) {
			g.path, g.ties = paths.list(r.id("pathid")), g.ties|followsLeader
		})
	}
	return list, entries
}

func (im *importer) applyGroup(g *spawnGroup) {
	var spawns []*content.Spawn
	var leader *content.Spawn
	pool := &content.Pool{ID: groupPools.id(g.id), Limit: g.limit}
	for _, member := range g.members {
		spawn := find[content.Spawn](im.rows, member.spawn)
		if spawn == nil {
			im.report.clear("spawn_group_spawn.guid")
			continue
		}
		if spawns = append(spawns, spawn); leader == nil || member.slot == 0 {
			leader = spawn
		}
		if g.limit > 0 && int(g.limit) < len(g.members) && pool.ID != 0 {
			im.rows.Put(pool)
			membership{pool.ID, member.chance}.join(spawn)
		}
		if g.dormant {
			spawn.Dormant = true
			im.report.simplify("spawns whose group waits for a world state are dormant")
		}
	}
	for _, spawn := range spawns {
		if spawn != leader && g.ties != 0 {
			spawn.Leader, spawn.Ties = leader.ID, g.ties
		} else if spawn == leader && g.path != nil {
			spawn.Waypoints = g.path
		}
	}
}

// creatureGroup reads one of VMaNGOS's ties.
func creatureGroup(r *record) {
	member, leader := parent[content.Spawn](&r.verdict, r.id("member_guid")), r.ref("leader_guid", content.KindSpawn)
	if r.ok() && member.ID != leader {
		member.Leader, member.Ties = leader, translateBits(r.uint("flags"), map[uint32]uint32{
			0x1: followsLeader, 0x2: fightsTogether, 0x8: respawnsWithLeader, 0x10: respawnsOnEvade, 0x20: respawnsOnEvade | respawnsLeaderOnEvade,
		})
	}
}
