// A dummy aura that does nothing by itself, such as many a talent, is read by the script of the ability that it improves.
/** @import { Unit } from "realmsmith/host" */
/** @import { Aura } from "./aura-hooks.js" */
import { content } from "realmsmith/host";
import { aurasOn } from "./aura.js";
import { readAuras } from "./aura-hooks.js";

/** The aura of a spell, or of any rank of it if it is the first.
 * @param {Unit} unit @param {number} spell @returns {Aura | null} */
export function findAura(unit, spell) {
  const auras = aurasOn(unit);
  for (let i = 0, count = auras.length; i < count; i++) {
    const aura = auras[i];
    if (aura.firstRank === spell || aura.spell === spell) return aura;
  }
  return null;
}

/** Declares, while a module loads, that its script gives an aura its meaning.
 * @param {number} spell The first rank. @param {number} position Of the effect among the aura's.
 * @returns {(unit: Unit) => number} The effect's amount on a unit, or 0 without the aura. */
export function auraAmount(spell, position = 0) {
  readAuras.add(spell);
  return (unit) => findAura(unit, spell)?.effects[position]?.amount ?? 0;
}

/** Counted from 1, which is also that of a spell with no ranks.
 * @param {Aura} aura */
export function rankOf(aura) {
  return content.spell(aura.spell)?.rank || 1;
}

/** As auraAmount, for an aura whose ranks have no amount to tell them apart.
 * @param {number} spell The first rank. @returns {(unit: Unit) => number} Its rank on a unit, or 0 without it. */
export function auraRank(spell) {
  readAuras.add(spell);
  return (unit) => {
    const aura = findAura(unit, spell);
    return aura ? rankOf(aura) : 0;
  };
}
