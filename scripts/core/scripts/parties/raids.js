// Turning a party into a raid, and arranging it.
/** @import { Member, Realm } from "realmsmith/host" */
/** @import { Party } from "./membership.js" */
import { onRealmMessage } from "realmsmith/host";
import { PartyOperation, PartyResult } from "realmsmith/protocol";
import { seatOf } from "./membership.js";
import { findParty, hasAuthority, hasRoom, publish, SUBGROUPS } from "./roster.js";

/** @param {Realm} realm @param {Member} member */
function raidRunBy(realm, { guid }) {
  const party = findParty(realm, guid);
  return party?.raid && hasAuthority(party, guid) ? party : null;
}

/** @param {Party | null} raid @param {string} name */
function seatNamed(raid, name) {
  return raid?.members.find((seat) => seat.name.toLowerCase() === name.toLowerCase());
}

onRealmMessage("CMSG_GROUP_RAID_CONVERT", ({ realm, member }) => {
  const party = findParty(realm, member.guid);
  if (party?.leader !== member.guid || party.raid) return;
  party.raid = true;
  member.send("SMSG_PARTY_COMMAND_RESULT", { operation: PartyOperation.Invite, result: PartyResult.Success });
  publish(realm, party);
});

onRealmMessage("CMSG_GROUP_ASSISTANT_LEADER", ({ realm, member, message: { guid, assistant } }) => {
  const raid = raidRunBy(realm, member);
  const seat = raid?.leader === member.guid && seatOf(raid, guid);
  if (!seat || seat.assistant === assistant) return;
  seat.assistant = assistant;
  publish(realm, raid);
});

onRealmMessage("CMSG_GROUP_CHANGE_SUB_GROUP", ({ realm, member, message: { name, subgroup } }) => {
  const raid = raidRunBy(realm, member);
  const seat = seatNamed(raid, name);
  if (!raid || !seat || subgroup >= SUBGROUPS || seat.subgroup === subgroup || !hasRoom(raid, subgroup)) return;
  seat.subgroup = subgroup;
  publish(realm, raid);
});

onRealmMessage("CMSG_GROUP_SWAP_SUB_GROUP", ({ realm, member, message: { name, otherName } }) => {
  const raid = raidRunBy(realm, member);
  const [one, other] = [seatNamed(raid, name), seatNamed(raid, otherName)];
  if (!raid || !one || !other || one.subgroup === other.subgroup) return;
  [one.subgroup, other.subgroup] = [other.subgroup, one.subgroup];
  publish(realm, raid);
});
