// Which different spells cannot be on a unit together. Ranks of one spell are aura.js's matter.
/** @import { Spell } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */
/** @import { Aura } from "./aura-hooks.js" */

import { content, defineState } from "realmsmith/host";
import { AuraType, CastFailure, DispelType, Mechanic, SpellEffect } from "realmsmith/protocol";
import { row } from "../lib/rows.js";
import { MINUTE } from "../lib/time.js";
import { playerBehind } from "../units/masters.js";
import { Attribute, AuraInterrupt, Family, hasAttribute } from "./attributes.js";
import { activeAuras, isRankOf, removeAura, removeAuras } from "./aura.js";
import { auraPlacing } from "./aura-hooks.js";
import { PARKED } from "./aura-slots.js";
import { factsOf, firstRank } from "./facts.js";
import { castCheck, castsWhere } from "./hooks.js";

/** `keeps` says which stays: the latest, each caster's latest, or the one whose first aura effect is stronger.
 * @typedef {{ name: string, keeps: "latest" | "latestOfEach" | "stronger" }} Group */

/** Bits of Spell.familyMaskLow. */
const MAGE_ARMORS = 0x1200_0000;
const SEALS = 0x0a00_0200;
const BLESSINGS = 0x1000_0100;
const JUDGEMENTS = 0x2018_0400;
const ELEMENTAL_SHIELDS = 0x400;
const ASPECTS = [13165, 13163, 5118, 13159, 13161, 20043];
const WARLOCK_ARMORS = [687, 706];
const TRACKERS = [AuraType.TrackCreatures, AuraType.TrackResources, AuraType.TrackStealthed];
const ELIXIR_KINDS = [0x1, 0x2];
/** A buff that lasts this long is the same as its class's version for a whole party. */
const LONG_BUFF = 5 * MINUTE;

/** @type {Map<number, Group[]>} */
const cache = new Map();
/** On whom a caster keeps each spell that can be on one target only. */
const soleTargets = defineState("soleTargets", {
  initial: { byName: /** @type {Record<string, { unit: Unit, spell: number }>} */ ({}) },
});

/** @param {Spell} spell @returns {Group | null} */
function classGroup(spell) {
  const { family, familyMaskLow: mask, dispel } = spell;
  if (family === Family.Mage && mask & MAGE_ARMORS) return { name: "armor", keeps: "latest" };
  if (WARLOCK_ARMORS.includes(firstRank(spell))) return { name: "armor", keeps: "latest" };
  if (ASPECTS.includes(firstRank(spell))) return { name: "aspect", keeps: "latestOfEach" };
  if (family === Family.Shaman && mask & ELEMENTAL_SHIELDS) return { name: "shield", keeps: "latest" };
  if (family === Family.Warlock && dispel === DispelType.Curse) return { name: "curse", keeps: "latestOfEach" };
  if (family === Family.Hunter && dispel === DispelType.Poison) return { name: "sting", keeps: "latestOfEach" };
  if (family !== Family.Paladin) return null;
  if (mask & SEALS && !factsOf(spell).harmful) return { name: "seal", keeps: "latest" };
  if (mask & BLESSINGS) return { name: "blessing", keeps: "latestOfEach" };
  if (mask & JUDGEMENTS && factsOf(spell).harmful) return { name: "judgement", keeps: "latestOfEach" };
  const shared = spell.effects.some(({ type }) => type === SpellEffect.ApplyAreaAuraParty);
  return shared ? { name: "paladin aura", keeps: "latestOfEach" } : null;
}

/** @param {Spell} spell @returns {string[]} */
function replacingGroups(spell) {
  const has = (/** @type {number} */ type) => spell.effects.some(({ aura }) => aura === type);
  const seated = spell.auraInterruptFlags & AuraInterrupt.Standing;
  const groups = {
    food: seated && (has(AuraType.ModRegen) || has(AuraType.ObsModHealth)),
    drink: seated && (has(AuraType.ModPowerRegen) || has(AuraType.ObsModMana)),
    "well fed": !seated && spell.family === 0 && hasAttribute(spell, Attribute.WellFed),
    tracker: TRACKERS.some(has) && hasAttribute(spell, Attribute.WhileSitting),
    polymorph: spell.mechanic === Mechanic.Polymorph,
  };
  const elixirs = ELIXIR_KINDS.filter((bit) => spell.elixir & bit).map((bit) => `elixir ${bit}`);
  return Object.entries(groups)
    .flatMap(([name, fits]) => (fits ? name : []))
    .concat(elixirs);
}

