// Discovering areas, which only terrain can vouch for.
/** @import { Area } from "realmsmith/content" */
/** @import { Player } from "realmsmith/host" */
import { content, defineState } from "realmsmith/host";
import { Field } from "realmsmith/protocol";
import { heartbeat, MOVED } from "../character/heartbeat.js";
import { giveExperience } from "../character/levels.js";
import { restoring } from "../character/lifecycle.js";
import { clamp } from "../lib/numbers.js";
import { isFlying } from "../travel/flying.js";
import { isAlive } from "../units/life.js";
import { areaOf } from "./zone.js";

const BITS_PER_BYTE = 8;
const EXPLORED_BITS = 2048;
/** An area within this many levels of a character is worth its full reward. */
const LEVEL_REACH = 5;
const LOSS_PER_LEVEL = 0.05;

export const discoveries = defineState("explored", { saved: true, initial: { bits: /** @type {number[]} */ ([]) } });

/** @param {Player} player @param {Area} area */
function hasExplored(player, { exploreBit: bit }) {
  if (bit >= EXPLORED_BITS) return true;
  return (player.get(Field.exploredZones, Math.floor(bit / BITS_PER_BYTE)) & (1 << (bit % BITS_PER_BYTE))) !== 0;
}

/** @param {Player} player @param {number} bit */
function reveal(player, bit) {
  player.setFlag(Field.exploredZones, 1 << (bit % BITS_PER_BYTE), true, Math.floor(bit / BITS_PER_BYTE));
}

/** @param {Player} player @param {Area} area */
function reward({ level }, area) {
  if (area.level <= 0) return 0;
  const full = content.exploration(Math.min(area.level, level + LEVEL_REACH))?.experience ?? 0;
  return Math.floor(full * clamp(1 - (level - area.level - LEVEL_REACH) * LOSS_PER_LEVEL, 0, 1));
}

heartbeat.add(MOVED, ({ player }) => {
  const area = areaOf(player);
  if (!area || hasExplored(player, area) || !isAlive(player) || isFlying(player)) return;
  discoveries(player).bits.push(area.exploreBit);
  reveal(player, area.exploreBit);
  const experience = giveExperience(player, reward(player, area));
  player.send("SMSG_EXPLORATION_EXPERIENCE", { area: area.id, experience });
});

restoring.add(({ player }) => {
  for (const bit of discoveries(player).bits) reveal(player, bit);
});
