// The spells that a minion casts by itself.
/** @import { Spell } from "realmsmith/content" */
/** @import { Creature, Unit } from "realmsmith/host" */

import { content } from "realmsmith/host";
import { AuraType, SpellEffect } from "realmsmith/protocol";
import { inCombat } from "../combat/engagement.js";
import { inMeleeRange } from "../combat/reach.js";
import { roll } from "../lib/random.js";
import { partyMembers } from "../parties/membership.js";
import { Attribute, hasAttribute } from "../spells/attributes.js";
import { findAura } from "../spells/aura-readers.js";
import { castSpell } from "../spells/cast.js";
import { factsOf, firstRank } from "../spells/facts.js";
import { playerBehind, principalOf } from "../units/masters.js";
import { isActive, repertoire } from "./repertoire.js";

/** Of its range, from which one whose attack is a spell casts it. */
const CASTING_DISTANCE = 0.85;
const SHORTEST_RANGED = 15;
const HEALS_BELOW = 0.8;

/** @param {Creature} minion */
function autocastSpells(minion) {
  return repertoire(minion)
    .autocast.flatMap((id) => content.spell(id) ?? [])
    .filter(isActive);
}

/** The distance from which a minion fights, or 0 for melee.
 * @param {Creature} minion */
export function standOffOf(minion) {
  const bolt = autocastSpells(minion).find(
    (spell) => spell.castTime > 0 && spell.maxRange >= SHORTEST_RANGED && hasEffect(spell, SpellEffect.SchoolDamage),
  );
  return bolt ? bolt.maxRange * CASTING_DISTANCE : 0;
}

/** @param {Spell} spell @param {number} type */
function hasEffect(spell, type) {
  return spell.effects.some((effect) => effect.type === type);
}

/** A buff that cannot be kept up, or that costs its caster's life, is saved for a fight.
 * @param {Spell} spell */
function isForFights(spell) {
  const cooldown = Math.max(spell.cooldown, spell.categoryCooldown);
  return hasEffect(spell, SpellEffect.Instakill) || (spell.duration >= 0 && cooldown > spell.duration);
}

/** @param {Unit} unit @param {Spell} spell */
function lacks(unit, spell) {
  const heals = spell.effects.some(({ type, aura }) => type === SpellEffect.Heal || aura === AuraType.PeriodicHeal);
  if (heals && unit.health > unit.maxHealth * HEALS_BELOW) return false;
  // A spell that hurts at once, or that stacks, is worth casting again.
  return hasEffect(spell, SpellEffect.SchoolDamage) || spell.maxStacks > 1 || !findAura(unit, firstRank(spell));
}

/** @param {Creature} minion @param {Spell} spell @param {Unit | null} victim @returns {Unit[]} */
function candidates(minion, spell, victim) {
  const { aim, harmful } = factsOf(spell);
  if (aim === "enemy" || aim === "any") return victim ? [victim] : [];
  if (harmful) return victim && inMeleeRange(minion, victim) ? [victim] : [];
  if (hasAttribute(spell, Attribute.NotInCombat) ? inCombat(minion) || victim : isForFights(spell) && !victim)
    return [];
  if (aim !== "friend") return [minion];
  return playerBehind(minion) ? partyMembers(minion) : [principalOf(minion)];
}

/** Casts one of the spells that are worth it now, if any.
 * @param {Creature} minion @param {Unit | null} victim */
export function autocast(minion, victim) {
  const spells = autocastSpells(minion);
  const first = roll(0, spells.length - 1);
  for (let i = 0; i < spells.length; i++) {
    const spell = spells[(first + i) % spells.length];
    for (const target of candidates(minion, spell, victim)) {
      if (lacks(target, spell) && castSpell(minion, spell, { target }) === null) return;
    }
  }
}
