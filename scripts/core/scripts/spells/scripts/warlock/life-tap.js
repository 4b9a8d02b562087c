/** @import { Spell } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */
import { CastFailure, SpellEffect } from "realmsmith/protocol";
import { spellPower } from "../../../combat/bonuses.js";
import { showHealthState } from "../../../units/aura-states.js";
import { rollAmount } from "../../amounts.js";
import { auraAmount } from "../../aura-readers.js";
import { castProc } from "../../auras/trigger-spell.js";
import { directCoefficient } from "../../coefficients.js";
import { spellEvents } from "../../hooks.js";
import { modifySpell, SpellMod } from "../../spell-modifiers.js";

const LIFE_TAP = 1454;
const GAIN = 31818;

const improvement = auraAmount(18182);

/** @param {Unit} caster @param {Spell} spell */
function healthTapped(caster, spell) {
  const bonus = spellPower(caster, spell.school) * directCoefficient(spell);
  return Math.floor(rollAmount(spell, spell.effects[0], caster.level) + bonus);
}

/** @param {Unit} caster @param {Spell} spell */
function price(caster, spell) {
  return Math.floor(modifySpell(caster, spell, SpellMod.Cost, healthTapped(caster, spell)));
}

spellEvents.onCheck.add(LIFE_TAP, (event) => {
  if (event.self.health <= price(event.self, event.spell)) event.failure = CastFailure.Fizzle;
});

spellEvents.onEffect.add(LIFE_TAP, ({ self, spell, effect }) => {
  if (effect.type !== SpellEffect.Dummy) return;
  self.health = Math.max(1, self.health - price(self, spell));
  showHealthState(self);
  castProc(self, GAIN, null, [healthTapped(self, spell) * (1 + improvement(self) / 100)]);
});
