// An aura that hurts whoever strikes its bearer in melee.
/** @import { Hook, Unit } from "realmsmith/host" */
/** @import { AuraEvent } from "../aura-hooks.js" */
import { AuraType } from "realmsmith/protocol";
import { deliver, hitResolved, isAvoided, newHit } from "../../combat/damage.js";
import { row } from "../../lib/rows.js";
import { isAlive } from "../../units/life.js";
import { onTargetWith } from "../../units/stats.js";
import { DefenseType } from "../attributes.js";
import { aurasOn } from "../aura.js";
import { auraHook, countsAs, runAura } from "../aura-hooks.js";

/** @type {Hook<AuraEvent<Unit>>} */
const auraStruck = auraHook("struck");

countsAs(AuraType.DamageShield, "damageShields");

hitResolved.add(onTargetWith("damageShields"), ({ attacker, target, kind, spell, outcome }) => {
  if (!attacker || !target.exists || isAvoided(outcome)) return;
  if (kind !== "swing" && (kind !== "spell" || spell?.defenseType !== DefenseType.Melee)) return;
  for (const aura of aurasOn(target)) runAura(auraStruck, target, aura, attacker);
});

auraStruck.add(AuraType.DamageShield, ({ self: bearer, aura, amount, detail: attacker }) => {
  if (!isAlive(attacker)) return;
  const spell = row("spell", aura.spell);
  const hit = newHit("script", bearer, attacker, amount, spell.school, spell);
  deliver(hit);
  if (isAvoided(hit.outcome)) return;
  bearer.broadcast("SMSG_SPELLDAMAGESHIELD", { bearer, attacker, amount: hit.amount, school: spell.school }, attacker);
});
