// The spoken lines and sounds of imported data: AI rules, waypoints and scripts.
/** @import { SpokenLine } from "realmsmith/content" */
/** @import { Entity, Player, Unit } from "realmsmith/host" */
import { content } from "realmsmith/host";
import { ChatType } from "realmsmith/protocol";
import { audienceOf, emote, nameOf } from "../chat/speech.js";
import { pick } from "../lib/random.js";
import { isPlayer, isUnit } from "../units/kinds.js";

/** @typedef {(speaker: any, to: Unit | null) => Player[]} Audience */

/** @type {Audience} */
const nearby = (speaker) => audienceOf(speaker, "say");
/** @type {Audience} */
const inEarshot = (speaker) => audienceOf(speaker, "yell");
/** @type {Audience} */
const addressee = (_, to) => (isPlayer(to) ? [to] : []);

/** The players in the zone of an entity. Without terrain, that is the zone of a player near it.
 * @param {Entity} entity */
export function playersInZone(entity) {
  const area = content.area(entity.world.areaAt(entity) ?? 0);
  const zone = area ? area.zone || area.id : inEarshot(entity, null)[0]?.zone;
  return entity.world.players().filter((player) => player.zone === zone);
}

/** @type {Record<SpokenLine["style"], { type: number, audience: Audience }>} */
const STYLES = {
  say: { type: ChatType.MonsterSay, audience: nearby },
  yell: { type: ChatType.MonsterYell, audience: inEarshot },
  zoneYell: { type: ChatType.MonsterYell, audience: playersInZone },
  emote: { type: ChatType.MonsterEmote, audience: nearby },
  bossEmote: { type: ChatType.RaidBossEmote, audience: inEarshot },
  whisper: { type: ChatType.MonsterWhisper, audience: addressee },
  bossWhisper: { type: ChatType.RaidBossWhisper, audience: addressee },
};

/** Plays a sound to all who see an entity.
 * @param {Entity} entity @param {number} sound */
export function playSound(entity, sound) {
  entity.broadcast("SMSG_PLAY_SOUND", { sound });
}

/** @param {Entity} speaker A unit or a game object. @param {SpokenLine} line
 * @param {Unit | null} to Who is whispered to, and whom $N and the like stand for. */
function sayLine(speaker, line, to = null) {
  const { type, audience } = STYLES[line.style];
  const senderName = isUnit(speaker) ? nameOf(speaker) : content.gameObject(speaker.entry)?.name;
  const message = { type, language: line.language, speaker, sender: speaker, senderName, target: to, text: line.text };
  for (const player of audience(speaker, to?.exists ? to : null)) player.send("SMSG_MESSAGECHAT", message);
  if (line.sound) playSound(speaker, line.sound);
  if (line.emote && isUnit(speaker)) emote(speaker, line.emote);
}

/** @param {Entity} speaker @param {readonly SpokenLine[]} lines It may be empty. @param {Unit | null} to */
export function sayOneOf(speaker, lines, to = null) {
  if (lines.length > 0) sayLine(speaker, pick(lines), to);
}
