/** @import { Hook, Unit } from "realmsmith/host" */
import { defineState, hook } from "realmsmith/host";
import { Field, UnitFlags } from "realmsmith/protocol";
import { modified } from "./modifiers.js";
import { statsChanged } from "./stats.js";

/** What a unit cannot do at present. It follows from the modifiers "rooted" and "stunned"; a stun also roots. */
export const control = defineState("control", { initial: { rooted: false, stunned: false } });

/** A unit was rooted, stunned or freed. Keyed by its kind.
 * @type {Hook<{ unit: Unit }>} */
export const controlChanged = hook("unit.controlChanged");

statsChanged.add(({ unit, modifiers }) => {
  const current = control(unit);
  const stunned = modified(modifiers, "stunned") > 0;
  const rooted = stunned || modified(modifiers, "rooted") > 0;
  if (rooted === current.rooted && stunned === current.stunned) return;
  if (rooted !== current.rooted) unit.setMovementMode("root", rooted);
  unit.setFlag(Field.unitFlags, UnitFlags.Stunned, stunned);
  current.rooted = rooted;
  current.stunned = stunned;
  controlChanged.run({ unit }, unit.kind);
});
