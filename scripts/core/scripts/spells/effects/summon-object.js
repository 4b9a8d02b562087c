/** @import { Hook } from "realmsmith/host" */
/** @import { EffectEvent } from "../hooks.js" */
import { content, hook } from "realmsmith/host";
import { SpellEffect } from "realmsmith/protocol";
import { keepInSlot, summonObject } from "../../objects/summoning.js";
import { durationOf } from "../amounts.js";
import { effects } from "../hooks.js";
import { worksAtPlace } from "../targeting.js";

const SLOT_EFFECTS = [
  SpellEffect.SummonObjectSlot1,
  SpellEffect.SummonObjectSlot2,
  SpellEffect.SummonObjectSlot3,
  SpellEffect.SummonObjectSlot4,
];

/** A spell is about to make an object. Keyed by GameObjectType; cancel to make it another way. @type {Hook<EffectEvent>} */
export const objectConjuring = hook("gameObject.conjuring");

/** @param {EffectEvent} event @param {boolean} owned */
function conjure({ self, target, spell, effect, amount, cast, impact }, owned) {
  const template = content.gameObject(effect.misc);
  if (!template || !objectConjuring.run({ self, target, spell, effect, amount, cast, impact }, template.type))
    return null;
  const { x, y, z } = impact.place ?? cast.destination ?? self;
  const place = { x, y, z, orientation: self.orientation };
  return summonObject(self, template.id, place, { lifetime: durationOf(spell), owned });
}

for (const type of [SpellEffect.TransDoor, SpellEffect.SummonObjectWild, ...SLOT_EFFECTS]) worksAtPlace(type);

effects.add(SpellEffect.TransDoor, (event) => conjure(event, true));
effects.add(SpellEffect.SummonObjectWild, (event) => conjure(event, false));

SLOT_EFFECTS.forEach((type, slot) => {
  effects.add(type, (event) => {
    const object = conjure(event, true);
    if (object) keepInSlot(event.self, slot, object);
  });
});
