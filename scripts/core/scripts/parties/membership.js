// What a world knows of parties: a read-only copy, which the realm keeps up to date.
/** @import { Guid, Hook, Player, Topic, Unit } from "realmsmith/host" */
import { defineState, events, hook, topic } from "realmsmith/host";
import { Field, PlayerFlags } from "realmsmith/protocol";
import { isPlayer } from "../units/kinds.js";
import { playerBehind, principalOf } from "../units/masters.js";
import { canAssist } from "../units/reaction.js";
import { areDuelling } from "../units/rivals.js";

/** @typedef {{ method: number, master: Guid | null, threshold: number }} LootRules */
/** @typedef {{ guid: Guid, name: string, subgroup: number, assistant: boolean }} Seat */
/** `battle` names a raid that a pack has formed, and is empty for one that players have.
 * @typedef {{ id: number, leader: Guid, members: Seat[], loot: LootRules, raid: boolean, battle: string }} Party */

/** The realm tells a player its party, or that it has none. @type {Topic<{ party: Party | null }>} */
export const partyNews = topic("party.news");
/** A player has entered a world, and may have missed news on the way. @type {Topic<{ guid: Guid, login: boolean }>} */
export const partyAsked = topic("party.asked");

/** A player has joined or left a party, or its members have changed.
 * @type {Hook<{ player: Player, previous: Party | null }>} */
export const partyChanged = hook("party.changed");

/** Saved, so that it is there from the first moment on a new map. */
const membership = defineState("party", { saved: true, initial: { party: /** @type {Party | null} */ (null) } });

/** @param {Player} player */
export function partyOf(player) {
  return membership(player).party;
}

/** @param {Party} party @param {Guid | null} guid */
export function seatOf({ members }, guid) {
  return members.find((seat) => seat.guid === guid);
}

/** The players of a unit's party or raid who are in its world, living or dead. A player in no party is a party of one, a
 * minion has its master's, and any other creature has none.
 * @param {Unit} unit @returns {Player[]} */
export function partyMembers(unit) {
  const player = playerBehind(unit);
  if (!player) return [];
  const party = partyOf(player);
  return party ? party.members.map(({ guid }) => player.world.find(guid)).filter(isPlayer) : [player];
}

/** Whether two units, or their masters, are of one party or raid, and not duelling. A creature's party is its friends.
 * @param {Unit} unit @param {Unit} other */
export function inSameParty(unit, other) {
  const one = principalOf(unit);
  const two = principalOf(other);
  if (one === two) return true;
  if (!isPlayer(one)) return !isPlayer(two) && canAssist(one, two);
  return isPlayer(two) && one.partyId !== 0 && one.partyId === two.partyId && !areDuelling(one, two);
}

/** As inSameParty, but in a raid only within one subgroup, which is as far as a party's spells go.
 * @param {Unit} unit @param {Unit} other */
export function inSameSubgroup(unit, other) {
  if (!inSameParty(unit, other)) return false;
  const one = principalOf(unit);
  const party = isPlayer(one) ? partyOf(one) : null;
  return !party?.raid || seatOf(party, one.guid)?.subgroup === seatOf(party, principalOf(other).guid)?.subgroup;
}

/** @param {Player} player */
function showMembership(player) {
  const party = partyOf(player);
  player.partyId = party?.id ?? 0;
  player.setFlag(Field.playerFlags, PlayerFlags.GroupLeader, party?.leader === player.guid);
}

partyNews.onPlayer(({ player, data: { party } }) => {
  const previous = partyOf(player);
  if (!party && !previous) return;
  membership(player).party = party;
  showMembership(player);
  partyChanged.run({ player, previous });
});

events.playerEntering.add(({ player }) => showMembership(player));
events.playerEntered.add(({ player, login }) => partyAsked.toRealm({ guid: player.guid, login }));
