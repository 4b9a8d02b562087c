/** @import { Hook, Unit } from "realmsmith/host" */
import { events, hook } from "realmsmith/host";
import { Field, StandState } from "realmsmith/protocol";
import { Posture } from "./fields.js";
import { isPlayer } from "./kinds.js";
import { watchMovement } from "./watching.js";

/** A unit that sat, knelt or lay has stood up.
 * @type {Hook<{ unit: Unit }>} */
export const stoodUp = hook("unit.stoodUp");

/** @param {Unit} unit */
export function isStanding(unit) {
  return unit.get(Field.posture, Posture.StandState) === StandState.Stand;
}

/** @param {Unit} unit @param {number} state */
export function setStandState(unit, state) {
  if (unit.get(Field.posture, Posture.StandState) === state) return;
  unit.set(Field.posture, state, Posture.StandState);
  if (isPlayer(unit)) {
    unit.send("SMSG_STANDSTATE_UPDATE", { state });
    watchMovement(unit, "posture", state !== StandState.Stand);
  }
  if (state === StandState.Stand) stoodUp.run({ unit });
}

events.playerMoved.add(({ player }) => setStandState(player, StandState.Stand));
