/** @import { Player } from "realmsmith/host" */
import { content } from "realmsmith/host";
import { skillValue } from "../character/skills.js";
import { aurasOn } from "../spells/aura.js";
import { knowsSpell } from "../spells/book.js";
import { isUnit } from "../units/kinds.js";
import { conditionTest, playerTest } from "./check.js";

/** @param {Player} player @param {number} spell */
function canLearn(player, spell) {
  if (knowsSpell(player, spell)) return false;
  return content
    .find("abilitiesOfSpell", spell)
    .some(({ skill, requiredSkillRank }) => skillValue(player, skill) >= Math.max(1, requiredSkillRank));
}

conditionTest(
  "hasAura",
  (subject, { spells }) => isUnit(subject) && aurasOn(subject).some(({ spell }) => spells.includes(spell)),
);
playerTest("knowsSpell", (player, { spells }) => spells.some((spell) => knowsSpell(player, spell)));
playerTest("canLearn", (player, { spells }) => spells.some((spell) => canLearn(player, spell)));
