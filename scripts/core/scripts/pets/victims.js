// Whom a minion attacks.
/** @import { Creature, Unit } from "realmsmith/host" */
import { PetCommand, PetReaction } from "realmsmith/protocol";
import { canHarm, fight, findFoe, inCombat } from "../combat/engagement.js";
import { melee } from "../combat/melee.js";
import { inMeleeRange } from "../combat/reach.js";
import { chooseVictim } from "../combat/threat.js";
import { mind } from "../creatures/mind.js";
import { templateOf } from "../creatures/template.js";
import { nearest } from "../lib/geometry.js";
import { isPlayer } from "../units/kinds.js";
import { playerBehind } from "../units/masters.js";
import { modified } from "../units/modifiers.js";
import { Reaction, reaction } from "../units/reaction.js";
import { sheet } from "../units/stats.js";
import { orders } from "./orders.js";
import { repertoire } from "./repertoire.js";

const PROWLING_RADIUS = 20;

/** It does not by itself break a sheep or a sleep, nor leave its post.
 * @param {Creature} minion @param {Unit} other */
function isFairGame(minion, other) {
  if (!canHarm(minion, other) || fight(other).evading) return false;
  if (modified(sheet(other).modifiers, "fragileControl") > 0) return false;
  if (orders(minion).command !== PetCommand.Stay) return true;
  return inMeleeRange(minion, other) || minion.distanceTo(other) <= mind(minion).standOff;
}

/** Those that a minion may pick a fight with. It sees what its master does, and leaves civilians alone.
 * @param {Creature} minion @param {number} radius */
export function hostilesNear(minion, radius) {
  const player = playerBehind(minion);
  if (!player) return [];
  return minion.world.strangersNear(minion, radius).filter((other) => {
    if (!player.sees(other) || templateOf(other).civilian || reaction(other, minion) !== Reaction.Hostile) return false;
    return minion.world.canSee(minion, other);
  });
}

/** @param {Creature} minion @param {readonly Unit[]} candidates */
function nearestGame(minion, candidates) {
  return nearest(
    minion,
    candidates.filter((other) => isFairGame(minion, other)),
    (other) => other,
  );
}

/** @param {Creature} minion @param {Unit} master @returns {Unit | null} */
export function victimFor(minion, master) {
  const { quarry, recalled, resting } = orders(minion);
  if (resting) return null;
  if (quarry && canHarm(minion, quarry) && !fight(quarry).evading) return quarry;
  const stance = repertoire(minion).reaction;
  if (recalled || stance === PetReaction.Passive || fight(master).evading) return null;

  const { victim } = melee(minion);
  // A creature's minion heeds threat, as any creature does.
  const kept = isPlayer(master) || !inCombat(minion) ? victim : chooseVictim(minion, victim);
  if (kept && isFairGame(minion, kept)) return kept;
  const mastersVictim = melee(master).victim;
  if (mastersVictim && findFoe(master, mastersVictim) && isFairGame(minion, mastersVictim)) return mastersVictim;
  const foe = nearestGame(
    minion,
    [...fight(minion).foes, ...fight(master).foes].map(({ unit }) => unit),
  );
  if (foe || stance !== PetReaction.Aggressive) return foe;
  return nearestGame(minion, hostilesNear(minion, PROWLING_RADIUS));
}
