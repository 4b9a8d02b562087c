// A creature in a fight: it picks a victim, chases it, and gives up when it has none or is led too far.
/** @import { Creature, Unit } from "realmsmith/host" */
import { behaviour, content, now } from "realmsmith/host";
import { AiReaction, Field, StandState } from "realmsmith/protocol";
import { hitLanded } from "../combat/damage.js";
import { combatEnded, combatStarted, disengage, fight } from "../combat/engagement.js";
import { melee, startAttack } from "../combat/melee.js";
import { meleeRange } from "../combat/reach.js";
import { chooseVictim } from "../combat/threat.js";
import { SECOND } from "../lib/time.js";
import { control } from "../units/control.js";
import { isCreature } from "../units/kinds.js";
import { setStandState } from "../units/posture.js";
import { evade } from "./evading.js";
import { creatureEvents, scriptKeys } from "./events.js";
import { mind } from "./mind.js";
import { approach, canMove, halt } from "./motion.js";
import { pauseRoutine } from "./routine.js";

const THINK_EVERY = SECOND / 2;
/** Beyond this distance from where the fight began, a creature goes on only while it is being hit. */
const LEASH = 50;
const PATIENCE = 8 * SECOND;
/** A foe this far away is forgotten. */
const OUT_OF_MIND = 100;
/** Shares of the melee range: it sets out when its victim is beyond the first, and stops at the second. */
const CHASE_BEYOND = 0.9;
const CHASE_TO = 0.55;
/** How far its victim must move for it to change course. */
const COURSE_TOLERANCE = 1.5;

/** @param {Creature} creature @param {Unit} victim */
function chase(creature, victim) {
  const state = mind(creature);
  if (creature.isMoving) {
    if (now() < state.errandEndsAt || (state.chasedTo && victim.distanceTo(state.chasedTo) < COURSE_TOLERANCE)) return;
  } else if (!control(creature).stunned) creature.face(creature.angleTo(victim), true);
  const distance = creature.distanceTo(victim);
  const range = meleeRange(creature, victim);
  if (distance <= range * CHASE_BEYOND) {
    state.cutOff = false;
    if (state.chasedTo) halt(creature);
  } else if (canMove(creature)) {
    state.chasedTo = victim.position;
    state.cutOff = !approach(creature, victim, range * CHASE_TO);
  }
}

/** @param {Creature} creature @param {Unit} victim */
export function pursue(creature, victim) {
  if (melee(creature).victim !== victim) {
    creature.setGuid(Field.target, victim);
    startAttack(creature, victim);
  }
  chase(creature, victim);
}

/** @param {Creature} creature */
function forgetLostFoes(creature) {
  const { foes } = fight(creature);
  for (let i = 0; i < foes.length; i++) {
    const { unit } = foes[i];
    if (!unit.exists || creature.distanceTo(unit) > OUT_OF_MIND) disengage(creature, unit);
  }
}

/** @param {Creature} creature */
function losesInterest(creature) {
  const { provokedAt, passive, cutOff, anchor } = mind(creature);
  if (now() - provokedAt < PATIENCE) return false;
  return (
    passive || cutOff || (creature.distanceTo(anchor) > LEASH && content.map(creature.world.map)?.type === "world")
  );
}

/** @param {Creature} creature */
function think(creature) {
  forgetLostFoes(creature);
  const victim = chooseVictim(creature, melee(creature).victim);
  if (!victim || losesInterest(creature)) evade(creature);
  else if (!mind(creature).passive) pursue(creature, victim);
}

combatStarted.add(({ unit: self, foe }) => {
  if (!isCreature(self) || mind(self).mode !== "idle") return;
  const state = mind(self);
  pauseRoutine(self);
  halt(self);
  state.mode = "fighting";
  state.cutOff = false;
  state.anchor = state.held ? state.home : self.position;
  state.fightBeganAt = state.provokedAt = now();
  self.senseRadius = 0;
  self.every("think", THINK_EVERY);
  if (!state.passive) {
    setStandState(self, StandState.Stand);
    self.set(Field.emoteState, 0);
    self.broadcast("SMSG_AI_REACTION", { guid: self, reaction: AiReaction.Hostile });
    pursue(self, foe);
  }
  creatureEvents.onAggro.run({ self, target: foe }, scriptKeys(self));
});

// It thinks again as soon as the event that ended the fight is over.
combatEnded.add("creature", ({ unit }) => {
  if (mind(unit).mode === "fighting") unit.after("rethink", 0);
});

hitLanded.add(({ target, attacker, kind }) => {
  if (attacker && kind !== "periodic" && isCreature(target)) mind(target).provokedAt = now();
});

behaviour("creature", null, {
  timers: {
    think: ({ self }) => (mind(self).mode === "fighting" ? think(self) : self.stopTimer("think")),
    rethink: ({ self }) => mind(self).mode === "fighting" && think(self),
  },
});
