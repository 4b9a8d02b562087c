// What the content says that a kind of creature knows and can learn as a pet.
/** @import { Spell } from "realmsmith/content" */

import { content } from "realmsmith/host";
import { SpellEffect } from "realmsmith/protocol";
import { row } from "../lib/rows.js";
import { Attribute, hasAttribute } from "../spells/attributes.js";

/** Ability.learning of what every member of a family has. */
const INNATE = 2;

/** @type {Map<number, Spell[]>} */
const passivesByEntry = new Map();

/** @param {number} entry */
export function familyOf(entry) {
  return content.creatureFamily(row("creature", entry).family);
}

/** The spell that a lesson teaches, or null if it is none.
 * @param {Spell} lesson */
export function taughtBy(lesson) {
  const effect = lesson.effects.find(
    ({ type }) => type === SpellEffect.LearnSpell || type === SpellEffect.LearnPetSpell,
  );
  return effect ? content.spell(effect.triggerSpell) : null;
}

/** Some are lessons, which a hunter can pick up from the beast.
 * @param {number} entry */
export function listedSpells(entry) {
  return (content.pet(entry)?.spells ?? []).flatMap((id) => content.spell(id) ?? []);
}

/** What a new pet knows.
 * @param {number} entry */
export function innateSpells(entry) {
  return listedSpells(entry).map((spell) => (taughtBy(spell) ?? spell).id);
}

/** The hidden spells that give a family its strengths, and through which its master's talents reach it.
 * @param {number} entry */
export function familyPassives(entry) {
  let found = passivesByEntry.get(entry);
  if (found) return found;
  const abilities = (familyOf(entry)?.skills ?? []).flatMap((skill) => content.find("abilitiesOfSkill", skill));
  const ids = new Set(abilities.filter(({ learning }) => learning === INNATE).map(({ spell }) => spell));
  found = [...ids].flatMap((id) => content.spell(id) ?? []).filter((spell) => hasAttribute(spell, Attribute.Passive));
  passivesByEntry.set(entry, found);
  return found;
}

/** @param {number} entry @param {Spell} spell */
export function suitsFamily(entry, spell) {
  const skills = familyOf(entry)?.skills ?? [];
  return content.find("abilitiesOfSpell", spell.id).some(({ skill }) => skills.includes(skill));
}
