// The skills that a character has, and how they show in its fields.
/** @import { Hook, Player } from "realmsmith/host" */
import { defineState, hook } from "realmsmith/host";
import { Field } from "realmsmith/protocol";
import { isPlayer } from "../units/kinds.js";
import { refreshStats, SKILL_PER_LEVEL, sheet, statsChanged, whenChanging } from "../units/stats.js";
import { outfitting } from "./lifecycle.js";

export const Skill = Object.freeze({ Defense: 95, Unarmed: 162 });

/** A max of 0 grows with the level. `step` counts the tiers of a profession.
 * @typedef {{ id: number, value: number, max: number, step?: number }} KnownSkill */
/** A permanent bonus shows as part of the skill, and any other beside it.
 * @typedef {{ skill: number, amount: number, permanent: boolean }} SkillBonus */

/** The shorts of one skill in Field.skills. */
const Part = Object.freeze({ Id: 0, Step: 1, Value: 2, Max: 3, Bonus: 4, PermanentBonus: 5, Count: 6 });
const MOST_SKILLS = 128;

/** A skill's place in the list is its place in the fields. */
export const skills = defineState("skills", { saved: true, initial: { list: /** @type {KnownSkill[]} */ ([]) } });
/** The level and the bonuses that the fields were written for, since stats change far more often than skills do. */
const shown = defineState("shownSkills", {
  initial: { version: "", trainable: /** @type {Record<number, boolean> | null} */ (null) },
});

/** A skill was gained, raised or lost. `from` and `value` are without bonuses, and 0 without the skill.
 * @type {Hook<{ player: Player, skill: number, from: number, value: number }>} */
export const skillChanged = hook("player.skillChanged");

/** @param {Player} player @param {number} id */
function findSkill(player, id) {
  const { list } = skills(player);
  for (let i = 0, count = list.length; i < count; i++) if (list[i].id === id) return list[i];
  return null;
}

/** @param {Player} player @param {KnownSkill} skill */
function capOf(player, skill) {
  return skill.max || player.level * SKILL_PER_LEVEL;
}

/** @param {Player} player @param {number} id @param {boolean} [permanent] Counts only that kind. */
function bonusTo(player, id, permanent) {
  let sum = 0;
  const { skills: bonuses = [] } = sheet(player).modifiers;
  for (let i = 0; i < bonuses.length; i++) {
    const bonus = bonuses[i];
    if (bonus.skill === id && bonus.permanent === (permanent ?? bonus.permanent)) sum += bonus.amount;
  }
  return sum;
}

/** Without bonuses; null if the character lacks the skill.
 * @param {Player} player @param {number} id */
export function baseSkill(player, id) {
  const skill = findSkill(player, id);
  if (!skill) return null;
  const max = capOf(player, skill);
  return { value: Math.min(skill.value, max), max, step: skill.step ?? 0 };
}

/** The numbers of the skills that a character has.
 * @param {Player} player */
export function skillsOf(player) {
  return skills(player).list.map(({ id }) => id);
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

/** @param {Player} player */
function refreshSkills(player) {
  shown(player).version = "";
  refreshStats(player);
}

/** Gives a character a skill, or changes one. What is left out stays, or in a new skill is 1 and grows with the level.
 * @param {Player} player @param {number} id @param {{ value?: number, max?: number, step?: number }} terms */
export function setSkill(player, id, { value, max, step } = {}) {
  const { list } = skills(player);
  let skill = findSkill(player, id);
  const from = skill?.value ?? 0;
  if (!skill) {
    if (list.length >= MOST_SKILLS) return;
    skill = { id, value: 1, max: 0 };
    list.push(skill);
  }
  skill.max = max ?? skill.max;
  skill.step = step ?? skill.step ?? 0;
  skill.value = Math.min(value ?? skill.value, capOf(player, skill));
  refreshSkills(player);
  if (skill.value !== from) skillChanged.run({ player, skill: id, from, value: skill.value });
}

/** Whether a character has a skill, and below its cap. It is cheap enough to ask on each blow.
 * @param {Player} player @param {number} id */
export function isTrainable(player, id) {
  return shown(player).trainable?.[id] ?? false;
}

/** Raises a skill by a point.
 * @param {Player} player @param {number} id @returns {boolean} False if the character lacks it or it is at its cap. */
export function trainSkill(player, id) {
  const skill = baseSkill(player, id);
  if (!skill || skill.value >= skill.max) return false;
  setSkill(player, id, { value: skill.value + 1 });
  return true;
}

/** @param {Player} player @param {number} id */
export function removeSkill(player, id) {
  const skill = findSkill(player, id);
  if (!skill) return;
  const state = skills(player);
  state.list = state.list.filter((other) => other !== skill);
  for (let part = 0; part < Part.Count; part++) player.set(Field.skills, 0, state.list.length * Part.Count + part);
  refreshSkills(player);
  skillChanged.run({ player, skill: id, from: skill.value, value: 0 });
}

/** Raises every skill that grows with the level as far as it can go.
 * @param {Player} player */
export function masterCombatSkills(player) {
  for (const skill of skills(player).list) if (!skill.max) skill.value = capOf(player, skill);
  refreshSkills(player);
}

/** @param {Player} player @param {KnownSkill} skill @param {number} place */
function showSkill(player, skill, place) {
  const first = place * Part.Count;
  const cap = capOf(player, skill);
  player.set(Field.skills, skill.id, first + Part.Id);
  player.set(Field.skills, skill.step ?? 0, first + Part.Step);
  player.set(Field.skills, Math.min(skill.value, cap), first + Part.Value);
  player.set(Field.skills, cap, first + Part.Max);
  player.set(Field.skills, bonusTo(player, skill.id, false), first + Part.Bonus);
  player.set(Field.skills, bonusTo(player, skill.id, true), first + Part.PermanentBonus);
}

outfitting.add(({ player, start }) => {
  skills(player).list = Array.from(start.skills, ({ skill, value, max }) => ({ id: skill, value, max }));
});

statsChanged.add(whenChanging(["skills"]), ({ unit: player, modifiers }) => {
  if (!isPlayer(player)) return;
  let version = `${player.level}`;
  for (const { skill, amount } of modifiers.skills ?? []) version += ` ${skill}+${amount}`;
  if (version === shown(player).version) return;
  shown(player).version = version;
  const trainable = skills(player).list.filter((skill) => skill.value < capOf(player, skill));
  shown(player).trainable = trainable.length > 0 ? Object.fromEntries(trainable.map(({ id }) => [id, true])) : null;
  for (const [place, skill] of skills(player).list.entries()) showSkill(player, skill, place);
});
