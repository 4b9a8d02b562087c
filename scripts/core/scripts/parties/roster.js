// The realm's record of parties and raids. Every change goes through here, and reaches the clients and the worlds.
/** @import { Guid, Hook, Member, Realm } from "realmsmith/host" */
/** @import { LootRules, Party, Seat } from "./membership.js" */
import { behavior, defineState, events, hook } from "realmsmith/host";
import { ItemQuality, LootMethod, MemberStatus } from "realmsmith/protocol";
import { MINUTE } from "../lib/time.js";
import { partyAsked, partyNews, seatOf } from "./membership.js";

const PARTY_SIZE = 5;
export const SUBGROUPS = 8;
/** How long a party lasts with nobody online. */
const DESERTED_TIME = 30 * MINUTE;
const FIRST_LOOT_RULES = { method: LootMethod.GroupLoot, master: null, threshold: ItemQuality.Uncommon };
const ASSISTANT_FLAG = 0x80;

/** A character may be in a battle's raid as well as in a party of its own, to which it returns afterwards. */
const roster = defineState("parties", {
  saved: true,
  initial: {
    lastId: 0,
    parties: /** @type {Record<number, Party>} */ ({}),
    partyIds: /** @type {Record<Guid, number>} */ ({}),
    battleIds: /** @type {Record<Guid, number>} */ ({}),
  },
});

/** A party is no more. @type {Hook<{ realm: Realm, party: Party }>} */
export const partyDisbanded = hook("party.disbanded");

/** The party that a character chose, even while it is in a battle's.
 * @param {Realm} realm @param {Guid} guid @returns {Party | null} */
export function findOwnParty(realm, guid) {
  const { parties, partyIds } = roster(realm);
  return parties[partyIds[guid]] ?? null;
}

/** The party that a character's client shows.
 * @param {Realm} realm @param {Guid} guid @returns {Party | null} */
export function findParty(realm, guid) {
  const { parties, battleIds } = roster(realm);
  return parties[battleIds[guid]] ?? findOwnParty(realm, guid);
}

/** @param {Realm} realm @param {number} id */
export function partyExists(realm, id) {
  return id in roster(realm).parties;
}

/** @param {Party} party */
export function isFull({ raid, members }) {
  return members.length >= PARTY_SIZE * (raid ? SUBGROUPS : 1);
}

/** @param {Party} party @param {number} subgroup */
export function hasRoom({ members }, subgroup) {
  return members.filter((seat) => seat.subgroup === subgroup).length < PARTY_SIZE;
}

/** Whether a character is the leader or an assistant.
 * @param {Party} party @param {Guid} guid */
export function hasAuthority(party, guid) {
  return party.leader === guid || Boolean(seatOf(party, guid)?.assistant);
}

/** @param {Realm} realm @param {Party} party */
export function onlineMembers(realm, party) {
  return party.members.flatMap(({ guid }) => realm.findMember(guid) ?? []);
}

/** Those who are online and not away in a battle's raid.
 * @param {Realm} realm @param {Party} party */
export function presentMembers(realm, party, online = onlineMembers(realm, party)) {
  return online.filter(({ guid }) => findParty(realm, guid) === party);
}

/** @param {Party} party @param {Member[]} receivers @param {Member[]} online */
function sendLists({ raid, leader, loot, members }, receivers, online) {
  const onlineGuids = new Set(online.map(({ guid }) => guid));
  const rows = members.map(({ guid, name, subgroup, assistant }) => ({
    guid,
    name,
    status: onlineGuids.has(guid) ? MemberStatus.Online : 0,
    flags: subgroup | (assistant ? ASSISTANT_FLAG : 0),
  }));
  for (const receiver of receivers) {
    const own = rows.find(({ guid }) => guid === receiver.guid);
    const others = rows.filter((other) => other !== own);
    const rules = others.length > 0 ? loot : null;
    receiver.send("SMSG_GROUP_LIST", { raid, flags: own?.flags, members: others, leader, loot: rules });
  }
}

/** Tells the clients and the worlds of a change.
 * @param {Realm} realm @param {Party} party */
export function publish(realm, party, online = onlineMembers(realm, party)) {
  const present = presentMembers(realm, party, online);
  sendLists(party, present, online);
  for (const { guid } of present) partyNews.toPlayer(guid, { party });
}

/** Tells one character which party it is in, or that it is in none.
 * @param {Realm} realm @param {Guid} guid */
function inform(realm, guid) {
  const [party, member] = [findParty(realm, guid), realm.findMember(guid)];
  if (party && member) sendLists(party, [member], onlineMembers(realm, party));
  partyNews.toPlayer(guid, { party });
}

/** @param {Realm} realm @param {Party} party */
function registerOf(realm, { battle }) {
  return battle ? roster(realm).battleIds : roster(realm).partyIds;
}

/** @param {Realm} realm @param {Party} party @param {Member} member */
function enrol(realm, party, { guid, name }) {
  let subgroup = 0;
  while (!hasRoom(party, subgroup)) subgroup++;
  party.members.push({ guid, name, subgroup, assistant: false });
  registerOf(realm, party)[guid] = party.id;
}

