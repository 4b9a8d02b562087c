/** @import { Creature } from "realmsmith/host" */
import { fight } from "../combat/engagement.js";
import { updateSenses } from "./aggro.js";
import { mind } from "./mind.js";
import { halt } from "./motion.js";
import { resumeRoutine } from "./routine.js";

/** Takes a creature from its own AI, or hands it back. While any reason stands, such as a fear, it does not
 * chase, cast, stroll, start fights or evade by itself.
 * @param {Creature} creature @param {string} reason @param {boolean} on */
export function takeOver(creature, reason, on) {
  const state = mind(creature);
  if (state.takeovers.includes(reason) === on) return;
  state.takeovers = on ? [...state.takeovers, reason] : state.takeovers.filter((other) => other !== reason);
  state.cutOffAt = 0;
  if (state.mode !== "returning") {
    halt(creature);
    fight(creature).evading = false;
  }
  resumeRoutine(creature);
  updateSenses(creature);
}
