import { addThreat } from "../combat/threat.js";
import { Attribute, hasAttribute } from "./attributes.js";
import { impactArrived } from "./hooks.js";

// A harmful spell starts a fight even if it misses or does no damage.
impactArrived.add(({ cast, impact }) => {
  if (!impact.harmful || hasAttribute(cast.spell, Attribute.NoThreat)) return;
  addThreat(impact.target, cast.caster, cast.spell.threat.bonus);
});
