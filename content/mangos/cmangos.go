package mangos

import "realmsmith/content"

var cmangos = &dialect{
	name:   "CMaNGOS",
	tables: cmangosTables,
	traits: traitBits{
		bindsInstance: extraFlag(0x1), noAggro: extraFlag(0x2), noParry: extraFlag(0x4), noParryHaste: extraFlag(0x8),
		noBlock: extraFlag(0x10), invisible: extraFlag(0x80), pullsZone: extraFlag(0x200), guard: extraFlag(0x400),
		noCallForHelp: extraFlag(0x800), noExperience: staticFlag(0x2),
		noHealthRegeneration: bit{"regeneratestats", 0x2, true}, noManaRegeneration: bit{"regeneratestats", 0x8, true},
	},
	statsByLevel:    true,
	procSecondsUpTo: 180, // It changed the unit, and kept the column.
	conditions: amended(conditionTypes, map[int32]conditionType{
		11: func(v conditionValues) condition {
			return condition{Test: "honorRank", Min: int32(v.id), Max: v.second}
		},
	}, 16, 24, 25, 27, 32, 38, 39),
	ai: aiForm{
		pickOne: 0x20, debugOnly: 0x80,
		events: amended(aiEvents, map[uint32]aiEvent{
			6:  event("death", eventCondition),
			10: event("sees", friendly, eventRadius, repeatMin, repeatMax, unused, eventCondition),
			22: event("emotedAt", textEmote, eventCondition),
			31: event("energy", percentMax, percentMin, repeatMin, repeatMax),
		}, 32),
		actions: amended(aiActions, map[uint32]aiAction{
			11: action("cast", actionSpell, target, cmangosCastFlags),
			42: action("setHealthFloor", actionAmount),
			53: action("runScript", relay, target),
			54: action("speak", line, ignored, randomLines),
			57: action("keepDistance", on, rangedDistance),
		}, 49),
		targets: amended(aiTargets, map[int32]string{
			12: "invoker", 13: "invokerOwner", 14: "invokerOwner", 15: "self", 16: "random", 17: "victim", 18: "randomNotVictim",
		}),
	},
	scripts: scriptForm{
		delayUnit: millisecond, parties: (*stepDraft).cmangosParties,
		tables: []scriptTable{
			{"dbscripts_on_quest_start", questStartScripts}, {"dbscripts_on_quest_end", questEndScripts},
			{"dbscripts_on_gossip", gossipScripts}, {"dbscripts_on_creature_movement", waypointScripts},
			{"dbscripts_on_creature_death", deathScripts}, {"dbscripts_on_spell", spellScripts}, {"dbscripts_on_go_use", spawnScripts},
			{"dbscripts_on_go_template_use", gameObjectScripts}, {"dbscripts_on_event", eventScripts}, {"dbscripts_on_relay", relayScripts},
		},
		commands: amended(scriptCommands, map[uint32]scriptCommand{
			0:  {"speak", func(s *stepDraft) { s.say(append(s.extras(), s.im.randomChoices.texts(s.first)...)) }},
			13: {"useObject", func(s *stepDraft) { s.refuseIf(s.variant, "it plays an animation") }},
			15: {"cast", func(s *stepDraft) { s.cast(); s.Triggered = s.Triggered || s.second&1 != 0 }},
			20: {"setMovement", func(s *stepDraft) { s.setMovement(); s.refuseIf(s.first == patrolling && s.second != 0, otherPath) }},
			29: {"changeFlags", func(s *stepDraft) { s.changeFlags("npc", uint32(s.first), cmangosFlagChanges, s.second) }},
			36: {"faceTarget", func(s *stepDraft) { s.refuseIf(s.first != 0, "it restores a facing") }},
			39: {"setFlying", (*stepDraft).turnOn},
			40: {"hideObject", func(s *stepDraft) { s.Actor, s.Duration = s.Target, uint32(s.first) }},
			45: {"runScript", func(s *stepDraft) { s.Scripts = s.im.randomChoices.relays(s.first, content.ID(s.second)) }},
			48: {"changeFlags", func(s *stepDraft) { s.changeFlags("unit", uint32(s.first), cmangosFlagChanges, s.second) }},
		}, 59),
	},
}

var cmangosFlagChanges = map[uint32]string{0: "remove", 1: "add", 2: "toggle"}

