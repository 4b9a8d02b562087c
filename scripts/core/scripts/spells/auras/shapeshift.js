// Stances and forms. A unit has one at a time.
/** @import { Hook, Unit } from "realmsmith/host" */
/** @import { Aura } from "../aura-hooks.js" */

import { content, hook } from "realmsmith/host";
import { AuraType, Field, Power, ShapeshiftForm } from "realmsmith/protocol";
import { maskAllows } from "../../lib/numbers.js";
import { row } from "../../lib/rows.js";
import { Identity, Posture } from "../../units/fields.js";
import { isPlayer } from "../../units/kinds.js";
import { addPercent } from "../../units/modifiers.js";
import { setPower } from "../../units/power.js";
import { sheet, statsChanged, whenChanging } from "../../units/stats.js";
import { Attribute, AuraInterrupt, hasAttribute } from "../attributes.js";
import { addAura, aurasInForce, removeAuras } from "../aura.js";
import { auraAdded, auraEnds, auraModifies, auraStarts } from "../aura-hooks.js";
import { interruptAuras } from "../aura-interrupts.js";
import { dummyMeaning } from "../hooks.js";

/** `displays` are the Alliance's and, if it differs, the Horde's. `passives` are spells that come with it.
 * @typedef {{ displays?: number[], scale?: number, power?: number, passives?: number[] }} FormTraits */

/** What the client's tables do not say about forms. @type {Record<number, FormTraits | undefined>} */
const FORMS = {
  [ShapeshiftForm.Cat]: { displays: [892, 8571], scale: 0.8, power: Power.Energy, passives: [3025] },
  [ShapeshiftForm.Tree]: { displays: [864], passives: [5420] },
  [ShapeshiftForm.Travel]: { displays: [632], scale: 0.8, passives: [5419] },
  [ShapeshiftForm.Aquatic]: { displays: [2428], scale: 0.8, passives: [5421] },
  [ShapeshiftForm.Bear]: { displays: [2281, 2289], power: Power.Rage, passives: [1178, 21178] },
  [ShapeshiftForm.DireBear]: { displays: [2281, 2289], power: Power.Rage, passives: [9635, 21178] },
  [ShapeshiftForm.Ghoul]: { displays: [10045] },
  [ShapeshiftForm.CreatureBear]: { displays: [902] },
  [ShapeshiftForm.CreatureCat]: { displays: [892] },
  [ShapeshiftForm.GhostWolf]: { displays: [4613], scale: 0.8 },
  [ShapeshiftForm.BattleStance]: { power: Power.Rage, passives: [21156] },
  [ShapeshiftForm.DefensiveStance]: { power: Power.Rage, passives: [7376] },
  [ShapeshiftForm.BerserkerStance]: { power: Power.Rage, passives: [7381] },
  [ShapeshiftForm.Moonkin]: { displays: [15374, 15375], passives: [24905] },
  [ShapeshiftForm.SpiritOfRedemption]: { displays: [16031], passives: [27792, 27795] },
};
/** In Form.flags: ordinary spells can be cast in it. */
const STANCE = 0x1;

/** A unit shifts into a form, and has `power` of the form's kind afterwards. Keyed by the form.
 * @type {Hook<{ unit: Unit, form: number, power: number }>} */
export const shifting = hook("form.shifting");
/** A unit is in a form, by a shift or by logging in. Keyed by the form. @type {Hook<{ unit: Unit, form: number }>} */
export const formTaken = hook("form.taken");

/** @param {Unit} unit @returns {number} A ShapeshiftForm. */
export function formOf(unit) {
  return aurasInForce(unit).form;
}

/** False for a stance, and for no form.
 * @param {number} form */
export function changesBody(form) {
  return form !== ShapeshiftForm.None && !((content.form(form)?.flags ?? STANCE) & STANCE);
}

/** The display and size of the form that a unit is in, or null if it looks as usual.
 * @param {Unit} unit */
export function formBody(unit) {
  const traits = FORMS[formOf(unit)];
  if (!traits?.displays) return null;
  const horde = isPlayer(unit) && row("race", unit.race).team === "horde";
  return { display: traits.displays[horde ? traits.displays.length - 1 : 0], scale: traits.scale ?? 1 };
}

/** @param {Aura} aura */
function formIn(aura) {
  return aura.effects.find(({ type }) => type === AuraType.ModShapeshift)?.misc ?? ShapeshiftForm.None;
}

/** Whether an aura that a unit gave itself in one form cannot go on in its present one.
 * @param {Unit} unit @param {Aura} aura */
function isOutOfForm(unit, aura) {
  const spell = !aura.passive && !aura.harmful && aura.caster === unit ? content.spell(aura.spell) : null;
  if (!spell || maskAllows(spell.forms, formOf(unit))) return false;
  return !hasAttribute(spell, Attribute.FormOptional) && !hasAttribute(spell, Attribute.NotInForms);
}

auraModifies.add(AuraType.ModShapeshift, ({ self, detail: modifiers }) => {
  modifiers.flat.form = formOf(self);
  const body = formBody(self);
  if (body && isPlayer(self)) addPercent(modifiers, "size", (100 * body.scale) / sheet(self).baseScale - 100);
});

auraStarts.add(AuraType.ModShapeshift, ({ self: unit, aura, effect: { misc: form } }) => {
  removeAuras(unit, "replaced", (other) => other !== aura && formIn(other));
  if (changesBody(form)) interruptAuras(unit, AuraInterrupt.Shapeshifting, aura.spell);
  const shift = { unit, form, power: 0 };
  shifting.run(shift, form);
  const type = FORMS[form]?.power;
  if (type !== undefined) setPower(unit, type, shift.power);
});

auraAdded.add(({ unit, aura }) => {
  const form = formIn(aura);
  if (!form) return;
  for (const id of FORMS[form]?.passives ?? []) {
    const spell = content.spell(id);
    if (spell) addAura(unit, spell, { passive: true });
  }
  formTaken.run({ unit, form }, form);
});

auraEnds.add(AuraType.ModShapeshift, ({ self, effect }) => {
  const passives = FORMS[effect.misc]?.passives ?? [];
  removeAuras(self, "removed", (aura) => passives.includes(aura.spell) || isOutOfForm(self, aura));
});

statsChanged.add(whenChanging(["form"]), ({ unit }) => {
  const form = formOf(unit);
  if (form === unit.get(Field.posture, Posture.Form)) return;
  unit.set(Field.posture, form, Posture.Form);
  if (isPlayer(unit))
    unit.set(Field.identity, FORMS[form]?.power ?? row("class", unit.class).powerType, Identity.PowerType);
});

// Cat Form ticks without a spell to trigger: energy comes back by the ordinary regeneration.
dummyMeaning(
  (spell, { aura }) => aura === AuraType.PeriodicTriggerSpell && spell.effects[0].aura === AuraType.ModShapeshift,
);
