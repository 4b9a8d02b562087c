// What follows from a spell's row and from the registered handlers, worked out once for each spell.
/** @import { Spell, SpellEffect as EffectRow } from "realmsmith/content" */
/** @import { Hook } from "realmsmith/host" */
/** @import { Aim } from "./targeting.js" */

import { content } from "realmsmith/host";
import { AuraType, SpellEffect, TargetFlags } from "realmsmith/protocol";
import { Attribute, hasAttribute } from "./attributes.js";
import { auraEvents, readAuras, supportsAuraType } from "./aura-hooks.js";
import { dummyMeanings, effects, spellEvents } from "./hooks.js";
import { SpellTarget, targetTraits } from "./targeting.js";

/**
 * @typedef {object} SpellFacts
 * @property {number[]} keys Of its scripts: the spell and its first rank.
 * @property {Aim | null} aim
 * @property {boolean} harmful
 * @property {string | null} unsupported What the rules lack to cast it.
 */

const AURA_EFFECTS = [
  SpellEffect.ApplyAura,
  SpellEffect.PersistentAreaAura,
  SpellEffect.ApplyAreaAuraParty,
  SpellEffect.ApplyAreaAuraPet,
];
const TRIGGERING = [AuraType.PeriodicTriggerSpell, AuraType.ProcTriggerSpell];
/** Where effects differ, the first of these decides. @type {Aim[]} */
const AIMS = ["enemy", "friend", "any", "optional"];
const CORPSES = TargetFlags.Corpse | TargetFlags.UnitCorpse | TargetFlags.EnemyCorpse;
/** A target flag that only spells' rows have. */
const ALLY = 0x100;

/** @type {Map<number, SpellFacts>} */
const cache = new Map();

/** The number that all ranks of a spell share.
 * @param {Spell} spell */
export function firstRank(spell) {
  return spell.firstRank || spell.id;
}

/** @param {EffectRow} effect */
export function isHarmful(effect) {
  return Boolean(targetTraits(effect.targetA)?.harmful || targetTraits(effect.targetB)?.harmful);
}

/** @param {Record<string, Hook<any>>} events @param {number[]} keys */
function isScripted(events, keys) {
  return Object.values(events).some((event) => event !== spellEvents.onCheck && keys.some((key) => event.has(key)));
}

/** @param {Record<string, number>} values @param {number} value */
function nameOf(values, value) {
  return Object.keys(values).find((name) => values[name] === value) ?? value;
}

/** @param {Spell} spell @param {EffectRow} effect @param {number[]} keys */
function lacksScript(spell, effect, keys) {
  const scripted = effect.aura ? isScripted(auraEvents, keys) : isScripted(spellEvents, keys);
  if (scripted || keys.some((key) => readAuras.has(key))) return null;
  if (dummyMeanings.some((handles) => handles(spell, effect))) return null;
  return `a script for ${effect.aura ? "aura" : "spell"} ${keys.at(-1)}`;
}

/** @param {Spell} spell @param {EffectRow} effect @param {number[]} keys */
function lacksHandler(spell, effect, keys) {
  const { type, aura } = effect;
  if (type === SpellEffect.Dummy || type === SpellEffect.ScriptEffect) return lacksScript(spell, effect, keys);
  if (!effects.has(type)) return `the effect ${nameOf(SpellEffect, type)}`;
  if (!AURA_EFFECTS.includes(type) || aura === AuraType.None) return null;
  const triggersNothing = TRIGGERING.includes(aura) && !effect.triggerSpell;
  if (aura === AuraType.Dummy || aura === AuraType.OverrideClassScripts || triggersNothing)
    return lacksScript(spell, effect, keys);
  return supportsAuraType(aura) ? null : `the aura type ${nameOf(AuraType, aura)}`;
}

/** @param {Spell} spell @param {EffectRow} effect @param {number[]} keys @returns {string | null} */
function lacksForEffect(spell, effect, keys) {
  const target = [effect.targetA, effect.targetB].find((type) => !targetTraits(type));
  if (target !== undefined) return `the target type ${nameOf(SpellTarget, target)}`;
  const teaches = effect.type === SpellEffect.LearnSpell || effect.type === SpellEffect.LearnPetSpell;
  // A script takes the place of a proc's spell, which is then only a placeholder.
  const replaced = effect.aura === AuraType.ProcTriggerSpell && keys.some((key) => readAuras.has(key));
  const triggered = teaches || replaced ? null : content.spell(effect.triggerSpell);
  return lacksHandler(spell, effect, keys) ?? (triggered && factsOf(triggered).unsupported);
}

/** @param {Spell} spell @param {number[]} keys */
function findUnsupported(spell, keys) {
  for (const effect of spell.effects) {
    const lacking = lacksForEffect(spell, effect, keys);
    if (lacking) return lacking;
  }
  return null;
}

/** @param {Spell} spell @returns {Aim | null} */
function findAim(spell) {
  if (spell.targetFlags & CORPSES || hasAttribute(spell, Attribute.OnlyOnGhosts)) return "dead";
  const types = spell.effects.flatMap(({ targetA, targetB }) => [targetA, targetB]);
  const aims = types.map((type) => targetTraits(type)?.aim);
  const aim = AIMS.find((wanted) => aims.includes(wanted));
  const reachesOthers = spell.maxRange > 0 || (spell.targetFlags & ALLY) !== 0;
  const unsaid = reachesOthers && types.every((type) => type === SpellTarget.None);
  return aim ?? (unsaid ? "optional" : null);
}

/** Not while modules load: it asks what they have registered.
 * @param {Spell} spell @returns {SpellFacts} */
export function factsOf(spell) {
  let facts = cache.get(spell.id);
  if (facts) return facts;
  const keys = [...new Set([spell.id, firstRank(spell)])];
  facts = {
    keys,
    aim: findAim(spell),
    harmful: spell.effects.some(isHarmful),
    unsupported: null,
  };
  // Cached first, since spells can trigger each other in a ring.
  cache.set(spell.id, facts);
  facts.unsupported = findUnsupported(spell, keys);
  return facts;
}

/** Whether any impact of a spell can be harmful.
 * @param {Spell} spell */
export function mayHarm(spell) {
  const { harmful, aim } = factsOf(spell);
  return harmful || aim === "any";
}
