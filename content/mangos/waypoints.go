package mangos

import "realmsmith/content"

const otherPath = "only a creature's main path is imported"

func (im *importer) paths(table string, owner func(*record) content.ID) numberedLists[content.Waypoint] {
	const keepsFacing = 100
	paths := numberedLists[content.Waypoint]{}
	im.scan(table, func(r *record) {
		point := content.Waypoint{
			Position: r.position("position_"), Wait: r.uint("waittime"), Emote: r.uint("emote"), Spell: r.id("spell"),
			Lines: im.spoken(r.ids("textid#", 5)), Display: r.id("model1"), Script: waypointScripts.id(r.id("script_id")),
		}
		if facing := r.float("orientation"); facing != 0 && facing != keepsFacing && point.Wait > 0 {
			point.Turns, point.Orientation = true, facing
		}
		r.refuseIf(r.ifAny("pathid") != 0, otherPath)
		paths.add(&r.verdict, owner(r), r.uint("point"), point)
	})
	return paths
}

func (im *importer) escortPaths() {
	paths := numberedLists[content.Waypoint]{}
	im.scan("script_waypoint", func(r *record) {
		r.refuseIf(r.ifAny("pathid") != 0, otherPath)
		paths.add(&r.verdict, r.ref("entry", content.KindCreature), r.uint("pointid"),
			content.Waypoint{Position: r.position("location_"), Wait: r.uint("waittime")})
	})
	for id := range paths {
		find[content.Creature](im.rows, id).EscortPath = paths.list(id)
	}
}
