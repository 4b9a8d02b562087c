// Whether a spell hits, and whether it is critical.
"use lean";
/** @import { Spell } from "realmsmith/content" */
/** @import { Hook, Unit } from "realmsmith/host" */
/** @import { Cast, Impact } from "./hooks.js" */

import { hook } from "realmsmith/host";
import { SpellSchool } from "realmsmith/protocol";
import { abilityTable, rollOutcome } from "../combat/attack-table.js";
import { isAvoided } from "../combat/damage.js";
import { resistedShare } from "../combat/mitigation.js";
import { clamp } from "../lib/numbers.js";
import { chance } from "../lib/random.js";
import { SPELL_CRIT, SPELL_CRIT_AGAINST, SPELL_HIT_AGAINST } from "../units/combat-stats.js";
import { isPlayer } from "../units/kinds.js";
import { playerBehind } from "../units/masters.js";
import { modified } from "../units/modifiers.js";
import { Hand, SKILL_PER_LEVEL, sheet } from "../units/stats.js";
import { Attribute, DefenseType, hasAttribute } from "./attributes.js";
import { castsWhere, impactRolling } from "./hooks.js";
import { modifySpell, SpellMod } from "./spell-modifiers.js";
import { traitsOf } from "./traits.js";

export const SPELL_CRIT_MULTIPLIER = 1.5;

const BASE_HIT = 96;
/** Each level that a target is above the caster takes 1 percent, and each beyond these far more. */
const CLOSE_LEVELS = 2;
const PER_FURTHER_LEVEL = { player: 7, creature: 11 };
const LEAST_HIT = 1;
const MOST_HIT = 99;
/** What a pet has, whose sheet gives it no chance of its own. */
const MINION_CRIT = 5;

/** A spell's chance of a critical strike is known. Handlers may change it. Keyed by the spell's family.
 * @type {Hook<{ caster: Unit, target: Unit, spell: Spell, chance: number }>} */
export const critChancing = hook("cast.critChance");

/** @param {Unit} target @param {number} mechanic */
function mechanicResistance(target, mechanic) {
  return mechanic ? modified(sheet(target).modifiers, `mechanicResistance${mechanic}`) : 0;
}

/** The chance that a harmful spell is not resisted whole.
 * @param {Unit} caster @param {Unit} target @param {Spell} spell */
export function spellHitChance(caster, target, spell) {
  if (hasAttribute(spell, Attribute.AlwaysHits) || hasAttribute(spell, Attribute.NeverResisted)) return 100;
  const gap = target.level - caster.level;
  const further = Math.max(0, gap - CLOSE_LEVELS);
  const { area, binary } = traitsOf(spell);
  const { flat } = sheet(target).modifiers;
  let hit = BASE_HIT - (gap - further) - further * PER_FURTHER_LEVEL[target.kind];
  hit = modifySpell(caster, spell, SpellMod.HitChance, hit) + (sheet(caster).modifiers.flat.spellHit ?? 0);
  hit += (flat[SPELL_HIT_AGAINST[spell.school]] ?? 0) - (area ? (flat.areaAvoidance ?? 0) : 0);
  hit -= mechanicResistance(target, spell.mechanic) + (spell.dispel && (flat[`dispelResistance${spell.dispel}`] ?? 0));
  return clamp(binary ? hit * (1 - resistedShare(caster, target, spell.school)) : hit, LEAST_HIT, MOST_HIT);
}

/** @param {Unit} caster @param {Unit} target @param {Spell} spell @param {number} base */
function withCritBonuses(caster, target, spell, base) {
  if (!traitsOf(spell).canCrit || !playerBehind(caster)) return 0;
  const ofSchool = sheet(caster).modifiers.flat[SPELL_CRIT[spell.school]] ?? 0;
  const event = { caster, target, spell, chance: modifySpell(caster, spell, SpellMod.CritChance, base + ofSchool) };
  if (critChancing.has(spell.family)) critChancing.run(event, spell.family);
  return event.chance;
}

