package mangos

import (
	"strings"

	"realmsmith/content"
)

var (
	mapTypes = map[uint32]string{0: "world", 1: "dungeon", 2: "raid", 3: "battleground"}
	// The client names a team by its group of factions, and the database by its faction.
	teamsByGroup   = map[uint32]string{0: "any", 2: "alliance", 4: "horde", 6: "any"}
	teamsByFaction = map[uint32]string{0: "any", 469: "alliance", 67: "horde"}
)

func (im *importer) geography() {
	im.scanClient("Map", 42, func(r *clientRecord) {
		r.put(&content.Map{
			ID: r.id(0), Type: word(&r.verdict, "type", mapTypes, r.Uint(2)), Name: r.Localized(4), MaxPlayers: r.Uint(15), Zone: r.id(19),
		})
	})
	im.scan("instance_template", instance)
	im.scanClient("AreaTable", 25, func(r *clientRecord) {
		r.put(&content.Area{
			ID: r.id(0), Map: r.existing(content.KindMap, r.id(1)), Zone: r.id(2), ExploreBit: r.Uint(3), Flags: r.Uint(4),
			Level: r.Int(10), Name: r.Localized(11), Team: word(&r.verdict, "team", teamsByGroup, r.Uint(20)),
		})
	})
	im.areaDetails()
	im.scanClient("WMOAreaTable", 20, func(r *clientRecord) {
		// Other rows only give a building its sounds.
		if area := find[content.Area](im.rows, r.id(10)); area != nil && r.Int(3) >= 0 {
			area.Rooms = append(area.Rooms, content.Room{Building: r.Uint(1), NameSet: r.Uint(2), Group: r.Uint(3)})
		}
	})
	im.graveyards()
	im.areaTriggers()
}

func instance(r *record) {
	m := parent[content.Map](&r.verdict, r.id("map"))
	m.MaxPlayers, m.MinLevel, m.MaxLevel = r.uint("maxplayers"), r.uint("levelmin"), r.uint("levelmax")
	m.ResetDays, m.Parent = r.uint("reset_delay"), r.id("parent")
	at := content.Position{X: r.float("ghostentrancex"), Y: r.float("ghostentrancey")}
	if r.int("ghostentrancemap") >= 0 && at != (content.Position{}) {
		add(&r.verdict, &m.GhostEntrance, content.Place{Map: r.id("ghostentrancemap"), Position: at})
	}
}

func (im *importer) areaDetails() {
	im.scan("game_weather", func(r *record) {
		in := func(season string) content.Precipitation {
			chance := func(kind string) uint32 { return min(r.uint(season+"_"+kind+"_chance"), 100) }
			return content.Precipitation{Rain: chance("rain"), Snow: chance("snow"), Sandstorm: chance("storm")}
		}
		set(&r.verdict, &parent[content.Area](&r.verdict, r.id("zone")).Weather,
			content.Weather{Spring: in("spring"), Summer: in("summer"), Autumn: in("fall"), Winter: in("winter")})
	})
	im.scan("skill_fishing_base_level", func(r *record) {
		parent[content.Area](&r.verdict, r.id("entry")).FishingSkill = r.int("skill")
	})
	im.scan("exploration_basexp", func(r *record) { r.put(&content.Exploration{ID: r.id("level"), Experience: r.uint("basexp")}) })
}

func (im *importer) graveyards() {
	im.scanClient("WorldSafeLocs", 14, func(r *clientRecord) {
		r.put(&content.Graveyard{ID: r.id(0), Map: r.existing(content.KindMap, r.id(1)), Position: r.position(2), Name: r.Localized(5)})
	})
	im.scanOwn("world_safe_locs", func(r *record) {
		onMap, at := r.ref("map", content.KindMap), r.position("")
		if graveyard := ensure(&r.verdict, &content.Graveyard{ID: r.id("id"), Name: r.text("name")}); r.ok() {
			graveyard.Map, graveyard.Position = onMap, at
		}
	})
	im.scan("game_graveyard_zone", func(r *record) {
		r.refuseIf(r.ifAny("link_kind") != 0, "it serves a whole map")
		add(&r.verdict, &parent[content.Graveyard](&r.verdict, r.id("id")).Zones, content.GraveyardZone{
			Zone: r.ref("ghost_zone", content.KindOf[content.Area]()), Team: word(&r.verdict, "team", teamsByFaction, r.uint("faction")),
		})
	})
}

