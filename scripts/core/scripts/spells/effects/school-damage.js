import { SpellEffect } from "realmsmith/protocol";
import { directCoefficient } from "../amounts.js";
import { effects } from "../hooks.js";
import { dealSpellDamage } from "../spell-hit.js";

effects.add(SpellEffect.SchoolDamage, ({ cast, impact, spell, amount }) => {
  dealSpellDamage(cast, impact, amount, directCoefficient(spell));
});
