// A spell that lies on the ground for a time, and puts its aura on whoever stands in it.
/** @import { Spell } from "realmsmith/content" */
/** @import { DynamicObject, Point, Unit } from "realmsmith/host" */
/** @import { AuraEffect } from "../aura-hooks.js" */
/** @import { Loan } from "../lent-auras.js" */
import { behavior, content, defineState } from "realmsmith/host";
import { Field, SpellEffect } from "realmsmith/protocol";
import { canHarm } from "../../combat/engagement.js";
import { SECOND } from "../../lib/time.js";
import { isAlive } from "../../units/life.js";
import { canAssist } from "../../units/reaction.js";
import { departing, despawn, removeEntity } from "../../units/removal.js";
import { durationOf } from "../amounts.js";
import { newAuraEffect } from "../aura.js";
import { channel } from "../channels.js";
import { isHarmful } from "../facts.js";
import { effects, impactFinished, withEffect } from "../hooks.js";
import { lend, recall } from "../lent-auras.js";
import { radiusOf, worksAtPlace } from "../targeting.js";

const PULSE = SECOND / 2;
const AREA_SPELL = 1;

const ground = defineState("ground", {
  initial: {
    caster: /** @type {Unit | null} */ (null),
    spell: 0,
    harmful: false,
    effects: /** @type {AuraEffect[]} */ ([]),
    loans: /** @type {Loan[]} */ ([]),
  },
});

/** Shows a spell at a place.
 * @param {Unit} caster @param {Spell} spell @param {Point} place @param {number} radius */
export function createGroundObject(caster, spell, { x, y, z }, radius, type = AREA_SPELL) {
  const object = caster.world.createDynamicObject({ x, y, z });
  object.scale = 1;
  object.setGuid(Field.dynamicObjectCaster, caster);
  object.set(Field.dynamicObjectType, type, 0);
  object.set(Field.dynamicObjectSpell, spell.clientSpell);
  object.set(Field.dynamicObjectRadius, radius);
  for (const [axis, value] of [x, y, z].entries()) object.set(Field.dynamicObjectPosition, value, axis);
  object.appear();
  return object;
}

/** @param {DynamicObject} object */
function pulse(object) {
  const state = ground(object);
  const { caster, harmful, effects } = state;
  const spell = content.spell(state.spell);
  if (!spell || !caster?.exists) return removeEntity(object);
  const reaches = harmful ? canHarm : canAssist;
  const near = object.world.unitsNear(object, object.get(Field.dynamicObjectRadius));
  const inside = near.filter((unit) => isAlive(unit) && reaches(caster, unit));
  const duration = object.timeLeft("groundEnd") ?? -1;
  state.loans = lend(state.loans, inside, spell, { caster, effects, duration, harmful, passive: false });
}

worksAtPlace(SpellEffect.PersistentAreaAura);

effects.add(SpellEffect.PersistentAreaAura, ({ cast, effect, amount, impact }) => {
  impact.ground ??= { radius: radiusOf(cast, effect), harmful: isHarmful(effect), effects: [] };
  impact.ground.effects.push(newAuraEffect(effect, amount));
});

impactFinished.add(withEffect(SpellEffect.PersistentAreaAura), ({ cast: { caster, spell }, impact }) => {
  if (!impact.ground) return;
  const { radius, harmful, effects } = impact.ground;
  const object = createGroundObject(caster, spell, impact.place ?? caster, radius);
  Object.assign(ground(object), { caster, spell: spell.id, harmful, effects });
  object.after("groundEnd", Math.max(0, durationOf(spell)));
  object.every("groundPulse", PULSE);
  const { current } = channel(caster);
  if (current?.spell === spell.id) {
    current.ground = object;
    caster.setGuid(Field.channelTarget, object);
  }
  pulse(object);
});

behavior("dynamicObject", null, {
  timers: {
    groundPulse: ({ self }) => pulse(self),
    // Its auras run out by themselves, after their last tick.
    groundEnd({ self }) {
      ground(self).loans = [];
      self.stopTimer("groundPulse");
      despawn(self, 0);
    },
  },
});

departing.add("dynamicObject", ({ entity }) => ground(entity).loans.forEach(recall));
