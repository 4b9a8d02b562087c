// Fights between creatures. One that moves looks about it, for both sides, so those that stand still cost nothing.
/** @import { Creature } from "realmsmith/host" */
import { now } from "realmsmith/host";
import { engage } from "../combat/engagement.js";
import { SECOND } from "../lib/time.js";
import { aggroRadius, isInView, USUAL_RADIUS, wantsToAttack } from "./aggro.js";
import { returned } from "./evading.js";
import { fightBegan } from "./fighting.js";
import { guardsAgainst } from "./guards.js";
import { mind } from "./mind.js";
import { settingOut } from "./motion.js";
import { templateOf } from "./template.js";

const LOOK_EVERY = 2 * SECOND;

/** @param {Creature} hunter @param {Creature} prey */
function attackIfRival(hunter, prey) {
  if (mind(hunter).mode !== "idle" || !(wantsToAttack(hunter, prey) || guardsAgainst(hunter, prey))) return;
  if (hunter.distanceTo(prey) <= aggroRadius(hunter, prey) && isInView(hunter, prey)) engage(hunter, prey);
}

/** Starts the fights that are due between a creature and those around it.
 * @param {Creature} self */
export function lookAround(self) {
  mind(self).looksAt = now() + LOOK_EVERY;
  for (const other of self.world.strangersNear(self, USUAL_RADIUS)) {
    if (!self.exists) return;
    if (!other.exists || templateOf(other).traits.invisible) continue;
    attackIfRival(other, self);
    attackIfRival(self, other);
  }
}

settingOut.add(({ creature }) => {
  if (now() >= mind(creature).looksAt) lookAround(creature);
});

fightBegan.add(({ self }) => lookAround(self));

returned.add(({ creature }) => creature.exists && lookAround(creature));
