// The talents that add to Drain Mana, Drain Soul, Drain Life and Corruption.
import { content } from "realmsmith/host";
import { Power, SpellSchool } from "realmsmith/protocol";
import { greyLevel } from "../../../character/kill-experience.js";
import { deliver, newHit } from "../../../combat/damage.js";
import { chance } from "../../../lib/random.js";
import { power } from "../../../units/power.js";
import { auraEvents, readAuras } from "../../aura-hooks.js";
import { findAura } from "../../aura-readers.js";
import { castProc } from "../../auras/trigger-spell.js";
import { ProcFlag, procScript } from "../../procs.js";
import { modifySpell, SpellMod } from "../../spell-modifiers.js";

const DRAIN_MANA = 5138;
const IMPROVED_DRAIN_MANA = { talent: 17864, sharePerRank: 0.15 };
const DRAIN_SOUL = 1120;
const SOUL_SIPHON = 18371;
const NIGHTFALL = 18094;
const SHADOW_TRANCE = 17941;

readAuras.add(IMPROVED_DRAIN_MANA.talent);

auraEvents.onTick.add(DRAIN_MANA, (event) => {
  const { self, caster } = event;
  const talent = caster && content.spell(findAura(caster, IMPROVED_DRAIN_MANA.talent)?.spell ?? 0);
  if (!talent) return;
  const before = power(self, Power.Mana);
  event.next();
  const damage = (before - power(self, Power.Mana)) * talent.rank * IMPROVED_DRAIN_MANA.sharePerRank;
  const hit = newHit("periodic", caster, self, damage, SpellSchool.Shadow, talent);
  hit.coefficient = 0;
  if (damage > 0) deliver(hit);
});

// The channel ends with its victim, before a kill could set off its proc.
procScript(DRAIN_SOUL, { flags: 0 });
auraEvents.onRemove.add(DRAIN_SOUL, ({ self, caster, spell, reason }) => {
  if (!caster || caster === self || reason !== "death" || self.level <= greyLevel(caster.level)) return;
  if (chance(modifySpell(caster, spell, SpellMod.ProcChance, spell.proc.chance))) castProc(caster, SOUL_SIPHON, null);
});

procScript(NIGHTFALL, {
  flags: ProcFlag.DealPeriodic,
  run({ self }) {
    castProc(self, SHADOW_TRANCE, null);
    // Its row has no charges, yet it is for one bolt.
    const trance = findAura(self, SHADOW_TRANCE);
    if (trance) trance.charges = 1;
  },
});
