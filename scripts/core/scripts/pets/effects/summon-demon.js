// A demon that is called up serves nobody until it is enslaved. It has its summoner's level, and goes when left in peace.
/** @import { Creature, Hook, Unit } from "realmsmith/host" */

import { hook } from "realmsmith/host";
import { SpellEffect } from "realmsmith/protocol";
import { summonCreature } from "../../creatures/summons.js";
import { Attribute, hasAttribute } from "../../spells/attributes.js";
import { replenish } from "../../units/power.js";
import { refreshStats } from "../../units/stats.js";
import { fitToLevel } from "../stats.js";
import { placesFor, summonEffect } from "../summoning.js";
import { dismissPet } from "./summon-pet.js";

/** Keyed by the spell. @type {Hook<{ self: Unit, demon: Creature }>} */
export const demonSummoned = hook("pets.demonSummoned");

summonEffect(SpellEffect.SummonDemon, (event) => {
  const { self, spell, effect } = event;
  if (hasAttribute(spell, Attribute.DismissesPet)) dismissPet(self);
  const demon = summonCreature(self, effect.misc, placesFor(event)[0], { idleFor: Math.max(0, spell.duration) });
  if (!demon.exists) return;
  demon.level = self.level;
  fitToLevel(demon);
  refreshStats(demon);
  replenish(demon);
  demonSummoned.run({ self, demon }, spell.id);
});
