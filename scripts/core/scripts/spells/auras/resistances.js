/** @import { Stat } from "../../units/modifiers.js" */

import { AuraType } from "realmsmith/protocol";
import { PENETRATION, WARD } from "../../units/combat-stats.js";
import { isPlayer } from "../../units/kinds.js";
import { addFlat, addPercent, BASE_RESISTANCE, keepStrongest, ofSchools, RESISTANCE } from "../../units/modifiers.js";
import { auraModifies } from "../aura-hooks.js";
import { modifiesSchools } from "./schools.js";
import { modifiesStat } from "./simple-stats.js";

modifiesSchools(AuraType.ModResistance, addFlat, RESISTANCE);
modifiesSchools(AuraType.ModBaseResistance, addFlat, RESISTANCE);
modifiesSchools(AuraType.ModResistancePct, addPercent, RESISTANCE);
modifiesSchools(AuraType.ModTargetResistance, addFlat, PENETRATION);
modifiesStat(AuraType.ModResistanceOfStatPercent, addFlat, "armorOfIntellect");
modifiesStat(AuraType.ModAoeAvoidance, addFlat, "areaAvoidance");

// A character's base is what its items give. All of a creature's is its base.
auraModifies.add(AuraType.ModBaseResistancePct, ({ self, effect, amount, detail: modifiers }) => {
  for (const stat of ofSchools(isPlayer(self) ? BASE_RESISTANCE : RESISTANCE, effect.misc)) {
    addPercent(modifiers, stat, amount);
  }
});

// Only the strongest of these counts in each school.
auraModifies.add(AuraType.ModResistanceExclusive, ({ effect, amount, detail: modifiers }) => {
  for (const ward of ofSchools(WARD, effect.misc)) {
    const before = modifiers.flat[ward] ?? 0;
    keepStrongest(modifiers, ward, amount);
    addFlat(modifiers, RESISTANCE[/** @type {Stat[]} */ (WARD).indexOf(ward)], (modifiers.flat[ward] ?? 0) - before);
  }
});

auraModifies.add(AuraType.ModMechanicResistance, ({ effect, amount, detail: modifiers }) => {
  addFlat(modifiers, `mechanicResistance${effect.misc}`, amount);
});

auraModifies.add(AuraType.ModDebuffResistance, ({ effect, amount, detail: modifiers }) => {
  addFlat(modifiers, `dispelResistance${effect.misc}`, amount);
});