/** Only the spells of players and of their minions can be critical.
 * @param {Unit} caster @param {Unit} target @param {Spell} spell @param {boolean} harmful */
export function spellCritChance(caster, target, spell, harmful) {
  const { spellCrit, modifiers } = sheet(caster);
  const own = (isPlayer(caster) ? spellCrit : spellCrit || MINION_CRIT) + (modifiers.flat.spellCrit ?? 0);
  const against = harmful ? (sheet(target).modifiers.flat[SPELL_CRIT_AGAINST[spell.school]] ?? 0) : 0;
  return withCritBonuses(caster, target, spell, (spell.school === SpellSchool.Physical ? 0 : own) + against);
}

/** The table of a blow or a shot. Its critical strike is a second roll, so nothing pushes it out.
 * @param {Unit} caster @param {Unit} target @param {Spell} spell */
function martialTable(caster, target, spell) {
  const { hand, damages } = traitsOf(spell);
  const { weapons } = sheet(caster);
  const held = weapons[hand] ?? weapons[Hand.Main];
  if (!held) return null;
  const usesWeapon = spell.meleeRange || spell.equippedItemClass >= 0;
  const table = abilityTable(
    caster,
    target,
    usesWeapon ? held : { ...held, skill: caster.level * SKILL_PER_LEVEL },
    hand,
  );
  table.miss = hasAttribute(spell, Attribute.AlwaysHits)
    ? 0
    : 100 - modifySpell(caster, spell, SpellMod.HitChance, 100 - table.miss);
  table.critical = withCritBonuses(caster, target, spell, table.critical);
  if (!damages || hasAttribute(spell, Attribute.NoActiveDefense)) table.block = 0;
  if (hasAttribute(spell, Attribute.NoActiveDefense) || hand === Hand.Ranged) table.dodge = table.parry = 0;
  return table;
}

/** @param {{ cast: Cast, impact: Impact }} event */
function rollMartial({ cast: { caster, spell }, impact }) {
  const table = impact.harmful && martialTable(caster, impact.target, spell);
  if (!table) return;
  const { critical } = table;
  table.critical = 0;
  impact.outcome = rollOutcome(table);
  if (!isAvoided(impact.outcome) && chance(mechanicResistance(impact.target, spell.mechanic)))
    impact.outcome = "resist";
  else if (impact.outcome === "hit" && chance(critical)) impact.outcome = "critical";
}

/** @param {{ cast: Cast, impact: Impact }} event */
function rollMagic({ cast: { caster, spell }, impact }) {
  const { target, harmful } = impact;
  if (harmful && !chance(spellHitChance(caster, target, spell))) impact.outcome = "resist";
  else if (chance(spellCritChance(caster, target, spell, harmful))) impact.outcome = "critical";
}

/** A wand's shot is listed as magic, and rolled as a shot.
 * @param {Spell} spell */
function isRolledAsMagic(spell) {
  return spell.defenseType === DefenseType.Magic && traitsOf(spell).hand !== Hand.Ranged;
}

impactRolling.add(
  castsWhere(({ spell }) => spell.defenseType !== DefenseType.None && !isRolledAsMagic(spell)),
  rollMartial,
);
impactRolling.add(
  castsWhere(({ spell }) => isRolledAsMagic(spell)),
  rollMagic,
);

// An effect with a mechanic of its own, such as a stun beside damage, is resisted by itself.
const OWN_MECHANICS = castsWhere(({ spell }) => traitsOf(spell).ownMechanics);

impactRolling.add(OWN_MECHANICS, ({ cast: { spell }, impact }) => {
  if (!impact.harmful) return;
  impact.effects = impact.effects.filter(({ position }) => {
    const { mechanic } = spell.effects[position];
    return mechanic === spell.mechanic || !chance(mechanicResistance(impact.target, mechanic));
  });
});
