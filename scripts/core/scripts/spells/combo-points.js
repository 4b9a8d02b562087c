// A character has combo points on one unit at a time. Finishing moves spend them when they land.
/** @import { Unit } from "realmsmith/host" */
import { defineState } from "realmsmith/host";
import { AuraType, CastFailure, Class, Field, SpellEffect } from "realmsmith/protocol";
import { selectionChanged } from "../combat/requests.js";
import { sessionTimers } from "../lib/timers.js";
import { Controls } from "../units/fields.js";
import { isPlayer } from "../units/kinds.js";
import { died, isAlive } from "../units/life.js";
import { sheet } from "../units/stats.js";
import { MAX_COMBO_POINTS } from "./amounts.js";
import { Attribute, hasAttribute } from "./attributes.js";
import { removeAuras } from "./aura.js";
import { auraEnds, countsAs, hasType } from "./aura-hooks.js";
import { castCheck, castPreparing, castsWhere, effects, impactFinished } from "./hooks.js";

const combo = defineState("combo", { initial: { target: /** @type {Unit | null} */ (null), points: 0 } });

/** Points that an aura would take back are safe once the count has changed.
 * @param {Unit} player @param {Unit | null} target @param {number} points */
function setCombo(player, target, points) {
  const state = combo(player);
  state.target = target;
  state.points = points;
  player.setGuid(Field.comboTarget, target);
  player.set(Field.controls, points, Controls.ComboPoints);
  player.stopTimer("comboFades");
  if (sheet(player).modifiers.flat.lentComboPoints)
    removeAuras(player, "spent", (aura) => hasType(aura, AuraType.RetainComboPoints));
}

/** @param {Unit} player */
function clearCombo(player) {
  if (combo(player).points > 0) setCombo(player, null, 0);
}

/** Gives a character just so many points on a target, for a time.
 * @param {Unit} player @param {Unit} target @param {number} points @param {number} duration */
export function lendComboPoints(player, target, points, duration) {
  setCombo(player, target, points);
  player.after("comboFades", duration);
}

effects.add(SpellEffect.AddComboPoints, ({ self, target, amount }) => {
  if (!isPlayer(self) || !isAlive(target)) return;
  const held = combo(self).target === target ? combo(self).points : 0;
  setCombo(self, target, Math.min(MAX_COMBO_POINTS, held + amount));
});

countsAs(AuraType.RetainComboPoints, "lentComboPoints");

auraEnds.add(AuraType.RetainComboPoints, ({ self, amount, detail: reason }) => {
  if (reason !== "expired" || !isPlayer(self)) return;
  const { target, points } = combo(self);
  if (points > amount && target?.exists) setCombo(self, target, points - amount);
  else clearCombo(self);
});

const FINISHING_MOVES = castsWhere(({ spell, byPlayer }) => byPlayer && hasAttribute(spell, Attribute.FinishingMove));

castPreparing.add(FINISHING_MOVES, ({ cast }) => {
  const { target, points } = combo(cast.caster);
  if (!cast.target || cast.target === target) cast.comboPoints = points;
});

castCheck(({ caster, comboPoints, triggered }) => {
  if (triggered || comboPoints > 0) return null;
  return isPlayer(caster) && caster.class === Class.Warrior ? CastFailure.CasterAuraState : CastFailure.NoComboPoints;
}, FINISHING_MOVES);

impactFinished.add(FINISHING_MOVES, ({ cast, impact }) => {
  if (cast.comboPoints > 0 && impact.target === (cast.target ?? cast.caster)) clearCombo(cast.caster);
});

// Points that are only lent, as for Overpower, outlast a look at somebody else.
selectionChanged.add(({ player, target }) => {
  if (target && target !== combo(player).target && player.timeLeft("comboFades") === null) clearCombo(player);
});

died.add(({ unit, killer }) => {
  if (isPlayer(unit)) clearCombo(unit);
  else if (killer?.exists && isPlayer(killer) && combo(killer).target === unit) clearCombo(killer);
});

sessionTimers("player", { comboFades: ({ self }) => clearCombo(self) });
