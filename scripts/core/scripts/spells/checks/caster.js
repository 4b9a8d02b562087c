// Whether the caster is in a state to cast.
/** @import { Unit } from "realmsmith/host" */
/** @import { Spell } from "realmsmith/content" */

import { AuraType, CastFailure, Field, UnitFlags } from "realmsmith/protocol";
import { inCombat } from "../../combat/engagement.js";
import { control } from "../../units/control.js";
import { isStanding } from "../../units/posture.js";
import { Attribute, hasAttribute, Prevention } from "../attributes.js";
import { aurasOn } from "../aura.js";
import { hasType } from "../aura-hooks.js";
import { isStealthed } from "../auras/stealth.js";
import { castCheck } from "../hooks.js";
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
  for (let i = 0; i < RESTRAINTS.length; i++) {
    if (!states[RESTRAINTS[i].state]) continue;
    const { types, failure, stops } = RESTRAINTS[i];
    if ((stops === 0 || stops === spell.preventionType) && !breaksFree(caster, spell, types)) return failure;
  }
  return null;
}

castCheck(({ caster, spell, triggered }) => {
  if (triggered) return null;
  return restraintOn(caster, spell) ?? (isLockedOut(caster, spell) ? CastFailure.NotReady : null);
});

castCheck(({ caster, spell, triggered, begun }) => {
  if (triggered) return null;
  if (caster.get(Field.unitFlags) & UnitFlags.TaxiFlight) return CastFailure.NotOnTaxi;
  if (!isStanding(caster) && !hasAttribute(spell, Attribute.WhileSitting)) return CastFailure.NotStanding;
  if (inCombat(caster) && hasAttribute(spell, Attribute.NotInCombat)) return CastFailure.AffectingCombat;
  const exposed = !begun && hasAttribute(spell, Attribute.OnlyStealthed) && !isStealthed(caster);
  return exposed ? CastFailure.OnlyStealthed : null;
}, "player");
