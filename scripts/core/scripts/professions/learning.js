// Taking up a profession and giving it up, with the recipes that come and go with it.
/** @import { Ability, Spell } from "realmsmith/content" */
/** @import { Player } from "realmsmith/host" */
import { content, onMessage } from "realmsmith/host";
import { Field, SpellEffect } from "realmsmith/protocol";
import { restoring } from "../character/lifecycle.js";
import { baseSkill, removeSkill, skillChanged, skillsOf } from "../character/skills.js";
import { maskAllows } from "../lib/numbers.js";
import { forgetSpell, learnSpell } from "../spells/book.js";
import { learnerFlags } from "../spells/effects/skills.js";
import { effects } from "../spells/hooks.js";

const PROFESSION_SLOTS = 2;
const PRIMARY_PROFESSIONS = 11;
/** Of an ability's `learning`. */
const COMES_WITH_SKILL = 1;
/** Of a skill's learners. */
const CAN_BE_UNLEARNED = 0x20;

/** @param {number} skill */
function isPrimary(skill) {
  return content.skill(skill)?.category === PRIMARY_PROFESSIONS;
}

/** @param {Player} player */
export function freeProfessionSlots(player) {
  return Math.max(0, PROFESSION_SLOTS - skillsOf(player).filter(isPrimary).length);
}

/** Whether knowing a spell would take one of a character's profession slots.
 * @param {Player} player @param {Spell} spell */
export function newProfessionIn(player, spell) {
  return spell.effects.some(
    ({ type, misc }) => type === SpellEffect.Skill && isPrimary(misc) && !baseSkill(player, misc),
  );
}

/** @param {Player} player @param {Ability} ability */
export function suitsCharacter(player, { races, classes }) {
  return maskAllows(races, player.race) && maskAllows(classes, player.class);
}

/** @param {Player} player */
function showSlots(player) {
  player.set(Field.professionPoints, freeProfessionSlots(player));
}

restoring.add(({ player }) => showSlots(player));

skillChanged.add(({ player, skill, from, value }) => {
  if (from === 0 || value === 0) showSlots(player);
  for (const ability of content.find("abilitiesOfSkill", skill)) {
    if (value === 0) forgetSpell(player, ability.spell);
    if (ability.learning !== COMES_WITH_SKILL || !suitsCharacter(player, ability)) continue;
    const rank = Math.max(1, ability.requiredSkillRank);
    const spell = from < rank && rank <= value ? content.spell(ability.spell) : null;
    if (spell) learnSpell(player, spell);
  }
});

onMessage("CMSG_UNLEARN_SKILL", ({ player, message: { skill } }) => {
  if ((learnerFlags(player, skill) ?? 0) & CAN_BE_UNLEARNED) removeSkill(player, skill);
});

// The client opens the window of recipes by itself.
effects.add(SpellEffect.TradeSkill, () => null);
