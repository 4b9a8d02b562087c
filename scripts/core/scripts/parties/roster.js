// The realm's record of parties. Every change goes through here, and reaches the clients and the worlds.
/** @import { Guid, Member, Realm } from "realmsmith/host" */
/** @import { LootRules, Party } from "./membership.js" */
import { behaviour, defineState, events } from "realmsmith/host";
import { ItemQuality, LootMethod, MemberStatus } from "realmsmith/protocol";
import { MINUTE } from "../lib/time.js";
import { partyAsked, partyNews } from "./membership.js";

export const PARTY_SIZE = 5;
/** How long a party lasts with nobody online. */
const DESERTED_TIME = 30 * MINUTE;
const FIRST_LOOT_RULES = { method: LootMethod.GroupLoot, master: null, threshold: ItemQuality.Uncommon };

const roster = defineState("parties", {
  saved: true,
  initial: {
    lastId: 0,
    parties: /** @type {Record<number, Party>} */ ({}),
    partyIds: /** @type {Record<Guid, number>} */ ({}),
  },
});

/** @param {Realm} realm @param {Guid} guid @returns {Party | null} */
export function findParty(realm, guid) {
  const { parties, partyIds } = roster(realm);
  return parties[partyIds[guid]] ?? null;
}

/** @param {Realm} realm @param {number} id */
export function partyExists(realm, id) {
  return id in roster(realm).parties;
}

/** @param {Realm} realm @param {Party} party */
export function onlineMembers(realm, party) {
  return party.members.flatMap(({ guid }) => realm.findMember(guid) ?? []);
}

/** @param {Party} party @param {Member} member @param {Member[]} online */
function sendList(party, member, online) {
  const members = party.members
    .filter(({ guid }) => guid !== member.guid)
    .map(({ guid, name }) => ({
      guid,
      name,
      status: online.some((other) => other.guid === guid) ? MemberStatus.Online : 0,
    }));
  member.send("SMSG_GROUP_LIST", { members, leader: party.leader, loot: party.loot });
  partyNews.toPlayer(member.guid, { party });
}

/** @param {Realm} realm @param {Party} party */
function publish(realm, party, online = onlineMembers(realm, party)) {
  for (const member of online) sendList(party, member, online);
}

/** @param {Realm} realm @param {Party} party @param {Member} member */
function enrol(realm, party, { guid, name }) {
  party.members.push({ guid, name });
  roster(realm).partyIds[guid] = party.id;
}

/** @param {Realm} realm @param {Guid} guid */
function strikeOff(realm, guid) {
  delete roster(realm).partyIds[guid];
  realm.findMember(guid)?.send("SMSG_GROUP_LIST");
  partyNews.toPlayer(guid, { party: null });
}

/** Adds a member to the leader's party, founding one if need be.
 * @param {Realm} realm @param {Member} leader @param {Member} member */
export function joinParty(realm, leader, member) {
  let party = findParty(realm, leader.guid);
  if (!party) {
    party = { id: ++roster(realm).lastId, leader: leader.guid, members: [], loot: { ...FIRST_LOOT_RULES } };
    roster(realm).parties[party.id] = party;
    enrol(realm, party, leader);
  }
  enrol(realm, party, member);
  publish(realm, party);
}

/** @param {Realm} realm @param {Party} party */
function disband(realm, party) {
  for (const member of onlineMembers(realm, party)) member.send("SMSG_GROUP_DESTROYED");
  for (const { guid } of party.members) strikeOff(realm, guid);
  delete roster(realm).parties[party.id];
}

/** @param {Realm} realm @param {Party} party @param {{ guid: Guid, name: string }} leader */
export function setLeader(realm, party, { guid, name }, online = onlineMembers(realm, party)) {
  party.leader = guid;
  for (const member of online) member.send("SMSG_GROUP_SET_LEADER", { name });
  publish(realm, party, online);
}

/** @param {Realm} realm @param {Party} party @param {LootRules} rules */
export function setLootRules(realm, party, rules) {
  party.loot = rules;
  publish(realm, party);
}

/** @param {Realm} realm @param {Party} party @param {Guid} guid */
export function leaveParty(realm, party, guid) {
  party.members = party.members.filter((member) => member.guid !== guid);
  strikeOff(realm, guid);
  const online = onlineMembers(realm, party);
  if (party.members.length === 1) disband(realm, party);
  else if (party.leader === guid) setLeader(realm, party, online[0] ?? party.members[0]);
  else publish(realm, party);
  if (online.length === 0) realm.after(`partyDeserted#${party.id}`, DESERTED_TIME, party.id);
}

partyAsked.onRealm(({ realm, data: { guid } }) => {
  const party = findParty(realm, guid);
  if (party) publish(realm, party);
  else partyNews.toPlayer(guid, { party });
});

events.memberOffline.add(({ realm, member }) => {
  const party = findParty(realm, member.guid);
  if (!party) return;
  const online = onlineMembers(realm, party).filter(({ guid }) => guid !== member.guid);
  if (online.length === 0) realm.after(`partyDeserted#${party.id}`, DESERTED_TIME, party.id);
  else if (party.leader === member.guid) setLeader(realm, party, online[0], online);
  else publish(realm, party, online);
});

behaviour("realm", null, {
  timers: {
    partyDeserted({ self, data: id }) {
      const party = roster(self).parties[id];
      if (party && onlineMembers(self, party).length === 0) disband(self, party);
    },
  },
});
