package mangos

import "realmsmith/content"

func (im *importer) travel() {
	im.flights()
	messages := scanLookup(im, "mangos_string", "entry", func(r *record) string { return r.text("content_default") })
	im.scan("areatrigger_teleport", func(r *record) {
		trigger := parent[content.AreaTrigger](&r.verdict, r.id("id"))
		if destination, condition := r.destination(), admission(r); r.ok() {
			trigger.Destination, trigger.Condition = destination, condition
			trigger.Refusal = messages[r.id("status_failed_mangos_string_id")]
			if r.has("message") {
				trigger.Refusal = r.text("message")
			}
		}
	})
	im.scan("game_tele", func(r *record) {
		r.put(&content.Location{
			ID: r.id("id"), Name: r.text("name"), Map: r.ref("map", content.KindMap),
			Position: r.position("position_"), Orientation: r.float("orientation"),
		})
	})
}

// admission folds a teleport's requirements into one condition.
func admission(r *record) content.ID {
	var parts, keys []content.ID
	if level := r.ifAny("required_level"); level > 1 {
		parts = append(parts, r.imply(condition{Test: "level", Min: int32(level), Max: blankCondition.Max}))
	}
	if quest := r.ifAny("required_quest_done"); quest != 0 {
		parts = append(parts, r.imply(condition{Test: "questRewarded", Quest: content.ID(quest)}))
	}
	for _, column := range []string{"required_item", "required_item2"} {
		if item := r.ifAny(column); item != 0 {
			keys = append(keys, r.imply(condition{Test: "hasItem", Item: content.ID(item)}))
		}
	}
	if keys != nil {
		parts = append(parts, r.imply(condition{Test: "any", Of: keys}))
	}
	own := r.condition()
	if parts == nil {
		return own
	}
	if own != 0 {
		parts = append(parts, own)
	}
	return r.imply(condition{Test: "all", Of: parts})
}

func (im *importer) flights() {
	im.scanClient("TaxiNodes", 16, func(r *clientRecord) {
		r.put(&content.FlightNode{
			ID: r.id(0), Map: r.existing(content.KindMap, r.id(1)), Position: r.position(2), Name: r.Localized(5),
			HordeMount: r.id(14), AllianceMount: r.id(15),
		})
	})
	points := numberedLists[content.PathPoint]{}
	im.scanClient("TaxiPathNode", 9, func(r *clientRecord) {
		const leaps, stops = 1, 2
		point := content.PathPoint{Map: r.existing(content.KindMap, r.id(3)), Position: r.position(4), Leaps: r.Uint(7)&leaps != 0}
		if r.Uint(7)&stops != 0 {
			point.Wait = r.Uint(8) * 1000
		}
		points.add(&r.verdict, r.id(1), r.Uint(2), point)
	})
	im.scanClient("TaxiPath", 4, func(r *clientRecord) {
		path := &content.FlightPath{ID: r.id(0), From: r.id(1), To: r.id(2), Cost: r.Uint(3), Points: points.list(r.id(0))}
		if len(path.Points) == 0 {
			r.skip("it has no points")
		}
		r.put(path)
	})
}
