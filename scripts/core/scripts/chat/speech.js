// Putting words and gestures before players.
/** @import { Player, Unit } from "realmsmith/host" */
import { ChatType, Language } from "realmsmith/protocol";
import { templateOf } from "../creatures/template.js";
import { isPlayer } from "../units/kinds.js";

/** @typedef {"say" | "yell" | "emote"} Voice */

/** @type {Record<Voice, { range: number, player: number, creature: number }>} */
const VOICES = {
  say: { range: 25, player: ChatType.Say, creature: ChatType.MonsterSay },
  yell: { range: 300, player: ChatType.Yell, creature: ChatType.MonsterYell },
  emote: { range: 25, player: ChatType.Emote, creature: ChatType.MonsterEmote },
};

/** @param {Unit} unit */
export function nameOf(unit) {
  return isPlayer(unit) ? unit.name : templateOf(unit).name;
}

/** The players who hear a unit. A yell carries to those who cannot see it; the line holds all that they need.
 * @param {Unit} speaker @param {Voice} voice */
export function audienceOf(speaker, voice) {
  const near = speaker.world.playersNear(speaker, VOICES[voice].range);
  return voice === "yell" ? near : near.filter((player) => player === speaker || player.sees(speaker));
}

/** @param {Unit} speaker @param {Voice} voice @param {string} text
 * @param {{ language?: number, to?: Unit | null }} options `to` is whom $N and the like in the text stand for. */
export function speak(speaker, voice, text, { language = Language.Universal, to = null } = {}) {
  const type = isPlayer(speaker) ? VOICES[voice].player : VOICES[voice].creature;
  const line = { type, language, speaker, sender: speaker, senderName: nameOf(speaker), target: to, text };
  for (const player of audienceOf(speaker, voice)) player.send("SMSG_MESSAGECHAT", line);
}

/** @param {Unit} speaker @param {Player} listener @param {string} text */
export function whisperTo(speaker, listener, text) {
  const type = isPlayer(speaker) ? ChatType.Whisper : ChatType.MonsterWhisper;
  listener.send("SMSG_MESSAGECHAT", { type, sender: speaker, senderName: nameOf(speaker), target: listener, text });
}

/** Sends a system line for each line of the text.
 * @param {Pick<Player, "send">} player @param {string} text */
export function notify(player, text) {
  for (const line of String(text).split("\n")) player.send("SMSG_MESSAGECHAT", { type: ChatType.System, text: line });
}

/** Plays an animation once.
 * @param {Unit} unit @param {number} animation */
export function emote(unit, animation) {
  unit.broadcast("SMSG_EMOTE", { emote: animation, guid: unit });
}
