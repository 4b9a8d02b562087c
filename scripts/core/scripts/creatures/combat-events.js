// Tells a creature's scripts what happens to it in a fight.
"use lean";
/** @import { Creature, Hook } from "realmsmith/host" */
/** @import { Hit } from "../combat/damage.js" */
import { now } from "realmsmith/host";
import { adjustHit } from "../combat/damage.js";
import { THIS_LOAD } from "../lib/load.js";
import { impactFinished } from "../spells/hooks.js";
import { isCreature } from "../units/kinds.js";
import { died, isAlive } from "../units/life.js";
import { creatureEvents, isScripted, scriptKeys } from "./events.js";
import { mind } from "./mind.js";

const BLOW_EVENTS = [creatureEvents.onDealDamage, creatureEvents.onTakeDamage, creatureEvents.onDamaged];

/** Whether any script listens to a creature's blows.
 * @param {Creature} self @param {ReturnType<typeof mind>} state */
function hearsBlows(self, state) {
  if (state.scriptsOf !== THIS_LOAD) {
    state.scriptsOf = THIS_LOAD;
    state.hearsBlows = isScripted(self, BLOW_EVENTS);
  }
  return state.hearsBlows;
}

/** A script changes the amount, or cancels to make it 0.
 * @template {{ self: Creature, amount: number }} E @param {Hit} hit @param {Hook<E>} event @param {E} fields */
function letAdjust(hit, event, fields) {
  hit.amount = event.run(fields, scriptKeys(fields.self)) ? fields.amount : 0;
}

adjustHit.add((hit) => {
  const { attacker, target } = hit;
  const provokes = attacker && hit.kind !== "periodic";
  if (isCreature(attacker)) {
    const state = mind(attacker);
    if (provokes) state.provokedAt = now();
    if (hearsBlows(attacker, state)) {
      const { amount, school, spell } = hit;
      letAdjust(hit, creatureEvents.onDealDamage, { self: attacker, target, amount, school, spell });
    }
  }
  if (!isCreature(target)) return;
  const state = mind(target);
  if (hearsBlows(target, state)) {
    const { amount, school, spell } = hit;
    letAdjust(hit, creatureEvents.onTakeDamage, { self: target, attacker, amount, school, spell });
    if (!target.exists) return;
  }
  if (provokes) state.provokedAt = now();
  if (state.healthFloor > 0) hit.amount = Math.min(hit.amount, Math.max(0, target.health - state.healthFloor));
});

/** @param {Creature} self @param {Hit} hit It has done damage. */
export function tellDamaged(self, hit) {
  if (!self.exists || !hearsBlows(self, mind(self)) || !isAlive(self)) return;
  const { attacker, amount, school, spell } = hit;
  creatureEvents.onDamaged.run({ self, attacker, amount, school, spell }, scriptKeys(self));
}

impactFinished.add(({ cast, impact }) => {
  const self = impact.target;
  if (!isCreature(self) || !self.exists) return;
  if (impact.harmful) mind(self).provokedAt = now();
  creatureEvents.onHitBySpell.run({ self, caster: cast.caster, spell: cast.spell }, scriptKeys(self));
});

died.add(({ unit: victim, killer: self }) => {
  if (isCreature(self) && self !== victim && isAlive(self))
    creatureEvents.onKill.run({ self, victim }, scriptKeys(self));
});