/** @param {Realm} realm @param {Party} party @param {Guid} guid */
function strikeOff(realm, party, guid) {
  const wasShown = findParty(realm, guid) === party;
  delete registerOf(realm, party)[guid];
  if (!wasShown) return;
  realm.findMember(guid)?.send("SMSG_GROUP_LIST");
  inform(realm, guid);
}

/** @param {Realm} realm @param {Member} leader @param {string} battle @returns {Party} */
function found(realm, leader, battle) {
  const id = ++roster(realm).lastId;
  const party = { id, leader: leader.guid, members: [], loot: { ...FIRST_LOOT_RULES }, raid: battle !== "", battle };
  roster(realm).parties[id] = party;
  enrol(realm, party, leader);
  return party;
}

/** Adds a member to the host's party, founding one if need be.
 * @param {Realm} realm @param {Member} host @param {Member} member */
export function joinParty(realm, host, member) {
  const party = findOwnParty(realm, host.guid) ?? found(realm, host, "");
  enrol(realm, party, member);
  publish(realm, party);
}

/** Puts a member in the raid of this name, which the first to come leads. False if it is full.
 * @param {Realm} realm @param {Member} member @param {string} name */
export function joinBattleRaid(realm, member, name) {
  if (findParty(realm, member.guid)?.battle === name) return true;
  const raid = Object.values(roster(realm).parties).find(({ battle }) => battle === name);
  if (raid && isFull(raid)) return false;
  leaveBattleRaid(realm, member.guid);
  if (raid) enrol(realm, raid, member);
  publish(realm, raid ?? found(realm, member, name));
  return true;
}

/** @param {Realm} realm @param {Guid} guid */
export function leaveBattleRaid(realm, guid) {
  const party = findParty(realm, guid);
  if (party?.battle) leaveParty(realm, party, guid);
}

/** @param {Realm} realm @param {Party} party */
function disband(realm, party) {
  for (const member of presentMembers(realm, party)) member.send("SMSG_GROUP_DESTROYED");
  for (const { guid } of party.members) strikeOff(realm, party, guid);
  delete roster(realm).parties[party.id];
  partyDisbanded.run({ realm, party });
}

/** @param {Realm} realm @param {Party} party @param {Pick<Seat, "guid" | "name">} leader */
export function setLeader(realm, party, { guid, name }, online = onlineMembers(realm, party)) {
  party.leader = guid;
  for (const member of presentMembers(realm, party, online)) member.send("SMSG_GROUP_SET_LEADER", { name });
  publish(realm, party, online);
}

/** @param {Realm} realm @param {Party} party @param {LootRules} rules */
export function setLootRules(realm, party, rules) {
  party.loot = rules;
  publish(realm, party);
}

/** @param {Party} party @param {Member[]} online */
function successor(party, online) {
  return online.find(({ guid }) => seatOf(party, guid)?.assistant) ?? online[0] ?? party.members[0];
}

/** @param {Realm} realm @param {Party} party @param {Guid} guid */
export function leaveParty(realm, party, guid) {
  party.members = party.members.filter((member) => member.guid !== guid);
  strikeOff(realm, party, guid);
  if (party.members.length < (party.battle ? 1 : 2)) return disband(realm, party);
  const online = onlineMembers(realm, party);
  const heir = party.leader === guid ? successor(party, online) : null;
  if (party.loot.master === guid) party.loot.master = heir?.guid ?? party.leader;
  if (heir) setLeader(realm, party, heir);
  else publish(realm, party);
  if (online.length === 0) realm.after(`partyDeserted#${party.id}`, DESERTED_TIME, party.id);
}

partyAsked.onRealm(({ realm, data: { guid, login } }) => {
  const party = findParty(realm, guid);
  inform(realm, guid);
  if (!party || !login) return;
  const online = onlineMembers(realm, party);
  const others = presentMembers(realm, party, online).filter((member) => member.guid !== guid);
  sendLists(party, others, online);
});

events.memberOffline.add(({ realm, member }) => {
  leaveBattleRaid(realm, member.guid);
  const party = findParty(realm, member.guid);
  if (!party) return;
  const online = onlineMembers(realm, party).filter(({ guid }) => guid !== member.guid);
  if (online.length === 0) realm.after(`partyDeserted#${party.id}`, DESERTED_TIME, party.id);
  else if (party.leader === member.guid) setLeader(realm, party, successor(party, online), online);
  else publish(realm, party, online);
});

events.characterDeleted.add(({ realm, guid }) => {
  const party = findOwnParty(realm, guid);
  if (party) leaveParty(realm, party, guid);
});

// After a crash, nobody has been seen to log out.
events.realmStarted.add(({ realm }) => {
  for (const party of Object.values(roster(realm).parties)) {
    if (party.battle) disband(realm, party);
    else realm.after(`partyDeserted#${party.id}`, DESERTED_TIME, party.id);
  }
});

behavior("realm", null, {
  timers: {
    partyDeserted({ self, data: id }) {
      const party = roster(self).parties[id];
      if (party && onlineMembers(self, party).length === 0) disband(self, party);
    },
  },
});
