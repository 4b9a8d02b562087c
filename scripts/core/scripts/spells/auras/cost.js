/** @import { Spell } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */
import { AuraType, Field } from "realmsmith/protocol";
import { isPlayer } from "../../units/kinds.js";
import { addFlat, addPercent, COST } from "../../units/modifiers.js";
import { sheet, statsChanged, whenChanging } from "../../units/stats.js";
import { modifySpell, SpellMod } from "../spell-modifiers.js";
import { modifiesSchools } from "./schools.js";

modifiesSchools(AuraType.ModPowerCostSchool, addFlat, COST);
modifiesSchools(AuraType.ModPowerCostSchoolPct, addPercent, COST);

/** @param {Unit} caster @param {Spell} spell @param {number} base */
export function modifyCost(caster, spell, base) {
  if (base === 0) return 0;
  const { flat, factor } = sheet(caster).modifiers;
  const stat = COST[spell.school];
  const cost = modifySpell(caster, spell, SpellMod.Cost, base + (flat[stat] ?? 0)) * (factor[stat] ?? 1);
  return cost > 0 ? Math.floor(cost) : 0;
}

statsChanged.add(whenChanging(COST), ({ unit, modifiers: { flat, factor } }) => {
  if (!isPlayer(unit)) return;
  COST.forEach((stat, school) => {
    unit.set(Field.powerCostModifier, flat[stat] ?? 0, school);
    unit.set(Field.powerCostMultiplier, (factor[stat] ?? 1) - 1, school);
  });
});
