/** @import { Member, Realm } from "realmsmith/host" */
/** @import { Party } from "./membership.js" */

import { onRealmMessage } from "realmsmith/host";
import { PartyOperation, PartyResult } from "realmsmith/protocol";
import { ignores } from "../social/contacts.js";
import { defineInvitations } from "../social/invitations.js";
import { mayApproach } from "../social/teams.js";
import { findParty, hasAuthority, isFull, joinParty, leaveParty, setLeader } from "./roster.js";

const invitations = defineInvitations("partyInvitations");

/** Ends a guest's invitation. @param {Realm} realm @param {Member} guest @returns Its sender, if it still stood. */
function takeInvitation(realm, guest) {
  const invitation = invitations.take(realm, guest);
  return invitation && realm.findMember(invitation.host);
}

/** @param {Realm} realm @param {Member} host @param {Member} guest */
function findObstacle(realm, host, guest) {
  const party = findParty(realm, host.guid);
  if (!mayApproach(host, guest)) return PartyResult.PlayerWrongFaction;
  if (ignores(realm, guest.guid, host.guid)) return PartyResult.IgnoringYou;
  if (findParty(realm, guest.guid)) return PartyResult.AlreadyInGroup;
  if (party && (party.battle || !hasAuthority(party, host.guid))) return PartyResult.NotLeader;
  return party && isFull(party) ? PartyResult.GroupFull : PartyResult.Success;
}

/** @param {Member} member @param {number} operation @param {number} result */
function answer(member, operation, result, name = "") {
  member.send("SMSG_PARTY_COMMAND_RESULT", { operation, name, result });
}

onRealmMessage("CMSG_GROUP_INVITE", ({ realm, member, message: { name } }) => {
  const guest = realm.findMember(name);
  if (!guest || guest.guid === member.guid) {
    return answer(member, PartyOperation.Invite, PartyResult.BadPlayerName, name);
  }
  const result = invitations.find(realm, guest) ? PartyResult.AlreadyInGroup : findObstacle(realm, member, guest);
  answer(member, PartyOperation.Invite, result, guest.name);
  if (result !== PartyResult.Success) return;
  invitations.extend(realm, member, guest);
  guest.send("SMSG_GROUP_INVITE", { name: member.name });
});

onRealmMessage("CMSG_GROUP_ACCEPT", ({ realm, member }) => {
  const host = takeInvitation(realm, member);
  if (!host) return;
  const result = findObstacle(realm, host, member);
  if (result === PartyResult.Success) joinParty(realm, host, member);
  else answer(member, PartyOperation.Invite, result, member.name);
});

onRealmMessage("CMSG_GROUP_DECLINE", ({ realm, member }) => {
  takeInvitation(realm, member)?.send("SMSG_GROUP_DECLINE", { name: member.name });
});

onRealmMessage("CMSG_GROUP_DISBAND", ({ realm, member }) => {
  const party = findParty(realm, member.guid);
  if (party?.battle) return;
  answer(member, PartyOperation.Leave, party ? PartyResult.Success : PartyResult.NotInGroup, member.name);
  if (party) leaveParty(realm, party, member.guid);
});

/** The party that a member leads or assists and the other member that it names, or null after telling it why not.
 * @param {Realm} realm @param {Member} leader @param {(member: Party["members"][number]) => boolean} isNamed */
function findLed(realm, leader, isNamed, name = "") {
  const party = findParty(realm, leader.guid);
  const named = party?.members.find((member) => member.guid !== leader.guid && isNamed(member));
  if (!party) answer(leader, PartyOperation.Leave, PartyResult.NotInGroup);
  else if (!hasAuthority(party, leader.guid) || named?.guid === party.leader)
    answer(leader, PartyOperation.Leave, PartyResult.NotLeader);
  else if (!named) answer(leader, PartyOperation.Leave, PartyResult.TargetNotInGroup, name);
  else return { party, named };
  return null;
}

/** @param {Realm} realm @param {ReturnType<typeof findLed>} found */
function expel(realm, found) {
  if (!found || found.party.battle) return;
  realm.findMember(found.named.guid)?.send("SMSG_GROUP_UNINVITE");
  leaveParty(realm, found.party, found.named.guid);
}

onRealmMessage("CMSG_GROUP_UNINVITE", ({ realm, member, message: { name } }) => {
  const found = findLed(realm, member, (other) => other.name.toLowerCase() === name.toLowerCase(), name);
  expel(realm, found);
});

onRealmMessage("CMSG_GROUP_UNINVITE_GUID", ({ realm, member, message }) => {
  const found = findLed(realm, member, ({ guid }) => guid === message.guid);
  expel(realm, found);
});

onRealmMessage("CMSG_GROUP_SET_LEADER", ({ realm, member, message }) => {
  const found = findLed(realm, member, ({ guid }) => guid === message.guid);
  if (found?.party.leader === member.guid && realm.findMember(found.named.guid))
    setLeader(realm, found.party, found.named);
});
