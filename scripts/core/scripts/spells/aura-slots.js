// How auras show in a unit's fields.
/** @import { Spell } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */
/** @import { Aura } from "./aura-hooks.js" */
import { Field } from "realmsmith/protocol";
import { isPlayer } from "../units/kinds.js";

export const NO_SLOT = -1;
/** In place of a slot, for an aura whose spell has gone with its pack. It comes back if that does. */
export const PARKED = -2;
const FIRST_HARMFUL_SLOT = 32;
const SLOTS = 48;
/** Each byte of Field.auraFlags holds two slots. MaNGOS servers set these flags on every aura. */
const SHOWN = 0x9;
const FLAG_BITS = 4;
const HIGHEST_LEVEL = 255;

/** @param {Unit} unit @param {boolean} harmful */
export function freeSlot(unit, harmful) {
  const end = harmful ? SLOTS : FIRST_HARMFUL_SLOT;
  for (let slot = harmful ? FIRST_HARMFUL_SLOT : 0; slot < end; slot++) {
    if (unit.get(Field.auras, slot) === 0) return slot;
  }
  return NO_SLOT;
}

/** @param {Unit} unit @param {number} slot @param {number} spell @param {number} level @param {number} stacks */
function fillSlot(unit, slot, spell, level, stacks) {
  if (slot < 0) return;
  unit.set(Field.auras, spell, slot);
  unit.setFlag(Field.auraFlags, SHOWN << ((slot % 2) * FLAG_BITS), spell !== 0, Math.floor(slot / 2));
  unit.set(Field.auraLevels, Math.min(level, HIGHEST_LEVEL), slot);
  unit.set(Field.auraStacks, stacks - 1, slot);
}

/** @param {Unit} unit @param {Aura} aura @param {Spell} spell */
export function showAura(unit, aura, spell) {
  fillSlot(unit, aura.slot, spell.clientSpell, aura.level, aura.stacks);
}

/** @param {Unit} unit @param {Aura} aura */
export function hideAura(unit, aura) {
  fillSlot(unit, aura.slot, 0, 0, 1);
}

/** Null if it lasts until it is removed.
 * @param {Unit} unit @param {Aura} aura */
export function timeLeftOf(unit, aura) {
  return unit.timeLeft(`auraEnd#${aura.id}`);
}

/** @param {Unit} unit @param {Aura} aura */
export function showDuration(unit, aura) {
  if (aura.slot < 0 || !isPlayer(unit)) return;
  const remaining = timeLeftOf(unit, aura);
  if (remaining !== null) unit.send("SMSG_UPDATE_AURA_DURATION", { slot: aura.slot, remaining });
}
