// A whisper goes through the realm, which knows who is online on every map.
/** @import { Guid, Topic } from "realmsmith/host" */
import { topic } from "realmsmith/host";
import { ChatType } from "realmsmith/protocol";
import { absenceOf } from "../social/away.js";
import { ignores } from "../social/contacts.js";
import { mayApproach } from "../social/teams.js";
import { lineSent } from "./requests.js";
import { chatTag } from "./speech.js";

/** @type {Topic<{ from: Guid, to: string, text: string, tag: number }>} */
const whispers = topic("whisper");

lineSent.add(ChatType.Whisper, ({ player, recipient, text }) =>
  whispers.toRealm({ from: player.guid, to: recipient, text, tag: chatTag(player) }),
);

whispers.onRealm(({ realm, data: { from, to, text, tag } }) => {
  const sender = realm.findMember(from);
  if (!sender) return;
  const listener = realm.findMember(to);
  if (!listener) return sender.send("SMSG_CHAT_PLAYER_NOT_FOUND", { name: to });
  if (!mayApproach(sender, listener) && !mayApproach(listener, sender)) return sender.send("SMSG_CHAT_WRONG_FACTION");
  if (sender.access === "player" && ignores(realm, listener.guid, from)) {
    return sender.send("SMSG_MESSAGECHAT", { type: ChatType.Ignored, sender: listener.guid, text: listener.name });
  }
  listener.send("SMSG_MESSAGECHAT", { type: ChatType.Whisper, sender: from, text, tag });
  sender.send("SMSG_MESSAGECHAT", { type: ChatType.WhisperInform, sender: listener.guid, text });
  const absence = absenceOf(realm, listener);
  if (absence) sender.send("SMSG_MESSAGECHAT", { ...absence, sender: listener.guid });
});
