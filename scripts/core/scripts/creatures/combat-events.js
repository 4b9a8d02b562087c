// Tells a creature's scripts what happens to it in a fight.
/** @import { Creature, Hook } from "realmsmith/host" */
/** @import { Hit } from "../combat/damage.js" */
import { now } from "realmsmith/host";
import { adjustHit, hitResolved } from "../combat/damage.js";
import { impactFinished } from "../spells/hooks.js";
import { isCreature } from "../units/kinds.js";
import { died, isAlive } from "../units/life.js";
import { creatureEvents, scriptKeys } from "./events.js";
import { mind } from "./mind.js";

/** A script changes the amount, or cancels to make it 0.
 * @template {{ self: Creature, amount: number }} E @param {Hit} hit @param {Hook<E>} event @param {E} fields */
function letAdjust(hit, event, fields) {
  hit.amount = event.run(fields, scriptKeys(fields.self)) ? fields.amount : 0;
}

adjustHit.add((hit) => {
  const { attacker, target, school, spell } = hit;
  const provokes = attacker && hit.kind !== "periodic";
  if (isCreature(attacker)) {
    if (provokes) mind(attacker).provokedAt = now();
    letAdjust(hit, creatureEvents.onDamaging, { self: attacker, target, amount: hit.amount, school, spell });
  }
  if (isCreature(target)) {
    letAdjust(hit, creatureEvents.onDefending, { self: target, attacker, amount: hit.amount, school, spell });
    if (!target.exists) return;
    const state = mind(target);
    if (provokes) state.provokedAt = now();
    if (state.healthFloor > 0) hit.amount = Math.min(hit.amount, Math.max(0, target.health - state.healthFloor));
  }
});

hitResolved.add(({ target: self, attacker, amount, school, spell }) => {
  if (amount === 0 || !isCreature(self) || !isAlive(self)) return;
  creatureEvents.onDamaged.run({ self, attacker, amount, school, spell }, scriptKeys(self));
});

impactFinished.add(({ cast: { caster, spell }, impact: { target: self, harmful } }) => {
  if (!isCreature(self) || !self.exists) return;
  if (harmful) mind(self).provokedAt = now();
  creatureEvents.onSpellHit.run({ self, caster, spell }, scriptKeys(self));
});

died.add(({ unit: victim, killer: self }) => {
  if (isCreature(self) && self !== victim && isAlive(self))
    creatureEvents.onKill.run({ self, victim }, scriptKeys(self));
});
