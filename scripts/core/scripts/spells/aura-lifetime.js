// How auras tick, run out, end with a death and come back after a logout.
"use lean";
/** @import { Spell } from "realmsmith/content" */
/** @import { Player, Unit } from "realmsmith/host" */
/** @import { Aura, AuraEffect, AuraEvent } from "./aura-hooks.js" */

import { behavior, content, events } from "realmsmith/host";
import { restoring } from "../character/lifecycle.js";
import { row } from "../lib/rows.js";
import { died } from "../units/life.js";
import { refreshStats } from "../units/stats.js";
import { Attribute, hasAttribute } from "./attributes.js";
import { activeAuras, aurasOn, relistAuras, removeActiveAuras, removeAura } from "./aura.js";
import { auraAdded, auraEvents, auraTicks, casterOf } from "./aura-hooks.js";
import { freeSlot, hideAura, PARKED, showAura, showDuration } from "./aura-slots.js";
import { factsOf } from "./facts.js";

/** @param {Unit} unit @param {number} id */
function findAura(unit, id) {
  const auras = aurasOn(unit);
  for (let i = auras.length - 1; i >= 0; i--) if (auras[i].id === id) return auras[i];
  return activeAuras(unit).list.find((aura) => aura.id === id);
}

/** @param {AuraEvent<Spell>} ticking */
function tickAsScripted(ticking) {
  const { self, aura, effect, amount, detail: spell } = ticking;
  auraEvents.onTick.run({ self, caster: casterOf(aura), spell, amount }, factsOf(spell).keys, (event) => {
    ticking.amount = event.amount;
    auraTicks.run(ticking, effect.type);
  });
}

/** @param {Unit} self @param {Aura} aura @param {AuraEffect} effect */
function tick(self, aura, effect) {
  const spell = content.spell(aura.spell);
  if (!spell || effect.ticksLeft === 0) return;
  if (effect.ticksLeft > 0) effect.ticksLeft--;
  const amount = effect.amount * aura.stacks;
  const ticking = { self, aura, effect, amount, detail: spell };
  if (auraEvents.onTick.only(factsOf(spell).keys)) tickAsScripted(ticking);
  else auraTicks.run(ticking, effect.type);
}

behavior("unit", null, {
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

/** @param {Unit} unit */
export function removeAurasAsInDeath(unit) {
  removeActiveAuras(unit, "death", (aura) => {
    const spell = content.spell(aura.spell);
    return !(spell && hasAttribute(spell, Attribute.OutlastsDeath));
  });
}

died.add(({ unit }) => removeAurasAsInDeath(unit));

/** Shows a player's auras, and parks those that have no spell at present.
 * @param {Player} player @returns {Aura[]} Those that were parked and no longer are. */
function review(player) {
  const auras = activeAuras(player).list;
  const parked = auras.filter((aura) => aura.slot === PARKED);
  for (const aura of auras) {
    const spell = content.spell(aura.spell);
    if (spell) showAura(player, aura, spell);
    else {
      hideAura(player, aura);
      aura.slot = PARKED;
    }
  }
  const back = parked.filter((aura) => content.spell(aura.spell));
  for (const aura of back) {
    aura.slot = freeSlot(player, aura.harmful);
    showAura(player, aura, row("spell", aura.spell));
  }
  relistAuras(player);
  return back;
}

restoring.add(({ player }) => {
  review(player);
  for (const aura of activeAuras(player).list) {
    if (aura.caster?.guid === player.guid) aura.caster = player;
    if (aura.slot !== PARKED) auraAdded.run({ unit: player, aura });
  }
});

events.reloaded.add(({ world, changes }) => {
  if (!changes.some(({ kind }) => kind === "spell")) return;
  for (const player of world.players()) {
    for (const aura of review(player)) {
      auraAdded.run({ unit: player, aura });
      showDuration(player, aura);
    }
    refreshStats(player);
  }
});

events.playerEntered.add(({ player }) => {
  for (const aura of activeAuras(player).list) showDuration(player, aura);
});
