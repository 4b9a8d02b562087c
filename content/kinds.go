package content

import (
	"reflect"
	"slices"

	"realmsmith/content/internal/schema"
)

// Kind names a kind of row, as the tables of a pack's data files do.
type Kind string

// The kinds that Go code deals with by name. [Kinds] lists them all.
const (
	KindCreature   Kind = "creature"
	KindGameObject Kind = "game_object"
	KindItem       Kind = "item"
	KindQuest      Kind = "quest"
	KindSpawn      Kind = "spawn"
	KindSpell      Kind = "spell"
	KindMap        Kind = "map"
)

// KindInfo describes a kind of row.
type KindInfo struct {
	Kind       Kind
	ScriptName string
	// Type is the row's struct.
	Type reflect.Type
	// Named is whether packs can add rows by name. Clients know the other kinds only by number.
	Named bool
}

var kinds = []KindInfo{
	named[Creature](KindCreature),
	named[GameObject](KindGameObject),
	named[Item](KindItem),
	named[Quest](KindQuest),
	named[Loot]("loot"),
	named[Spawn](KindSpawn),
	named[Spell](KindSpell),
	named[NPCText]("npc_text"),
	named[PageText]("page_text"),
	named[Graveyard]("graveyard"),
	named[AreaTrigger]("area_trigger"),
	named[Condition]("condition"),
	named[Script]("script"),
	named[GossipMenu]("gossip_menu"),
	named[Letter]("letter"),
	named[Pool]("pool"),
	named[CalendarEvent]("calendar_event"),
	named[PropertyTable]("property_table"),
	named[Location]("location"),
	numbered[Display]("display"),
	numbered[ClientDisplays]("client_displays"),
	numbered[Race]("race"),
	numbered[Class]("class"),
	numbered[Start]("start"),
	numbered[Level]("level"),
	numbered[FactionTemplate]("faction_template"),
	numbered[Faction]("faction"),
	numbered[Map](KindMap),
	numbered[Area]("area"),
	numbered[TextEmote]("text_emote"),
	numbered[Skill]("skill"),
	numbered[Ability]("ability"),
	numbered[Talent]("talent"),
	numbered[TalentTab]("talent_tab"),
	numbered[Form]("form"),
	numbered[Enchantment]("enchantment"),
	numbered[ItemSet]("item_set"),
	numbered[CreatureLevel]("creature_level"),
	numbered[CreatureFamily]("creature_family"),
	numbered[Pet]("pet"),
	numbered[Lock]("lock"),
	numbered[RandomProperty]("random_property"),
	numbered[FlightNode]("flight_node"),
	numbered[FlightPath]("flight_path"),
	numbered[Exploration]("exploration"),
	numbered[RepairCost]("repair_cost"),
	numbered[Prices]("prices"),
	numbered[Binding]("binding"),
}

var kindsByName, kindsByType = indexKinds()

// Kinds lists every kind of row.
func Kinds() []KindInfo { return slices.Clone(kinds) }

func numbered[T any](kind Kind) KindInfo {
	return KindInfo{Kind: kind, ScriptName: schema.CamelCase(string(kind)), Type: reflect.TypeFor[T]()}
}

func named[T any](kind Kind) KindInfo {
	info := numbered[T](kind)
	info.Named = true
	return info
}

func indexKinds() (map[Kind]KindInfo, map[reflect.Type]Kind) {
	byName, byType := map[Kind]KindInfo{}, map[reflect.Type]Kind{}
	for _, info := range kinds {
		byName[info.Kind], byType[info.Type] = info, info.Kind
	}
	return byName, byType
}

// Field describes a field of a row, or of a struct within one, as its tags declare it.
type Field = schema.Field

// Fields lists the fields of one of the model's structs, apart from a row's ID and Key.
func Fields(t reflect.Type) []Field { return schema.Fields(t) }
