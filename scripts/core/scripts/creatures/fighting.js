// A creature in a fight: it picks a victim, chases it, and gives up when it has none or is led too far.
/** @import { Creature, Hook, Unit } from "realmsmith/host" */
import { behavior, hook, now } from "realmsmith/host";
import { AiReaction, Field, StandState } from "realmsmith/protocol";
import { combatEnded, combatStarted, disengage, fight, findFoe, foeJoined } from "../combat/engagement.js";
import { attackStopped, melee, startAttack, swingDue } from "../combat/melee.js";
import { chooseVictim } from "../combat/threat.js";
import { SECOND } from "../lib/time.js";
import { isCreature } from "../units/kinds.js";
import { setStandState } from "../units/posture.js";
import { isVulnerable } from "../units/reaction.js";
import { chase } from "./chasing.js";
import { evade } from "./evading.js";
import { creatureEvents, scriptKeys } from "./events.js";
import { mind, UNSETTLED, unsettle } from "./mind.js";
import { halt } from "./motion.js";
import { pauseRoutine } from "./routine.js";
import { isInTheOpen } from "./template.js";

export const THINK_EVERY = SECOND / 2;
/** Once it and its victim are this far from where the fight began, a creature goes on only while blows fall. */
const LEASH = 50;
const PATIENCE = 12 * SECOND;
/** Of one that does not fight back. */
const PASSIVE_PATIENCE = 8 * SECOND;
/** While nobody moves, it thinks only this often. */
const SETTLED_THINK_EVERY = 2 * SECOND;
/** With no way to its victim, it first shrugs off all harm where it stands, and then gives up. */
const CUT_OFF = { shrugsAfter: 3 * SECOND, leavesAfter: 24 * SECOND };
/** A foe this far away is forgotten. */
const OUT_OF_MIND = 100;

/** A creature that is its own master has begun a fight. Scripts hear of it next, and cannot cancel this.
 * @type {Hook<{ self: Creature, foe: Unit }>} */
export const fightBegan = hook("creature.fightBegan");

/** @param {Creature} creature @param {Unit} victim */
function aimAt(creature, victim) {
  if (melee(creature).victim === victim) return;
  unsettle(creature);
  creature.setGuid(Field.target, victim);
  startAttack(creature, victim);
}

/** @param {Creature} creature @param {Unit} victim */
export function pursue(creature, victim) {
  aimAt(creature, victim);
  chase(creature, victim);
}

/** Makes a foe a creature's victim, until another's threat is enough to take its place.
 * @param {Creature} creature @param {Unit} foe */
export function turnOn(creature, foe) {
  const { passive, takeovers } = mind(creature);
  if (!passive && takeovers.length === 0 && findFoe(creature, foe)) aimAt(creature, foe);
}

/** @param {Creature} creature */
function forgetLostFoes(creature) {
  const { foes } = fight(creature);
  for (let i = 0; i < foes.length; i++) {
    const { unit } = foes[i];
    if (!unit.exists || (creature.distanceTo(unit) > OUT_OF_MIND && isInTheOpen(creature))) disengage(creature, unit);
  }
}

/** @param {Creature} creature @param {Unit} victim */
function losesInterest(creature, victim) {
  const { provokedAt, passive, cutOffAt, anchor } = mind(creature);
  if (cutOffAt > 0 && now() - cutOffAt >= CUT_OFF.leavesAfter) return true;
  if (now() - provokedAt < (passive ? PASSIVE_PATIENCE : PATIENCE)) return false;
  return passive || (creature.distanceTo(anchor) > LEASH && victim.distanceTo(anchor) > LEASH && isInTheOpen(creature));
}

/** Most thoughts find a creature trading blows with its only foe, where both stood before.
 * @param {Creature} self @returns {Unit | null} That foe. */
function settledWith(self) {
  const { settledAt, provokedAt } = mind(self);
  if (settledAt === UNSETTLED || now() - provokedAt >= PASSIVE_PATIENCE - SETTLED_THINK_EVERY) return null;
  const { foes } = fight(self);
  const { victim } = melee(self);
  if (foes.length !== 1 || foes[0].unit !== victim || !isVulnerable(self, victim)) return null;
  return self.distanceTo(victim) === settledAt ? victim : null;
}

/** @param {{ self: Creature }} event */
function think({ self }) {
  const state = mind(self);
  if (state.mode !== "fighting") return self.stopTimer("think");
  const foe = settledWith(self);
  if (foe) return self.doze("think", foe, SETTLED_THINK_EVERY);
  forgetLostFoes(self);
  if (state.takeovers.length > 0) return;
  const victim = chooseVictim(self, melee(self).victim);
  if (!victim || losesInterest(self, victim)) return evade(self);
  if (state.passive || state.fleesUntil > 0) return;
  pursue(self, victim);
  if (state.mode === "fighting")
    fight(self).evading = state.cutOffAt > 0 && now() - state.cutOffAt >= CUT_OFF.shrugsAfter;
}

/** @param {Creature} self @param {Unit} foe */
function rouse(self, foe) {
  setStandState(self, StandState.Stand);
  self.set(Field.emoteState, 0);
  self.broadcast("SMSG_AI_REACTION", { guid: self, reaction: AiReaction.Hostile });
  aimAt(self, foe);
}

combatStarted.add(({ unit: self, foe }) => {
  if (!isCreature(self) || mind(self).mode !== "idle") return;
  const state = mind(self);
  const ownMaster = state.takeovers.length === 0;
  pauseRoutine(self);
  if (ownMaster) halt(self);
  state.mode = "fighting";
  state.cutOffAt = state.fleesUntil = state.castsFrom = 0;
  state.anchor = state.held ? state.home : self.position;
  state.fightBeganAt = state.provokedAt = now();
  self.senseRadius = 0;
  self.every("think", THINK_EVERY);
  if (ownMaster && !state.passive) rouse(self, foe);
  fightBegan.run({ self, foe });
  creatureEvents.onAggro.run({ self, target: foe }, scriptKeys(self));
  if (self.exists) self.after("rethink", 0);
});

// It thinks again as soon as the event that ended the fight is over.
combatEnded.add("creature", ({ unit }) => {
  if (mind(unit).mode === "fighting") unit.after("rethink", 0);
});

foeJoined.add("creature", ({ unit }) => unsettle(unit));
attackStopped.add(({ attacker }) => isCreature(attacker) && unsettle(attacker));

swingDue.add("creature", (swing) => {
  const { swings, fleesUntil } = mind(swing.attacker);
  if (!swings || fleesUntil > 0) swing.cancel();
});

behavior("creature", null, { timers: { think, rethink: think } });
