/** @import { Guid, Topic } from "realmsmith/host" */
/** @import { ChatLine } from "../chat/requests.js" */
import { topic } from "realmsmith/host";
import { ChatType, GuildResult, GuildRights, Language } from "realmsmith/protocol";
import { addonLineSent, lineSent } from "../chat/requests.js";
import { chatTag } from "../chat/speech.js";
import { ignores } from "../social/contacts.js";
import { onlineFellows } from "./changes.js";
import { guildsLoaded, hasRight, placeOf } from "./register.js";
import { answer } from "./requests.js";

/** @type {Topic<{ sender: Guid, type: number, language: number, text: string, tag: number }>} */
const lines = topic("guild.line");

/** Members understand each other, whatever they speak. @param {ChatLine} line @param {number} language */
function pass({ player, type, text }, language) {
  lines.toRealm({ sender: player.guid, type, language, text, tag: chatTag(player) });
}

lineSent.add(ChatType.Guild, (line) => pass(line, Language.Universal));
lineSent.add(ChatType.Officer, (line) => pass(line, Language.Universal));
addonLineSent.add(ChatType.Guild, (line) => pass(line, Language.Addon));

lines.onRealm(async ({ realm, data: line }) => {
  await guildsLoaded();
  const [speaker, place] = [realm.findMember(line.sender), placeOf(line.sender)];
  const { Speak, Listen, OfficerSpeak, OfficerListen } = GuildRights;
  const [speak, listen] = line.type === ChatType.Officer ? [OfficerSpeak, OfficerListen] : [Speak, Listen];
  if (!place || !hasRight(place.guild, place.self, speak)) {
    const refusal = place ? GuildResult.Permissions : GuildResult.YouAreNotInGuild;
    if (speaker && line.language !== Language.Addon) answer(speaker, refusal);
    return;
  }
  for (const member of onlineFellows(realm, place.guild, (fellow) => hasRight(place.guild, fellow, listen))) {
    if (!ignores(realm, member.guid, line.sender)) member.send("SMSG_MESSAGECHAT", line);
  }
});
