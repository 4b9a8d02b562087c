// An interrupted caster cannot use that school of magic for a while.
/** @import { Spell } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */

import { defineState, now } from "realmsmith/host";
import { isPlayer } from "../units/kinds.js";
import { Prevention } from "./attributes.js";
import { knownSpells } from "./book.js";
import { readyAt } from "./cooldowns.js";

const lockouts = defineState("lockouts", {
  initial: { bySchool: /** @type {Record<number, number> | null} */ (null) },
});

/** @param {Unit} unit @param {Spell} spell */
export function isLockedOut(unit, spell) {
  const { bySchool } = lockouts(unit);
  return bySchool !== null && bySchool[spell.school] > now() && spell.preventionType === Prevention.Silence;
}

/** @param {Unit} unit @param {number} school @param {number} duration */
export function lockOut(unit, school, duration) {
  const bySchool = lockouts(unit).bySchool ?? {};
  lockouts(unit).bySchool = bySchool;
  bySchool[school] = Math.max(bySchool[school] ?? 0, now() + duration);
  if (!isPlayer(unit)) return;
  const delayed = knownSpells(unit).filter(
    (spell) => spell.school === school && isLockedOut(unit, spell) && readyAt(unit, spell) < bySchool[school],
  );
  unit.send("SMSG_SPELL_COOLDOWN", {
    caster: unit,
    cooldowns: delayed.map((spell) => ({ spell: spell.clientSpell, duration })),
  });
}
