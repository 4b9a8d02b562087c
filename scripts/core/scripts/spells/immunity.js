// Which spells, effects and blows cannot touch a unit, by its auras or its kind.
/** @import { Spell, SpellEffect as EffectRow } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */
/** @import { Aura } from "./aura-hooks.js" */

import { AuraType, CastFailure, Mechanic } from "realmsmith/protocol";
import { isAvoided, screenHit } from "../combat/damage.js";
import { templateOf } from "../creatures/template.js";
import { maskHas } from "../lib/numbers.js";
import { row } from "../lib/rows.js";
import { isCreature } from "../units/kinds.js";
import { addFlat } from "../units/modifiers.js";
import { gatherModifiers, onTargetWith, sheet } from "../units/stats.js";
import { Attribute, hasAttribute } from "./attributes.js";
import { aurasOn, removeAura } from "./aura.js";
import { auraAdded, auraPlacing, countsAs } from "./aura-hooks.js";
import { factsOf } from "./facts.js";
import { castCheck, castsWhere, impactScreening } from "./hooks.js";
import { reportImmunity } from "./messages.js";

/** An aura's effect, or a creature's nature put as one. @typedef {{ type: number, misc: number }} Immunity */

const TYPES = [
  AuraType.SchoolImmunity,
  AuraType.DamageImmunity,
  AuraType.DispelImmunity,
  AuraType.MechanicImmunity,
  AuraType.MechanicImmunityMask,
  AuraType.EffectImmunity,
  AuraType.StateImmunity,
];

/** By creature entry. @type {Map<number, Immunity[]>} */
const natures = new Map();
/** @type {Immunity[]} */
const NONE = [];

for (const type of TYPES) countsAs(type, "immunities");

/** @param {Unit} unit */
function natureOf(unit) {
  if (!isCreature(unit)) return NONE;
  let nature = natures.get(unit.entry);
  if (!nature) {
    const { mechanicImmunities, schoolImmunities } = templateOf(unit);
    nature = [
      { type: AuraType.MechanicImmunityMask, misc: mechanicImmunities },
      { type: AuraType.SchoolImmunity, misc: schoolImmunities },
    ].filter(({ misc }) => misc !== 0);
    natures.set(unit.entry, nature);
  }
  return nature;
}

/** A helpful aura keeps off harm, and a harmful one help.
 * @param {Spell} spell The aura's. @param {Aura} aura @param {boolean} harmful */
function opposes(spell, aura, harmful) {
  return aura.harmful !== harmful || hasAttribute(spell, Attribute.ImmunityBlocksFriends);
}

/** @param {Unit} unit @param {boolean} harmful Whether they are to keep off harm, or else help. @returns {Immunity[]} */
function immunitiesOf(unit, harmful) {
  const nature = harmful ? natureOf(unit) : NONE;
  // Its nature counts as one.
  if ((sheet(unit).modifiers.flat.immunities ?? 0) <= (nature.length > 0 ? 1 : 0)) return nature;
  const granted = aurasOn(unit).flatMap((aura) => {
    const effects = aura.effects.filter(({ type }) => TYPES.includes(type));
    return effects.length > 0 && opposes(row("spell", aura.spell), aura, harmful) ? effects : [];
  });
  return nature.concat(granted);
}

/** @param {Immunity} immunity @param {number} mechanic */
function barsMechanic({ type, misc }, mechanic) {
  if (type === AuraType.MechanicImmunityMask) return maskHas(misc, mechanic);
  return type === AuraType.MechanicImmunity && misc === mechanic && mechanic !== Mechanic.None;
}

/** @param {Spell} spell */
function piercesSchools(spell) {
  return hasAttribute(spell, Attribute.PiercesImmunity) || hasAttribute(spell, Attribute.PiercesSchoolImmunity);
}

