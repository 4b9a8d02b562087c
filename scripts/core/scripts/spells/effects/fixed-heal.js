// Healing that no bonus of the caster's adds to.
/** @import { Spell } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */
import { SpellEffect } from "realmsmith/protocol";
import { heal } from "../../combat/healing.js";
import { isAlive } from "../../units/life.js";
import { effects } from "../hooks.js";

/** @param {Unit} caster @param {Unit} target @param {Spell} spell For the log. @param {number} health */
export function healExactly(caster, target, spell, health) {
  if (!isAlive(target)) return;
  const amount = heal({ healer: caster, target, amount: health, spell: null, periodic: false });
  target.broadcast("SMSG_SPELLHEALLOG", { target, caster, spell: spell.clientSpell, amount, critical: false }, caster);
}

effects.add(SpellEffect.HealMaxHealth, ({ self, target, spell }) => healExactly(self, target, spell, self.maxHealth));
effects.add(SpellEffect.HealMechanical, ({ self, target, spell, amount }) => healExactly(self, target, spell, amount));
