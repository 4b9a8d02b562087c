/** @import { Creature, Unit } from "realmsmith/host" */
import { behaviour } from "realmsmith/host";
import { engage } from "../combat/engagement.js";
import { melee } from "../combat/melee.js";
import { SECOND } from "../lib/time.js";
import { isCreature } from "../units/kinds.js";
import { canAssist } from "../units/reaction.js";
import { wantsToAttack } from "./aggro.js";
import { fightBegan } from "./fighting.js";
import { mind } from "./mind.js";
import { templateOf } from "./template.js";

/** How near its own kind must be to join a creature's fight unasked. */
export const KIN_RADIUS = 10;
const KIN_DELAY = 1.5 * SECOND;

/** The friends of a creature who could come to its aid against a foe.
 * @param {Creature} self @param {Unit} foe @param {number} radius */
export function helpersOf(self, foe, radius) {
  const { world } = self;
  return world
    .unitsNear(self, radius)
    .filter(isCreature)
    .filter((other) => other !== self && wantsToAttack(other, foe) && canAssist(other, self))
    .filter((other) => !templateOf(other).traits.noCallForHelp && world.canSee(self, other));
}

/** One who comes to help calls no more help, or a pull would spread through a whole camp.
 * @param {Creature} helper @param {Unit} foe */
function comeToHelp(helper, foe) {
  if (!helper.exists || !foe.exists || !wantsToAttack(helper, foe)) return;
  const state = mind(helper);
  state.helping = true;
  engage(helper, foe);
  state.helping = false;
}

/** Brings a creature's friends within a radius into its fight at once.
 * @param {Creature} self @param {number} radius */
export function callForHelp(self, radius) {
  const { victim } = melee(self);
  if (victim?.exists) for (const helper of helpersOf(self, victim, radius)) comeToHelp(helper, victim);
}

fightBegan.add(({ self, foe }) => {
  const { helping, passive } = mind(self);
  if (helping || passive || templateOf(self).traits.noCallForHelp) return;
  const kin = helpersOf(self, foe, KIN_RADIUS).filter((other) => other.faction === self.faction);
  if (kin.length > 0) self.after("kinArrive", KIN_DELAY, { kin, foe });
});

behaviour("creature", null, {
  timers: {
    kinArrive({ self, data: { kin, foe } }) {
      if (mind(self).mode === "fighting") for (const helper of kin) comeToHelp(helper, foe);
    },
  },
});
