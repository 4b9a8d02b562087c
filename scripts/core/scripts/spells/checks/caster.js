// Whether the caster is in a state to cast.
/** @import { Unit } from "realmsmith/host" */
/** @import { Spell } from "realmsmith/content" */
/** @import { SpellAttribute } from "../attributes.js" */

import { AuraType, CastFailure, Field, UnitFlags } from "realmsmith/protocol";
import { inCombat } from "../../combat/engagement.js";
import { control } from "../../units/control.js";
import { isStanding } from "../../units/posture.js";
import { Attribute, hasAttribute, Prevention } from "../attributes.js";
import { aurasOn } from "../aura.js";
import { hasType } from "../aura-hooks.js";
import { isStealthed } from "../auras/stealth.js";
import { castCheck, castsWhere, WILLED, WILLED_BY_PLAYER } from "../hooks.js";
import { purges } from "../immunity.js";
import { isLockedOut } from "../lockouts.js";

/** `stops` is the Prevention of the spells that it is in the way of; without one it stops all. */
const RESTRAINTS = /** @type {const} */ ([
  { state: "stunned", types: [AuraType.ModStun], failure: CastFailure.Stunned, stops: 0 },
  { state: "confused", types: [AuraType.ModConfuse], failure: CastFailure.Confused, stops: 0 },
  { state: "feared", types: [AuraType.ModFear], failure: CastFailure.Fleeing, stops: 0 },
  {
    state: "silenced",
    types: [AuraType.ModSilence, AuraType.ModPacifySilence],
    failure: CastFailure.Silenced,
    stops: Prevention.Silence,
  },
  {
    state: "pacified",
    types: [AuraType.ModPacify, AuraType.ModPacifySilence],
    failure: CastFailure.Pacified,
    stops: Prevention.Pacify,
  },
]);

/** @param {Unit} caster @param {Spell} spell @param {readonly number[]} types */
function breaksFree(caster, spell, types) {
  const holding = aurasOn(caster).filter((aura) => types.some((type) => hasType(aura, type)));
  return holding.length > 0 && holding.every((aura) => purges(spell, aura));
}

/** The CastFailure for a stun, a silence or the like that a spell does not itself end, or null.
 * @param {Unit} caster @param {Spell} spell */
export function restraintOn(caster, spell) {
  const states = control(caster);
  if (!states.restrained) return null;
  for (let i = 0; i < RESTRAINTS.length; i++) {
    if (!states[RESTRAINTS[i].state]) continue;
    const { types, failure, stops } = RESTRAINTS[i];
    if ((stops === 0 || stops === spell.preventionType) && !breaksFree(caster, spell, types)) return failure;
  }
  return null;
}

/** The key of players' own casts of the spells that have an attribute.
 * @param {SpellAttribute} attribute */
function willedWith(attribute) {
  return castsWhere(({ spell, byPlayer, triggered }) => byPlayer && !triggered && hasAttribute(spell, attribute));
}

castCheck(
  ({ caster, spell }) => restraintOn(caster, spell) ?? (isLockedOut(caster, spell) ? CastFailure.NotReady : null),
  WILLED,
);

castCheck(({ caster, spell }) => {
  if (caster.get(Field.unitFlags) & UnitFlags.TaxiFlight) return CastFailure.NotOnTaxi;
  return isStanding(caster) || hasAttribute(spell, Attribute.WhileSitting) ? null : CastFailure.NotStanding;
}, WILLED_BY_PLAYER);

castCheck(({ caster }) => (inCombat(caster) ? CastFailure.AffectingCombat : null), willedWith(Attribute.NotInCombat));

castCheck(
  ({ caster, begun }) => (begun || isStealthed(caster) ? null : CastFailure.OnlyStealthed),
  willedWith(Attribute.OnlyStealthed),
);