/** @param {Immunity} immunity @param {Spell} spell */
function barsSpell(immunity, spell) {
  const { type, misc } = immunity;
  if (type === AuraType.SchoolImmunity) return (misc & (1 << spell.school)) !== 0 && !piercesSchools(spell);
  return type === AuraType.DispelImmunity ? misc === spell.dispel : barsMechanic(immunity, spell.mechanic);
}

/** @param {Immunity} immunity @param {EffectRow} effect */
function barsEffect(immunity, effect) {
  const { type, misc } = immunity;
  if (type === AuraType.EffectImmunity) return misc === effect.type;
  return type === AuraType.StateImmunity ? misc === effect.aura : barsMechanic(immunity, effect.mechanic);
}

/** @param {Unit} unit @param {Spell} spell @param {boolean} harmful */
export function isImmune(unit, spell, harmful) {
  const immunities = immunitiesOf(unit, harmful);
  return immunities.length > 0 && immunities.some((immunity) => barsSpell(immunity, spell));
}

/** Whether casting a spell takes an aura off, by making its bearer immune to it.
 * @param {Spell} spell @param {Aura} aura */
export function purges(spell, aura) {
  if (aura.passive || aura.spell === spell.id || !hasAttribute(spell, Attribute.ImmunityPurges)) return false;
  if (!aura.harmful && !hasAttribute(spell, Attribute.ImmunityBlocksFriends)) return false;
  const other = row("spell", aura.spell);
  return spell.effects.some(({ aura: type, misc }) => {
    const immunity = { type, misc };
    return barsSpell(immunity, other) || other.effects.some((effect) => barsEffect(immunity, effect));
  });
}

gatherModifiers.add("creature", ({ unit, modifiers }) => {
  if (natureOf(unit).length > 0) addFlat(modifiers, "immunities", 1);
});

impactScreening.add(onTargetWith("immunities"), (event) => {
  const { cast, impact } = event;
  const { spell } = cast;
  const immunities = immunitiesOf(impact.target, impact.harmful || hasAttribute(spell, Attribute.Debuff));
  if (immunities.length === 0) return;
  impact.effects = immunities.some((immunity) => barsSpell(immunity, spell))
    ? []
    : impact.effects.filter(({ position }) => !immunities.some((it) => barsEffect(it, spell.effects[position])));
  if (impact.effects.length > 0) return;
  impact.outcome = "immune";
  event.cancel();
});

const HELP = castsWhere(({ spell, byPlayer, triggered }) => {
  const { harmful, aim } = factsOf(spell);
  return byPlayer && !triggered && !harmful && aim !== "any" && aim !== "dead";
});

// Nobody pays for help that cannot work.
castCheck(
  ({ caster, spell, target }) => (isImmune(target ?? caster, spell, false) ? CastFailure.TargetAuraState : null),
  HELP,
);

// An area lends its aura without an impact.
auraPlacing.add((event) => {
  const { unit, spell, terms } = event;
  if (terms.lent && isImmune(unit, spell, terms.harmful)) event.cancel();
});

auraAdded.add(({ unit, aura }) => {
  if (aura.passive || !aura.effects.some(({ type }) => TYPES.includes(type))) return;
  const spell = row("spell", aura.spell);
  for (const other of aurasOn(unit)) if (purges(spell, other)) removeAura(unit, other, "dispelled");
});

screenHit.add(onTargetWith("immunities"), (hit) => {
  const { attacker, target, spell } = hit;
  const immunities = immunitiesOf(target, true);
  if (immunities.length === 0 || isAvoided(hit.outcome) || (spell ? piercesSchools(spell) : hit.kind === "script"))
    return;
  /** @param {Immunity} immunity */
  const barsHit = ({ type, misc }) =>
    (type === AuraType.SchoolImmunity || type === AuraType.DamageImmunity) && misc & (1 << hit.school);
  if (!immunities.some(barsHit)) return;
  hit.outcome = "immune";
  if (spell) reportImmunity(attacker, target, spell);
});
