/** @import { Entity } from "realmsmith/host" */
import { content } from "realmsmith/host";
import { mind } from "../creatures/mind.js";
import { findNearest } from "../lib/nearby.js";
import { isCreature, isPlayer } from "../units/kinds.js";
import { conditionTest, isInRange } from "./check.js";

/** The area that an entity is in and then its zone, as far as they are known.
 * @param {Entity} entity */
function areasOf(entity) {
  const area = content.area(entity.world.areaAt(entity) ?? 0);
  const zone = content.area(area?.zone || (isPlayer(entity) ? entity.zone : 0));
  return [area, zone].filter((found) => found !== null);
}

conditionTest("inArea", (subject, { area }) => areasOf(subject).some(({ id }) => id === area));
conditionTest("areaFlags", (subject, { flags }) => ((areasOf(subject)[0]?.flags ?? 0) & flags) !== 0);
conditionTest(
  "creatureNear",
  (subject, { creature, radius }) => findNearest(subject, "creature", creature, radius) !== null,
);
conditionTest(
  "gameObjectNear",
  (subject, { gameObject, radius }) => findNearest(subject, "gameObject", gameObject, radius) !== null,
);
conditionTest(
  "lastWaypoint",
  (subject, condition) => isCreature(subject) && isInRange(condition, mind(subject).nextWaypoint),
);
