/** @import { Cast } from "../../spells/hooks.js" */

import { AuraType, CastFailure } from "realmsmith/protocol";
import { rollAmount } from "../../spells/amounts.js";
import { Attribute, hasAttribute } from "../../spells/attributes.js";
import { auraStarts, casterOf } from "../../spells/aura-hooks.js";
import { castCheck, withAura } from "../../spells/hooks.js";
import { isCreature, isPlayer } from "../../units/kinds.js";
import { masterOf } from "../../units/masters.js";
import { CHARMS, charm } from "../charm.js";
import { checkVacancy, dismissPet } from "../effects/summon-pet.js";
import { possess } from "../possession.js";

/** The amount of a charm is the highest level that it works on.
 * @param {Cast} cast */
function checkCharm(cast) {
  const { caster, spell, target } = cast;
  const effect = spell.effects.find(({ aura }) => CHARMS.includes(aura));
  if (!target || !effect) return null;
  if (masterOf(target)) return CastFailure.Charmed;
  if (!isPlayer(caster)) return null;
  if (!isCreature(target)) return CastFailure.TargetIsPlayer;
  const highest = rollAmount(spell, effect, caster.level);
  return highest > 0 && target.level > highest ? CastFailure.HighLevel : checkVacancy(cast);
}

for (const type of CHARMS) {
  castCheck(checkCharm, withAura(type));
  auraStarts.add(type, ({ self, aura, detail: spell }) => {
    const caster = casterOf(aura);
    if (!caster || !isCreature(self)) return;
    if (hasAttribute(spell, Attribute.DismissesPet)) dismissPet(caster);
    if (charm(caster, self) && type === AuraType.ModPossess && isPlayer(caster)) possess(caster, self);
  });
}
