import { Power, ShapeshiftForm } from "realmsmith/protocol";
import { power, RAGE_UNIT } from "../../../units/power.js";
import { readAuras } from "../../aura-hooks.js";
import { findAura } from "../../aura-readers.js";
import { shifting } from "../../auras/shapeshift.js";

const TACTICAL_MASTERY = 12295;
/** Its ranks have no amounts, and are told apart by a number that counts up from this. */
const BEFORE_FIRST_RANK = 830;
const RAGE_PER_RANK = 5 * RAGE_UNIT;

readAuras.add(TACTICAL_MASTERY);

for (const stance of [ShapeshiftForm.BattleStance, ShapeshiftForm.DefensiveStance, ShapeshiftForm.BerserkerStance]) {
  shifting.add(stance, (shift) => {
    const talent = findAura(shift.unit, TACTICAL_MASTERY);
    if (!talent) return;
    shift.power = Math.min(power(shift.unit, Power.Rage), (talent.effects[0].misc - BEFORE_FIRST_RANK) * RAGE_PER_RANK);
  });
}
