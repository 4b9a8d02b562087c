/** @import { Creature, Player } from "realmsmith/host" */
import { content, defineState, settings } from "realmsmith/host";
import { ExperienceSource, Field, Power } from "realmsmith/protocol";
import { isAlive } from "../units/life.js";
import { ATTRIBUTES } from "../units/modifiers.js";
import { maxPower, replenish } from "../units/power.js";
import { refreshStats } from "../units/stats.js";
import { levelChanged, restoring, startOf } from "./lifecycle.js";

/** Towards the next level. */
export const progress = defineState("experience", { saved: true, initial: { experience: 0 } });

/** The last level that the content has stats for.
 * @param {Player} player */
export function maxLevel(player) {
  return startOf(player)?.levels.length ?? player.level;
}

/** @param {number} level */
function experienceToLeave(level) {
  return content.level(level)?.experience ?? 0;
}

/** @param {Player} player @param {number} experience */
function setExperience(player, experience) {
  progress(player).experience = experience;
  player.set(Field.experience, experience);
  player.set(Field.nextLevelExperience, experienceToLeave(player.level));
}

/** @param {Player} player */
function measure(player) {
  const stats = ATTRIBUTES.map((_, index) => player.get(Field.stats, index));
  return { health: player.maxHealth, mana: maxPower(player, Power.Mana), stats };
}

/** @param {Player} player @param {ReturnType<typeof measure>} before */
function announceGains(player, before) {
  const after = measure(player);
  player.send("SMSG_LEVELUP_INFO", {
    level: player.level,
    health: Math.max(0, after.health - before.health),
    powers: [Math.max(0, after.mana - before.mana)],
    stats: after.stats.map((value, index) => Math.max(0, value - before.stats[index])),
  });
}

/** @param {Player} player @param {number} level @param {number} experience What it has towards the next. */
export function setLevel(player, level, experience = 0) {
  const from = player.level;
  const before = measure(player);
  player.level = level;
  setExperience(player, experience);
  refreshStats(player);
  if (isAlive(player)) replenish(player);
  if (level > from) announceGains(player, before);
  if (level !== from) levelChanged.run({ player, from });
}

/** @param {Player} player */
function canAdvance(player) {
  return player.level < maxLevel(player) && experienceToLeave(player.level) > 0;
}

/** @param {Player} player @param {number} amount @param {Creature | null} victim
 * @param {number} rested What rest adds to the amount.
 * @returns {number} What was given: nothing at the last level. */
export function giveExperience(player, amount, victim = null, rested = 0) {
  const total = Math.round(amount * settings.experienceRate) + rested;
  if (!(total > 0) || !canAdvance(player)) return 0;
  const source = victim ? ExperienceSource.Kill : ExperienceSource.Other;
  player.send("SMSG_LOG_XPGAIN", { victim, total, source, unrested: total - rested, groupBonus: 1 });
  setExperience(player, progress(player).experience + total);
  while (canAdvance(player) && progress(player).experience >= experienceToLeave(player.level)) {
    setLevel(player, player.level + 1, progress(player).experience - experienceToLeave(player.level));
  }
  if (!canAdvance(player)) setExperience(player, 0);
  return total;
}

restoring.add(({ player }) => setExperience(player, progress(player).experience));
