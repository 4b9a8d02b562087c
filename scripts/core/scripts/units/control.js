/** @import { Hook, Unit } from "realmsmith/host" */

import { defineState, hook } from "realmsmith/host";
import { Field, UnitFlags } from "realmsmith/protocol";
import { statsChanged, whenChanging } from "./stats.js";

/** What a unit cannot do at present. Each follows from the modifier of its name; a stun also roots. */
export const control = defineState("control", {
  initial: {
    rooted: false,
    stunned: false,
    feared: false,
    confused: false,
    silenced: false,
    pacified: false,
    disarmed: false,
    /** Any of those. */
    restrained: false,
  },
});

const FLAGS = /** @type {const} */ ([
  ["stunned", UnitFlags.Stunned],
  ["feared", UnitFlags.Fleeing],
  ["confused", UnitFlags.Confused],
  ["silenced", UnitFlags.Silenced],
  ["pacified", UnitFlags.Pacified],
  ["disarmed", UnitFlags.Disarmed],
]);

/** A unit has lost or regained some control. Keyed by its kind.
 * @type {Hook<{ unit: Unit }>} */
export const controlChanged = hook("unit.controlChanged");

/** Whether a unit can do nothing of its own will.
 * @param {Unit} unit */
export function isHelpless(unit) {
  const state = control(unit);
  return state.restrained && (state.stunned || state.feared || state.confused);
}

statsChanged.add(whenChanging(["rooted", ...FLAGS.map(([name]) => name)]), ({ unit, modifiers: { flat } }) => {
  const current = control(unit);
  const rooted = Boolean(flat.stunned || flat.rooted);
  let changed = rooted !== current.rooted;
  if (changed) unit.setMovementMode("root", rooted);
  current.rooted = rooted;
  for (let i = 0; i < FLAGS.length; i++) {
    const name = FLAGS[i][0];
    if (Boolean(flat[name]) === current[name]) continue;
    current[name] = !current[name];
    unit.setFlag(Field.unitFlags, FLAGS[i][1], current[name]);
    changed = true;
  }
  if (!changed) return;
  current.restrained = rooted || FLAGS.some(([name]) => current[name]);
  controlChanged.run({ unit }, unit.kind);
});
