// What the effects that summon a creature have in common.
/** @import { Creature, Place } from "realmsmith/host" */
/** @import { EffectEvent } from "../spells/hooks.js" */

import { content } from "realmsmith/host";
import { clamp } from "../lib/numbers.js";
import { effects } from "../spells/hooks.js";
import { modifySpell, SpellMod } from "../spells/spell-modifiers.js";
import { worksAtPlace } from "../spells/targeting.js";
import { despawn } from "../units/removal.js";

/** A cast of one effect brings no more than this. */
const MOST_SUMMONED = 20;
const WIDEST_SCATTER = 100;

/** Registers an effect that works once, at a place, and only if its creature exists.
 * @param {number} type @param {(event: EffectEvent) => unknown} summon */
export function summonEffect(type, summon) {
  worksAtPlace(type);
  effects.add(type, (event) => content.creature(event.effect.misc) && summon(event));
}

/** Where each of the creatures of an effect appears: the first at its place, and the rest about that.
 * @param {EffectEvent} event @returns {Place[]} */
export function placesFor({ self, effect, amount, impact }) {
  const centre = impact.place ?? self;
  return Array.from({ length: clamp(amount, 1, MOST_SUMMONED) }, (_, index) => {
    const { x, y, z } =
      index === 0 ? centre : self.world.randomPointNear(centre, Math.min(effect.radius, WIDEST_SCATTER));
    return { x, y, z, orientation: self.orientation };
  });
}

/** The level of a creature's minion: the effect says how far below its master's, or else leaves it to the template.
 * @param {EffectEvent} event */
export function levelBelow({ self, effect }) {
  return effect.multiple <= 0 ? Math.max(1, self.level + Math.round(effect.multiple)) : 0;
}

/** Has a summoned creature go when the spell's duration is up, if it has one.
 * @param {Creature} creature @param {EffectEvent} event */
export function limitStay(creature, { self, spell }) {
  if (spell.duration > 0) despawn(creature, modifySpell(self, spell, SpellMod.Duration, spell.duration));
}
