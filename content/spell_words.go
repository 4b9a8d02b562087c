package content

// Words for the effects, auras and targets that a hand-written spell is likely to need. The rest go by number.
var (
	effectWords = NameSet{Names: []Name{
		{"instakill", 1}, {"school_damage", 2}, {"dummy", 3}, {"teleport", 5}, {"apply_aura", 6}, {"power_drain", 8},
		{"health_leech", 9}, {"heal", 10}, {"weapon_damage_no_school", 17}, {"resurrect", 18}, {"dodge", 20},
		{"parry", 22}, {"block", 23}, {"create_item", 24}, {"ground_aura", 27}, {"summon", 28}, {"energize", 30},
		{"weapon_percent_damage", 31}, {"party_aura", 35}, {"learn_spell", 36}, {"dispel", 38}, {"language", 39},
		{"weapon_damage", 58}, {"proficiency", 60}, {"threat", 63}, {"trigger_spell", 64}, {"interrupt_cast", 68},
		{"script", 77}, {"attack", 78}, {"add_combo_points", 80}, {"charge", 96}, {"knock_back", 98},
		{"normalized_weapon_damage", 121},
	}}
	auraWords = NameSet{Names: []Name{
		{"periodic_damage", 3}, {"dummy", 4}, {"confuse", 5}, {"fear", 7}, {"periodic_heal", 8}, {"taunt", 11},
		{"stun", 12}, {"damage_done", 13}, {"damage_taken", 14}, {"damage_shield", 15}, {"stealth", 16},
		{"resistance", 22}, {"periodic_trigger_spell", 23}, {"periodic_energize", 24}, {"root", 26}, {"silence", 27},
		{"stat", 29}, {"increase_speed", 31}, {"decrease_speed", 33}, {"increase_health", 34}, {"shapeshift", 36},
		{"school_immunity", 39}, {"proc_trigger_spell", 42}, {"dodge_percent", 49}, {"crit_percent", 52},
		{"transform", 56}, {"scale", 61}, {"school_absorb", 69}, {"damage_percent_done", 79}, {"percent_stat", 80},
		{"health_regen", 84}, {"power_regen", 85}, {"damage_percent_taken", 87}, {"ghost", 95}, {"attack_power", 99},
		{"melee_haste", 138},
	}}
	targetWords = NameSet{Names: []Name{
		{"caster", 1}, {"pet", 5}, {"enemy", 6}, {"home", 9}, {"enemies_at_source", 15},
		{"enemies_at_destination", 16}, {"destination_at_caster", 18}, {"party_around_caster", 20}, {"friend", 21},
		{"source_at_caster", 22}, {"enemies_in_cone", 24}, {"any", 25}, {"friends_at_source", 30},
		{"friends_at_destination", 31}, {"party_member", 35}, {"destination_at_enemy", 53},
	}}
)
