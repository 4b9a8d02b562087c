package mangos

import (
	"cmp"
	"maps"
	"slices"

	"realmsmith/content"
)

// spellDetails adds what the database knows of spells and the client does not.
func (im *importer) spellDetails() {
	ranks := im.spellRanks()
	im.scanRanked("spell_bonus_data", ranks, coefficients)
	im.scanRanked("spell_proc_event", ranks, im.proc)
	im.scanRanked("spell_proc_item_enchant", ranks, func(r *record, s *content.Spell) {
		set(&r.verdict, &s.Proc.PerMinute, r.float("ppmrate"))
	})
	im.scanRanked("spell_threat", ranks, func(r *record, s *content.Spell) {
		set(&r.verdict, &s.Threat, content.Threat{Bonus: r.int("threat"), Multiplier: r.float("multiplier"), AttackPower: r.float("ap_bonus")})
	})
	im.scanSpells("spell_affect", "entry", affects)
	im.scanSpells("spell_facing", "entry", func(r *record, s *content.Spell) { s.NeedsFacing = r.uint("facingcasterflag")&1 != 0 })
	im.scanSpells("spell_elixir", "entry", func(r *record, s *content.Spell) { s.Elixir = r.uint("mask") })
	im.scanSpells("spell_learn_spell", "entry", func(r *record, s *content.Spell) {
		add(&r.verdict, &s.Teaches, r.ref("spellid", content.KindSpell))
	})
	im.scanSpells("spell_pet_auras", "spell", func(r *record, s *content.Spell) {
		add(&r.verdict, &s.PetAuras, content.PetAura{Aura: r.ref("aura", content.KindSpell), Pet: r.id("pet")})
	})
	im.scanSpells("spell_target_position", "id", func(r *record, s *content.Spell) { set(&r.verdict, &s.Destination, r.destination()) })
	im.scanSpells("spell_script_target", "entry", fixedTarget)
	im.scanSpells("spell_area", "spell", spellArea)
}

func (im *importer) scanSpells(table, column string, visit func(*record, *content.Spell)) {
	im.scan(table, func(r *record) { visit(r, parent[content.Spell](&r.verdict, r.id(column))) })
}

// scanRanked is for tables in which a first rank's row also serves the ranks that have none.
func (im *importer) scanRanked(table string, laterRanks map[content.ID][]*content.Spell, visit func(*record, *content.Spell)) {
	hasOwnRow := map[content.ID]bool{}
	im.scanSpells(table, "entry", func(r *record, spell *content.Spell) {
		hasOwnRow[spell.ID] = true
		visit(r, spell)
		for _, rank := range laterRanks[spell.ID] {
			if !hasOwnRow[rank.ID] {
				visit(r, rank)
			}
		}
	})
}

// spellRanks links each rank to the one before, and returns the later ranks of each first one.
// The database lists only the ranks that the client's talents and abilities do not imply.
func (im *importer) spellRanks() map[content.ID][]*content.Spell {
	previous := im.clientRanks()
	im.scanSpells("spell_chain", "spell_id", func(r *record, s *content.Spell) {
		s.RequiredSpell = r.id("req_spell")
		if r.flag("prev_spell") {
			if before := r.ref("prev_spell", content.KindSpell); r.ok() {
				previous[s.ID] = before
			}
		}
	})
	later := map[content.ID][]*content.Spell{}
	for id := range previous {
		chain := []content.ID{id}
		for before := previous[id]; before != 0 && !slices.Contains(chain, before); before = previous[before] {
			chain = append(chain, before)
		}
		first, spell := find[content.Spell](im.rows, chain[len(chain)-1]), find[content.Spell](im.rows, id)
		if previous[first.ID] != 0 {
			im.report.clear("spell.previous_rank") // The ranks go round in a circle.
			continue
		}
		first.Rank, first.FirstRank = 1, first.ID
		spell.Rank, spell.FirstRank, spell.PreviousRank = uint32(len(chain)), first.ID, previous[id]
		later[first.ID] = append(later[first.ID], spell)
	}
	return later
}

