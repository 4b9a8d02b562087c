// A dungeon starts afresh when its party asks. A raid binds those who kill a boss, until its scheduled reset.
/** @import { Guid, Realm } from "realmsmith/host" */
/** @import { Copy } from "./copies.js" */
import { content, now, onRealmMessage } from "realmsmith/host";
import { ResetFailure } from "realmsmith/protocol";
import { templateOf } from "../creatures/template.js";
import { SECOND } from "../lib/time.js";
import { findParty } from "../parties/roster.js";
import { isCreature } from "../units/kinds.js";
import { died } from "../units/life.js";
import { isOwnCopy } from "./admission.js";
import { allCopies, endCopy, findCopy, occupants } from "./copies.js";
import { bossKilled } from "./topics.js";

/** @param {Realm} realm @param {Guid} guid */
function lockouts(realm, guid) {
  return allCopies(realm).filter((copy) => copy.bound.includes(guid));
}

/** @param {Realm} realm @param {Copy} copy @param {Guid} guid */
function bind(realm, copy, guid) {
  if (lockouts(realm, guid).some(({ map }) => map === copy.map)) return;
  copy.bound.push(guid);
  realm.findMember(guid)?.send("SMSG_INSTANCE_SAVE_CREATED");
}

died.add("creature", ({ unit }) => {
  const { instance } = unit.world;
  if (instance && isCreature(unit) && templateOf(unit).traits.bindsInstance) bossKilled.toRealm({ instance });
});

bossKilled.onRealm(({ realm, data: { instance } }) => {
  const copy = findCopy(realm, instance);
  // With no scheduled reset, nothing would ever set them free.
  if (!copy?.endsAt || content.map(copy.map)?.type !== "raid") return;
  for (const guid of occupants(realm, instance)) bind(realm, copy, guid);
});

onRealmMessage("CMSG_REQUEST_RAID_INFO", ({ realm, member }) => {
  member.send("SMSG_RAID_INSTANCE_INFO", {
    lockouts: lockouts(realm, member.guid).map(({ map, id, endsAt }) => ({
      map,
      instance: id,
      secondsLeft: Math.max(0, Math.floor((endsAt - now()) / SECOND)),
    })),
  });
});

onRealmMessage("CMSG_RESET_INSTANCES", ({ realm, member }) => {
  if ((findParty(realm, member.guid)?.leader ?? member.guid) !== member.guid) return;
  for (const copy of allCopies(realm)) {
    const { id, map, bound } = copy;
    if (bound.length > 0 || !isOwnCopy(realm, copy, member.guid)) continue;
    if (occupants(realm, id).length > 0) {
      member.send("SMSG_INSTANCE_RESET_FAILED", { reason: ResetFailure.General, map });
      continue;
    }
    endCopy(realm, id);
    member.send("SMSG_INSTANCE_RESET", { map });
  }
});
