// Direct damage delays a player's cast, shortens a channel, or ends either.
"use lean";
/** @import { Spell } from "realmsmith/content" */
/** @import { Player } from "realmsmith/host" */

import { content } from "realmsmith/host";
import { AuraType } from "realmsmith/protocol";
import { chance } from "../lib/random.js";
import { addFlat, modified } from "../units/modifiers.js";
import { sheet } from "../units/stats.js";
import { AuraInterrupt, CastInterrupt } from "./attributes.js";
import { modifiesStat } from "./auras/simple-stats.js";
import { interruptCast, waitingCasts } from "./cast.js";
import { channel, endChannel } from "./channels.js";
import { modifySpell, SpellMod } from "./spell-modifiers.js";

/** What each hit on one cast costs. The last goes for all further ones. */
const DELAYS = [1000, 800, 600, 400, 200];

modifiesStat(AuraType.ResistPushback, addFlat, "pushbackResistance");

/** The time that a hit costs, which is 0 if the caster keeps its focus.
 * @param {Player} player @param {Spell} spell @param {{ pushbacks?: number }} cast */
function rollDelay(player, spell, cast) {
  const ofTalents = modifySpell(player, spell, SpellMod.PushbackResistance, 100) - 100;
  if (chance(ofTalents + modified(sheet(player).modifiers, "pushbackResistance"))) return 0;
  cast.pushbacks = (cast.pushbacks ?? 0) + 1;
  return DELAYS[Math.min(cast.pushbacks, DELAYS.length) - 1];
}

/** @param {Player} player */
function disturbCast(player) {
  const cast = waitingCasts(player).timed;
  const spell = cast && content.spell(cast.spell);
  if (!cast || !spell) return;
  if (spell.interruptFlags & CastInterrupt.Damage) return interruptCast(player);
  if (!(spell.interruptFlags & CastInterrupt.Pushback)) return;
  const left = player.timeLeft("cast") ?? 0;
  const delay = Math.min(rollDelay(player, spell, cast), cast.castTime - left);
  if (delay <= 0) return;
  player.after("cast", left + delay);
  player.send("SMSG_SPELL_DELAYED", { caster: player, delay });
}

/** @param {Player} player */
function disturbChannel(player) {
  const { current } = channel(player);
  const spell = current && content.spell(current.spell);
  if (!current || !spell) return;
  if (spell.channelInterruptFlags & AuraInterrupt.Damage) return endChannel(player);
  const left = player.timeLeft("channel");
  if (!(spell.channelInterruptFlags & AuraInterrupt.Pushback) || left === null) return;
  const remaining = left - rollDelay(player, spell, current);
  if (remaining <= 0) return endChannel(player);
  if (remaining === left) return;
  player.after("channel", remaining);
  player.send("MSG_CHANNEL_UPDATE", { remaining });
}

/** @param {Player} player One who has taken direct damage from another. */
export function pushBack(player) {
  disturbCast(player);
  disturbChannel(player);
}
