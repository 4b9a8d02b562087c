// Auras that end when their bearer is hurt, acts, moves or goes where they do not work.
/** @import { Hook, Unit } from "realmsmith/host" */
/** @import { Hit } from "../combat/damage.js" */
/** @import { Aura } from "./aura-hooks.js" */
/** @import { Cast } from "./hooks.js" */

import { events, hook, onMessage } from "realmsmith/host";
import { AuraType, StandState } from "realmsmith/protocol";
import { hitLanded, isAvoided } from "../combat/damage.js";
import { swinging } from "../combat/melee.js";
import { chance } from "../lib/random.js";
import { control } from "../units/control.js";
import { isPlayer } from "../units/kinds.js";
import { setStandState, stoodUp } from "../units/posture.js";
import { watchMovement } from "../units/watching.js";
import { Attribute, AuraInterrupt, hasAttribute } from "./attributes.js";
import { aurasInForce, isRankOf, removeAuras } from "./aura.js";
import { auraAdded, auraRemoved, hasType } from "./aura-hooks.js";
import { factsOf, firstRank } from "./facts.js";
import { castBegan, impactArrived } from "./hooks.js";

/** Damage of this much is sure to break a fear or a root, and less does so by chance. */
const BREAKING_DAMAGE = { least: 50, perLevel: 25, fromLevel: 6 };
const BREAKABLE = [AuraType.ModRoot, AuraType.ModFear, AuraType.ModPacifySilence];

/** A cast is about to end its caster's stealth. Cancel to keep that. Keyed by the spell's first rank.
 * @type {Hook<{ cast: Cast }>} */
export const stealthBreaking = hook("cast.stealthBreaking");

/** @param {Unit} unit @param {number} causes AuraInterrupts. @param {number} spared A spell whose aura stays. */
export function interruptAuras(unit, causes, spared = 0) {
  if (!(aurasInForce(unit).interruptFlags & causes)) return;
  removeAuras(unit, "interrupted", (aura) => aura.interruptFlags & causes && !aura.passive && aura.spell !== spared);
}

/** @param {Cast} cast @param {Aura} aura */
function endsByCasting(cast, aura) {
  const { spell } = cast;
  if (hasType(aura, AuraType.ModInvisibility)) return !hasAttribute(spell, Attribute.KeepsInvisibility);
  if (!hasType(aura, AuraType.ModStealth)) return !isRankOf(aura, spell);
  return !hasAttribute(spell, Attribute.KeepsStealth) && stealthBreaking.run({ cast }, firstRank(spell));
}

castBegan.add(({ cast }) => {
  const { caster, spell } = cast;
  if (aurasInForce(caster).interruptFlags === 0) return;
  let causes = AuraInterrupt.Casting | AuraInterrupt.Releasing;
  if (cast.item) causes |= AuraInterrupt.UsingItem;
  if (cast.object) causes |= AuraInterrupt.Looting;
  if (factsOf(spell).harmful) causes |= AuraInterrupt.Attacking;
  removeAuras(
    caster,
    "interrupted",
    (aura) => aura.interruptFlags & causes && !aura.passive && endsByCasting(cast, aura),
  );
});

impactArrived.add(({ cast: { spell }, impact: { target, harmful, outcome } }) => {
  if (!harmful || isAvoided(outcome) || hasAttribute(spell, Attribute.NoThreat)) return;
  interruptAuras(target, AuraInterrupt.HostileAction);
});

/** @param {Hit} hit */
function shakeLoose({ target, amount, spell }) {
  const { least, perLevel, fromLevel } = BREAKING_DAMAGE;
  const odds = (100 * amount) / Math.max(least, perLevel * (target.level - fromLevel));
  /** @param {Aura} aura */
  const isBreakable = (aura) => aura.harmful && aura.procFlags !== 0 && BREAKABLE.some((type) => hasType(aura, type));
  removeAuras(target, "interrupted", (aura) => isBreakable(aura) && aura.spell !== spell?.id && chance(odds));
}

hitLanded.add((hit) => {
  if (hit.amount === 0) return;
  const { target } = hit;
  interruptAuras(target, AuraInterrupt.Damage, hit.spell?.id);
  const { rooted, feared, pacified } = control(target);
  if (rooted || feared || pacified) shakeLoose(hit);
});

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

swinging.add(({ attacker }) => interruptAuras(attacker, AuraInterrupt.Attacking));
stoodUp.add(({ unit }) => interruptAuras(unit, AuraInterrupt.Standing));
events.playerMoved.add(({ player }) => interruptAuras(player, AuraInterrupt.Moving));
events.playerLeaving.add(({ player }) => interruptAuras(player, AuraInterrupt.LeavingMap));
onMessage("CMSG_LOOT", ({ player }) => interruptAuras(player, AuraInterrupt.Looting));
onMessage("CMSG_GAMEOBJ_USE", ({ player }) => interruptAuras(player, AuraInterrupt.Looting));
onMessage("CMSG_GOSSIP_HELLO", ({ player }) => interruptAuras(player, AuraInterrupt.Talking));
onMessage("CMSG_QUESTGIVER_HELLO", ({ player }) => interruptAuras(player, AuraInterrupt.Talking));
