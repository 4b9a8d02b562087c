"use lean";
/** @import { Hook, Player, Unit } from "realmsmith/host" */
import { defineState, hook } from "realmsmith/host";
import { Field, UnitFlags } from "realmsmith/protocol";
import { isUnit } from "../units/kinds.js";
import { died, isAlive } from "../units/life.js";
import { playerBehind } from "../units/masters.js";
import { canAttack, isVulnerable } from "../units/reaction.js";
import { departing } from "../units/removal.js";
import { isFlagged } from "../units/rivals.js";

/** `rivalUntil` is 0 unless players are behind both, and then says when their fight lapses.
 * @typedef {{ unit: Unit, threat: number, rivalUntil: number }} Foe */

/** Whom a unit fights. Each foe lists it in turn. The list is replaced, never changed, so it is safe to walk. */
export const fight = defineState("fight", { initial: { foes: /** @type {Foe[]} */ ([]), evading: false } });

/** A unit has its first foe. Keyed by its kind.
 * @type {Hook<{ unit: Unit, foe: Unit }>} */
export const combatStarted = hook("combat.started");

/** A unit that had a foe has another. Keyed by its kind.
 * @type {Hook<{ unit: Unit }>} */
export const foeJoined = hook("combat.foeJoined");

/** A unit has no foe left. Keyed by its kind.
 * @type {Hook<{ unit: Unit }>} */
export const combatEnded = hook("combat.ended");

/** One player's side has done something against another's. @type {Hook<{ attacker: Unit, target: Unit }>} */
export const rivalsClashed = hook("combat.rivalsClashed");

/** A player's side is fighting a creature that is flagged for PvP. @type {Hook<{ player: Player }>} */
export const guardEngaged = hook("combat.guardEngaged");

/** @param {Unit} unit */
export function inCombat(unit) {
  return fight(unit).foes.length > 0;
}

/** @param {Unit} unit @param {Unit} other */
export function findFoe(unit, other) {
  const { foes } = fight(unit);
  for (let i = 0, foe = foes[0]; foe; foe = foes[++i]) if (foe.unit === other) return foe;
  return null;
}

/** Whether a unit may harm another: a foe, or one that it could attack.
 * @param {Unit} attacker @param {Unit} target */
export function canHarm(attacker, target) {
  return findFoe(attacker, target)?.rivalUntil === 0 ? isVulnerable(attacker, target) : canAttack(attacker, target);
}

/** @param {Unit} unit @param {Unit} other @returns {boolean} Whether it is the first. */
function addFoe(unit, other) {
  const state = fight(unit);
  state.foes = [...state.foes, { unit: other, threat: 0, rivalUntil: 0 }];
  unit.setFlag(Field.unitFlags, UnitFlags.InCombat, true);
  const first = state.foes.length === 1;
  if (!first) foeJoined.run({ unit }, unit.kind);
  return first;
}

/** @param {Unit} unit @param {Unit} other */
function removeFoe(unit, other) {
  if (!unit.exists || !findFoe(unit, other)) return;
  const state = fight(unit);
  state.foes = state.foes.filter((foe) => foe.unit !== other);
  if (state.foes.length > 0) return;
  unit.setFlag(Field.unitFlags, UnitFlags.InCombat, false);
  combatEnded.run({ unit }, unit.kind);
}

/** Puts two units in combat with each other, unless one is dead or evading.
 * @param {Unit} attacker @param {Unit} target */
export function engage(attacker, target) {
  if (attacker === target || !isAlive(attacker) || !isAlive(target) || findFoe(attacker, target)) return;
  if (fight(attacker).evading || fight(target).evading) return;
  const one = playerBehind(attacker);
  const other = playerBehind(target);
  if (one && other && !canAttack(attacker, target) && !canAttack(target, attacker)) return;
  const attackerStarts = addFoe(attacker, target);
  const targetStarts = addFoe(target, attacker);
  const player = one ?? other;
  if (one && other) rivalsClashed.run({ attacker, target });
  else if (player && isFlagged(one ? target : attacker)) guardEngaged.run({ player });
  if (attackerStarts) combatStarted.run({ unit: attacker, foe: target }, attacker.kind);
  if (targetStarts && isAlive(target)) combatStarted.run({ unit: target, foe: attacker }, target.kind);
}

/** @param {Unit} unit @param {Unit} other */
export function disengage(unit, other) {
  removeFoe(unit, other);
  removeFoe(other, unit);
}

/** @param {Unit} unit */
export function leaveCombat(unit) {
  for (const foe of fight(unit).foes) disengage(unit, foe.unit);
}

died.add(({ unit }) => leaveCombat(unit));

departing.add(({ entity }) => {
  if (isUnit(entity)) leaveCombat(entity);
});
