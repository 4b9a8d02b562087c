// What follows from a spell's row and from the registered handlers, worked out once for each spell.
/** @import { Spell, SpellEffect as EffectRow } from "realmsmith/content" */
/** @import { Hook } from "realmsmith/host" */
/** @import { Aim } from "./targeting.js" */
import { content } from "realmsmith/host";
import { AuraType, SpellEffect } from "realmsmith/protocol";
import { Attribute, hasAttribute } from "./attributes.js";
import { auraEvents, readAuras, supportsAuraType } from "./aura-hooks.js";
import { effects, spellEvents } from "./hooks.js";
import { targetTraits } from "./targeting.js";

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
const A_SCRIPT = "a script for";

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

/** Whether what a spell lacks is a script of its own, or of a spell that it triggers.
 * @param {string} unsupported */
export function needsScript(unsupported) {
  return unsupported.startsWith(A_SCRIPT);
}

/** @param {EffectRow} effect @param {number[]} keys */
function lacksHandler({ type, aura }, keys) {
  if (type === SpellEffect.Dummy || type === SpellEffect.ScriptEffect) {
    return isScripted(spellEvents, keys) ? null : `${A_SCRIPT} spell ${keys.at(-1)}`;
  }
  if (!effects.has(type)) return `effect ${type}`;
  if (!AURA_EFFECTS.includes(type)) return null;
  if (aura === AuraType.Dummy || aura === AuraType.OverrideClassScripts) {
    const scripted = isScripted(auraEvents, keys) || keys.some((key) => readAuras.has(key));
    return scripted ? null : `${A_SCRIPT} aura ${keys.at(-1)}`;
  }
  return supportsAuraType(aura) ? null : `aura type ${aura}`;
}

/** @param {EffectRow} effect @param {number[]} keys @returns {string | null} */
function lacksForEffect(effect, keys) {
  const target = [effect.targetA, effect.targetB].find((type) => !targetTraits(type));
  if (target !== undefined) return `target type ${target}`;
  const teaches = effect.type === SpellEffect.LearnSpell || effect.type === SpellEffect.LearnPetSpell;
  const triggered = teaches ? null : content.spell(effect.triggerSpell);
  return lacksHandler(effect, keys) ?? (triggered && factsOf(triggered).unsupported);
}

/** @param {Spell} spell @param {number[]} keys */
function findUnsupported(spell, keys) {
  if (hasAttribute(spell, Attribute.AutoRepeat)) return "repeating shots";
  if (hasAttribute(spell, Attribute.UsesRangedWeapon)) return "ranged weapons";
  if (spell.focus) return "a spell focus";
  if (spell.casterAuraState || spell.targetAuraState) return "aura states";
  if (hasAttribute(spell, Attribute.OnlyStealthed)) return "stealth";
  for (const effect of spell.effects) {
    const lacking = lacksForEffect(effect, keys);
    if (lacking) return lacking;
  }
  return null;
}

/** @param {Spell} spell */
function findAim(spell) {
  const aims = spell.effects.flatMap((effect) => [
    targetTraits(effect.targetA)?.aim,
    targetTraits(effect.targetB)?.aim,
  ]);
  return aims.includes("enemy") ? "enemy" : (aims.find(Boolean) ?? null);
}

/** Not while modules load: it asks what they have registered.
 * @param {Spell} spell @returns {SpellFacts} */
export function factsOf(spell) {
  let facts = cache.get(spell.id);
  if (facts) return facts;
  const keys = [...new Set([spell.id, firstRank(spell)])];
  facts = { keys, aim: findAim(spell), harmful: spell.effects.some(isHarmful), unsupported: null };
  // Cached first, since spells can trigger each other in a ring.
  cache.set(spell.id, facts);
  facts.unsupported = findUnsupported(spell, keys);
  return facts;
}
