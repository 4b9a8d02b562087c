// The realm decides which copy of a dungeon a player gets, and whether it may stay there.
/** @import { Guid, Realm } from "realmsmith/host" */
/** @import { Copy } from "./copies.js" */
import { content, defineState, now } from "realmsmith/host";
import { RaidGroupError, TransferFailure } from "realmsmith/protocol";
import { HOUR } from "../lib/time.js";
import { findParty, partyExists } from "../parties/roster.js";
import { allCopies, createCopy, findCopy, noteWhereabouts, occupants } from "./copies.js";
import { entryAsked, entryGranted, standingTold, whereaboutsTold } from "./topics.js";

const COPIES_PER_HOUR = 5;

/** The copies that each character has entered in the last hour, and when it first did. */
const recent = defineState("recentInstances", {
  initial: { visits: /** @type {Record<Guid, { id: number, at: number }[]>} */ ({}) },
});

/** @param {Realm} realm @param {Copy} copy @param {Guid} guid */
export function isOwnCopy(realm, copy, guid) {
  return partyExists(realm, copy.party) ? findParty(realm, guid)?.id === copy.party : copy.owner === guid;
}

/** The copy that a character is bound to, or else its party's, or else its leader's, who may be itself.
 * @param {Realm} realm @param {Guid} guid @param {number} map */
function copyFor(realm, guid, map) {
  const copies = allCopies(realm).filter((copy) => copy.map === map && findCopy(realm, copy.id));
  const party = findParty(realm, guid);
  const leader = party?.leader ?? guid;
  return (
    copies.find((copy) => copy.bound.includes(guid)) ??
    copies.find((copy) => copy.party === party?.id) ??
    copies.find((copy) => copy.bound.includes(leader)) ??
    copies.findLast((copy) => isOwnCopy(realm, copy, leader))
  );
}

/** Gives a copy to a character's party, unless that has one of the map or the copy is another party's.
 * @param {Realm} realm @param {Copy} copy @param {Guid} guid */
function shareWithParty(realm, copy, guid) {
  const party = findParty(realm, guid);
  if (!party || partyExists(realm, copy.party)) return;
  // One member's lockout is not the whole raid's, unless that member leads it.
  if (copy.bound.length > 0 && !copy.bound.includes(party.leader)) return;
  if (allCopies(realm).some((other) => other.map === copy.map && other.party === party.id)) return;
  Object.assign(copy, { party: party.id, owner: party.leader });
}

/** @param {Realm} realm @param {Guid} guid */
function recentVisits(realm, guid) {
  return (recent(realm).visits[guid] ?? []).filter(({ at }) => now() - at < HOUR);
}

/** @param {Realm} realm @param {Guid} guid @param {number} id */
function noteVisit(realm, guid, id) {
  const { visits } = recent(realm);
  for (const other of /** @type {Guid[]} */ (Object.keys(visits))) {
    if (now() - visits[other][visits[other].length - 1].at >= HOUR) delete visits[other];
  }
  const own = recentVisits(realm, guid);
  if (!own.some((visit) => visit.id === id)) visits[guid] = [...own, { id, at: now() }];
}

/** @param {Realm} realm @param {Guid} guid @param {Copy | undefined} copy @returns {number} A TransferFailure. */
function refusal(realm, guid, copy) {
  const visits = recentVisits(realm, guid);
  if (visits.length >= COPIES_PER_HOUR && !visits.some(({ id }) => id === copy?.id))
    return TransferFailure.TooManyInstances;
  if (!copy) return TransferFailure.None;
  const others = occupants(realm, copy.id).filter((other) => other !== guid);
  return others.length >= (content.map(copy.map)?.maxPlayers || Infinity)
    ? TransferFailure.IsFull
    : TransferFailure.None;
}

/** @param {Realm} realm @param {Guid} guid @param {number} map */
function lacksRaid(realm, guid, map) {
  return (
    content.map(map)?.type === "raid" && !findParty(realm, guid)?.raid && realm.findMember(guid)?.access === "player"
  );
}

/** @param {Realm} realm @param {Copy} copy @param {Guid} guid */
function mayStay(realm, copy, guid) {
  if (copy.owner === null) return true;
  if (lacksRaid(realm, guid, copy.map)) return false;
  if (copy.bound.includes(guid) || isOwnCopy(realm, copy, guid)) return true;
  return copyFor(realm, guid, copy.map) === copy || realm.findMember(guid)?.access !== "player";
}

entryAsked.onRealm(({ realm, data: { guid, place } }) => {
  const member = realm.findMember(guid);
  if (!member) return;
  if (lacksRaid(realm, guid, place.map)) return member.send("SMSG_RAID_GROUP_ONLY", { error: RaidGroupError.Required });
  const found = copyFor(realm, guid, place.map);
  const reason = member.access === "player" ? refusal(realm, guid, found) : TransferFailure.None;
  if (reason !== TransferFailure.None) return member.send("SMSG_TRANSFER_ABORTED", { reason });
  const copy = found ?? createCopy(realm, place.map, guid);
  shareWithParty(realm, copy, guid);
  noteVisit(realm, guid, copy.id);
  noteWhereabouts(realm, guid, copy.id);
  entryGranted.toPlayer(guid, { instance: copy.id, place });
});

whereaboutsTold.onRealm(({ realm, data: { guid, instance } }) => {
  if (!realm.findMember(guid)) return;
  noteWhereabouts(realm, guid, instance);
  if (instance === 0) return;
  const copy = findCopy(realm, instance);
  if (copy?.owner === guid) shareWithParty(realm, copy, guid);
  const standing = copy ? (mayStay(realm, copy, guid) ? "welcome" : "stranger") : "ended";
  standingTold.toPlayer(guid, { instance, standing });
});
