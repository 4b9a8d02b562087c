// How auras tick, run out, end with a death and come back after a logout.
/** @import { Unit } from "realmsmith/host" */
/** @import { Aura, AuraEffect } from "./aura-hooks.js" */
import { behaviour, content, events } from "realmsmith/host";
import { restoring } from "../character/lifecycle.js";
import { died } from "../units/life.js";
import { Attribute, hasAttribute } from "./attributes.js";
import { activeAuras, aurasOn, removeAura, removeAuras } from "./aura.js";
import { auraAdded, auraEvents, auraTicks, casterOf } from "./aura-hooks.js";
import { showAura, showDuration } from "./aura-slots.js";
import { factsOf } from "./facts.js";

/** @param {Unit} unit @param {number} id */
function findAura(unit, id) {
  return aurasOn(unit).find((aura) => aura.id === id);
}

/** @param {Unit} self @param {Aura} aura @param {AuraEffect} effect */
function tick(self, aura, effect) {
  const spell = content.spell(aura.spell);
  if (!spell || effect.ticksLeft === 0) return;
  if (effect.ticksLeft > 0) effect.ticksLeft--;
  const event = { self, caster: casterOf(aura), spell, amount: effect.amount * aura.stacks };
  auraEvents.onTick.run(event, factsOf(spell).keys, ({ amount }) => {
    auraTicks.run({ self, aura, effect, amount, detail: spell }, effect.type);
  });
}

behaviour("unit", null, {
  timers: {
    auraTick({ self, data: { id, position } }) {
      const aura = findAura(self, id);
      if (aura) tick(self, aura, aura.effects[position]);
      // The timer of a passive aura is saved, and the aura is not.
      else self.stopTimer(`auraTick#${id}.${position}`);
    },
    auraEnd({ self, data: id }) {
      const aura = findAura(self, id);
      if (!aura) return;
      // The last tick is due in the same instant.
      for (const effect of aura.effects) if (effect.ticksLeft > 0) tick(self, aura, effect);
      removeAura(self, aura, "expired");
    },
  },
});

died.add(({ unit }) => {
  removeAuras(unit, "death", (aura) => {
    const spell = content.spell(aura.spell);
    return !aura.passive && !(spell && hasAttribute(spell, Attribute.OutlastsDeath));
  });
});

restoring.add(({ player }) => {
  for (const aura of activeAuras(player).list) {
    const spell = content.spell(aura.spell);
    if (aura.caster?.guid === player.guid) aura.caster = player;
    if (!spell) removeAura(player, aura, "removed");
    else {
      showAura(player, aura, spell);
      auraAdded.run({ unit: player, aura });
    }
  }
});

events.playerEntered.add(({ player }) => {
  for (const aura of activeAuras(player).list) showDuration(player, aura);
});
