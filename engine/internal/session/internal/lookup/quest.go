package lookup

import (
	"realmsmith/content"
	"realmsmith/netcore/msg"
)

const (
	// hiddenRewards is the flag of a quest whose rewards the log does not show.
	hiddenRewards = 0x200
	// objectTarget marks an objective's entry as that of a game object.
	objectTarget = 0x8000_0000
)

// Quest answers CMSG_QUEST_QUERY. The protocol has no answer for an unknown quest.
func Quest(catalog *content.Catalog, entry content.ID) []msg.Message {
	quest := catalog.Quest(entry)
	if quest == nil {
		return nil
	}
	answer := &msg.ServerQuestQueryResponse{
		Entry: uint32(entry), Method: quest.Method, Level: quest.Level, ZoneOrSort: quest.Zone, Type: quest.Type, Flags: quest.Flags,
		Title: quest.Title, Summary: quest.Summary, Details: quest.Details, EndText: quest.EndText,
		RequiredFaction: uint32(quest.RequiredReputation.Faction), RequiredStanding: uint32(quest.RequiredReputation.Value),
		NextQuest: uint32(quest.Next), SourceItem: uint32(quest.StartItem),
		RewardMoneyAtMaxLevel: quest.MaxLevelMoney, RewardSpell: clientSpell(catalog, quest.RewardSpell),
		PointMap: uint32(quest.Point.Map), PointX: quest.Point.X, PointY: quest.Point.Y, PointOption: quest.Point.Option,
	}
	if quest.Flags&hiddenRewards == 0 {
		answer.RewardMoney = int32(quest.Money)
		fill(answer.Rewards[:], quest.Rewards, itemCount)
		fill(answer.Choices[:], quest.Choices, itemCount)
	}
	if quest.RequiredMoney > 0 {
		answer.RewardMoney = -int32(quest.RequiredMoney)
	}
	fill(answer.Objectives[:], quest.Targets, objective)
	fill(answer.ObjectiveTexts[:], quest.Targets, func(target content.QuestTarget) string { return target.Text })
	for i := range min(len(answer.Objectives), len(quest.Collect)) {
		answer.Objectives[i].Item, answer.Objectives[i].ItemCount = uint32(quest.Collect[i].Item), quest.Collect[i].Count
	}
	return one(answer)
}

func itemCount(items content.ItemCount) msg.ItemCount {
	return msg.ItemCount{Item: uint32(items.Item), Count: items.Count}
}

func objective(target content.QuestTarget) msg.QuestObjective {
	if target.GameObject != 0 {
		return msg.QuestObjective{Target: uint32(target.GameObject) | objectTarget, TargetCount: target.Count}
	}
	return msg.QuestObjective{Target: uint32(target.Creature), TargetCount: target.Count}
}
