package mangos

import "realmsmith/content"

func (im *importer) reputationRates() {
	im.scan("reputation_reward_rate", func(r *record) {
		set(&r.verdict, &parent[content.Faction](&r.verdict, r.id("faction")).Rates,
			content.ReputationRates{Quest: r.float("quest_rate"), Kill: r.float("creature_rate"), Spell: r.float("spell_rate")})
	})
	im.scan("reputation_spillover_template", func(r *record) {
		set(&r.verdict, &parent[content.Faction](&r.verdict, r.id("faction")).Spillover, slots(4, func(n int) (content.Spillover, bool) {
			share := content.Spillover{Faction: r.id(nth("faction#", n)), Rate: r.float(nth("rate_#", n)), MaxRank: r.uint(nth("rank_#", n))}
			return share, share.Faction != 0
		}))
	})
}

func killReputation(r *record) {
	teams := []string{"any", "any"}
	if r.flag("teamdependent") {
		teams = []string{"alliance", "horde"}
	}
	creature := parent[content.Creature](&r.verdict, r.id("creature_id"))
	set(&r.verdict, &creature.KillReputation, slots(len(teams), func(n int) (content.KillReputation, bool) {
		reward := content.KillReputation{
			Faction: r.id(nth("rewonkillrepfaction#", n)), Value: r.int(nth("rewonkillrepvalue#", n)),
			MaxRank: r.uint(nth("maxstanding#", n)), Team: teams[n-1], SharedWithParent: r.flag(nth("isteamaward#", n)),
		}
		return reward, reward.Faction != 0
	}))
}
