/** @import { Player } from "realmsmith/host" */
import { defineState } from "realmsmith/host";
import { Field } from "realmsmith/protocol";
import { hitResolved } from "../combat/damage.js";
import { chance } from "../lib/random.js";
import { isCreature, isPlayer } from "../units/kinds.js";
import { modified } from "../units/modifiers.js";
import { refreshStats, SKILL_PER_LEVEL, sheet, statsChanged } from "../units/stats.js";
import { outfitting } from "./lifecycle.js";

export const Skill = Object.freeze({ Defense: 95, Unarmed: 162 });

/** The shorts of one skill in Field.skills. */
const Part = Object.freeze({ Id: 0, Value: 2, Max: 3, Bonus: 5, Count: 6 });
/** The chance, in percent, that a swing trains a skill which is one point short, and what each further point adds. */
const TRAINING_PER_MISSING_POINT = 10;

/** A skill's place in the list is its place in the fields. A max of 0 grows with the level. */
const skills = defineState("skills", {
  saved: true,
  initial: { list: /** @type {{ id: number, value: number, max: number }[]} */ ([]) },
});

/** @param {Player} player @param {number} id */
function findSkill(player, id) {
  return skills(player).list.find((skill) => skill.id === id);
}

/** @param {Player} player @param {{ max: number }} skill */
function capOf(player, skill) {
  return skill.max || player.level * SKILL_PER_LEVEL;
}

/** @param {Player} player @param {number} id */
function bonusTo(player, id) {
  return modified(sheet(player).modifiers, `skill${id}`);
}

/** With bonuses; 0 if the character lacks the skill.
 * @param {Player} player @param {number} id */
export function skillValue(player, id) {
  const skill = findSkill(player, id);
  return skill ? Math.min(skill.value, capOf(player, skill)) + bonusTo(player, id) : 0;
}

/** The value of a skill for fighting. One that the content does not track is as good as the level allows.
 * @param {Player} player @param {number} id */
export function combatSkill(player, id) {
  return skillValue(player, id) || player.level * SKILL_PER_LEVEL;
}

/** Raises every skill that grows with the level as far as it can go.
 * @param {Player} player */
export function masterCombatSkills(player) {
  for (const skill of skills(player).list) if (!skill.max) skill.value = capOf(player, skill);
  refreshStats(player);
}

/** @param {Player} player @param {number} id */
function train(player, id) {
  const skill = findSkill(player, id);
  if (!skill || !chance((capOf(player, skill) - skill.value) * TRAINING_PER_MISSING_POINT)) return;
  skill.value++;
  refreshStats(player);
}

outfitting.add(({ player, start }) => {
  skills(player).list = Array.from(start.skills, ({ skill, value, max }) => ({ id: skill, value, max }));
});

statsChanged.add(({ unit: player }) => {
  if (!isPlayer(player)) return;
  skills(player).list.forEach((skill, place) => {
    const first = place * Part.Count;
    const cap = capOf(player, skill);
    player.set(Field.skills, skill.id, first + Part.Id);
    player.set(Field.skills, Math.min(skill.value, cap), first + Part.Value);
    player.set(Field.skills, cap, first + Part.Max);
    player.set(Field.skills, bonusTo(player, skill.id), first + Part.Bonus);
  });
});

hitResolved.add("swing", ({ attacker, target, hand, outcome }) => {
  if (outcome === "evade") return;
  if (isPlayer(attacker) && isCreature(target)) train(attacker, sheet(attacker).weapons[hand]?.skillLine ?? 0);
  if (isPlayer(target) && isCreature(attacker)) train(target, Skill.Defense);
});
