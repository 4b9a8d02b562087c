// The figures by which a tamed beast grows.
/** @import { PetRecord } from "./records.js" */
import { content } from "realmsmith/host";

/** It needs this share of what a character does. */
const EXPERIENCE_SHARE = 1 / 4;
export const HAPPINESS_STEP = 333_000;
export const MAX_HAPPINESS = 1_050_000;

/** @param {number} level */
export function experienceToGrow(level) {
  return Math.floor((content.level(level)?.experience ?? 0) * EXPERIENCE_SHARE);
}

/** What a rank costs in all, the lower ones included.
 * @param {number} spell */
export function trainingCost(spell) {
  return content.find("abilitiesOfSpell", spell)[0]?.trainingPoints ?? 0;
}

/** What it has left. A new one owes for what it knew in the wild.
 * @param {PetRecord} record */
export function trainingPoints({ level, loyalty, spells }) {
  return spells.reduce((left, spell) => left - trainingCost(spell), level * (loyalty - 1));
}
