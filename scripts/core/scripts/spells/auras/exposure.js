// Aura types that change how well others' attacks do against their bearer.

import { AuraType } from "realmsmith/protocol";
import { SPELL_CRIT_AGAINST, SPELL_HIT_AGAINST } from "../../units/combat-stats.js";
import { addFlat, addPercent } from "../../units/modifiers.js";
import { modifiesSchools } from "./schools.js";
import { modifiesStat } from "./simple-stats.js";

modifiesStat(AuraType.ModMeleeDamageTaken, addFlat, "meleeDamageTaken");
modifiesStat(AuraType.ModMeleeDamageTakenPct, addPercent, "meleeDamageTaken");
modifiesStat(AuraType.ModRangedDamageTaken, addFlat, "rangedDamageTaken");
modifiesStat(AuraType.ModRangedDamageTakenPct, addPercent, "rangedDamageTaken");
modifiesStat(AuraType.MeleeAttackPowerAttackerBonus, addFlat, "meleePowerAgainst");
modifiesStat(AuraType.RangedAttackPowerAttackerBonus, addFlat, "rangedPowerAgainst");
modifiesStat(AuraType.ModAttackerMeleeHitChance, addFlat, "meleeHitAgainst");
modifiesStat(AuraType.ModAttackerRangedHitChance, addFlat, "rangedHitAgainst");
modifiesStat(AuraType.ModAttackerMeleeCritChance, addFlat, "meleeCritAgainst");
modifiesStat(AuraType.ModAttackerRangedCritChance, addFlat, "rangedCritAgainst");
modifiesSchools(AuraType.ModAttackerSpellHitChance, addFlat, SPELL_HIT_AGAINST);
modifiesSchools(AuraType.ModAttackerSpellCritChance, addFlat, SPELL_CRIT_AGAINST);

modifiesStat(AuraType.ModShieldBlockValue, addFlat, "blockValue");
modifiesStat(AuraType.ModShieldBlockValuePct, addPercent, "blockValue");
