/** @import { Hook, Player } from "realmsmith/host" */

import { hook, onMessage } from "realmsmith/host";
import { ChatType, Language } from "realmsmith/protocol";
import { abilities } from "../character/abilities.js";
import { row } from "../lib/rows.js";
import { sheet } from "../units/stats.js";
import { notify, speak } from "./speech.js";

/** The client's chat box takes no more. */
const LONGEST_LINE = 255;

/** @typedef {{ player: Player, type: number, language: number, text: string, recipient: string }} ChatLine */

/** A player typed a line. Commands take theirs from here. @type {Hook<ChatLine>} */
export const lineTyped = hook("chat.typed");
/** Scripts change the text, or cancel it. @type {Hook<ChatLine>} */
export const onChat = hook("player.onChat");
/** Passes a line on. Keyed by ChatType. @type {Hook<ChatLine>} */
export const lineSent = hook("chat.sent");

/** @param {Player} player @param {number} language */
function speaks(player, language) {
  if (language === Language.Universal) return player.access !== "player";
  return language === row("race", player.race).language || abilities(player).languages.includes(language);
}

/** @param {ChatLine} line @param {"say" | "yell"} voice */
function speakAloud({ player, text, language }, voice) {
  const forced = sheet(player).modifiers.flat.language;
  if (speaks(player, language)) speak(player, voice, text, { language: forced ?? language });
  else notify(player, "You do not know that language.");
}

lineSent.add(ChatType.Say, (line) => speakAloud(line, "say"));
lineSent.add(ChatType.Yell, (line) => speakAloud(line, "yell"));
lineSent.add(ChatType.Emote, ({ player, text }) => speak(player, "emote", text));

onMessage("CMSG_MESSAGECHAT", ({ player, message: { type, language, text, recipient } }) => {
  // A line break would let a player forge what looks like another's line.
  if (language === Language.Addon || text === "" || text.length > LONGEST_LINE || /[\r\n]|\|n/.test(text)) return;
  const line = { player, type, language, text, recipient };
  if (lineTyped.run(line) && onChat.run(line)) lineSent.run(line, type);
});
