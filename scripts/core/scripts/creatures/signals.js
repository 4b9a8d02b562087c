// Numbered signals, by which the AI rules and scripts of different creatures work together.
/** @import { Creature, Entity, Hook, Unit } from "realmsmith/host" */
import { hook } from "realmsmith/host";
import { isCreature, isUnit } from "../units/kinds.js";
import { isAlive } from "../units/life.js";
import { canAssist } from "../units/reaction.js";

/** The signals with a meaning of their own, which go only to friends. The others go to all. */
export const Signal = Object.freeze({
  Died: 0,
  CriticalHealth: 1,
  LostHealth: 2,
  LostSomeHealth: 3,
  FullHealth: 4,
  Controlled: 7,
});

/** @type {Hook<{ self: Creature, sender: Entity, signal: number, invoker: Unit | null }>} */
export const signalled = hook("creature.signalled");

/** @param {Entity} sender @param {number} signal @param {number} radius @param {Unit | null} invoker Who caused it. */
export function sendSignal(sender, signal, radius, invoker = null) {
  const toFriends = /** @type {number[]} */ (Object.values(Signal)).includes(signal);
  for (const self of sender.world.unitsNear(sender, radius)) {
    if (!isCreature(self) || !isAlive(self)) continue;
    if (toFriends && (self === sender || (isUnit(sender) && !canAssist(self, sender)))) continue;
    signalled.run({ self, sender, signal, invoker });
  }
}
