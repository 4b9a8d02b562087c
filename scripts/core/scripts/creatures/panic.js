// How the feared and the confused move: away from the frightener in dashes, or in a daze about one spot.
/** @import { Point, Unit } from "realmsmith/host" */

import { defineState } from "realmsmith/host";
import { AuraType } from "realmsmith/protocol";
import { FULL_TURN, pointFrom } from "../lib/geometry.js";
import { between } from "../lib/random.js";
import { SECOND } from "../lib/time.js";
import { sessionTimers } from "../lib/timers.js";
import { aurasOn } from "../spells/aura.js";
import { casterOf, hasType } from "../spells/aura-hooks.js";
import { control, controlChanged } from "../units/control.js";
import { isCreature, isPlayer } from "../units/kinds.js";
import { isAlive } from "../units/life.js";
import { takeOver } from "./takeover.js";

/** Beyond `safe` yards it runs any way, and no longer away. */
const DASH = { length: 10, scatter: 4, swerve: Math.PI / 4, safe: 30 };
const DAZE_RADIUS = 4;
const PAUSE = { least: SECOND / 2, most: SECOND };

const panic = defineState("panic", { initial: { around: /** @type {Point | null} */ (null) } });

/** @param {Unit} unit @param {Unit} frightener */
function refuge(unit, frightener) {
  const far = unit.distanceTo(frightener) > DASH.safe;
  const angle = far ? between(0, FULL_TURN) : frightener.angleTo(unit) + between(-DASH.swerve, DASH.swerve);
  return unit.world.randomPointNear(pointFrom(unit, angle, DASH.length), DASH.scatter);
}

/** Moves a unit one dash from a frightener or, with none, a few steps about a spot. It goes only where it can walk.
 * @param {Unit} unit @param {Unit | null} frightener @param {Point} around @param {number} [speed] Of a dash.
 * @returns {number} When the next is due. */
export function panicStep(unit, frightener, around, speed) {
  const { world } = unit;
  const pause = between(PAUSE.least, PAUSE.most);
  if (control(unit).rooted) return pause;
  const goal = frightener && refuge(unit, frightener);
  const away = goal && world.canSee(unit, goal) && world.findPath(unit, goal);
  // One that is cornered runs about in its corner.
  const path =
    away ||
    world.findPath(
      unit,
      frightener ? world.randomPointNear(unit, DASH.length) : world.randomPointNear(around, DAZE_RADIUS),
    );
  return pause + (path ? unit.moveAlong(path, frightener ? { run: true, speed } : {}) : 0);
}

/** Whose fear is on a unit. It stands in itself for one who has gone.
 * @param {Unit} unit */
function frightenerOf(unit) {
  const fear = aurasOn(unit).findLast((aura) => hasType(aura, AuraType.ModFear));
  return (fear && casterOf(fear)) ?? unit;
}

controlChanged.add(({ unit }) => {
  const { feared, confused } = control(unit);
  const panics = feared || confused;
  if (panics === (panic(unit).around !== null)) return;
  if (isCreature(unit)) takeOver(unit, "panic", panics);
  else if (isPlayer(unit)) {
    if (!panics) unit.stopMoving();
    unit.send("SMSG_CLIENT_CONTROL_UPDATE", { guid: unit, canMove: !panics });
  }
  panic(unit).around = panics ? unit.position : null;
  if (panics) unit.after("panic", 0);
});

sessionTimers("unit", {
  panic({ self }) {
    const { around } = panic(self);
    if (!around || !isAlive(self)) return;
    self.after("panic", panicStep(self, control(self).confused ? null : frightenerOf(self), around));
  },
});
