// Auras that cast another spell: on a timer, or as a proc.
/** @import { Unit } from "realmsmith/host" */
/** @import { AuraEffect } from "../aura-hooks.js" */

import { content } from "realmsmith/host";
import { AuraType } from "realmsmith/protocol";
import { melee } from "../../combat/melee.js";
import { canAssist } from "../../units/reaction.js";
import { auraTicks, casterOf } from "../aura-hooks.js";
import { castSpell } from "../cast.js";
import { channelTarget } from "../channels.js";
import { factsOf } from "../facts.js";
import { auraProcs } from "../procs.js";

/** @param {Unit} caster @param {AuraEffect} effect @param {Unit} bearer @param {Unit | null} enemy */
function trigger(caster, effect, bearer, enemy) {
  const spell = content.spell(effect.triggerSpell);
  if (spell) castSpell(caster, spell, { target: factsOf(spell).aim === "enemy" ? enemy : bearer, triggered: true });
}

/** Casts what a proc sets off: at the other side if it can be aimed there, and otherwise at the caster.
 * @param {Unit} caster @param {number} id @param {Unit | null} other @param {number[]} [amounts] In place of the spell's. */
export function castProc(caster, id, other, amounts) {
  const spell = content.spell(id);
  if (!spell || !caster.exists) return;
  const { aim } = factsOf(spell);
  const reaches = aim === "enemy" || aim === "any" || (aim === "friend" && other?.exists && canAssist(caster, other));
  castSpell(caster, spell, { target: reaches ? other : caster, triggered: true, amounts });
}

auraProcs.add(AuraType.ProcTriggerSpell, ({ self, effect, detail }) =>
  castProc(self, effect.triggerSpell, detail.other),
);

auraTicks.add(AuraType.PeriodicTriggerSpell, ({ self, aura, effect }) => {
  const caster = casterOf(aura);
  if (caster && aura.harmful) trigger(caster, effect, self, self);
  else trigger(self, effect, self, channelTarget(self) ?? melee(self).victim);
});
