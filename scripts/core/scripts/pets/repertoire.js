// The spells that a minion knows.
/** @import { Spell } from "realmsmith/content" */
/** @import { Creature } from "realmsmith/host" */
/** @import { Repertoire } from "./records.js" */

import { content, defineState } from "realmsmith/host";
import { PetReaction } from "realmsmith/protocol";
import { templateOf } from "../creatures/template.js";
import { Attribute, hasAttribute } from "../spells/attributes.js";
import { newCast } from "../spells/cast.js";
import { applyQuietly } from "../spells/release.js";
import { playerBehind } from "../units/masters.js";
import { familyPassives, innateSpells } from "./families.js";
import { noRepertoire, recordOf } from "./records.js";

const unkept = defineState("repertoire", { initial: noRepertoire() });

/** @param {Creature} minion @returns {Repertoire} */
export function repertoire(minion) {
  return recordOf(minion) ?? unkept(minion);
}

/** @param {Creature} minion */
export function spellsOf(minion) {
  return repertoire(minion).spells.flatMap((id) => content.spell(id) ?? []);
}

/** @param {Spell} spell */
export function isActive(spell) {
  return !hasAttribute(spell, Attribute.Passive);
}

/** What a minion can cast, by the client's number.
 * @param {Creature} minion @param {number} clientSpell */
export function findCastable(minion, clientSpell) {
  return spellsOf(minion).find((spell) => spell.clientSpell === clientSpell && isActive(spell)) ?? null;
}

/** @param {Creature} minion @param {Spell} spell @param {boolean} on */
export function setAutocast(minion, spell, on) {
  const known = repertoire(minion);
  known.autocast = known.autocast.filter((id) => id !== spell.id);
  if (on) known.autocast.push(spell.id);
}

/** Applies a pet's passive spells afresh, with the talents that its master has now.
 * @param {Creature} pet */
export function applyPassives(pet) {
  const own = spellsOf(pet).filter((spell) => !isActive(spell));
  for (const spell of recordOf(pet) ? [...familyPassives(pet.entry), ...own] : own) {
    applyQuietly(newCast(pet, spell, { triggered: true }));
  }
}

/** Gives a minion that nobody keeps the spells of its kind. One that takes no orders casts them all by itself.
 * @param {Creature} minion @param {boolean} takesOrders */
export function improvise(minion, takesOrders) {
  const { spells: onBar, spellList } = templateOf(minion);
  const ownMind = !takesOrders && !playerBehind(minion);
  const listed = ownMind ? [] : spellList.map(({ spell }) => spell);
  const spells = [...new Set([...innateSpells(minion.entry), ...(onBar.length > 0 ? onBar : listed)])];
  const reaction = takesOrders ? PetReaction.Defensive : PetReaction.Aggressive;
  Object.assign(unkept(minion), { spells, autocast: takesOrders ? [] : [...spells], bar: [], reaction });
}
