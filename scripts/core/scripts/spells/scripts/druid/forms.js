// What comes with a druid's forms beyond their rows: freedom from snares, and the talents that depend on a form.
/** @import { Unit } from "realmsmith/host" */

import { content } from "realmsmith/host";
import { AuraType, CastFailure, Mechanic, ShapeshiftForm } from "realmsmith/protocol";
import { chance } from "../../../lib/random.js";
import { row } from "../../../lib/rows.js";
import { isPlayer } from "../../../units/kinds.js";
import { addFlat, addPercent } from "../../../units/modifiers.js";
import { RAGE_UNIT } from "../../../units/power.js";
import { gatherModifiers } from "../../../units/stats.js";
import { addAura, removeAuras } from "../../aura.js";
import { auraEvents, hasType } from "../../aura-hooks.js";
import { auraAmount, findAura } from "../../aura-readers.js";
import { formOf, formTaken, shifting } from "../../auras/shapeshift.js";
import { knowsSpell } from "../../book.js";
import { spellEvents } from "../../hooks.js";

const { Cat, Bear, DireBear, Travel, Aquatic, Moonkin } = ShapeshiftForm;
const FUROR_POWER = { [Cat]: 40, [Bear]: 10 * RAGE_UNIT, [DireBear]: 10 * RAGE_UNIT };
const LEADER_OF_THE_PACK = { talent: 17007, aura: 24932 };
/** The dodging of Feline Swiftness's second rank, whose row says neither that it is passive nor that it is a cat's. */
const FELINE_DODGE = 24864;
const HOLDS = [AuraType.ModRoot, AuraType.ModDecreaseSpeed];
const DISABLES = [AuraType.ModStun, AuraType.ModConfuse, AuraType.ModFear];

const furorChance = auraAmount(17056);
const heartOfTheWild = auraAmount(17003);

/** @param {import("../../aura-hooks.js").Aura} aura */
function isShakenOff(aura) {
  const has = (/** @type {number} */ type) => hasType(aura, type);
  return (
    aura.harmful && HOLDS.some(has) && !DISABLES.some(has) && content.spell(aura.spell)?.mechanic !== Mechanic.Daze
  );
}

/** @param {Unit} druid */
function leadThePack(druid) {
  if (formOf(druid) in FUROR_POWER && findAura(druid, LEADER_OF_THE_PACK.talent)) {
    addAura(druid, row("spell", LEADER_OF_THE_PACK.aura));
  }
}

for (const form of [Cat, Bear, DireBear, Travel, Aquatic, Moonkin]) {
  shifting.add(form, ({ unit }) => removeAuras(unit, "dispelled", isShakenOff));
}

for (const form of [Cat, Bear, DireBear]) {
  shifting.add(form, (shift) => {
    if (chance(furorChance(shift.unit))) shift.power += FUROR_POWER[form];
  });
  formTaken.add(form, ({ unit }) => leadThePack(unit));
}

auraEvents.onApply.add(LEADER_OF_THE_PACK.talent, ({ self }) => leadThePack(self));
auraEvents.onRemove.add(LEADER_OF_THE_PACK.talent, ({ self }) => {
  removeAuras(self, "removed", (aura) => aura.spell === LEADER_OF_THE_PACK.aura && !aura.lent);
});

spellEvents.onCheck.add(FELINE_DODGE, (event) => {
  event.failure = CastFailure.NotKnown;
});

gatherModifiers.add("player", ({ unit, modifiers }) => {
  const form = formOf(unit);
  if (form === Cat && isPlayer(unit) && knowsSpell(unit, FELINE_DODGE)) {
    addFlat(modifiers, "dodge", row("spell", FELINE_DODGE).effects[0].amount.max);
  }
  if (form in FUROR_POWER) addPercent(modifiers, form === Cat ? "strength" : "stamina", heartOfTheWild(unit));
});