var cmangosTables = tableForms{
	"areatrigger_teleport": {columns: lacking("status_failed_mangos_string_id", renames{"message": "status_failed_text"})},
	"broadcast_text": {columns: renames{
		"entry": "id", "male_text": "text", "female_text": "text1", "chat_type": "chattypeid", "sound_id": "soundentriesid1",
	}},
	"creature": {columns: lacking("modelid equipment_id deathstate", respawnRange)},
	"creature_template": {
		columns: renames{"modelid#": "displayid#|modelid#", "factionalliance": "faction", "spelllistid": "spelllist", "static_flags1": "staticflags1|"},
		binds:   "creature",
	},
	"creature_template_classlevelstats": {columns: renames{"basedamageexp0": "basedamageexp0|basedamage"}},
	"game_event":                        {columns: lacking("start_time end_time", nil), lost: "linkedto"},
	"game_graveyard_zone":               {columns: renames{"ghost_zone": "ghost_loc"}},
	"gameobject":                        {columns: lacking("animprogress state", respawnRange)},
	"gameobject_template":               {binds: "gameObject"},
	"instance_template":                 {binds: "instance"},
	"item_template":                     {binds: "item"},
	"npc_text": {columns: renames{
		"em#_0_delay": "em#_0", "em#_0": "em#_1", "em#_1_delay": "em#_2", "em#_1": "em#_3", "em#_2_delay": "em#_4", "em#_2": "em#_5",
	}},
	"quest_template":       {lost: "maxlevel requiredcondition breadcrumbforquestid"},
	"script_waypoint":      {columns: renames{"pointid": "point", "location_x": "positionx", "location_y": "positiony", "location_z": "positionz"}},
	"scripted_areatrigger": {binds: "areaTrigger"},
	"scripted_event_id":    {binds: "event"},
	"spawn_group":          {lost: "worldstateexpression respawnoverridemin"},
	"waypoint_path":        {columns: lacking("pathid", amended(plainWaypoints, renames{"id": "pathid"}))},
}.
	with("creature_addon creature_template_addon", tableForm{columns: renames{"bytes1": "stand_state", "b2_0_sheath": "sheath_state"}}).
	with("creature_movement creature_movement_template", tableForm{columns: plainWaypoints}).
	with("npc_trainer npc_trainer_template", tableForm{lost: "reqability1 condition_id"}).
	with("npc_vendor npc_vendor_template", tableForm{order: "entry slot item"}).
	with(`dbscripts_on_quest_start dbscripts_on_quest_end dbscripts_on_gossip dbscripts_on_creature_movement dbscripts_on_creature_death
		dbscripts_on_spell dbscripts_on_go_use dbscripts_on_go_template_use dbscripts_on_event dbscripts_on_relay`, tableForm{order: stepOrder}).
	with(questRelations+` creature_spawn_entry gameobject_spawn_entry gameobject_addon creature_spawn_data creature_spawn_data_template
		spawn_group_spawn spawn_group_entry spawn_group_formation creature_spell_list creature_spell_targeting dbscript_random_templates
		game_event_time npc_text_broadcast_text playercreateinfo_skills world_safe_locs`, tableForm{}).
	with(onlyInMangosZero+" creature_spells", tableForm{absent: true})

var respawnRange = renames{"spawntimesecs": "spawntimesecsmin"}

func cmangosCastFlags(a *actionDraft, flags int32) {
	castFlags(a, flags)
	a.Options.MainRanged = flags&0x100 != 0
}

func rangedDistance(a *actionDraft, yards int32) {
	if a.On {
		a.Radius, a.On = float32(yards), false
	}
}

// relay takes a script's number, or below 0 that of a list to draw one from.
func relay(a *actionDraft, id int32) {
	a.Scripts = a.tables.random.relays(content.ID(max(id, 0)), content.ID(max(-id, 0)))
}

func randomLines(a *actionDraft, list int32) {
	for _, id := range a.tables.random.texts(content.ID(list)) {
		line(a, int32(id))
	}
}

func (s *stepDraft) cmangosParties(flags uint32) {
	const byPoolGroupOrName = 0x80 | 0x100 | 0x800
	s.refuseIf(flags&byPoolGroupOrName != 0, "it finds its buddy by pool, group or name")
	s.castParties(flags)
}
