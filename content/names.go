package content

import "slices"

// NameSet holds the words that a pack may write in place of a field's numbers.
type NameSet struct {
	// Flags is whether a list of the words can be given, which are combined.
	Flags bool
	Names []Name
}

// Name is a word for a number.
type Name struct {
	Word  string
	Value int64
}

// Names returns the set that a field's names tag refers to.
func Names(set string) NameSet { return nameSets[set] }

var (
	classes = []string{"warrior", "paladin", "hunter", "rogue", "priest", "", "shaman", "mage", "warlock", "", "druid"}
	races   = []string{"human", "orc", "dwarf", "night_elf", "undead", "tauren", "gnome", "troll"}
)

var nameSets = map[string]NameSet{
	"effect":        effectWords,
	"aura":          auraWords,
	"target":        targetWords,
	"defense":       counted(0, "none", "magic", "melee", "ranged"),
	"class":         counted(1, classes...),
	"classMask":     bits(classes...),
	"raceMask":      bits(races...),
	"school":        counted(0, "physical", "holy", "fire", "nature", "frost", "shadow", "arcane"),
	"power":         counted(-2, "health", "", "mana", "rage", "focus", "energy", "happiness"),
	"factionGroups": bits("player", "alliance", "horde", "monster"),
	"creatureRank":  counted(0, "normal", "elite", "rare_elite", "boss", "rare"),
	"quality":       counted(0, "poor", "common", "uncommon", "rare", "epic", "legendary", "artifact"),
	"bonding":       counted(0, "none", "on_pickup", "on_equip", "on_use", "quest"),
	"itemStat":      counted(0, "mana", "health", "", "agility", "strength", "intellect", "spirit", "stamina"),
	"itemTrigger":   counted(0, "use", "equip", "hit"),
	"creatureType": counted(1, "beast", "dragonkin", "demon", "elemental", "giant", "undead", "humanoid",
		"critter", "mechanical", "unspecified", "totem"),
	"npcFlags": bits("gossip", "quest_giver", "vendor", "flight_master", "trainer", "spirit_healer", "spirit_guide",
		"innkeeper", "banker", "petitioner", "tabard_designer", "battlemaster", "auctioneer", "stable_master", "repair"),
	"gameObjectType": counted(0, "door", "button", "quest_giver", "chest", "binder", "generic", "trap", "chair",
		"spell_focus", "text", "goober", "transport", "area_damage", "camera", "map_object", "ship", "duel_flag",
		"fishing_bobber", "ritual", "mailbox", "auction_house", "guard_post", "spell_caster", "meeting_stone",
		"flag_stand", "fishing_hole"),
	"itemClass": counted(0, "consumable", "container", "weapon", "", "armor", "reagent", "projectile", "trade_goods",
		"", "recipe", "", "quiver", "quest", "key", "", "junk"),
	"inventoryType": counted(0, "none", "head", "neck", "shoulders", "shirt", "chest", "waist", "legs", "feet",
		"wrists", "hands", "finger", "trinket", "one_hand", "shield", "bow", "back", "two_hand", "bag", "tabard",
		"robe", "main_hand", "off_hand", "held", "ammo", "thrown", "gun_or_wand", "quiver", "relic"),
	"ties": bits("joins_fight", "brings_leader", "respawns_on_evade", "respawns_leader_on_evade", "despawns_on_death",
		"dies_on_death", "respawns_on_death", "respawns_on_respawn", "despawns_on_respawn", "follows",
		"absent_while_dead", "absent_while_alive", "despawns_on_evade", "despawns_on_despawn"),
	"gender":     counted(0, "male", "female"),
	"gossipIcon": counted(0, "chat", "vendor", "flight", "trainer", "cog", "wheel", "money", "talk", "tabard", "battle", "dot"),
	"lockMethod": counted(1, "lockpicking", "herbalism", "mining", "disarm_trap", "open", "treasure", "elven_gems", "close",
		"arm_trap", "quick_open", "quick_close", "tinkering", "kneeling", "attacking", "gahzridian", "blasting", "slow_open",
		"slow_close", "fishing"),
	"reputationRank": counted(0, "hated", "hostile", "unfriendly", "neutral", "friendly", "honored", "revered", "exalted"),
	"procOutcomes": bits("hit", "critical", "miss", "resist", "dodge", "parry", "block", "evade", "immune",
		"deflect", "absorb", "reflect", "interrupt"),
}

// counted numbers words from first upwards; an empty word skips a number.
func counted(first int64, words ...string) NameSet {
	var set NameSet
	for i, word := range words {
		if word != "" {
			set.Names = append(set.Names, Name{word, first + int64(i)})
		}
	}
	return set
}

// bits gives each word a bit, from the lowest.
func bits(words ...string) NameSet {
	set := counted(0, words...)
	for i := range set.Names {
		set.Names[i].Value = 1 << set.Names[i].Value
	}
	set.Flags = true
	return set
}

// Words lists the set's words.
func (s NameSet) Words() []string {
	words := make([]string, len(s.Names))
	for i, name := range s.Names {
		words[i] = name.Word
	}
	return words
}

func (s NameSet) value(word string) (int64, bool) {
	i := slices.Index(s.Words(), word)
	if i < 0 {
		return 0, false
	}
	return s.Names[i].Value, true
}
