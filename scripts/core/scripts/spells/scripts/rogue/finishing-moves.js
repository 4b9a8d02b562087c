// What attack power adds to a rogue's finishing moves.
/** @import { EffectEvent } from "../../hooks.js" */
import { AuraType, SpellEffect } from "realmsmith/protocol";
import { Hand, sheet } from "../../../units/stats.js";
import { Attribute, Family, hasAttribute } from "../../attributes.js";
import { dummyMeaning, spellEvents } from "../../hooks.js";

const EVISCERATE = { spell: 2098, perPoint: 0.03 };
const RUPTURE = { spell: 1943, perPoint: 0.01, mostPoints: 3 };

/** @param {EffectEvent} event */
function attackPower({ self }) {
  return sheet(self).weapons[Hand.Main]?.attackPower ?? 0;
}

spellEvents.onEffect.add(EVISCERATE.spell, (event) => {
  if (event.effect.type !== SpellEffect.SchoolDamage) return;
  event.amount += attackPower(event) * EVISCERATE.perPoint * event.cast.comboPoints;
});

spellEvents.onEffect.add(RUPTURE.spell, (event) => {
  if (event.effect.aura !== AuraType.PeriodicDamage) return;
  event.amount += attackPower(event) * RUPTURE.perPoint * Math.min(event.cast.comboPoints, RUPTURE.mostPoints);
});

// Each has a dummy effect so that it reaches both the rogue and the bearer of the points, which combo-points.js spends.
dummyMeaning(
  (spell, { type }) =>
    type === SpellEffect.Dummy && spell.family === Family.Rogue && hasAttribute(spell, Attribute.FinishingMove),
);
