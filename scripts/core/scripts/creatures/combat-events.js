// Tells a creature's scripts what happens to it in a fight.
/** @import { Creature, Hook } from "realmsmith/host" */
/** @import { Hit } from "../combat/damage.js" */
import { adjustHit, hitResolved } from "../combat/damage.js";
import { impactFinished } from "../spells/hooks.js";
import { isCreature } from "../units/kinds.js";
import { died, isAlive } from "../units/life.js";
import { creatureEvents, scriptKeys } from "./events.js";

/** A script changes the amount, or cancels to make it 0.
 * @template {{ self: Creature, amount: number }} E @param {Hit} hit @param {Hook<E>} event @param {E} fields */
function letAdjust(hit, event, fields) {
  hit.amount = event.run(fields, scriptKeys(fields.self)) ? fields.amount : 0;
}

adjustHit.add((hit) => {
  const { attacker, target, school, spell } = hit;
  if (isCreature(attacker)) {
    letAdjust(hit, creatureEvents.onDamaging, { self: attacker, target, amount: hit.amount, school, spell });
  }
  if (isCreature(target)) {
    letAdjust(hit, creatureEvents.onDefending, { self: target, attacker, amount: hit.amount, school, spell });
  }
});

hitResolved.add(({ target: self, attacker, amount, school, spell }) => {
  if (amount === 0 || !isCreature(self) || !isAlive(self)) return;
  creatureEvents.onDamaged.run({ self, attacker, amount, school, spell }, scriptKeys(self));
});

impactFinished.add(({ cast: { caster, spell }, impact: { target: self } }) => {
  if (isCreature(self)) creatureEvents.onSpellHit.run({ self, caster, spell }, scriptKeys(self));
});

died.add(({ unit: victim, killer: self }) => {
  if (isCreature(self) && self !== victim && isAlive(self))
    creatureEvents.onKill.run({ self, victim }, scriptKeys(self));
});
