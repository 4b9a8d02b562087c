// The auras behind spell modifiers: gathering them, telling the client, and spending their charges.
"use lean";
/** @import { Player } from "realmsmith/host" */
/** @import { Aura, AuraEffect } from "../aura-hooks.js" */
/** @import { Cast } from "../hooks.js" */
/** @import { SpellModifier, SpellSet } from "../spell-modifiers.js" */
import { content, defineState } from "realmsmith/host";
import { AuraType } from "realmsmith/protocol";
import { isPlayer } from "../../units/kinds.js";
import { sheet, statsChanged } from "../../units/stats.js";
import { activeAuras, removeAura } from "../aura.js";
import { auraModifies } from "../aura-hooks.js";
import { castFinished, castPreparing } from "../hooks.js";
import { IN_SETS, includesSpell, SpellMod } from "../spell-modifiers.js";

const WORD_BITS = 32;
const FAMILY_BITS = 64;
const MESSAGES = /** @type {const} */ ({
  flat: "SMSG_SET_FLAT_SPELL_MODIFIER",
  percent: "SMSG_SET_PCT_SPELL_MODIFIER",
});

const told = defineState("toldModifiers", { initial: { list: /** @type {SpellModifier[]} */ ([]) } });

/** The spells that an aura's effect is about.
 * @param {Aura} aura @param {AuraEffect} effect @returns {SpellSet} */
export function affectedBy(aura, effect) {
  const spell = content.spell(aura.spell);
  const row = spell?.effects.find(({ index }) => index === effect.index);
  return { family: spell?.family ?? 0, low: row?.affectsLow ?? 0, high: row?.affectsHigh ?? 0 };
}

for (const type of [AuraType.AddFlatModifier, AuraType.AddPctModifier]) {
  auraModifies.add(type, ({ aura, effect, amount, detail: modifiers }) => {
    const flat = type === AuraType.AddFlatModifier ? amount : 0;
    modifiers.spells ??= [];
    modifiers.spells.push({
      ...affectedBy(aura, effect),
      operation: effect.misc,
      flat,
      percent: amount - flat,
      aura: aura.id,
    });
  });
}

/** @param {SpellSet} set @param {number} bit */
function hasBit({ low, high }, bit) {
  return ((bit < WORD_BITS ? low >>> bit : high >>> (bit - WORD_BITS)) & 1) === 1;
}

/** @param {SpellModifier[]} list @param {SpellModifier[]} others */
function missingFrom(list, others) {
  return list.filter(
    ({ aura, operation, flat, percent }) =>
      !others.some(
        (it) => it.aura === aura && it.operation === operation && it.flat === flat && it.percent === percent,
      ),
  );
}

/** The client works out costs and cast times by itself, from a sum for each operation and each bit of the mask.
 * @param {Player} player @param {SpellModifier} changed @param {SpellModifier[]} list */
function sendSums(player, changed, list) {
  const { operation } = changed;
  const kind = changed.flat === 0 ? "percent" : "flat";
  const alike = list.filter((other) => other.operation === operation);
  for (let familyBit = 0; familyBit < FAMILY_BITS; familyBit++) {
    if (!hasBit(changed, familyBit)) continue;
    const value = alike.reduce((sum, other) => sum + (hasBit(other, familyBit) ? other[kind] : 0), 0);
    player.send(MESSAGES[kind], { familyBit, operation, value });
  }
}

statsChanged.add("player", ({ unit: player, modifiers: { spells: list = [] } }) => {
  const before = told(player).list;
  told(player).list = list;
  if (list.length + before.length === 0 || !isPlayer(player)) return;
  for (const changed of [...missingFrom(list, before), ...missingFrom(before, list)]) sendSums(player, changed, list);
});

/** A charge is not wasted on making a free spell free, or an instant one instant.
 * @param {SpellModifier} modifier @param {Cast} cast */
function helps(modifier, { spell, triggered }) {
  if (!includesSpell(modifier, spell)) return false;
  if (modifier.operation === SpellMod.Cost) return !triggered && spell.cost + spell.costPercent > 0;
  return modifier.operation !== SpellMod.CastTime || (!triggered && spell.castTime > 0);
}

/** @param {SpellModifier[]} list @param {Cast} cast */
function aurasHelping(list, cast) {
  return list.filter((modifier) => helps(modifier, cast)).map(({ aura }) => aura);
}

castPreparing.add(IN_SETS, ({ cast }) => {
  const list = sheet(cast.caster).modifiers.spells;
  if (list) cast.modifiedBy = aurasHelping(list, cast);
});

castFinished.add(IN_SETS, ({ cast }) => {
  if (!cast.modifiedBy) return;
  const { caster, spell, modifiedBy } = cast;
  if (!caster.exists) return;
  for (const aura of activeAuras(caster).list) {
    if (aura.charges === 0 || aura.spell === spell.id || !modifiedBy.includes(aura.id)) continue;
    if (--aura.charges === 0) removeAura(caster, aura, "spent");
  }
});
