/** @import { GameObject } from "realmsmith/host" */
import { GameObjectType, StandState } from "realmsmith/protocol";
import { FULL_TURN, nearest, pointFrom } from "../../lib/geometry.js";
import { isStanding, setStandState } from "../../units/posture.js";
import { objectUsed } from "../events.js";
import { ownerOf } from "../ownership.js";
import { objectTemplate } from "../template.js";

const REACH = 3;
/** Somebody who sits this near a seat's centre is on it. */
const SEAT_RADIUS = 0.1;

/** The seats lie side by side, as far apart as the chair is large.
 * @param {GameObject} chair @param {number} count */
function seatsOf(chair, count) {
  const sideways = chair.orientation + FULL_TURN / 4;
  return Array.from({ length: count }, (_, seat) => pointFrom(chair, sideways, chair.scale * (seat - (count - 1) / 2)));
}

objectUsed.add(GameObjectType.Chair, ({ self, player }) => {
  const { slots, height, ownerOnly } = objectTemplate(self);
  const { world, orientation } = self;
  if (ownerOnly && (ownerOf(self) ?? player) !== player) return;
  const free = seatsOf(self, slots || 1).filter((seat) =>
    world.playersNear(seat, SEAT_RADIUS).every((other) => other === player || isStanding(other)),
  );
  const seat = nearest(player, free, (point) => point);
  if (!seat || player.distanceTo(seat) > REACH || !world.canSee(player, seat)) return;
  player.teleport({ ...seat, orientation });
  setStandState(player, Math.min(StandState.SitLowChair + height, StandState.SitHighChair));
});
