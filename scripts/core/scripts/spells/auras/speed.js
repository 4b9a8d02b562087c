// Aura types that change how fast a unit moves; units/speed.js combines them.

import { AuraType } from "realmsmith/protocol";
import { addPercent, keepStrongest } from "../../units/modifiers.js";
import { modifiesStat } from "./simple-stats.js";

modifiesStat(AuraType.ModIncreaseSpeed, keepStrongest, "runBoost");
modifiesStat(AuraType.ModSpeedAlways, addPercent, "steadyBoost");
modifiesStat(AuraType.ModSpeedNotStack, keepStrongest, "soleBoost");
modifiesStat(AuraType.ModIncreaseMountedSpeed, keepStrongest, "mountedBoost");
modifiesStat(AuraType.ModMountedSpeedAlways, addPercent, "mountedSteadyBoost");
modifiesStat(AuraType.ModMountedSpeedNotStack, keepStrongest, "mountedSoleBoost");
modifiesStat(AuraType.ModIncreaseSwimSpeed, keepStrongest, "swimBoost");
modifiesStat(AuraType.ModDecreaseSpeed, keepStrongest, "slow");
modifiesStat(AuraType.UseNormalMovementSpeed, keepStrongest, "speedLimit");
