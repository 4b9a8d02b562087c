// An aura whose caster draws to itself the next harmful spell that is aimed at the bearer.
import { AuraType } from "realmsmith/protocol";
import { Attribute, DefenseType, hasAttribute } from "../spells/attributes.js";
import { aurasOn, removeAuras } from "../spells/aura.js";
import { casterOf, countsAs, hasType } from "../spells/aura-hooks.js";
import { impactScreening } from "../spells/hooks.js";
import { isAlive } from "../units/life.js";
import { onTargetWith } from "../units/stats.js";

countsAs(AuraType.SpellMagnet, "magnets");

impactScreening.add(onTargetWith("magnets"), ({ cast, impact }) => {
  const { target } = impact;
  if (!impact.harmful || target !== cast.target) return;
  if (cast.spell.defenseType !== DefenseType.Magic || hasAttribute(cast.spell, Attribute.Ability)) return;
  const aura = aurasOn(target).find((other) => hasType(other, AuraType.SpellMagnet));
  const magnet = aura && casterOf(aura);
  if (!magnet || !isAlive(magnet)) return;
  impact.target = magnet;
  removeAuras(magnet, "spent", ({ spell }) => spell === aura.spell);
});
