package mangos

import (
	"slices"

	"realmsmith/content"
)

func (im *importer) characters() {
	const notPlayable = 0x1
	teamsByLanguage := map[uint32]string{7: "alliance", 1: "horde"}
	im.scanClient("ChrRaces", 29, func(r *clientRecord) {
		if r.Uint(1)&notPlayable != 0 {
			r.skip("players cannot choose it")
		}
		r.put(&content.Race{
			ID: r.id(0), Faction: r.id(2), MaleDisplay: r.id(4), FemaleDisplay: r.id(5), Language: r.Uint(8),
			Team: word(&r.verdict, "language", teamsByLanguage, r.Uint(8)), Cinematic: r.Uint(16), Name: r.Localized(17),
			FlightNodeMask: r.Uint(14),
		})
	})
	im.scanClient("ChrClasses", 17, func(r *clientRecord) {
		r.put(&content.Class{ID: r.id(0), PowerType: r.Int(3), Name: r.Localized(5), SpellFamily: r.Uint(15)})
	})
	im.scan("player_xp_for_level", func(r *record) {
		r.put(&content.Level{ID: r.id("lvl"), Experience: r.uint("xp_for_next_level")})
	})
	im.starts()
}

func startID(r *record) content.ID {
	return content.StartID(r.ref("race", content.KindOf[content.Race]()), r.ref("class", content.KindOf[content.Class]()))
}

func (im *importer) starts() {
	levels := im.levelStats()
	im.scan("playercreateinfo", func(r *record) {
		start := &content.Start{
			ID: startID(r), Map: r.ref("map", content.KindMap), Zone: r.id("zone"),
			Position: r.position("position_"), Orientation: r.float("orientation"), Levels: levels.list(startID(r)),
		}
		if n := len(start.Levels); n == 0 || start.Levels[0].Level != 1 || int(start.Levels[n-1].Level) != n {
			r.skip("some of its levels have no stats")
		}
		r.put(start)
	})
	scanStarts := func(table string, visit func(*record, *content.Start)) {
		im.scan(table, func(r *record) { visit(r, parent[content.Start](&r.verdict, startID(r))) })
	}
	scanStarts("playercreateinfo_spell", func(r *record, s *content.Start) { add(&r.verdict, &s.Spells, r.ref("spell", content.KindSpell)) })
	scanStarts("playercreateinfo_action", func(r *record, s *content.Start) { add(&r.verdict, &s.Actions, actionButton(r)) })
	im.scanClient("CharStartOutfit", 38, im.outfit)
	scanStarts("playercreateinfo_item", func(r *record, s *content.Start) {
		add(&r.verdict, &s.Outfit, content.ItemCount{Item: r.ref("itemid", content.KindItem), Count: r.uint("amount")})
	})
	im.scanOwn("playercreateinfo_skills", im.grantSkill)
	im.startSkills()
}

// withRaceOrClass marks the abilities that come with their skill.
const withRaceOrClass = 2

// grantSkill gives the starts that a row names a skill, and the spells that come with it.
func (im *importer) grantSkill(r *record) {
	skill := parent[content.Skill](&r.verdict, r.id("skill"))
	abilities := slices.DeleteFunc(all[content.Ability](im.rows), func(a *content.Ability) bool {
		return a.Skill != skill.ID || a.Learning != withRaceOrClass
	})
	for _, start := range all[content.Start](im.rows) {
		fits := func(races, classes uint32) bool {
			race, class := start.ID/content.StartID(1, 0), start.ID%content.StartID(1, 0)
			return (races == 0 || races>>(race-1)&1 != 0) && (classes == 0 || classes>>(class-1)&1 != 0)
		}
		if !r.ok() || !fits(r.uint("racemask"), r.uint("classmask")) {
			continue
		}
		if !slices.Contains(start.Skills, startSkill(skill)) {
			start.Skills = append(start.Skills, startSkill(skill))
		}
		for _, ability := range abilities {
			if fits(ability.Races, ability.Classes) && !slices.Contains(start.Spells, ability.Spell) {
				start.Spells = append(start.Spells, ability.Spell)
			}
		}
	}
}

func (im *importer) levelStats() numberedLists[content.LevelStats] {
	pools := map[[2]uint32][2]uint32{}
	im.scan("player_classlevelstats", func(r *record) {
		if key, pool := [2]uint32{r.uint("class"), r.uint("level")}, [2]uint32{r.uint("basehp"), r.uint("basemana")}; r.ok() {
			pools[key] = pool
		}
	})
	levels := numberedLists[content.LevelStats]{}
	im.scan("player_levelstats", func(r *record) {
		pool, known := pools[[2]uint32{r.uint("class"), r.uint("level")}]
		if !known {
			r.skip("its class has no health at that level")
		}
		levels.add(&r.verdict, startID(r), r.uint("level"), content.LevelStats{
			Level: r.uint("level"), Health: pool[0], Mana: pool[1],
			Strength: r.uint("str"), Agility: r.uint("agi"), Stamina: r.uint("sta"), Intellect: r.uint("inte"), Spirit: r.uint("spi"),
		})
	})
	return levels
}

func actionButton(r *record) content.ActionButton {
	const spell, item = 0, 128
	button := content.ActionButton{Button: r.uint("button")}
	switch r.uint("type") {
	case spell:
		button.Spell = r.ref("action", content.KindSpell)
	case item:
		button.Item = r.ref("action", content.KindItem)
	default:
		r.skip("it is neither a spell nor an item")
	}
	return button
}

func (im *importer) outfit(r *clientRecord) {
	who := r.Bytes(1)
	start := parent[content.Start](&r.verdict, content.StartID(content.ID(who[0]), content.ID(who[1])))
	if start.Outfit != nil {
		r.skip("both sexes take the first outfit")
		return
	}
	for _, id := range r.ids(2, 12) {
		start.Outfit = append(start.Outfit, content.ItemCount{Item: id, Count: outfitCount(find[content.Item](im.rows, id))})
	}
}

// outfitCount is a vendor's lot, except for food and drink.
func outfitCount(item *content.Item) uint32 {
	const consumable, food, drink = 0, 11, 59
	if item == nil {
		return 1
	}
	if item.Class == consumable && len(item.Spells) > 0 {
		if count, ok := map[uint32]uint32{food: 4, drink: 2}[item.Spells[0].Category]; ok {
			return min(count, item.MaxStack)
		}
	}
	return item.BuyCount
}

// startSkills gives each start the skills that come with its spells.
func (im *importer) startSkills() {
	abilities := slices.DeleteFunc(all[content.Ability](im.rows), func(a *content.Ability) bool { return a.Learning != withRaceOrClass })
	for _, start := range all[content.Start](im.rows) {
		for _, ability := range abilities {
			skill := startSkill(find[content.Skill](im.rows, ability.Skill))
			if slices.Contains(start.Spells, ability.Spell) && !slices.Contains(start.Skills, skill) {
				start.Skills = append(start.Skills, skill)
			}
		}
	}
}

func startSkill(skill *content.Skill) content.StartSkill {
	const weapons, languages, fluent = 6, 10, 300
	switch id := uint32(skill.ID); skill.Category {
	case weapons:
		return content.StartSkill{Skill: id, Value: 1}
	case languages:
		return content.StartSkill{Skill: id, Value: fluent, Max: fluent}
	default:
		return content.StartSkill{Skill: id, Value: 1, Max: 1}
	}
}
