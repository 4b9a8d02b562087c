/** @import { TextEmote } from "realmsmith/content" */
/** @import { Player } from "realmsmith/host" */
import { content, events, onMessage } from "realmsmith/host";
import { Field, StandState } from "realmsmith/protocol";
import { control } from "../units/control.js";
import { findSeenUnit } from "../units/kinds.js";
import { isAlive } from "../units/life.js";
import { setStandState } from "../units/posture.js";
import { watchMovement } from "../units/watching.js";
import { audienceOf, emote, nameOf } from "./speech.js";

/** Animations that play once, for `emote`. */
export const Emote = Object.freeze({
  Talk: 1,
  Bow: 2,
  Wave: 3,
  Cheer: 4,
  Exclaim: 5,
  Question: 6,
  Eat: 7,
  Laugh: 11,
  Rude: 14,
  Roar: 15,
  Kneel: 16,
  Cry: 18,
  Beg: 20,
  Applaud: 21,
  Shout: 22,
  Flex: 23,
  Point: 25,
  Salute: 66,
  Yes: 273,
  No: 274,
});

const OWN_POSES = [StandState.Stand, StandState.Sit, StandState.Sleep, StandState.Kneel];

/** @param {Player} player */
function canGesture(player) {
  return isAlive(player) && !control(player).stunned;
}

/** @param {Player} player @param {number} animation 0 ends it. */
function keepUp(player, animation) {
  player.set(Field.emoteState, animation);
  watchMovement(player, "emote", animation !== 0);
}

/** The client asks for a pose by itself.
 * @param {Player} player @param {TextEmote} textEmote */
function animate(player, { emote: animation, lasting, standState }) {
  if (standState || !animation) return;
  keepUp(player, lasting ? animation : 0);
  if (!lasting) emote(player, animation);
}

onMessage("CMSG_STANDSTATECHANGE", ({ player, message: { state } }) => {
  if (canGesture(player) && OWN_POSES.includes(state)) setStandState(player, state);
});

// The only animation that the client asks for by number.
onMessage("CMSG_EMOTE", ({ player, message }) => {
  if (canGesture(player) && message.emote === Emote.Wave) emote(player, message.emote);
});

onMessage("CMSG_TEXT_EMOTE", ({ player, message: { textEmote, variant, target: guid } }) => {
  if (!isAlive(player)) return;
  const known = content.textEmote(textEmote);
  if (known && canGesture(player)) animate(player, known);
  const target = findSeenUnit(player, guid);
  const line = { guid: player, textEmote, variant, targetName: target ? nameOf(target) : "" };
  for (const listener of audienceOf(player, "emote")) listener.send("SMSG_TEXT_EMOTE", line);
});

events.playerMoved.add(({ player }) => keepUp(player, 0));
