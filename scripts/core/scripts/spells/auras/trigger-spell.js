// Auras that cast another spell: on a timer, or as a proc.
/** @import { Unit } from "realmsmith/host" */
/** @import { AuraEffect } from "../aura-hooks.js" */
import { content } from "realmsmith/host";
import { AuraType } from "realmsmith/protocol";
import { melee } from "../../combat/melee.js";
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

auraProcs.add(AuraType.ProcTriggerSpell, ({ self, effect, detail }) => trigger(self, effect, self, detail.other));

auraTicks.add(AuraType.PeriodicTriggerSpell, ({ self, aura, effect }) => {
  const caster = casterOf(aura);
  if (caster && aura.harmful) trigger(caster, effect, self, self);
  else trigger(self, effect, self, channelTarget(self) ?? melee(self).victim);
});
