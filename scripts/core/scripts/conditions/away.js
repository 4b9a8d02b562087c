// What an event asks to find out whether anybody is still following it.
/** @import { Entity } from "realmsmith/host" */
import { partyMembers } from "../parties/membership.js";
import { isUnit } from "../units/kinds.js";
import { isAlive } from "../units/life.js";
import { conditionTest } from "./check.js";

/** @param {Entity} entity @param {Entity | null} other @param {number} radius */
function isDeadOrAway(entity, other, radius) {
  if (isUnit(entity) && !isAlive(entity)) return true;
  return radius > 0 && (!other?.exists || entity.distanceTo(other) > radius);
}

conditionTest("deadOrAway", (subject, { radius }, other) => isDeadOrAway(subject, other, radius));
conditionTest(
  "partyDeadOrAway",
  (subject, { radius }, other) =>
    !isUnit(subject) || partyMembers(subject).every((member) => isDeadOrAway(member, other, radius)),
);
conditionTest("allDeadOrAway", (subject, { radius }, other) =>
  subject.world.players().every((player) => isDeadOrAway(player, other, radius)),
);
