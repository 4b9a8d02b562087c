// Holy Light and Flash of Light, each of which gains from its own effect of a Blessing of Light.
import { content } from "realmsmith/host";
import { SpellEffect } from "realmsmith/protocol";
import { Family } from "../../attributes.js";
import { removeAuras } from "../../aura.js";
import { auraAmount } from "../../aura-readers.js";
import { directCoefficient } from "../../coefficients.js";
import { dealSpellHealing } from "../../effects/heal.js";
import { firstRank } from "../../facts.js";
import { spellEvents } from "../../hooks.js";
import { critChancing } from "../../outcomes.js";
import { modifySpell, SpellMod } from "../../spell-modifiers.js";

/** Modifiers of the chance of a critical heal name the `twin`, a spell that nobody learns. */
const HEALS = [
  { heal: 635, twin: 19968 },
  { heal: 19750, twin: 19993 },
];
const BLESSINGS = [19977, 25890];
const DIVINE_FAVOR = 20216;

HEALS.forEach(({ heal }, position) => {
  const blessings = BLESSINGS.map((blessing) => auraAmount(blessing, position));
  spellEvents.onEffect.add(heal, ({ cast, impact, self, target, spell, effect, amount }) => {
    if (effect.type !== SpellEffect.ScriptEffect) return;
    const coefficient = directCoefficient(spell);
    const blessed = Math.max(...blessings.map((amountOn) => amountOn(target)));
    dealSpellHealing(cast, impact, amount + blessed * coefficient, coefficient);
    removeAuras(self, "spent", (aura) => aura.spell === DIVINE_FAVOR);
  });
});

critChancing.add(Family.Paladin, (event) => {
  const twin = content.spell(HEALS.find(({ heal }) => heal === firstRank(event.spell))?.twin ?? 0);
  if (twin) event.chance = modifySpell(event.caster, twin, SpellMod.CritChance, event.chance);
});
