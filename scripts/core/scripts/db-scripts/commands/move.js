import { contactDistance } from "../../combat/reach.js";
import { runErrand } from "../../creatures/errands.js";
import { mind } from "../../creatures/mind.js";
import { FULL_TURN, pointFrom } from "../../lib/geometry.js";
import { between } from "../../lib/random.js";
import { isUnit } from "../../units/kinds.js";
import { creatureCommand, placeOf, unitCommand } from "../run.js";

creatureCommand("moveTo", ({ step, actor }) => {
  const place = { ...placeOf(step), orientation: step.orientation || undefined };
  return runErrand(actor, place, mind(actor).runs, step.speed || undefined);
});

creatureCommand("moveNear", ({ step, actor, target }) => {
  if (!target || target === actor) return;
  const { distance, orientation, relative } = step;
  const anySide = distance.max > 0 ? between(0, FULL_TURN) : target.angleTo(actor);
  const side = orientation ? orientation + (relative ? actor.orientation : 0) : anySide;
  const gap = between(distance.min, distance.max) || (isUnit(target) ? contactDistance(actor, target) : 0);
  return runErrand(actor, pointFrom(target, side, gap), mind(actor).runs);
});

unitCommand("jumpTo", ({ step, actor }) => actor.teleport(placeOf(step)));
