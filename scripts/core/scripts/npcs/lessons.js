// What a line of a trainer's list teaches, and who is ready for it.
/** @import { Spell, TrainerSpell } from "realmsmith/content" */
/** @import { Player } from "realmsmith/host" */
import { content } from "realmsmith/host";
import { LessonState, SpellEffect } from "realmsmith/protocol";
import { baseSkill } from "../character/skills.js";
import { freeProfessionSlots, newProfessionIn, suitsCharacter } from "../professions/learning.js";
import { findKnown, knowsSpell, learnSpell } from "../spells/book.js";
import { newCast } from "../spells/cast.js";
import { applyQuietly } from "../spells/release.js";
import { SpellTarget } from "../spells/targeting.js";

/**
 * @typedef {object} Lesson
 * @property {Spell} spell What the list shows.
 * @property {Spell[]} taught What the pupil comes to know.
 * @property {Spell[]} after What it must know already.
 * @property {number} cost
 * @property {number} level
 * @property {number} skill
 * @property {number} skillRank
 * @property {boolean} beginsProfession
 */

/** A spell that teaches nothing is learned itself, and so is one that teaches a pet.
 * @param {Spell} spell */
function taughtBy(spell) {
  const taught = spell.effects.flatMap(({ type, targetA, triggerSpell }) =>
    type === SpellEffect.LearnSpell && targetA !== SpellTarget.Pet ? (content.spell(triggerSpell) ?? []) : [],
  );
  return taught.length > 0 ? taught : [spell];
}

/** @param {Player} player @param {Spell} spell */
function isMeantFor(player, spell) {
  const abilities = content.find("abilitiesOfSpell", spell.id);
  return abilities.length === 0 || abilities.some((ability) => suitsCharacter(player, ability));
}

/** The lines that a character's race and class could ever learn.
 * @param {Player} player @param {readonly TrainerSpell[]} lines @returns {Lesson[]} */
export function lessonsFor(player, lines) {
  return lines.flatMap(
    ({ spell: id, cost, requiredLevel: level, requiredSkill: skill, requiredSkillRank: skillRank }) => {
      const spell = content.spell(id);
      if (!spell) return [];
      const taught = taughtBy(spell);
      const [main] = taught;
      if (!isMeantFor(player, main)) return [];
      const after = [main.requiredSpell, main.previousRank].flatMap((other) => content.spell(other) ?? []);
      const beginsProfession = newProfessionIn(player, main);
      return { spell, taught, after, cost, level: level || main.level, skill, skillRank, beginsProfession };
    },
  );
}

/** @param {Player} player @param {Lesson} lesson @returns {number} A LessonState. */
export function stateOf(player, { taught, after, level, skill, skillRank, beginsProfession }) {
  if (taught.every(({ clientSpell }) => findKnown(player, clientSpell))) return LessonState.Known;
  const skilled = !skill || (baseSkill(player, skill)?.value ?? 0) >= skillRank;
  if (player.level < level || !skilled || !after.every(({ id }) => knowsSpell(player, id)))
    return LessonState.Unavailable;
  return beginsProfession && freeProfessionSlots(player) === 0 ? LessonState.Disabled : LessonState.Available;
}

/** @param {Player} player @param {Lesson} lesson */
export function teach(player, { spell, taught }) {
  if (taught[0] === spell) learnSpell(player, spell);
  else applyQuietly(newCast(player, spell, { triggered: true }));
}
