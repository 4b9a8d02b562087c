// Breath under water, fatigue on the open sea, and lava. Only terrain knows where those are.
/** @import { Liquid, Player } from "realmsmith/host" */
import { defineState, events, now } from "realmsmith/host";
import { AuraType, Hazard, MirrorTimer } from "realmsmith/protocol";
import { heartbeat } from "../character/heartbeat.js";
import { graveyardFor, siteOf } from "../death/graveyards.js";
import { clamp } from "../lib/numbers.js";
import { roll } from "../lib/random.js";
import { MINUTE } from "../lib/time.js";
import { countsAs } from "../spells/aura-hooks.js";
import { modifiesStat } from "../spells/auras/simple-stats.js";
import { isFlying } from "../travel/flying.js";
import { isAlive, isGhost } from "../units/life.js";
import { addPercent, modified } from "../units/modifiers.js";
import { sheet } from "../units/stats.js";
import { harm } from "./harm.js";

/** One of the client's bars, as it stood at a time. `rate` is what it gains in each millisecond.
 * @typedef {{ used: number, rate: number, at: number }} Gauge */

const BREATH_TIME = MINUTE;
const FATIGUE_TIME = MINUTE;
const [DRAINING, FULL, REFILLING] = [-1, 0, 10];
/** From the feet, in yards at a scale of 1. */
const NOSE_HEIGHT = 2;
/** Of its full health, at each heartbeat once a bar is empty. */
const SHARE_LOST = 0.2;
const LAVA_DAMAGE = { min: 605, max: 610 };

/** By MirrorTimer, those that are not full. */
const bars = defineState("gauges", { initial: { gauges: /** @type {Record<number, Gauge | null>} */ ({}) } });

countsAs(AuraType.WaterBreathing, "waterBreathing");
modifiesStat(AuraType.ModWaterBreathing, addPercent, "breath");

/** Brings a bar up to date, and says whether it has run out.
 * @param {Player} player @param {number} timer @param {number} duration @param {boolean} draining */
function runGauge(player, timer, duration, draining) {
  const { gauges } = bars(player);
  const before = gauges[timer];
  if (!before && !draining) return false;
  const used = before ? clamp(before.used - before.rate * (now() - before.at), 0, duration) : 0;
  const rate = draining ? DRAINING : used > 0 ? REFILLING : FULL;
  gauges[timer] = rate === FULL ? null : { used, rate, at: now() };
  if (rate === FULL) player.send("SMSG_STOP_MIRROR_TIMER", { timer });
  else if (rate !== before?.rate) {
    player.send("SMSG_START_MIRROR_TIMER", { timer, remaining: duration - used, duration, rate });
  }
  return draining && used >= duration;
}

/** @param {Player} player @param {number} hazard */
function weaken(player, hazard) {
  harm(player, hazard, player.maxHealth * SHARE_LOST + roll(0, player.level - 1));
}

/** @param {Player} player @param {Liquid | null} liquid */
function isOutOfBreath(player, liquid) {
  const { modifiers } = sheet(player);
  const submerged = liquid !== null && liquid.level > player.z + NOSE_HEIGHT * player.scale;
  const holding = submerged && isAlive(player) && !modifiers.flat.waterBreathing;
  return runGauge(player, MirrorTimer.Breath, Math.round(modified(modifiers, "breath", BREATH_TIME)), holding);
}

/** @param {Player} player @param {Liquid | null} liquid */
function isExhausted(player, liquid) {
  const tiring = liquid?.deep === true && (isAlive(player) || isGhost(player));
  return runGauge(player, MirrorTimer.Fatigue, FATIGUE_TIME, tiring);
}

/** One heartbeat's worth of what a liquid does to a player in it or on it.
 * @param {Player} player @param {Liquid | null} liquid */
export function soak(player, liquid) {
  if (isOutOfBreath(player, liquid)) weaken(player, Hazard.Drowning);
  if (isExhausted(player, liquid)) {
    const graveyard = isGhost(player) && graveyardFor(player);
    if (graveyard) player.teleport(siteOf(graveyard));
    else weaken(player, Hazard.Exhausted);
  }
  if (liquid?.kind === "magma" && player.z <= liquid.level)
    harm(player, Hazard.Lava, roll(LAVA_DAMAGE.min, LAVA_DAMAGE.max));
}

/** @param {Player} player */
function liquidAround(player) {
  const liquid = player.world.liquidAt(player);
  return liquid && !isFlying(player) && !player.riding() ? liquid : null;
}

heartbeat.add(({ player }) => {
  const liquid = liquidAround(player);
  const { gauges } = bars(player);
  if (liquid || gauges[MirrorTimer.Breath] || gauges[MirrorTimer.Fatigue]) soak(player, liquid);
});

// The next world knows nothing of the bars that the client shows.
events.playerLeaving.add(({ player }) => {
  for (const [timer, gauge] of Object.entries(bars(player).gauges)) {
    if (gauge) player.send("SMSG_STOP_MIRROR_TIMER", { timer: Number(timer) });
  }
});
