// Putting words and gestures before players.
/** @import { Player, Unit } from "realmsmith/host" */
import { ChatTag, ChatType, Field, Language, PlayerFlags } from "realmsmith/protocol";
import { templateOf } from "../creatures/template.js";
import { mayApproach } from "../social/teams.js";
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

/** What clients put before a player's name. @param {Player} player */
export function chatTag(player) {
  const flags = player.get(Field.playerFlags);
  if (flags & PlayerFlags.GameMaster) return ChatTag.Gm;
  if (flags & PlayerFlags.Dnd) return ChatTag.Dnd;
  return flags & PlayerFlags.Afk ? ChatTag.Afk : ChatTag.None;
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
  const tag = isPlayer(speaker) ? chatTag(speaker) : ChatTag.None;
  const line = { type, language, speaker, sender: speaker, senderName: nameOf(speaker), target: to, text, tag };
  // An emote has no language to hide it from the other team.
  const author = voice === "emote" && isPlayer(speaker) ? speaker : null;
  for (const player of audienceOf(speaker, voice)) {
    if (!author || mayApproach(author, player) || mayApproach(player, author)) player.send("SMSG_MESSAGECHAT", line);
  }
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
