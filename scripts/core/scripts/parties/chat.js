// Party, raid and battleground chat go through the realm, so that they reach every map.
/** @import { Guid, Realm, Topic } from "realmsmith/host" */
/** @import { ChatLine } from "../chat/requests.js" */
import { topic } from "realmsmith/host";
import { ChatType, Language } from "realmsmith/protocol";
import { addonLineSent, lineSent } from "../chat/requests.js";
import { chatTag } from "../chat/speech.js";
import { seatOf } from "./membership.js";
import { findOwnParty, findParty, hasAuthority } from "./roster.js";

/** @type {Topic<{ type: number, sender: Guid, language: number, text: string, tag: number }>} */
const partyLines = topic("party.line");

/** Who hears a line of a type: nobody, if the sender may not use it.
 * @param {Realm} realm @param {Guid} sender @param {number} type */
function listeners(realm, sender, type) {
  const ofOwn = type === ChatType.Party || type === ChatType.Raid || type === ChatType.RaidLeader;
  const party = (ofOwn ? findOwnParty(realm, sender) : null) ?? findParty(realm, sender);
  if (!party) return [];
  if (type === ChatType.Party) return party.members.filter((seat) => seat.subgroup === seatOf(party, sender)?.subgroup);
  const allowed = {
    [ChatType.Raid]: party.raid,
    [ChatType.RaidLeader]: party.raid && party.leader === sender,
    [ChatType.RaidWarning]: party.raid && hasAuthority(party, sender),
    [ChatType.Battleground]: party.battle,
    [ChatType.BattlegroundLeader]: party.battle && party.leader === sender,
  };
  return allowed[type] ? party.members : [];
}

/** @param {ChatLine} line @param {number} language */
function relay({ player, type, text }, language) {
  if (player.partyId) partyLines.toRealm({ type, sender: player.guid, language, text, tag: chatTag(player) });
}

for (const type of [
  ChatType.Party,
  ChatType.Raid,
  ChatType.RaidLeader,
  ChatType.RaidWarning,
  ChatType.Battleground,
  ChatType.BattlegroundLeader,
]) {
  lineSent.add(type, (line) => relay(line, Language.Universal));
  addonLineSent.add(type, (line) => relay(line, Language.Addon));
}

partyLines.onRealm(({ realm, data }) => {
  const line = { ...data, speaker: data.sender };
  for (const { guid } of listeners(realm, data.sender, data.type))
    realm.findMember(guid)?.send("SMSG_MESSAGECHAT", line);
});
