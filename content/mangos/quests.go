package mangos

import (
	"math"
	"slices"

	"realmsmith/content"
)

func (im *importer) quests() {
	// A quest names the one before it, or the one after. Below 0 either means "while in the log".
	type link struct {
		before, after content.ID
		during        bool
	}
	var links []link
	im.scan("quest_template", func(r *record) {
		q := quest(r)
		if r.has("rewxp") {
			q.Experience = r.uint("rewxp")
		}
		r.put(q)
		if before := r.int("prevquestid"); before != 0 {
			add(&r.verdict, &links, link{unsigned(before), q.ID, before < 0})
		}
		if after := r.int("nextquestid"); after != 0 {
			add(&r.verdict, &links, link{q.ID, unsigned(after), after < 0})
		}
	})
	for _, l := range links {
		switch q := find[content.Quest](im.rows, l.after); {
		case q == nil:
		case l.during && !slices.Contains(q.During, l.before):
			q.During = append(q.During, l.before)
		case !l.during && !slices.Contains(q.After, l.before):
			q.After = append(q.After, l.before)
		}
	}
	im.scan("quest_relations", func(r *record) { questRelation(r, r.uint("actor"), r.id("entry"), r.flag("role")) })
	for actor, name := range []string{creatureActor: "creature", objectActor: "gameobject", triggerActor: "areatrigger"} {
		im.scanOwn(name+"_questrelation", func(r *record) { questRelation(r, uint32(actor), r.id("id"), false) })
		im.scanOwn(name+"_involvedrelation", func(r *record) { questRelation(r, uint32(actor), r.id("id"), true) })
	}
	im.scan("game_event_quest", func(r *record) {
		set(&r.verdict, &parent[content.Quest](&r.verdict, r.id("quest")).Event, r.ref("event", kindCalendarEvent))
	})
}

func unsigned(n int32) content.ID { return content.ID(max(n, -n)) }

func quest(r *record) *content.Quest {
	const repeatable, needsEvent = 0x1, 0x2
	money := r.int("reworreqmoney")
	return &content.Quest{
		ID: r.id("entry"), Title: r.text("title"), Details: r.text("details"), Summary: r.text("objectives"),
		ProgressText: r.text("requestitemstext"), RewardText: r.text("offerrewardtext"), EndText: r.text("endtext"),
		Level: uint32(max(r.int("questlevel"), 0)), Zone: r.int("zoneorsort"), Type: r.uint("type"), Method: r.uint("method"),
		Flags: r.uint("questflags"), TimeLimit: uint32(r.seconds("limittime")), SuggestedPlayers: r.uint("suggestedplayers"),
		Repeatable: r.uint("specialflags")&repeatable != 0, NeedsEvent: r.uint("specialflags")&needsEvent != 0,

		MinLevel: r.uint("minlevel"), Classes: r.uint("requiredclasses"), Races: r.uint("requiredraces"),
		RequiredSkill: r.uint("requiredskill"), RequiredSkillRank: r.uint("requiredskillvalue"),
		MinReputation:  reputation(r, "requiredminrepfaction", "requiredminrepvalue"),
		MaxReputation:  reputation(r, "requiredmaxrepfaction", "requiredmaxrepvalue"),
		ExclusiveGroup: r.int("exclusivegroup"), Next: r.id("nextquestinchain"),

		StartItem: r.id("srcitemid"), StartItemCount: max(r.uint("srcitemcount"), 1), StartSpell: r.id("srcspell"),
		Targets: questTargets(r), Collect: questItems(r), Sources: itemCounts(r, "reqsourceid#", "reqsourcecount#", 4),
		RequiredMoney: uint32(max(-money, 0)), RequiredReputation: reputation(r, "repobjectivefaction", "repobjectivevalue"),
		Point: content.QuestPoint{Map: r.id("pointmapid"), X: r.float("pointx"), Y: r.float("pointy"), Option: r.uint("pointopt")},

		Experience: questExperience(r.int("questlevel"), r.uint("rewmoneymaxlevel")),
		Money:      uint32(max(money, 0)), MaxLevelMoney: r.uint("rewmoneymaxlevel"),
		Rewards: itemCounts(r, "rewitemid#", "rewitemcount#", 4), Choices: itemCounts(r, "rewchoiceitemid#", "rewchoiceitemcount#", 6),
		RewardReputation: slots(5, func(n int) (content.Reputation, bool) {
			reward := reputation(r, nth("rewrepfaction#", n), nth("rewrepvalue#", n))
			return reward, reward.Faction != 0
		}),
		RewardSpell: r.id("rewspell"), RewardCast: r.id("rewspellcast"),
		RewardLetter: r.id("rewmailtemplateid"), RewardLetterDelay: uint32(r.seconds("rewmaildelaysecs")),
		StartScript: questStartScripts.id(r.id("startscript")), RewardScript: questEndScripts.id(r.id("completescript")),

		DetailsEmotes: questEmotes(r, "detailsemote"), RewardEmotes: questEmotes(r, "offerrewardemote"),
		IncompleteEmote: r.uint("incompleteemote"), CompleteEmote: r.uint("completeemote"),
	}
}