func (im *importer) areaTriggers() {
	im.scanClient("AreaTrigger", 10, func(r *clientRecord) {
		r.put(&content.AreaTrigger{
			ID: r.id(0), Map: r.existing(content.KindMap, r.id(1)), Position: r.position(2), Radius: r.Float(5),
			Size: [3]float32{r.Float(6), r.Float(7), r.Float(8)}, Orientation: r.Float(9),
		})
	})
	im.scan("areatrigger_tavern", func(r *record) { parent[content.AreaTrigger](&r.verdict, r.id("id")).Inn = true })
}

func (im *importer) factions() {
	im.scanClient("Faction", 37, func(r *clientRecord) {
		r.put(&content.Faction{
			ID: r.id(0), ReputationIndex: r.Int(1), Parent: r.id(18), Name: r.Localized(19), Rates: withDefaults[content.ReputationRates](),
			Bases: slots(4, func(n int) (content.BaseReputation, bool) {
				base := content.BaseReputation{Races: r.Uint(1 + n), Classes: r.Uint(5 + n), Value: r.Int(9 + n), Flags: r.Uint(13 + n)}
				return base, base != content.BaseReputation{}
			}),
		})
	})
	im.scanClient("FactionTemplate", 14, func(r *clientRecord) {
		r.put(&content.FactionTemplate{
			ID: r.id(0), Faction: r.id(1), Flags: r.Uint(2), Groups: r.Uint(3), FriendGroups: r.Uint(4), EnemyGroups: r.Uint(5),
			Enemies: r.ids(6, 4), Friends: r.ids(10, 4),
		})
	})
	im.reputationRates()
}

func (im *importer) texts() {
	im.textEmotes()
	im.lines = scanLookup(im, "db_script_string", "entry", spokenLine)
	im.scanClient("MailTemplate", 10, func(r *clientRecord) { r.put(&content.Letter{ID: r.id(0), Text: r.Localized(1)}) })
	im.scan("page_text", func(r *record) {
		r.put(&content.PageText{ID: r.id("entry"), Text: r.text("text"), Next: r.id("next_page")})
	})
	im.scan("npc_text", func(r *record) {
		r.put(&content.NPCText{ID: r.id("id"), Options: slots(8, func(n int) (content.NPCTextOption, bool) {
			option := npcTextOption(r, n-1)
			return option, option.Text != "" || option.FemaleText != ""
		})})
	})
	im.broadcastTexts()
}

func npcTextOption(r *record, i int) content.NPCTextOption {
	return content.NPCTextOption{
		Text: r.text(nth("text#_0", i)), FemaleText: r.text(nth("text#_1", i)),
		Language: r.uint(nth("lang#", i)), Weight: r.float(nth("prob#", i)),
		Emotes: slots(3, func(n int) (content.DelayedEmote, bool) {
			column := nth(nth("em#_#", i), n-1)
			return content.DelayedEmote{Emote: r.uint(column), Delay: r.uint(column + "_delay")}, r.flag(column)
		}),
	}
}

func (im *importer) textEmotes() {
	const pose, lasting = 1, 2
	animations := map[uint32]content.TextEmote{}
	im.scanClient("Emotes", 7, func(r *clientRecord) {
		animation := content.TextEmote{Emote: r.Uint(0), Lasting: r.Uint(4) == lasting}
		if r.Uint(4) == pose {
			animation.StandState = r.Uint(5)
		}
		animations[animation.Emote] = animation
	})
	im.scanClient("EmotesText", 19, func(r *clientRecord) {
		emote := animations[r.Uint(2)]
		emote.ID, emote.Name = r.id(0), strings.ToLower(r.String(1))
		r.put(&emote)
	})
}
