// Auras that end when their bearer is hurt, acts, moves or goes where they do not work.
/** @import { Hook, Unit } from "realmsmith/host" */
/** @import { Hit } from "../combat/damage.js" */
/** @import { Aura } from "./aura-hooks.js" */
/** @import { Cast } from "./hooks.js" */

import { events, hook, onMessage } from "realmsmith/host";
import { AuraType, StandState } from "realmsmith/protocol";
import { isAvoided } from "../combat/damage.js";
import { chance } from "../lib/random.js";
import { control } from "../units/control.js";
import { isPlayer } from "../units/kinds.js";
import { setStandState, stoodUp } from "../units/posture.js";
import { watchMovement } from "../units/watching.js";
import { Attribute, AuraInterrupt, hasAttribute } from "./attributes.js";
import { aurasInForce, isRankOf, removeActiveAuras } from "./aura.js";
import { auraAdded, auraRemoved, hasType } from "./aura-hooks.js";
import { factsOf, firstRank, mayHarm } from "./facts.js";
import { castBegan, castsWhere, impactArrived } from "./hooks.js";

/** Damage of this much is sure to break a fear or a root, and less does so by chance. */
const BREAKING_DAMAGE = { least: 50, perLevel: 25, fromLevel: 6 };
const BREAKABLE = [AuraType.ModRoot, AuraType.ModFear, AuraType.ModPacifySilence];

/** A cast is about to end its caster's stealth. Cancel to keep that. Keyed by the spell's first rank.
 * @type {Hook<{ cast: Cast }>} */
export const stealthBreaking = hook("cast.stealthBreaking");

/** @param {Unit} unit @param {number} causes AuraInterrupts. @param {number} spared A spell whose aura stays. */
export function interruptAuras(unit, causes, spared = 0) {
  if (aurasInForce(unit).interruptFlags & causes) removeInterrupted(unit, causes, spared);
}

/** @param {Unit} unit @param {number} causes @param {number} spared */
function removeInterrupted(unit, causes, spared) {
  removeActiveAuras(unit, "interrupted", (aura) => aura.interruptFlags & causes && aura.spell !== spared);
}

/** @param {Cast} cast @param {Aura} aura */
function endsByCasting(cast, aura) {
  const { spell } = cast;
  if (hasType(aura, AuraType.ModInvisibility)) return !hasAttribute(spell, Attribute.KeepsInvisibility);
  if (!hasType(aura, AuraType.ModStealth)) return !isRankOf(aura, spell);
  return !hasAttribute(spell, Attribute.KeepsStealth) && stealthBreaking.run({ cast }, firstRank(spell));
}

/** @param {Cast} cast @param {number} interruptFlags Those of its caster's auras. */
function interruptByCasting(cast, interruptFlags) {
  const { caster } = cast;
  let causes = AuraInterrupt.Casting | AuraInterrupt.Releasing;
  if (cast.item) causes |= AuraInterrupt.UsingItem;
  if (cast.object) causes |= AuraInterrupt.Looting;
  if (factsOf(cast.spell).harmful) causes |= AuraInterrupt.Attacking;
  if (!(interruptFlags & causes)) return;
  removeActiveAuras(caster, "interrupted", (aura) => aura.interruptFlags & causes && endsByCasting(cast, aura));
}

castBegan.add(({ cast }) => {
  const { interruptFlags } = aurasInForce(cast.caster);
  if (interruptFlags !== 0) interruptByCasting(cast, interruptFlags);
});

impactArrived.add(
  castsWhere(({ spell }) => mayHarm(spell) && !hasAttribute(spell, Attribute.NoThreat)),
  ({ impact }) => {
    if (impact.harmful && !isAvoided(impact.outcome)) interruptAuras(impact.target, AuraInterrupt.HostileAction);
  },
);

/** @param {Aura} aura */
function isBreakable(aura) {
  return aura.harmful && aura.procFlags !== 0 && BREAKABLE.some((type) => hasType(aura, type));
}

/** @param {Hit} hit */
function shakeLoose({ target, amount, spell }) {
  const { least, perLevel, fromLevel } = BREAKING_DAMAGE;
  const odds = (100 * amount) / Math.max(least, perLevel * (target.level - fromLevel));
  removeActiveAuras(target, "interrupted", (aura) => isBreakable(aura) && aura.spell !== spell?.id && chance(odds));
}

/** @param {Hit} hit One that does damage. @param {Unit} target */
export function breakAuras(hit, target) {
  if (aurasInForce(target).interruptFlags & AuraInterrupt.Damage)
    removeInterrupted(target, AuraInterrupt.Damage, hit.spell?.id ?? 0);
  const state = control(target);
  if (state.restrained && (state.rooted || state.feared || state.pacified)) shakeLoose(hit);
}

/** @param {Unit} unit */
function updateWatch(unit) {
  if (isPlayer(unit)) watchMovement(unit, "auras", (aurasInForce(unit).interruptFlags & AuraInterrupt.Moving) !== 0);
}

auraAdded.add(({ unit, aura }) => {
  if (aura.interruptFlags & AuraInterrupt.Standing) setStandState(unit, StandState.Sit);
  if (aura.interruptFlags & AuraInterrupt.Moving) updateWatch(unit);
  if (!(aurasInForce(unit).interruptFlags & (AuraInterrupt.Hiding | AuraInterrupt.Invulnerability))) return;
  if (hasType(aura, AuraType.ModStealth) || hasType(aura, AuraType.ModInvisibility))
    interruptAuras(unit, AuraInterrupt.Hiding, aura.spell);
  if (!aura.harmful && hasType(aura, AuraType.SchoolImmunity))
    interruptAuras(unit, AuraInterrupt.Invulnerability, aura.spell);
});

auraRemoved.add(({ unit, aura }) => {
  if (aura.interruptFlags & AuraInterrupt.Moving) updateWatch(unit);
});

stoodUp.add(({ unit }) => interruptAuras(unit, AuraInterrupt.Standing));
events.playerMoved.add(({ player }) => interruptAuras(player, AuraInterrupt.Moving));
events.playerLeaving.add(({ player }) => interruptAuras(player, AuraInterrupt.LeavingMap));
onMessage("CMSG_LOOT", ({ player }) => interruptAuras(player, AuraInterrupt.Looting));
onMessage("CMSG_GAMEOBJ_USE", ({ player }) => interruptAuras(player, AuraInterrupt.Looting));
onMessage("CMSG_GOSSIP_HELLO", ({ player }) => interruptAuras(player, AuraInterrupt.Talking));
onMessage("CMSG_QUESTGIVER_HELLO", ({ player }) => interruptAuras(player, AuraInterrupt.Talking));
