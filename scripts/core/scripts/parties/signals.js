// Ready checks, target icons and pings on the minimap.
/** @import { Guid, Member, Realm } from "realmsmith/host" */
/** @import { Party } from "./membership.js" */
import { defineState, onRealmMessage } from "realmsmith/host";
import { findParty, hasAuthority, partyDisbanded, presentMembers } from "./roster.js";

const ICONS = 8;
const ALL_ICONS = 255;

/** By party. Not saved, as the creatures that bear the icons are not. */
const signals = defineState("partySignals", {
  initial: {
    marks: /** @type {Record<number, (Guid | null)[]>} */ ({}),
    checks: /** @type {Record<number, { asker: Guid, awaited: Guid[] }>} */ ({}),
  },
});

/** @param {Realm} realm @param {Party} party @param {Member} asker */
function startCheck(realm, party, asker) {
  const present = presentMembers(realm, party);
  const awaited = present.map(({ guid }) => guid);
  signals(realm).checks[party.id] = { asker: asker.guid, awaited };
  for (const member of present) member.send("MSG_RAID_READY_CHECK");
  for (const { guid } of party.members) {
    if (!awaited.includes(guid)) asker.send("MSG_RAID_READY_CHECK", { answer: { guid, ready: false } });
  }
}

onRealmMessage("MSG_RAID_READY_CHECK", ({ realm, member, message: { ready } }) => {
  const party = findParty(realm, member.guid);
  if (!party) return;
  if (ready === null) return hasAuthority(party, member.guid) && startCheck(realm, party, member);
  const check = signals(realm).checks[party.id];
  if (!check?.awaited.includes(member.guid)) return;
  check.awaited = check.awaited.filter((guid) => guid !== member.guid);
  realm.findMember(check.asker)?.send("MSG_RAID_READY_CHECK", { answer: { guid: member.guid, ready } });
});

/** @param {Realm} realm @param {Party} party @param {number} icon @param {Guid | null} target */
function setMark(realm, party, icon, target) {
  const { marks } = signals(realm);
  marks[party.id] ??= Array(ICONS).fill(null);
  marks[party.id][icon] = target;
  for (const member of presentMembers(realm, party)) {
    member.send("MSG_RAID_TARGET_UPDATE", { all: false, marks: [{ icon, target }] });
  }
}

onRealmMessage("MSG_RAID_TARGET_UPDATE", ({ realm, member, message: { icon, target } }) => {
  const party = findParty(realm, member.guid);
  if (!party) return;
  const marked = signals(realm).marks[party.id] ?? [];
  if (icon === ALL_ICONS) {
    const marks = marked.flatMap((guid, index) => (guid ? { icon: index, target: guid } : []));
    return member.send("MSG_RAID_TARGET_UPDATE", { all: true, marks });
  }
  if (icon >= ICONS || !hasAuthority(party, member.guid)) return;
  // A target bears one icon at most.
  if (target && marked.includes(target)) setMark(realm, party, marked.indexOf(target), null);
  setMark(realm, party, icon, target);
});

onRealmMessage("MSG_MINIMAP_PING", ({ realm, member, message: { x, y } }) => {
  const party = findParty(realm, member.guid);
  for (const other of party ? presentMembers(realm, party) : []) {
    if (other.guid !== member.guid && other.map === member.map)
      other.send("MSG_MINIMAP_PING", { guid: member.guid, x, y });
  }
});

partyDisbanded.add(({ realm, party }) => {
  delete signals(realm).marks[party.id];
  delete signals(realm).checks[party.id];
});
