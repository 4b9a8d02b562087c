/** @import { Cast } from "./hooks.js" */
import { isAvoided } from "../combat/damage.js";
import { inCombat } from "../combat/engagement.js";
import { addThreat, spreadThreat, threatCaused } from "../combat/threat.js";
import { noteAid } from "../pvp/flags.js";
import { canAssist } from "../units/reaction.js";
import { Hand, sheet } from "../units/stats.js";
import { Attribute, hasAttribute } from "./attributes.js";
import { castsWhere, impactArrived } from "./hooks.js";

/** What a spell is worth beside its damage or healing.
 * @param {Cast} cast */
function ownThreat({ caster, spell }) {
  const { bonus, attackPower } = spell.threat;
  const fromPower = attackPower && attackPower * (sheet(caster).weapons[Hand.Main]?.attackPower ?? 0);
  const threat = bonus + fromPower;
  return threat && threatCaused(caster, threat, spell);
}

const THREATENING = castsWhere(({ spell }) => !hasAttribute(spell, Attribute.NoThreat));

// A harmful spell starts a fight even if it misses or does no damage, and a helpful one joins its target's.
impactArrived.add(THREATENING, ({ cast, impact: { target, harmful, outcome } }) => {
  const { caster, spell } = cast;
  // Sap works only on those who are at peace, and leaves them so.
  if (hasAttribute(spell, Attribute.OnlyPeacefulTargets) && !isAvoided(outcome)) return;
  if (harmful) addThreat(target, caster, isAvoided(outcome) ? 0 : ownThreat(cast));
  else if (!cast.triggered && canAssist(caster, target)) {
    if (target !== caster) noteAid(caster, target);
    if (inCombat(target)) spreadThreat(caster, target, ownThreat(cast));
  }
});
