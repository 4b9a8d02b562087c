// Judgement spends a seal on the spell that the seal's last effect names.
/** @import { Unit } from "realmsmith/host" */
/** @import { Aura } from "../../aura-hooks.js" */
import { content } from "realmsmith/host";
import { Class } from "realmsmith/protocol";
import { hitResolved, isAvoided } from "../../../combat/damage.js";
import { AuraState, setAuraState } from "../../../units/aura-states.js";
import { isPlayer } from "../../../units/kinds.js";
import { isAlive } from "../../../units/life.js";
import { Family } from "../../attributes.js";
import { aurasOn, placeAura, removeAura } from "../../aura.js";
import { auraAdded, auraRemoved, readAuras } from "../../aura-hooks.js";
import { castProc } from "../../auras/trigger-spell.js";
import { spellEvents } from "../../hooks.js";
import { includesSpell, modifySpell, SpellMod } from "../../spell-modifiers.js";

const JUDGEMENT = 20271;
/** Righteousness, the Crusader, Justice, Light, Wisdom and Command. */
const SEALS = [20154, 21082, 20164, 20165, 20166, 20375];
const JUDGEMENT_INDEX = 2;
/** Of the Crusader, Justice, Light and Wisdom. */
const LASTING_JUDGEMENTS = { family: Family.Paladin, low: 0x2018_0000, high: 0 };

/** The seal that a unit can spend, and on what.
 * @param {Unit} unit */
function findSeal(unit) {
  const aura = aurasOn(unit).find(({ firstRank }) => SEALS.includes(firstRank));
  const named = aura && content.spell(aura.spell)?.effects.find(({ index }) => index === JUDGEMENT_INDEX);
  return aura && named ? { aura, judgement: named.amount.min } : null;
}

/** @param {{ unit: Unit, aura: Aura }} event */
function showSeal({ unit, aura }) {
  if (SEALS.includes(aura.firstRank)) setAuraState(unit, AuraState.Judgement, findSeal(unit) !== null);
}

for (const seal of SEALS) readAuras.add(seal);
auraAdded.add(showSeal);
auraRemoved.add(showSeal);

spellEvents.onEffect.add(JUDGEMENT, ({ self, target }) => {
  const seal = findSeal(self);
  if (!seal) return;
  removeAura(self, seal.aura, "spent");
  castProc(self, seal.judgement, target);
});

// A paladin's blows keep its own judgement up.
hitResolved.add("swing", (hit) => {
  const caster = hit.attacker;
  if (!isPlayer(caster) || caster.class !== Class.Paladin) return;
  const { target } = hit;
  if (isAvoided(hit.outcome) || !isAlive(target) || aurasOn(target).length === 0) return;
  for (const { spell: id, caster: judge, harmful, effects } of aurasOn(target)) {
    const spell = judge === caster && harmful ? content.spell(id) : null;
    if (!spell || !includesSpell(LASTING_JUDGEMENTS, spell)) continue;
    const duration = modifySpell(caster, spell, SpellMod.Duration, spell.duration);
    placeAura(target, spell, { caster, effects, duration, harmful, passive: false });
  }
});
