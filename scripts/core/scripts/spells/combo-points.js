/** @import { Unit } from "realmsmith/host" */
import { defineState } from "realmsmith/host";
import { CastFailure, Field, SpellEffect } from "realmsmith/protocol";
import { Controls } from "../units/fields.js";
import { isPlayer } from "../units/kinds.js";
import { died } from "../units/life.js";
import { MAX_COMBO_POINTS } from "./amounts.js";
import { Attribute, hasAttribute } from "./attributes.js";
import { castCheck, castPreparing, effects, impactFinished } from "./hooks.js";

const combo = defineState("combo", { initial: { target: /** @type {Unit | null} */ (null), points: 0 } });

/** @param {Unit} player @param {Unit | null} target @param {number} points */
function setCombo(player, target, points) {
  Object.assign(combo(player), { target, points });
  player.setGuid(Field.comboTarget, target);
  player.set(Field.controls, points, Controls.ComboPoints);
}

effects.add(SpellEffect.AddComboPoints, ({ self, target, amount }) => {
  if (!isPlayer(self)) return;
  const held = combo(self).target === target ? combo(self).points : 0;
  setCombo(self, target, Math.min(MAX_COMBO_POINTS, held + amount));
});

castPreparing.add(({ cast }) => {
  if (!isPlayer(cast.caster) || !hasAttribute(cast.spell, Attribute.FinishingMove)) return;
  const { target, points } = combo(cast.caster);
  if (!cast.target || cast.target === target) cast.comboPoints = points;
});

castCheck(({ caster, spell, comboPoints, triggered }) => {
  const needed = !triggered && isPlayer(caster) && hasAttribute(spell, Attribute.FinishingMove);
  return needed && comboPoints === 0 ? CastFailure.NoComboPoints : null;
});

impactFinished.add(({ cast, impact }) => {
  if (cast.comboPoints > 0 && impact.target === (cast.target ?? cast.caster)) setCombo(cast.caster, null, 0);
});

died.add("player", ({ unit }) => setCombo(unit, null, 0));
