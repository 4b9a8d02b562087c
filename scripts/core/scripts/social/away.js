// Away and busy: flags in the world, and on the realm the line with which whispers are answered.
/** @import { Guid, Member, Player, Realm, Topic } from "realmsmith/host" */
/** @import { ChatLine } from "../chat/requests.js" */
import { defineState, events, topic } from "realmsmith/host";
import { ChatType, Field, PlayerFlags } from "realmsmith/protocol";
import { lineSent } from "../chat/requests.js";
import { inCombat } from "../combat/engagement.js";

/** `type` is ChatType.Afk or ChatType.Dnd. @typedef {{ type: number, text: string }} Absence */

/** @type {Topic<{ guid: Guid, absence: Absence | null }>} */
const absenceChanged = topic("away.changed");
/** A player on a new map has lost its flags. @type {Topic<{ guid: Guid }>} */
const absenceAsked = topic("away.asked");

const absences = defineState("absences", { initial: { byMember: /** @type {Record<Guid, Absence>} */ ({}) } });

/** @param {Realm} realm @param {Member} member @returns {Absence | undefined} */
export function absenceOf(realm, member) {
  return absences(realm).byMember[member.guid];
}

/** @param {Player} player @param {Absence | null} absence */
function show(player, absence) {
  player.setFlag(Field.playerFlags, PlayerFlags.Afk, absence?.type === ChatType.Afk);
  player.setFlag(Field.playerFlags, PlayerFlags.Dnd, absence?.type === ChatType.Dnd);
}

/** A line sets the status, and an empty one toggles it.
 * @param {ChatLine} line @param {number} flag @param {string} usualText */
function declare({ player, type, text }, flag, usualText) {
  const ends = text === "" && (player.get(Field.playerFlags) & flag) !== 0;
  if (!ends && type === ChatType.Afk && inCombat(player)) return;
  const absence = ends ? null : { type, text: text || usualText };
  show(player, absence);
  absenceChanged.toRealm({ guid: player.guid, absence });
}

lineSent.add(ChatType.Afk, (line) => declare(line, PlayerFlags.Afk, "Away from keyboard"));
lineSent.add(ChatType.Dnd, (line) => declare(line, PlayerFlags.Dnd, "Do not disturb"));

absenceChanged.onRealm(({ realm, data: { guid, absence } }) => {
  if (absence && realm.findMember(guid)) absences(realm).byMember[guid] = absence;
  else delete absences(realm).byMember[guid];
});
absenceChanged.onPlayer(({ player, data }) => show(player, data.absence));

events.playerEntered.add(({ player, login }) => {
  if (!login) absenceAsked.toRealm({ guid: player.guid });
});
absenceAsked.onRealm(({ realm, data: { guid } }) => {
  const absence = absences(realm).byMember[guid];
  if (absence) absenceChanged.toPlayer(guid, { guid, absence });
});

events.memberOffline.add(({ realm, member }) => {
  delete absences(realm).byMember[member.guid];
});