// questExperience works back from the money paid in its place, which is all that the database has:
// 0.6 copper for each point up to level 60, and 1.2 more for each level from there to 65.
func questExperience(level int32, money uint32) uint32 {
	if level <= 0 {
		return 0
	}
	tenths := max(6, 12*(min(level, 65)-60))
	return uint32(math.Ceil(float64(money) * 10 / float64(tenths)))
}

func reputation(r *record, faction, value string) content.Reputation {
	return content.Reputation{Faction: r.id(faction), Value: r.int(value)}
}

func itemCounts(r *record, item, count string, columns int) []content.ItemCount {
	return slots(columns, func(n int) (content.ItemCount, bool) {
		id := r.id(nth(item, n))
		return content.ItemCount{Item: id, Count: max(r.uint(nth(count, n)), 1)}, id != 0
	})
}

// questItems skips a quest that could never be finished, as does questTargets.
func questItems(r *record) []content.ItemCount {
	items := itemCounts(r, "reqitemid#", "reqitemcount#", 4)
	for _, wanted := range items {
		r.existing(content.KindItem, wanted.Item)
	}
	return items
}

func questTargets(r *record) []content.QuestTarget {
	return slots(4, func(n int) (content.QuestTarget, bool) {
		target := content.QuestTarget{
			Count: max(r.uint(nth("reqcreatureorgocount#", n)), 1), Text: r.text(nth("objectivetext#", n)),
			Spell: r.optional(content.KindSpell, r.id(nth("reqspellcast#", n))),
		}
		id := r.int(nth("reqcreatureorgoid#", n))
		if id > 0 {
			target.Creature = r.existing(content.KindCreature, unsigned(id))
		} else if id < 0 {
			target.GameObject = r.existing(content.KindGameObject, unsigned(id))
		}
		return target, id != 0 || target.Spell != 0
	})
}

func questEmotes(r *record, column string) []content.DelayedEmote {
	return slots(4, func(n int) (content.DelayedEmote, bool) {
		emote := content.DelayedEmote{Emote: r.uint(nth(column+"#", n)), Delay: r.uint(nth(column+"delay#", n))}
		return emote, emote.Emote != 0
	})
}

const creatureActor, objectActor, triggerActor = 0, 1, 2

func questRelation(r *record, actor uint32, entry content.ID, ends bool) {
	switch q := parent[content.Quest](&r.verdict, r.id("quest")); {
	case actor == creatureActor && ends:
		add(&r.verdict, &q.Enders, r.existing(content.KindCreature, entry))
	case actor == creatureActor:
		add(&r.verdict, &q.Givers, r.existing(content.KindCreature, entry))
	case actor == objectActor && ends:
		add(&r.verdict, &q.EnderObjects, r.existing(content.KindGameObject, entry))
	case actor == objectActor:
		add(&r.verdict, &q.GiverObjects, r.existing(content.KindGameObject, entry))
	case actor == triggerActor:
		set(&r.verdict, &parent[content.AreaTrigger](&r.verdict, entry).Quest, q.ID)
		q.NeedsEvent = q.NeedsEvent || r.ok()
	default:
		r.skip("unknown actor")
	}
}
