// A whisper goes through the realm, which knows who is online on every map.
/** @import { Guid, Member, Topic } from "realmsmith/host" */
import { topic } from "realmsmith/host";
import { ChatType } from "realmsmith/protocol";
import { row } from "../lib/rows.js";
import { lineSent } from "./requests.js";

/** @type {Topic<{ from: Guid, to: string, text: string }>} */
const whispers = topic("whisper");

/** @param {Member} sender @param {Member} listener */
function mayWhisper(sender, listener) {
  if (sender.access !== "player" || listener.access !== "player") return true;
  return row("race", sender.race).team === row("race", listener.race).team;
}

lineSent.add(ChatType.Whisper, ({ player, recipient, text }) =>
  whispers.toRealm({ from: player.guid, to: recipient, text }),
);

whispers.onRealm(({ realm, data: { from, to, text } }) => {
  const sender = realm.findMember(from);
  if (!sender) return;
  const listener = realm.findMember(to);
  if (!listener) return sender.send("SMSG_CHAT_PLAYER_NOT_FOUND", { name: to });
  if (!mayWhisper(sender, listener)) return sender.send("SMSG_CHAT_WRONG_FACTION");
  listener.send("SMSG_MESSAGECHAT", { type: ChatType.Whisper, sender: sender.guid, text });
  sender.send("SMSG_MESSAGECHAT", { type: ChatType.WhisperInform, sender: listener.guid, text });
});
