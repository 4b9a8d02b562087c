/** @import { Creature, Entity, Unit } from "realmsmith/host" */
import { content } from "realmsmith/host";
import { row } from "../lib/rows.js";
import { isCreature } from "../units/kinds.js";

export const CreatureType = Object.freeze({ Humanoid: 7, Critter: 8, Totem: 11 });
export const CreatureRank = Object.freeze({ Normal: 0, Elite: 1, RareElite: 2, Boss: 3, Rare: 4 });

/** @param {Entity} creature */
export function templateOf(creature) {
  const { entry } = creature;
  return content.creature(entry) ?? row("creature", entry);
}

/** Null for what a script has summoned.
 * @param {Entity} entity */
export function spawnOf(entity) {
  return entity.spawnId ? content.spawn(entity.spawnId) : null;
}

/** @param {Unit} unit @returns {unit is Creature} */
export function heedsTaunts(unit) {
  return isCreature(unit) && !templateOf(unit).traits.noTaunt;
}

/** @param {Creature} creature */
export function isCritter(creature) {
  return templateOf(creature).type === CreatureType.Critter;
}

/** Whether it is outside instances, where creatures give up a long chase.
 * @param {Creature} creature */
export function isInTheOpen(creature) {
  return content.map(creature.world.map)?.type === "world";
}
