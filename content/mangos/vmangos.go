package mangos

var vmangos = &dialect{
	name:   "VMaNGOS",
	tables: vmangosTables,
	traits: traitBits{
		noAggro: extraFlag(0x2), noParry: extraFlag(0x4), noBlock: extraFlag(0x10), invisible: extraFlag(0x80), guard: extraFlag(0x400),
		noExperience: staticFlag(0x2), noHealthRegeneration: staticFlag(0x400), noManaRegeneration: staticFlag(0x400),
		noTaunt: bit{"immunity_flags", 0x2, false}, pullsZone: bit{"static_flags2", 0x2, false}, bindsInstance: bit{"static_flags2", 0x4, false},
	},
	statsByLevel: true,
	conditions: amended(conditionTypes, map[int32]conditionType{
		18: func(v conditionValues) condition { return condition{Test: "instance", Question: uint32(v.second)} },
		20: conditionTypes[37],
		21: conditionTypes[38],
		24: conditionValues.patch,
		27: conditionTypes[35],
		32: func(v conditionValues) condition { c := v.compared("lastWaypoint"); c.OfSource = true; return c },
		46: func(conditionValues) condition { return condition{Test: "deadOrAway", Not: true} },
		51: conditionTypes[39],
	}, 11, 13, 16, 25, 28, 33, 35, 36, 37, 38, 39),
	ai: aiForm{
		pickOne: 0x2, debugOnly: 0x10,
		events: amended(aiEvents, map[uint32]aiEvent{
			10: event("sees", reaction, eventRadius, repeatMin, repeatMax),
			30: event("evade"),
			31: event("signal", signal),
		}, 29, 32),
		targets: map[int32]string{0: "invoker", 1: "victim", 2: "secondThreat", 3: "lastThreat", 4: "random", 5: "randomNotVictim", 6: "self"},
	},
	scripts: scriptForm{
		delayUnit: second, parties: (*stepDraft).vmangosParties, commands: vmangosCommands,
		tables: []scriptTable{
			{"quest_start_scripts", questStartScripts}, {"quest_end_scripts", questEndScripts}, {"gossip_scripts", gossipScripts},
			{"creature_movement_scripts", waypointScripts}, {"spell_scripts", spellScripts}, {"gameobject_scripts", spawnScripts},
			{"event_scripts", eventScripts}, {"creature_spells_scripts", creatureSpellScripts}, {"generic_scripts", relayScripts},
		},
	},
}

var vmangosTables = tableForms{
	"areatrigger_teleport": {columns: lacking("status_failed_mangos_string_id", renames{"condition_id": "required_condition"})},
	"creature":             {columns: lacking("modelid equipment_id deathstate", amended(respawnRange, renames{"spawndist": "wander_distance"}))},
	"creature_addon": {columns: renames{
		"mount": "mount_display_id", "bytes1": "stand_state", "b2_0_sheath": "sheath_state", "emote": "emote_state",
	}},
	"creature_equip_template": {columns: renames{"equipentry#": "item#"}},
	"creature_model_info": {
		name: "creature_display_info_addon", columns: renames{"modelid": "display_id", "modelid_other_gender": "display_id_other_gender"},
	},
	"creature_template": {binds: "creature", lost: "spawn_spell_id", columns: lacking(
		`unitflags dynamicflags creaturetypeflags minlevelhealth maxlevelhealth minlevelmana maxlevelmana minmeleedmg maxmeleedmg
		minrangeddmg maxrangeddmg armor meleeattackpower rangedattackpower killcredit#`,
		renames{
			"minlevel": "level_min", "maxlevel": "level_max", "modelid#": "display_id#", "factionalliance": "faction", "scale": "display_scale1",
			"family": "pet_family", "creaturetype": "type", "extraflags": "flags_extra", "powermultiplier": "mana_multiplier",
			"experiencemultiplier": "xp_multiplier", "meleebaseattacktime": "base_attack_time", "rangedbaseattacktime": "ranged_attack_time",
			"minlootgold": "gold_min", "maxlootgold": "gold_max", "petspelldataid": "pet_spell_list_id",
			"trainertemplateid": "trainer_id", "vendortemplateid": "vendor_id", "equipmenttemplateid": "equipment_id",
			"resistanceholy": "holy_res", "resistancefire": "fire_res", "resistancenature": "nature_res",
			"resistancefrost": "frost_res", "resistanceshadow": "shadow_res", "resistancearcane": "arcane_res",
		})},
	"creature_template_classlevelstats": {name: "creature_classlevelstats", columns: renames{
		"basehealthexp0": "health", "basemana": "mana", "basedamageexp0": "melee_damage", "basemeleeattackpower": "attack_power",
		"baserangedattackpower": "ranged_attack_power", "basearmor": "armor",
	}},
	"game_event":               {lost: "hardcoded"},
	"game_event_creature_data": {columns: renames{"modelid": "display_id"}, identity: "guid event"},
	"game_event_quest":         {identity: "quest event"},
	"gameobject":               {columns: respawnRange},
	"gameobject_template":      {binds: "gameObject"},
	"instance_template": {
		name: "map_template", binds: "instance", columns: lacking("levelmin levelmax", renames{"map": "entry", "maxplayers": "player_limit"}),
	},
	"item_template": {columns: renames{
		"rangedmodrange": "range_mod", "languageid": "page_language", "itemset": "set_id", "area": "area_bound", "map": "map_bound",
	}},
	"npc_text_broadcast_text": {name: "npc_text", columns: renames{"prob#": "probability#"}},
	"pet_levelstats": {columns: renames{
		"creature_entry": "entry", "hp": "health", "str": "strength", "agi": "agility", "sta": "stamina", "inte": "intellect", "spi": "spirit",
	}},
	"quest_template":       {lost: "maxlevel requiredcondition breadcrumbforquestid rewmailmoney"},
	"scripted_areatrigger": {binds: "areaTrigger"},
	"scripted_event_id":    {binds: "event"},
	"spell_area":           {columns: lacking("condition_id", nil)},
	"spell_script_target":  {lost: "conditionid"},
}.
	with("creature_movement creature_movement_template", tableForm{columns: lacking("pathid", plainWaypoints), lost: "wander_distance"}).
	with("npc_vendor npc_vendor_template", tableForm{order: "entry slot item"}).
	with(`creature_ai_scripts quest_start_scripts quest_end_scripts gossip_scripts creature_movement_scripts spell_scripts
		gameobject_scripts event_scripts creature_spells_scripts generic_scripts`,
		tableForm{order: stepOrder, columns: renames{"target_param1": "target_param1|buddy_id", "target_param2": "target_param2|buddy_radius"}}).
	with(questRelations+" broadcast_text creature_ai_events creature_groups", tableForm{}).
	with(onlyInMangosZero+" creature_template_addon creature_template_spells npc_text spell_affect spell_bonus_data", tableForm{absent: true})

// patch is always true or always false, since the import is of one patch.
func (v conditionValues) patch() condition {
	patches, ours := v.compared("all"), int32(ourVersion["patch"])
	return condition{Test: "all", Not: ours < patches.Min || ours > patches.Max}
}