/** @param {Spell} spell @returns {Group | null} */
function likenessGroup(spell) {
  const auras = spell.effects.filter(({ aura }) => aura);
  if (auras.length === 0) return null;
  const { aura, misc, amount } = auras[0];
  if (factsOf(spell).harmful) {
    const weakens = aura === AuraType.ModMeleeHaste || aura === AuraType.ModAttackPower;
    const common = weakens && auras.length === 1 && amount.max < 0 && spell.dispel !== DispelType.Curse;
    return common ? { name: `less ${aura}`, keeps: "stronger" } : null;
  }
  if (spell.familyMaskLow === 0 || spell.duration < LONG_BUFF || factsOf(spell).aim !== "friend") return null;
  return { name: `${spell.family} ${spell.familyMaskLow} ${aura} ${misc} ${Math.sign(amount.max)}`, keeps: "stronger" };
}

/** @param {Spell} spell */
function groupsOf(spell) {
  let groups = cache.get(spell.id);
  if (!groups) {
    groups = replacingGroups(spell).map((name) => /** @type {Group} */ ({ name, keeps: "latest" }));
    for (const group of [classGroup(spell), likenessGroup(spell)]) if (group) groups.push(group);
    cache.set(spell.id, groups);
  }
  return groups;
}

/** @param {Spell} spell */
function strengthOf(spell) {
  return Math.abs(spell.effects.find(({ aura }) => aura)?.amount.max ?? 0);
}

/** The auras of other spells that a spell cannot be on a unit with, and whether any of them has the better claim.
 * @param {Unit} unit @param {Spell} spell @param {Unit | null} caster */
function findRivals(unit, spell, caster) {
  /** @type {Aura[]} */
  const rivals = [];
  let outdone = false;
  for (const { name, keeps } of groupsOf(spell)) {
    for (const aura of activeAuras(unit).list) {
      if (
        aura.slot === PARKED ||
        isRankOf(aura, spell) ||
        (keeps === "latestOfEach" && aura.caster?.guid !== caster?.guid)
      )
        continue;
      const other = row("spell", aura.spell);
      if (!groupsOf(other).some((group) => group.name === name)) continue;
      rivals.push(aura);
      outdone ||= keeps === "stronger" && strengthOf(other) > strengthOf(spell);
    }
  }
  return { rivals, outdone };
}

/** A player's long control, or mark, moves to its new target.
 * @param {Unit} unit @param {Spell} spell @param {Unit} caster */
function releaseFormerTarget(unit, spell, caster) {
  const marks = spell.effects.some(({ aura }) => aura === AuraType.ModStalked);
  if (!marks && !(hasAttribute(spell, Attribute.LongControl) && factsOf(spell).aim === "enemy")) return;
  const { byName } = soleTargets(caster);
  const name = `${spell.family} ${spell.mechanic}`;
  const former = byName[name];
  byName[name] = { unit, spell: spell.id };
  if (!former?.unit.exists || former.unit === unit) return;
  removeAuras(former.unit, "replaced", (aura) => aura.spell === former.spell && aura.caster === caster);
}

auraPlacing.add((event) => {
  const { unit, spell, terms } = event;
  if (groupsOf(spell).length > 0) {
    const { rivals, outdone } = findRivals(unit, spell, terms.caster);
    if (outdone) return event.cancel();
    for (const aura of rivals) removeAura(unit, aura, "replaced");
  }
  if (terms.harmful && terms.caster && playerBehind(terms.caster)) releaseFormerTarget(unit, spell, terms.caster);
});

const PLAIN_BUFFS = castsWhere(({ spell, byPlayer, triggered }) => {
  const buffs = spell.effects.every(({ type, radius }) => type === SpellEffect.ApplyAura && radius === 0);
  return byPlayer && !triggered && buffs && spell.effects.length > 0 && !factsOf(spell).harmful;
});

// A spell that does nothing but buff one unit is not paid for if a better one is there.
castCheck(({ caster, spell, target }) => {
  const unit = target ?? caster;
  const outranked = activeAuras(unit).list.some(
    (aura) => isRankOf(aura, spell) && (content.spell(aura.spell)?.rank ?? 0) > spell.rank,
  );
  return outranked || findRivals(unit, spell, caster).outdone ? CastFailure.AuraBounced : null;
}, PLAIN_BUFFS);
