package lookup

import (
	"reflect"
	"testing"

	"realmsmith/content"
	"realmsmith/netcore/msg"
)

func catalog(t *testing.T) *content.Catalog {
	rewards := []content.ItemCount{{Item: 1, Count: 2}}
	built, err := content.Build(content.NewBase(content.Rows{
		content.KindSpell:      {9: &content.Spell{ID: 9, ClientSpell: 133, Cooldown: 500, Category: 4, CategoryCooldown: 60}},
		content.KindCreature:   {1: &content.Creature{ID: 1, Name: "Ada", Title: "Cook", Displays: []content.ID{7, 8}, Type: 7, Rank: 1, Civilian: true}},
		content.KindGameObject: {1: &content.GameObject{ID: 1, Name: "Box", Type: 3, Display: 259, Lock: 57, Data: []uint32{0, 4}}},
		content.KindItem: {1: &content.Item{
			ID: 1, Name: "Wand", Armor: 3, Resistances: content.Resistances{Fire: 5, Arcane: 6}, RequiredSpell: 9,
			Stats: []content.ItemStat{{Type: 4, Value: -1}}, Damages: []content.ItemDamage{{Min: 1, Max: 2, School: 2}},
			Spells: []content.ItemSpell{{Spell: 9, Charges: -1, Cooldown: -1, CategoryCooldown: -1}, {Spell: 9, Trigger: 1, Cooldown: 7, CategoryCooldown: -1}},
		}},
		content.KindQuest: {
			1: &content.Quest{
				ID: 1, Title: "Errand", Money: 30, Rewards: rewards, Collect: rewards, RewardSpell: 9,
				Targets: []content.QuestTarget{{Creature: 1, Count: 5}, {GameObject: 1, Count: 1, Text: "Open it"}},
			},
			2: &content.Quest{ID: 2, Flags: hiddenRewards, Money: 30, Choices: rewards},
			3: &content.Quest{ID: 3, RequiredMoney: 30},
		},
		"npc_text":  {1: &content.NPCText{ID: 1, Options: []content.NPCTextOption{{Text: "Hi", Weight: 1, Emotes: []content.DelayedEmote{{Emote: 3, Delay: 9}}}}}},
		"page_text": {1: &content.PageText{ID: 1, Text: "One", Next: 2}, 2: &content.PageText{ID: 2, Text: "Two", Next: 1}},
	}), nil, content.NewScratchNumbers())
	if err != nil {
		t.Fatal(err)
	}
	return built
}

func TestAnswers(t *testing.T) {
	c := catalog(t)
	for name, test := range map[string]struct{ got, want []msg.Message }{
		"creature": {Creature(c, 1), one(&msg.ServerCreatureQueryResponse{Entry: 1, Template: &msg.CreatureTemplate{
			Name: "Ada", Subname: "Cook", Type: 7, Rank: 1, Display: 7, Civilian: true,
		}})},
		"game object": {GameObject(c, 1), one(&msg.ServerGameObjectQueryResponse{Entry: 1, Template: &msg.GameObjectTemplate{
			Name: "Box", Type: 3, Display: 259, Data: [24]uint32{57, 4},
		}})},
		"item": {Item(c, 1), one(&msg.ServerItemQuerySingleResponse{Entry: 1, Template: &msg.ItemTemplate{
			Name: "Wand", RequiredSpell: 133, Resistances: [7]int32{3, 2: 5, 6: 6},
			Stats: [10]msg.ItemStat{{Type: 4, Value: -1}}, Damages: [5]msg.ItemDamage{{Min: 1, Max: 2, School: 2}},
			Spells: [5]msg.ItemSpell{
				{Spell: 133, Charges: -1, Cooldown: 500, Category: 4, CategoryCooldown: 60},
				{Spell: 133, Trigger: 1, Cooldown: 7, CategoryCooldown: -1}, noSpell, noSpell, noSpell,
			},
		}})},
		"item name": {ItemName(c, 1), one(&msg.ServerItemNameQueryResponse{Entry: 1, Name: "Wand"})},
		"quest": {Quest(c, 1), one(&msg.ServerQuestQueryResponse{
			Entry: 1, Title: "Errand", RewardMoney: 30, RewardSpell: 133, Rewards: [4]msg.ItemCount{{Item: 1, Count: 2}},
			Objectives:     [4]msg.QuestObjective{{Target: 1, TargetCount: 5, Item: 1, ItemCount: 2}, {Target: 0x80000001, TargetCount: 1}},
			ObjectiveTexts: [4]string{1: "Open it"},
		})},
		"hidden rewards":   {Quest(c, 2), one(&msg.ServerQuestQueryResponse{Entry: 2, Flags: 0x200})},
		"quest with a fee": {Quest(c, 3), one(&msg.ServerQuestQueryResponse{Entry: 3, RewardMoney: -30})},
		"greeting": {NPCText(c, 1), one(&msg.ServerNPCTextUpdate{Entry: 1, Texts: [8]msg.NPCText{
			{Chance: 1, Male: "Hi", Female: "Hi", Emotes: [3]msg.DelayedEmote{{Delay: 9, Emote: 3}}},
		}})},
		"pages in a circle": {Pages(c, 2), []msg.Message{
			&msg.ServerPageTextQueryResponse{Entry: 2, Text: "Two", NextPage: 1}, &msg.ServerPageTextQueryResponse{Entry: 1, Text: "One", NextPage: 2},
		}},

		"unknown creature":    {Creature(c, 5), one(&msg.ServerCreatureQueryResponse{Entry: 0x80000005})},
		"unknown game object": {GameObject(c, 5), one(&msg.ServerGameObjectQueryResponse{Entry: 0x80000005})},
		"unknown item":        {Item(c, 5), one(&msg.ServerItemQuerySingleResponse{Entry: 0x80000005})},
		"unknown item name":   {ItemName(c, 5), nil},
		"unknown quest":       {Quest(c, 5), nil},
		"unknown page":        {Pages(c, 5), one(&msg.ServerPageTextQueryResponse{Entry: 5, Text: "This page is blank."})},
		"unknown greeting": {NPCText(c, 5), one(&msg.ServerNPCTextUpdate{Entry: 5, Texts: [8]msg.NPCText{
			{Chance: 1, Male: "Well met, $N.", Female: "Well met, $N."},
		}})},
	} {
		if !reflect.DeepEqual(test.got, test.want) {
			t.Errorf("%s:\ngot  %x\nwant %x", name, frames(test.got), frames(test.want))
		}
	}
}

func frames(messages []msg.Message) (all []byte) {
	for _, message := range messages {
		all = msg.AppendFrame(all, message)
	}
	return all
}
