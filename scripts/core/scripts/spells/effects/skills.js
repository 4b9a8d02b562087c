// Spells that give a skill: the passive spell of a weapon, an armour or a language, and the tiers of a profession.
/** @import { Spell } from "realmsmith/content" */
/** @import { Player } from "realmsmith/host" */

import { content } from "realmsmith/host";
import { SpellEffect } from "realmsmith/protocol";
import { baseSkill, setSkill } from "../../character/skills.js";
import { maskAllows } from "../../lib/numbers.js";
import { isPlayer } from "../../units/kinds.js";
import { spellLearned } from "../book.js";
import { effects } from "../hooks.js";

const Category = Object.freeze({ Weapons: 6, Class: 7, Armor: 8, Languages: 10 });
const LearnerFlag = Object.freeze({ AlwaysHighest: 0x10, NoRanks: 0x400 });
const POINTS_PER_STEP = 75;
const FLUENT = 300;

/** The flags with which a character can have a skill, or null if it cannot.
 * @param {Player} player @param {number} id */
export function learnerFlags(player, id) {
  const learners = content.skill(id)?.learners ?? [];
  const fit = learners.find(
    ({ races, classes }) => maskAllows(races, player.race) && maskAllows(classes, player.class),
  );
  return fit?.flags ?? null;
}

/** Gives a character the skill that a spell belongs to, unless it has it.
 * @param {Player} player @param {Spell} spell */
function gainSkillOf(player, spell) {
  for (const { skill: id } of content.find("abilitiesOfSpell", spell.id)) {
    const flags = baseSkill(player, id) ? null : learnerFlags(player, id);
    if (flags === null) continue;
    const category = content.skill(id)?.category;
    const unranked = category === Category.Armor || flags & (LearnerFlag.NoRanks | LearnerFlag.AlwaysHighest);
    if (category === Category.Languages) setSkill(player, id, { value: FLUENT, max: FLUENT });
    else if (category === Category.Weapons || category === Category.Class || category === Category.Armor) {
      setSkill(player, id, { max: unranked ? 1 : 0 });
    }
  }
}

spellLearned.add(({ player, spell }) => gainSkillOf(player, spell));

for (const type of [SpellEffect.Weapon, SpellEffect.Defense]) {
  effects.add(type, ({ target, spell }) => {
    if (isPlayer(target)) gainSkillOf(target, spell);
  });
}

/** @param {Player} player @param {number} id @param {number} step */
function reachStep(player, id, step) {
  if (step <= (baseSkill(player, id)?.step ?? 0)) return;
  // A class's own skills, such as picking locks, grow with the level.
  const max = content.skill(id)?.category === Category.Class ? 0 : step * POINTS_PER_STEP;
  const mastered = (learnerFlags(player, id) ?? 0) & LearnerFlag.AlwaysHighest;
  setSkill(player, id, { step, max, value: mastered && max ? max : undefined });
}

for (const type of [SpellEffect.SkillStep, SpellEffect.Skill]) {
  effects.add(type, ({ target, effect, amount }) => {
    if (isPlayer(target)) reachStep(target, effect.misc, amount);
  });
}

spellLearned.add(({ player, spell }) => {
  for (const { type, misc, amount } of spell.effects)
    if (type === SpellEffect.Skill) reachStep(player, misc, amount.min);
});
