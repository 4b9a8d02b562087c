// The words by which spell lists and AI rules say whom they mean.
/** @import { Creature, Entity, Unit } from "realmsmith/host" */
import { inCombat } from "../combat/engagement.js";
import { melee } from "../combat/melee.js";
import { foesByThreat } from "../combat/threat.js";
import { pick } from "../lib/random.js";
import { findAura } from "../spells/aura-readers.js";
import { control } from "../units/control.js";
import { isPlayer, isUnit } from "../units/kinds.js";
import { isAlive } from "../units/life.js";
import { masterOf, principalOf } from "../units/masters.js";
import { canAssist } from "../units/reaction.js";
import { summonerOf } from "./summons.js";

/** What a target is looked for with. `missingHealth` is in percent.
 * @typedef {{ invoker?: Unit | null, sender?: Entity | null, radius?: number, missingHealth?: number, aura?: number }} Search */
/** @typedef {(self: Creature, search: Search) => Unit | null | undefined} Finder */

/** @param {Entity | null | undefined} entity */
function asUnit(entity) {
  return entity && isUnit(entity) ? entity : null;
}

/** @param {Creature} self */
function foesOf(self) {
  return foesByThreat(self).map(({ unit }) => unit);
}

/** @param {Creature} self */
function otherFoes(self) {
  const { victim } = melee(self);
  return foesOf(self).filter((unit) => unit !== victim);
}

/** Whether a unit is a creature's living friend, or itself, and fights if it does.
 * @param {Creature} self @param {Unit} unit */
function isFriend(self, unit) {
  return (inCombat(unit) || !inCombat(self)) && isAlive(unit) && canAssist(self, unit);
}

/** @param {Creature} self @param {number} radius */
function friendsOf(self, radius) {
  return self.world.unitsNear(self, radius).filter((unit) => isFriend(self, unit));
}

/** The friend that lacks the most health, of those that lack enough.
 * @param {Creature} self @param {number} radius @param {(friend: Unit, lacking: number) => boolean} qualifies */
export function injuredFriend(self, radius, qualifies) {
  const near = self.world.unitsNear(self, radius);
  let found = null;
  let most = 0;
  for (let i = 0; i < near.length; i++) {
    const friend = near[i];
    const lacking = friend.maxHealth - friend.health;
    if (lacking <= most || !qualifies(friend, lacking) || !isFriend(self, friend)) continue;
    found = friend;
    most = lacking;
  }
  return found;
}

/** @param {boolean} other It may not be the creature itself. @returns {Finder} */
function injured(other) {
  return (self, { radius = 0, missingHealth = 0 }) =>
    injuredFriend(
      self,
      radius,
      (friend, lacking) => !(other && friend === self) && lacking * 100 >= friend.maxHealth * missingHealth,
    );
}

/** @param {boolean} other @returns {Finder} */
function missingAura(other) {
  return (self, { radius = 0, aura = 0 }) =>
    pick(friendsOf(self, radius).filter((friend) => !(other && friend === self) && !findAura(friend, aura)));
}

/** @param {Unit} unit */
function isControlled(unit) {
  const { rooted, feared, confused } = control(unit);
  return rooted || feared || confused;
}

/** A pack may add to it, or replace an entry. @type {Record<string, Finder>} */
export const targetFinders = {
  self: (self) => self,
  victim: (self) => melee(self).victim,
  secondThreat: (self) => foesOf(self)[1],
  lastThreat: (self) => foesOf(self).at(-1),
  random: (self) => pick(foesOf(self)),
  randomNotVictim: (self) => pick(otherFoes(self)),
  randomPlayer: (self) => pick(foesOf(self).filter(isPlayer)),
  randomPlayerNotVictim: (self) => pick(otherFoes(self).filter(isPlayer)),
  invoker: (_, { invoker }) => invoker,
  invokerOwner: (_, { invoker }) => (invoker?.exists ? principalOf(invoker) : null),
  sender: (_, { sender }) => asUnit(sender),
  owner: (self) => masterOf(self) ?? asUnit(summonerOf(self)),
  friend: (self, { radius = 0 }) => pick(friendsOf(self, radius)),
  injuredFriend: injured(false),
  otherInjuredFriend: injured(true),
  friendMissingAura: missingAura(false),
  otherFriendMissingAura: missingAura(true),
  controlledFriend: (self, { radius = 0 }) => friendsOf(self, radius).find(isControlled),
};

/** @param {Creature} self @param {string} word @param {Search} search */
export function findTarget(self, word, search) {
  const found = targetFinders[word]?.(self, search);
  return found?.exists ? found : null;
}
