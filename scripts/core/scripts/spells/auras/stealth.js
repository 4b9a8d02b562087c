// Stealth, invisibility and what sees through them. hiding.js keeps clients in line with it.
/** @import { Unit } from "realmsmith/host" */

import { AuraType } from "realmsmith/protocol";
import { faces } from "../../lib/geometry.js";
import { inSameParty } from "../../parties/membership.js";
import { control } from "../../units/control.js";
import { isPlayer } from "../../units/kinds.js";
import { playerBehind } from "../../units/masters.js";
import { addFlat, keepStrongest } from "../../units/modifiers.js";
import { SKILL_PER_LEVEL, sheet } from "../../units/stats.js";
import { aurasOn } from "../aura.js";
import { auraModifies, countsAs, hasType } from "../aura-hooks.js";
import { modifiesStat } from "./simple-stats.js";

/** Within this distance stealth hides nobody, and beyond the other everybody. */
const BUMPING = 1.5;
const FARTHEST_DETECTION = 30;
/** Between equals: how far one sees the other, and what each level between them is worth. */
const PLAYER_SEES_PLAYER = { yards: 9, perLevel: 1.5 };
const PLAYER_SEES_CREATURE = { yards: 21, perLevel: 1.5 };
const CREATURE_SEES = { yards: 5 / 6, perLevel: 5 / 6 };
/** A viewer who is more levels than this above sees twice as far for each. */
const CLOSE_LEVELS = 3;
const YARDS_LOST_BEHIND = 9;
/** The misc of detection that is for units; the other is for traps. */
const OF_UNITS = 0;

countsAs(AuraType.ModStealth, "stealthed");
countsAs(AuraType.ModInvisibility, "invisible");
modifiesStat(AuraType.ModStealth, keepStrongest, "stealth");
modifiesStat(AuraType.ModStealthLevel, addFlat, "stealthBonus");
countsAs(AuraType.ModInvisibilityDetection, "seesInvisible");

auraModifies.add(AuraType.ModStealthDetect, ({ effect, amount, detail: modifiers }) => {
  if (effect.misc === OF_UNITS) addFlat(modifiers, "stealthDetection", amount);
});

/** @param {Unit} unit */
export function isStealthed(unit) {
  return Boolean(sheet(unit).modifiers.flat.stealthed);
}

/** @param {Unit} unit */
export function isHidden(unit) {
  const { stealthed, invisible } = sheet(unit).modifiers.flat;
  return Boolean(stealthed || invisible);
}

/** @param {Unit} unit @param {number} type */
function effectsOf(unit, type) {
  return aurasOn(unit).flatMap(({ effects }) => effects.filter((effect) => effect.type === type));
}

/** It takes the same kind of invisibility, or detection of that kind that is at least as strong.
 * @param {Unit} viewer @param {Unit} hidden */
function seesThroughInvisibility(viewer, hidden) {
  const { invisible, seesInvisible } = sheet(viewer).modifiers.flat;
  if (!invisible && !seesInvisible) return false;
  const own = effectsOf(viewer, AuraType.ModInvisibility);
  const detections = effectsOf(viewer, AuraType.ModInvisibilityDetection);
  return effectsOf(hidden, AuraType.ModInvisibility).some(
    ({ misc, amount }) =>
      own.some((it) => it.misc === misc) || detections.some((it) => it.misc === misc && it.amount >= amount),
  );
}

/** @param {Unit} viewer @param {Unit} hidden */
function stealthRange(viewer, hidden) {
  if (control(viewer).stunned) return 0;
  const { stealth = 0, stealthBonus = 0 } = sheet(hidden).modifiers.flat;
  const skill = (isPlayer(hidden) ? stealth : hidden.level * SKILL_PER_LEVEL) + stealthBonus;
  const detection = viewer.level * SKILL_PER_LEVEL + (sheet(viewer).modifiers.flat.stealthDetection ?? 0);
  const ofPlayer = isPlayer(hidden) ? PLAYER_SEES_PLAYER : PLAYER_SEES_CREATURE;
  const { yards, perLevel } = isPlayer(viewer) ? ofPlayer : CREATURE_SEES;
  const levels = ((detection - skill) / SKILL_PER_LEVEL) * (viewer.level - hidden.level > CLOSE_LEVELS ? 2 : 1);
  const ahead = Math.min(yards + levels * perLevel, FARTHEST_DETECTION);
  return Math.max(BUMPING, faces(viewer, hidden) ? ahead : ahead - YARDS_LOST_BEHIND);
}

/** Within how many yards a viewer notices a unit that may be hiding. 0 is not at all.
 * @param {Unit} viewer @param {Unit} hidden */
export function detectionRange(viewer, hidden) {
  const { stealthed, invisible } = sheet(hidden).modifiers.flat;
  if (!stealthed && !invisible) return Infinity;
  if (playerBehind(hidden) && inSameParty(viewer, hidden)) return Infinity;
  if (aurasOn(hidden).some((aura) => aura.caster === viewer && hasType(aura, AuraType.ModStalked))) return Infinity;
  if (invisible && !seesThroughInvisibility(viewer, hidden)) return 0;
  return stealthed ? stealthRange(viewer, hidden) : Infinity;
}
