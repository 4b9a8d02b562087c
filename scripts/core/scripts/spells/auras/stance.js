import { AuraType, CastFailure, Field, Power, ShapeshiftForm } from "realmsmith/protocol";
import { Posture } from "../../units/fields.js";
import { modified } from "../../units/modifiers.js";
import { setPower } from "../../units/power.js";
import { statsChanged } from "../../units/stats.js";
import { removeAuras } from "../aura.js";
import { auraModifies, auraStarts } from "../aura-hooks.js";
import { castCheck } from "../hooks.js";

const STANCES = [ShapeshiftForm.BattleStance, ShapeshiftForm.DefensiveStance, ShapeshiftForm.BerserkerStance];

/** A stance is a form that leaves the body as it is.
 * @param {number} form */
export function isStance(form) {
  return STANCES.includes(form);
}

// A form of the body needs a display and a power of its own, which these rules do not give it.
castCheck(({ spell }) => {
  const changesBody = spell.effects.some(({ aura, misc }) => aura === AuraType.ModShapeshift && !isStance(misc));
  return changesBody ? CastFailure.SpellUnavailable : null;
});

auraStarts.add(AuraType.ModShapeshift, ({ self, aura }) => {
  removeAuras(
    self,
    "replaced",
    (other) => other !== aura && other.effects.some(({ type }) => type === AuraType.ModShapeshift),
  );
  setPower(self, Power.Rage, 0);
});

auraModifies.add(AuraType.ModShapeshift, ({ effect, detail: modifiers }) => {
  modifiers.flat.form = effect.misc;
});

statsChanged.add(({ unit, modifiers }) => unit.set(Field.posture, modified(modifiers, "form"), Posture.Form));
