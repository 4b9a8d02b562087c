/** @import { Hook, Player } from "realmsmith/host" */

import { hook, onMessage } from "realmsmith/host";
import { ChatType, Language } from "realmsmith/protocol";
import { abilities } from "../character/abilities.js";
import { row } from "../lib/rows.js";
import { MINUTE } from "../lib/time.js";
import { sheet } from "../units/stats.js";
import { isFlooding } from "./flooding.js";
import { hasFalseCode } from "./links.js";
import { notify, speak } from "./speech.js";

/** The client's chat box takes no more. */
const LONGEST_LINE = 255;

/** @typedef {{ player: Player, type: number, language: number, text: string, recipient: string, channel: string }} ChatLine */

/** A player typed a line. Commands take theirs from here. @type {Hook<ChatLine>} */
export const lineTyped = hook("chat.typed");
/** Scripts change the text, or cancel it. @type {Hook<ChatLine>} */
export const onChat = hook("player.onChat");
/** Passes a line on. Keyed by ChatType. @type {Hook<ChatLine>} */
export const lineSent = hook("chat.sent");
/** As lineSent, for what add-ons tell each other. No player reads it. @type {Hook<ChatLine>} */
export const addonLineSent = hook("chat.addonSent");

/** The timer that runs while a game master has a player silenced. */
export const MUTE_TIMER = "muted";

/** @param {Player} player @param {number} language */
function speaks(player, language) {
  if (language === Language.Universal) return player.access !== "player";
  return language === row("race", player.race).language || abilities(player).languages.includes(language);
}

/** The language that a line comes out in, or null after telling its speaker that it lacks the one that it chose.
 * @param {ChatLine} line @returns {number | null} */
export function tongueOf({ player, language }) {
  if (speaks(player, language)) return sheet(player).modifiers.flat.language ?? language;
  notify(player, "You do not know that language.");
  return null;
}

/** @param {ChatLine} line @param {"say" | "yell"} voice */
function speakAloud(line, voice) {
  const language = tongueOf(line);
  if (language !== null) speak(line.player, voice, line.text, { language });
}

/** Whether a player is muted, which it is then told. @param {Player} player */
function isMuted(player) {
  const left = player.timeLeft(MUTE_TIMER);
  if (left !== null) notify(player, `You may speak again in ${Math.ceil(left / MINUTE)} min.`);
  return left !== null;
}

lineSent.add(ChatType.Say, (line) => speakAloud(line, "say"));
lineSent.add(ChatType.Yell, (line) => speakAloud(line, "yell"));
lineSent.add(ChatType.Emote, ({ player, text }) => speak(player, "emote", text));

onMessage("CMSG_MESSAGECHAT", ({ player, message: { type, language, text, recipient, channel } }) => {
  if (text.length > LONGEST_LINE) return;
  const line = { player, type, language, text, recipient, channel };
  if (language === Language.Addon) return isFlooding(player, "addon") || addonLineSent.run(line, type);
  if (isFlooding(player, "spoken")) return notify(player, "You are talking too fast.");
  if (text === "") return (type === ChatType.Afk || type === ChatType.Dnd) && lineSent.run(line, type);
  if (text.split("").some((letter) => letter < " ")) return;
  const forged = hasFalseCode(text);
  // Staff name spells and the like in their commands by links of their own making.
  if (forged && player.access === "player") return;
  if (lineTyped.run(line) && !forged && !isMuted(player) && onChat.run(line)) lineSent.run(line, type);
});
