/** @import { Unit } from "realmsmith/host" */
/** @import { Stat } from "../units/modifiers.js" */
/** @import { Hit } from "./damage.js" */
import { DAMAGE_DONE, DAMAGE_TAKEN } from "../units/modifiers.js";
import { sheet } from "../units/stats.js";
import { scaleHit } from "./damage.js";

/** @param {Hit} hit @param {Unit} unit @param {Stat} stat */
function applyBonus(hit, unit, stat) {
  const { flat, factor } = sheet(unit).modifiers;
  hit.amount = (hit.amount + (flat[stat] ?? 0) * hit.coefficient) * (factor[stat] ?? 1);
}

scaleHit.add((hit) => {
  if (hit.kind === "script") return;
  if (hit.attacker) applyBonus(hit, hit.attacker, DAMAGE_DONE[hit.school]);
  applyBonus(hit, hit.target, DAMAGE_TAKEN[hit.school]);
});
