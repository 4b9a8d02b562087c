// An aura whose proc hurts the other side directly, such as a holy shield.
import { content } from "realmsmith/host";
import { AuraType } from "realmsmith/protocol";
import { deliver, newHit } from "../../combat/damage.js";
import { chance } from "../../lib/random.js";
import { DefenseType } from "../attributes.js";
import { spellHitChance } from "../outcomes.js";
import { auraProcs } from "../procs.js";

auraProcs.add(AuraType.ProcTriggerDamage, ({ self: caster, aura, amount, detail: { other: target } }) => {
  const spell = content.spell(aura.spell);
  if (!spell || !target?.exists || target === caster) return;
  if (spell.defenseType === DefenseType.Magic && !chance(spellHitChance(caster, target, spell))) {
    return target.broadcast("SMSG_PROCRESIST", { caster, target, spell: spell.clientSpell }, caster);
  }
  const hit = newHit("spell", caster, target, amount, spell.school, spell);
  hit.coefficient = Math.max(0, spell.coefficients.direct);
  hit.triggered = true;
  deliver(hit);
});
