/** @import { Creature, Place, Ref, World } from "realmsmith/host" */
import { replenish } from "../units/power.js";
import { activateStats, refreshStats } from "../units/stats.js";
import { updateSenses } from "./aggro.js";
import { applyLook, applyTemplate, offerServices } from "./appearance.js";
import { creatureEvents, scriptKeys } from "./events.js";
import { mind } from "./mind.js";
import { resumeRoutine } from "./routine.js";
import { spawnOf } from "./template.js";

/** @param {World} world @param {Ref} entry @param {Place} place @param {number} [spawnId] */
export function createCreature(world, entry, place, spawnId) {
  return animate(world.createCreature(entry, place, spawnId));
}

/** Gives a bare creature all that its template says, and shows it.
 * @param {Creature} self */
export function animate(self) {
  mind(self).home = self.position;
  mind(self).bornAs = self.entry;
  applyTemplate(self);
  activateStats(self);
  if (spawnOf(self)?.dead) {
    mind(self).mode = "dead";
    offerServices(self);
    self.appear();
    return self;
  }
  // Only the living take auras, and the look's auras can raise its health.
  replenish(self);
  applyLook(self);
  replenish(self);
  updateSenses(self);
  self.appear();
  resumeRoutine(self);
  creatureEvents.onSpawn.run({ self }, scriptKeys(self));
  return self;
}

/** Brings a creature in line with a changed template. It keeps its share of health, its foes and its auras.
 * @param {Creature} creature */
export function reapplyTemplate(creature) {
  const share = creature.health / creature.maxHealth;
  applyTemplate(creature);
  refreshStats(creature);
  creature.health = Math.ceil(creature.maxHealth * share);
  if (mind(creature).mode === "idle") applyLook(creature);
  updateSenses(creature);
}
