/** @import { GameObject, Unit } from "realmsmith/host" */
import { content } from "realmsmith/host";
import { CastFlags, TargetFlags } from "realmsmith/protocol";
import { castSpell, newCast } from "../spells/cast.js";
import { factsOf } from "../spells/facts.js";
import { applyQuietly } from "../spells/release.js";

/** Casts an object's spell. Only units cast, so its owner or else its target stands in for it.
 * @param {GameObject} object @param {number} id The spell, or 0. @param {Unit} target @param {Unit | null} [owner] */
export function castFromObject(object, id, target, owner = null) {
  const spell = content.spell(id);
  if (!spell) return;
  const origin = object.position;
  if (owner || !factsOf(spell).harmful) {
    castSpell(owner ?? target, spell, { target, object, origin, triggered: true });
    return;
  }
  // Nobody can aim harm at themselves, so its effects are applied directly.
  const targets = { flags: TargetFlags.Unit, unit: target };
  const shown = { source: object, caster: object, spell: spell.clientSpell, flags: CastFlags.Landed, targets };
  object.broadcast("SMSG_SPELL_GO", { ...shown, hits: [target] }, target);
  applyQuietly(newCast(target, spell, { destination: origin, triggered: true }));
}