func (im *importer) clientRanks() map[content.ID]content.ID {
	previous := map[content.ID]content.ID{}
	link := func(before, after content.ID) {
		if find[content.Spell](im.rows, before) != nil && find[content.Spell](im.rows, after) != nil {
			previous[after] = before
		}
	}
	for _, ability := range all[content.Ability](im.rows) {
		link(ability.Spell, ability.ReplacedBy)
	}
	for _, talent := range all[content.Talent](im.rows) {
		for i := 1; i < len(talent.Ranks); i++ {
			link(talent.Ranks[i-1], talent.Ranks[i])
		}
	}
	return previous
}

// all lists a kind's rows by number, so that an import always comes out the same.
func all[T any](rows content.Rows) []*T {
	var list []*T
	for _, id := range slices.Sorted(maps.Keys(rows[content.KindOf[T]()])) {
		list = append(list, find[T](rows, id))
	}
	return list
}

func coefficients(r *record, s *content.Spell) {
	set(&r.verdict, &s.Coefficients, content.Coefficients{
		Direct: r.float("direct_bonus"), Periodic: r.float("dot_bonus"),
		AttackPower: r.float("ap_bonus"), PeriodicAttackPower: r.float("ap_dot_bonus"),
	})
}

func (im *importer) proc(r *record, s *content.Spell) {
	p := content.Proc{
		Flags: cmp.Or(r.uint("procflags"), s.Proc.Flags), Chance: cmp.Or(r.float("customchance"), s.Proc.Chance),
		Charges: s.Proc.Charges, PerMinute: r.float("ppmrate"), Cooldown: uint32(r.seconds("cooldown")),
		Outcomes: r.uint("procex"), Schools: r.uint("schoolmask"), Family: r.uint("spellfamilyname"),
	}
	if r.number("cooldown") > im.dialect.procSecondsUpTo {
		p.Cooldown = r.uint("cooldown")
	}
	for i := range p.FamilyMasksLow {
		p.FamilyMasksLow[i], p.FamilyMasksHigh[i] = r.mask(nth("spellfamilymask#", i))
	}
	set(&r.verdict, &s.Proc, p)
}

func affects(r *record, s *content.Spell) {
	i := slices.IndexFunc(s.Effects, func(e content.SpellEffect) bool { return e.Index == r.uint("effectid") })
	if i < 0 {
		r.skip("no such effect")
	}
	if low, high := r.mask("spellfamilymask"); r.ok() {
		s.Effects[i].AffectsLow, s.Effects[i].AffectsHigh = low, high
	}
}

func fixedTarget(r *record, s *content.Spell) {
	const gameObject, deadCreature = 0, 2
	target := content.FixedTarget{Dead: r.uint("type") == deadCreature, SkipEffects: r.uint("inverseeffectmask")}
	if r.uint("type") == gameObject {
		target.GameObject = r.ref("targetentry", content.KindGameObject)
	} else {
		target.Creature = r.ref("targetentry", content.KindCreature)
	}
	add(&r.verdict, &s.FixedTargets, target)
}

// spellArea folds the row's requirements into one condition.
func spellArea(r *record, s *content.Spell) {
	const eitherGender = 2
	where := content.SpellArea{Area: r.optional(content.KindOf[content.Area](), r.id("area")), Condition: r.condition(), Automatic: r.flag("autocast")}
	var parts []content.ID
	require := func(applies bool, c content.Condition) {
		if applies {
			parts = append(parts, r.imply(c))
		}
	}
	begun := content.Condition{Test: "questRewarded", Quest: r.id("quest_start")}
	if r.flag("quest_start_active") {
		begun.Test = "questBegun"
	}
	require(r.flag("quest_start"), begun)
	require(r.flag("quest_end"), content.Condition{Test: "questRewarded", Not: true, Quest: r.id("quest_end")})
	require(r.flag("aura_spell"), content.Condition{Test: "hasAura", Not: r.int("aura_spell") < 0, Spells: []content.ID{unsigned(r.int("aura_spell"))}})
	require(r.flag("racemask"), content.Condition{Test: "raceAndClass", Races: r.uint("racemask")})
	require(r.uint("gender") != eitherGender, content.Condition{Test: "gender", Gender: r.uint("gender")})
	// A row that has a condition ignores its other requirements.
	if where.Condition == 0 && len(parts) > 0 {
		where.Condition = r.imply(content.Condition{Test: "all", Of: parts})
	}
	add(&r.verdict, &s.Areas, where)
}
