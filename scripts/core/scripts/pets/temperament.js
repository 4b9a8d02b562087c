// A tamed beast's happiness, which decides its damage, and its loyalty, which follows from that.
/** @import { Creature, Unit } from "realmsmith/host" */
/** @import { PetRecord } from "./records.js" */

import { behavior } from "realmsmith/host";
import { Power } from "realmsmith/protocol";
import { heartbeat } from "../character/heartbeat.js";
import { inCombat } from "../combat/engagement.js";
import { MINUTE, SECOND } from "../lib/time.js";
import { isPlayer } from "../units/kinds.js";
import { died, isAlive } from "../units/life.js";
import { masterOf } from "../units/masters.js";
import { addPercent, DAMAGE_DONE } from "../units/modifiers.js";
import { addPower, power } from "../units/power.js";
import { gatherModifiers, refreshStats } from "../units/stats.js";
import { HAPPINESS_STEP } from "./growth.js";
import { discharging, enlisted, petOf } from "./minions.js";
import { setFree, showRecord } from "./presence.js";
import { kennel, tamedRecordOf } from "./records.js";

/** By mood: unhappy, content and happy. */
const MOODS = [
  { damage: -25, loyalty: -20 },
  { damage: 0, loyalty: 10 },
  { damage: 25, loyalty: 20 },
];
/** By level of loyalty, from 1: the points that it starts with, those that end it, and the happiness lost in a minute. */
const LOYALTIES = [
  { start: 2000, end: 5500, fades: 70_000 },
  { start: 4500, end: 11_500, fades: 35_000 },
  { start: 7000, end: 17_000, fades: 17_000 },
  { start: 10_000, end: 23_500, fades: 8000 },
  { start: 13_500, end: 31_000, fades: 4000 },
  { start: 17_500, end: 39_500, fades: 2000 },
];
const FADING_IN_COMBAT = 1.5;
const TICK = 12 * SECOND;

export const NEWLY_TAMED = Object.freeze({ happiness: HAPPINESS_STEP / 2, loyalty: 1, loyaltyPoints: 1000 });

/** @param {PetRecord} record */
function moodOf({ happiness }) {
  return MOODS[Math.min(Math.floor(happiness / HAPPINESS_STEP), MOODS.length - 1)];
}

/** Spells change the field, so the record follows that.
 * @param {Unit} pet @param {PetRecord} record */
export function changeHappiness(pet, record, change = 0) {
  const before = moodOf(record);
  addPower(pet, Power.Happiness, change);
  record.happiness = power(pet, Power.Happiness);
  if (moodOf(record) !== before) refreshStats(pet);
}

/** One that has no loyalty left runs away.
 * @param {Creature} pet @param {PetRecord} record @param {number} points */
export function changeLoyalty(pet, record, points) {
  const master = masterOf(pet);
  const { end } = LOYALTIES[record.loyalty - 1];
  const total = record.loyaltyPoints + points;
  const level = record.loyalty + Number(total > end) - Number(total < 0);
  if (level === 0 && isPlayer(master)) {
    master.send("SMSG_PET_BROKEN");
    return setFree(master, pet);
  }
  if (level > LOYALTIES.length) return;
  record.loyaltyPoints = level === record.loyalty ? total : LOYALTIES[level - 1].start;
  record.loyalty = level;
  showRecord(pet, record);
}

enlisted.add("pet", ({ minion }) => {
  if (tamedRecordOf(minion)) minion.every("temper", TICK);
});

behavior("creature", null, {
  timers: {
    temper({ self }) {
      const record = tamedRecordOf(self);
      if (!record || !isAlive(self)) return;
      const faded = (LOYALTIES[record.loyalty - 1].fades * TICK) / MINUTE;
      changeHappiness(self, record, -faded * (inCombat(self) ? FADING_IN_COMBAT : 1));
      changeLoyalty(self, record, moodOf(record).loyalty);
    },
  },
});

gatherModifiers.add("creature", ({ unit, modifiers }) => {
  const record = tamedRecordOf(unit);
  if (record) for (const stat of DAMAGE_DONE) addPercent(modifiers, stat, moodOf(record).damage);
});

died.add("creature", ({ unit }) => {
  const record = tamedRecordOf(unit);
  if (record) changeHappiness(unit, record, -HAPPINESS_STEP);
});

discharging.add("pet", ({ minion }) => {
  const record = tamedRecordOf(minion);
  if (record) changeHappiness(minion, record);
});

heartbeat.add(({ player }) => {
  const pet = kennel(player).out ? petOf(player) : null;
  const record = tamedRecordOf(pet);
  if (pet && record) changeHappiness(pet, record);
});
