// Aura types that only set bits of a field, which the client or other rules then act on.
/** @import { AuraEffect } from "../aura-hooks.js" */
import { AuraType, DynamicFlags, Field, UnitFlags } from "realmsmith/protocol";
import { Controls, Posture } from "../../units/fields.js";
import { isPlayer } from "../../units/kinds.js";
import { aurasOn } from "../aura.js";
import { auraAdded, auraHook, auraRemoved, runAura } from "../aura-hooks.js";

const TRACKS_HIDDEN = 0x2;
const CREEPING = 0x2;
const UNTRACKABLE = 0x4;
/** The byte of Field.honorBar that says how players see themselves, and its bits. */
const OWN_LOOK = 1;
const LOOKS_STEALTHED = 0x20;
const LOOKS_INVISIBLE = 0x40;

/** @param {number} type @param {(effect: AuraEffect) => number} bitsOf @param {number} field
 * @param {{ index?: number, onlyPlayers?: boolean }} options */
function setsBits(type, bitsOf, field, { index = 0, onlyPlayers = false } = {}) {
  auraFlags.add(type, ({ self, effect, detail: on }) => {
    if (onlyPlayers && !isPlayer(self)) return;
    /** @param {AuraEffect} other */
    const isAlike = (other) => other.type === type && bitsOf(other) === bitsOf(effect);
    self.setFlag(field, bitsOf(effect), on || aurasOn(self).some(({ effects }) => effects.some(isAlike)), index);
  });
}

/** @type {import("realmsmith/host").Hook<import("../aura-hooks.js").AuraEvent<boolean>>} */
const auraFlags = auraHook("flags");

auraAdded.add(({ unit, aura }) => runAura(auraFlags, unit, aura, true));
auraRemoved.add(({ unit, aura }) => runAura(auraFlags, unit, aura, false));

/** @param {AuraEffect} effect */
const kindBit = ({ misc }) => 1 << (misc - 1);

setsBits(AuraType.TrackCreatures, kindBit, Field.trackCreatures, { onlyPlayers: true });
setsBits(AuraType.TrackResources, kindBit, Field.trackResources, { onlyPlayers: true });
setsBits(AuraType.TrackStealthed, () => TRACKS_HIDDEN, Field.controls, { index: Controls.Flags, onlyPlayers: true });
setsBits(AuraType.ModStalked, () => DynamicFlags.Tracked, Field.dynamicFlags);
setsBits(AuraType.Untrackable, () => UNTRACKABLE, Field.posture, { index: Posture.Visibility });
setsBits(AuraType.FeignDeath, () => DynamicFlags.Dead, Field.dynamicFlags);
setsBits(AuraType.Empathy, () => DynamicFlags.SpecialInfo, Field.dynamicFlags);
setsBits(AuraType.AurasVisible, () => UnitFlags.AurasVisible, Field.unitFlags);
setsBits(AuraType.ModUnattackable, () => UnitFlags.Untargetable, Field.unitFlags);
setsBits(AuraType.ModStealth, () => CREEPING, Field.posture, { index: Posture.Visibility });
setsBits(AuraType.ModStealth, () => LOOKS_STEALTHED, Field.honorBar, { index: OWN_LOOK, onlyPlayers: true });
setsBits(AuraType.ModInvisibility, () => LOOKS_INVISIBLE, Field.honorBar, { index: OWN_LOOK, onlyPlayers: true });
