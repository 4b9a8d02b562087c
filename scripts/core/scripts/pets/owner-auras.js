// Auras that a pet has because of its master's talents, and those that it shares with its master.
/** @import { Spell } from "realmsmith/content" */
/** @import { Creature, Unit } from "realmsmith/host" */
/** @import { Aura } from "../spells/aura-hooks.js" */

import { behavior, content, defineState } from "realmsmith/host";
import { SpellEffect } from "realmsmith/protocol";
import { aurasOn, removeAuras } from "../spells/aura.js";
import { auraAdded, auraRemoved } from "../spells/aura-hooks.js";
import { newCast } from "../spells/cast.js";
import { dummyMeaning, effects } from "../spells/hooks.js";
import { applyQuietly } from "../spells/release.js";
import { isPlayer } from "../units/kinds.js";
import { isAlive } from "../units/life.js";
import { masterOf } from "../units/masters.js";
import { sheet } from "../units/stats.js";
import { commandedBy, enlisted, petOf } from "./minions.js";
import { kennel, recordOf } from "./records.js";
import { applyPassives } from "./repertoire.js";

/** `talents` changes whenever the master's spell modifiers do. */
const bond = defineState("petBond", { initial: { talents: 0, granted: /** @type {number[]} */ ([]) } });

/** What a spell of its master's gives a pet of this kind.
 * @param {Spell | null} spell @param {Unit} pet */
function gifts(spell, pet) {
  return (spell?.petAuras ?? []).filter((gift) => !gift.pet || gift.pet === pet.entry).map(({ aura }) => aura);
}

/** @param {Unit} pet @param {number} id */
function grant(pet, id) {
  const spell = content.spell(id);
  if (spell) applyQuietly(newCast(pet, spell, { triggered: true }));
}

/** @param {Creature} pet @param {Unit} master */
function grantFromAuras(pet, master) {
  const due = aurasOn(master).flatMap((aura) => gifts(content.spell(aura.spell), pet));
  const { granted } = bond(pet);
  removeAuras(pet, "removed", ({ spell }) => granted.includes(spell) && !due.includes(spell));
  for (const id of due) if (!granted.includes(id)) grant(pet, id);
  bond(pet).granted = due;
}

/** @param {Unit} master */
function talentsOf(master) {
  return (sheet(master).modifiers.spells ?? []).reduce((sum, { aura }) => sum + aura + 1, 0);
}

/** @param {{ unit: Unit, aura: Aura }} event */
function reviewPet({ unit, aura }) {
  const pet = aura.passive && isPlayer(unit) && kennel(unit).out ? petOf(unit) : null;
  if (pet) pet.after("reviewTalents", 0);
}

dummyMeaning((spell) => spell.petAuras.length > 0);

effects.add(SpellEffect.Dummy, ({ self, spell }) => {
  const pet = spell.petAuras.length > 0 ? commandedBy(self) : null;
  if (pet) for (const id of gifts(spell, pet)) grant(pet, id);
});

enlisted.add("pet", ({ minion, master }) => {
  bond(minion).talents = talentsOf(master);
  if (recordOf(minion)) minion.after("reviewTalents", 0);
});
auraAdded.add(reviewPet);
auraRemoved.add(reviewPet);

behavior("creature", null, {
  timers: {
    reviewTalents({ self }) {
      const master = masterOf(self);
      if (!master || !isAlive(self)) return;
      grantFromAuras(self, master);
      if (bond(self).talents !== talentsOf(master)) applyPassives(self);
      bond(self).talents = talentsOf(master);
    },
  },
});
