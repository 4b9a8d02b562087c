// How a fight draws in a creature's friends.
/** @import { Creature, Unit } from "realmsmith/host" */
import { behavior, content } from "realmsmith/host";
import { engage } from "../combat/engagement.js";
import { melee } from "../combat/melee.js";
import { SECOND } from "../lib/time.js";
import { isCreature } from "../units/kinds.js";
import { masterOf, minionsOf } from "../units/masters.js";
import { canAssist, canAttack } from "../units/reaction.js";
import { mayStartFight } from "./aggro.js";
import { fightBegan } from "./fighting.js";
import { mind } from "./mind.js";
import { settingOut } from "./motion.js";
import { isInTheOpen, templateOf } from "./template.js";

/** How near its own kind must be to join a creature's fight unasked. */
export const KIN_RADIUS = 10;
const KIN_DELAY = 1.5 * SECOND;
/** Once it is KIN_RADIUS from home, it takes along those that it passes this near. */
const PASSING_RADIUS = 5;
const ZONE_PULSE = 3 * SECOND;
const FactionFlags = Object.freeze({ Helps: 0x1, FleesFromCalls: 0x400 });

/** @param {Creature} creature */
function factionFlags(creature) {
  return content.factionTemplate(creature.faction)?.flags ?? 0;
}

/** Whether it is of a faction that a call for help puts to flight.
 * @param {Creature} creature */
export function isCoward(creature) {
  return (factionFlags(creature) & FactionFlags.FleesFromCalls) !== 0;
}

/** @param {Creature} creature @param {Unit} foe */
function couldJoin(creature, foe) {
  return mayStartFight(creature, foe) && canAttack(creature, foe) && !masterOf(creature);
}

/** The friends of a creature who could come to its aid against a foe.
 * @param {Creature} self @param {Unit} foe @param {number} radius */
export function helpersOf(self, foe, radius) {
  const { world } = self;
  return world
    .unitsNear(self, radius)
    .filter(isCreature)
    .filter((other) => other !== self && couldJoin(other, foe) && canAssist(other, self))
    .filter((other) => !templateOf(other).traits.noCallForHelp && world.canSee(self, other));
}

/** Those who join a creature's fight unasked: its own faction, if that is one that sticks together.
 * @param {Creature} self @param {Unit} foe @param {number} radius */
function kinOf(self, foe, radius) {
  if (!(factionFlags(self) & (FactionFlags.Helps | FactionFlags.FleesFromCalls))) return [];
  if (mind(self).passive || templateOf(self).traits.noCallForHelp || masterOf(self)) return [];
  return helpersOf(self, foe, radius).filter((other) => other.faction === self.faction);
}

/** One who comes to help calls no more help, or a pull would spread through a whole camp.
 * @param {Creature} helper @param {Unit} foe */
function comeToHelp(helper, foe) {
  if (!helper.exists || !foe.exists || !couldJoin(helper, foe)) return;
  const state = mind(helper);
  state.helping = true;
  engage(helper, foe);
  state.helping = false;
}

/** Brings a creature's friends within a radius into its fight. They answer after the current event, because each may
 * call in turn, and a crowd would nest too deep.
 * @param {Creature} self @param {number} radius */
export function callForHelp(self, radius) {
  const { victim } = melee(self);
  if (!victim?.exists) return;
  for (const helper of helpersOf(self, victim, radius))
    if (helper.timeLeft("answerCall") === null) helper.after("answerCall", 0, victim);
}

/** Draws everyone in a creature's instance into its fight, and those who come while it lasts.
 * @param {Creature} self */
export function pullZone(self) {
  if (isInTheOpen(self)) return;
  const everyone = self.world.players().flatMap((player) => [player, ...minionsOf(player)]);
  self.after("pullZone", ZONE_PULSE);
  for (const unit of everyone) if (self.exists && canAttack(self, unit)) engage(self, unit);
}

fightBegan.add(({ self, foe }) => {
  const kin = mind(self).helping ? [] : kinOf(self, foe, KIN_RADIUS);
  if (kin.length > 0) self.after("kinArrive", KIN_DELAY, { kin, foe });
  if (templateOf(self).traits.pullsZone) pullZone(self);
});

settingOut.add("chase", ({ creature }) => {
  const { victim } = melee(creature);
  if (!victim?.exists || creature.distanceTo(mind(creature).anchor) <= KIN_RADIUS) return;
  for (const helper of kinOf(creature, victim, PASSING_RADIUS)) comeToHelp(helper, victim);
});

behavior("creature", null, {
  timers: {
    answerCall: ({ self, data: foe }) => comeToHelp(self, foe),
    kinArrive({ self, data: { kin, foe } }) {
      if (mind(self).mode === "fighting") for (const helper of kin) comeToHelp(helper, foe);
    },
    pullZone({ self }) {
      if (mind(self).mode === "fighting") pullZone(self);
    },
  },
});
