// A demon has its master's level. A tamed beast earns its own, up to that.
/** @import { Creature, Player } from "realmsmith/host" */
/** @import { PetRecord } from "./records.js" */

import { worthOf } from "../character/kill-experience.js";
import { levelChanged } from "../character/lifecycle.js";
import { killClaimed } from "../combat/claims.js";
import { isAlive } from "../units/life.js";
import { replenish } from "../units/power.js";
import { refreshStats } from "../units/stats.js";
import { experienceToGrow } from "./growth.js";
import { duty, petOf } from "./minions.js";
import { showRecord } from "./presence.js";
import { kennel, recordOf, tamedRecordOf } from "./records.js";
import { applyPassives } from "./repertoire.js";
import { fitToLevel } from "./stats.js";
import { changeHappiness, changeLoyalty } from "./temperament.js";

const LOYALTY_FOR_A_KILL = { base: 16, levelsPerPoint: 10 };

/** @param {Creature} pet @param {PetRecord} record @param {number} level */
function setPetLevel(pet, record, level) {
  record.level = duty(pet).level = pet.level = level;
  fitToLevel(pet);
  applyPassives(pet);
  refreshStats(pet);
  if (isAlive(pet)) replenish(pet);
  showRecord(pet, record);
}

/** @param {Player} master @param {Creature} pet @param {PetRecord} record @param {number} amount */
function givePetExperience(master, pet, record, amount) {
  record.experience += amount;
  while (record.level < master.level && record.experience >= experienceToGrow(record.level)) {
    record.experience -= experienceToGrow(record.level);
    setPetLevel(pet, record, record.level + 1);
  }
  if (record.level >= master.level) record.experience = 0;
  const { base, levelsPerPoint } = LOYALTY_FOR_A_KILL;
  changeHappiness(pet, record);
  changeLoyalty(pet, record, base - Math.ceil(record.level / levelsPerPoint) - record.loyalty);
  showRecord(pet, record);
}

// It earns what the kill is worth at its master's level, and a party shares that by heads.
killClaimed.add(({ players, victim }) => {
  for (const player of players) {
    const pet = kennel(player).out ? petOf(player) : null;
    const record = tamedRecordOf(pet);
    const amount = record ? Math.round(worthOf(player.level, victim) / players.length) : 0;
    if (pet && record && amount > 0 && isAlive(pet)) givePetExperience(player, pet, record, amount);
  }
});

levelChanged.add(({ player }) => {
  const pet = petOf(player);
  const record = pet && recordOf(pet);
  if (pet && record && (!record.tamed || record.level > player.level)) setPetLevel(pet, record, player.level);
});
