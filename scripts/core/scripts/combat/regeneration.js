/** @import { Unit } from "realmsmith/host" */
import { behavior, defineState, now } from "realmsmith/host";
import { Field, Power } from "realmsmith/protocol";
import { HEARTBEAT, heartbeat } from "../character/heartbeat.js";
import { SECOND } from "../lib/time.js";
import { showHealthState } from "../units/aura-states.js";
import { isCreature } from "../units/kinds.js";
import { isAlive } from "../units/life.js";
import { isStanding } from "../units/posture.js";
import { addPower, power, RAGE_UNIT } from "../units/power.js";
import { sheet } from "../units/stats.js";
import { inCombat } from "./engagement.js";

/** Spirit restores no mana for this long after some was spent. */
const MANA_PAUSE = 5 * SECOND;
/** Auras and gear state their regeneration for every five seconds. */
const SHARE_OF_FIVE_SECONDS = HEARTBEAT / (5 * SECOND);
const SITTING_BONUS = 1.5;
const ENERGY_PER_TICK = 20;
const RAGE_LOST_PER_TICK = 2 * RAGE_UNIT;

const regeneration = defineState("regeneration", { initial: { manaResumesAt: 0, healthFraction: 0 } });

/** Starts the five-second rule.
 * @param {Unit} unit */
export function pauseManaRegeneration(unit) {
  regeneration(unit).manaResumesAt = now() + MANA_PAUSE;
  wakeCreature(unit);
}

/** @param {Unit} unit */
function regenerateHealth(unit) {
  const { health, maxHealth } = unit;
  if (health >= maxHealth) return;
  const { modifiers, healthRegeneration } = sheet(unit);
  const { flat } = modifiers;
  const fighting = inCombat(unit);
  const share = fighting ? (flat.combatRegeneration ?? 0) / 100 : (modifiers.factor.healthRegeneration ?? 1);
  const perFiveSeconds = (flat.steadyHealthRegeneration ?? 0) + (fighting ? 0 : (flat.healthRegeneration ?? 0));
  if (share === 0 && perFiveSeconds === 0) return;
  const state = regeneration(unit);
  const fromSpirit = healthRegeneration * share * (isStanding(unit) ? 1 : SITTING_BONUS);
  const gain = state.healthFraction + fromSpirit + perFiveSeconds * SHARE_OF_FIVE_SECONDS;
  state.healthFraction = gain % 1;
  if (gain < 1) return;
  unit.health = Math.min(maxHealth, health + Math.floor(gain));
  showHealthState(unit);
}

/** @param {Unit} unit @param {number} type */
function lacks(unit, type) {
  return unit.get(Field.power, type) < unit.get(Field.maxPower, type);
}

/** @param {Unit} unit */
function regenerateMana(unit) {
  if (!lacks(unit, Power.Mana)) return;
  const { modifiers, manaRegeneration } = sheet(unit);
  const { flat, factor } = modifiers;
  const share = now() >= regeneration(unit).manaResumesAt ? 1 : Math.min(1, (flat.castingRegeneration ?? 0) / 100);
  const fromSpirit = manaRegeneration * (factor.manaRegeneration ?? 1) * share;
  const gain = fromSpirit + (flat.manaRegeneration ?? 0) * SHARE_OF_FIVE_SECONDS;
  if (gain !== 0) addPower(unit, Power.Mana, gain);
}

/** @param {Unit} player */
function changeRage(player) {
  const { flat } = sheet(player).modifiers;
  const gain = (flat.rageRegeneration ?? 0) * SHARE_OF_FIVE_SECONDS;
  if (gain === 0 && power(player, Power.Rage) === 0) return;
  const change = inCombat(player) || flat.keepsRage ? gain : gain - RAGE_LOST_PER_TICK;
  if (change !== 0) addPower(player, Power.Rage, change);
}

heartbeat.add(({ player }) => {
  if (!isAlive(player)) return;
  regenerateHealth(player);
  regenerateMana(player);
  if (lacks(player, Power.Energy))
    addPower(player, Power.Energy, ENERGY_PER_TICK * (sheet(player).modifiers.factor.energyRegeneration ?? 1));
  changeRage(player);
});

/** A creature has a timer only while it has something to regain.
 * @param {Unit} unit */
export function wakeCreature(unit) {
  if (isCreature(unit) && unit.timeLeft("regenerate") === null) unit.every("regenerate", HEARTBEAT);
}

behavior("creature", null, {
  timers: {
    regenerate({ self }) {
      const wounded = self.health < self.maxHealth && !inCombat(self);
      if (!isAlive(self) || !(wounded || lacks(self, Power.Mana))) return self.stopTimer("regenerate");
      regenerateHealth(self);
      regenerateMana(self);
    },
  },
});
