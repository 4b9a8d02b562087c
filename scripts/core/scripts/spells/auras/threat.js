// Aura types that change how creatures take to a unit.
import { AuraType } from "realmsmith/protocol";
import { CRITICAL_THREAT, THREAT } from "../../combat/threat.js";
import { addFlat, addPercent } from "../../units/modifiers.js";
import { modifiesSchools } from "./schools.js";
import { modifiesStat } from "./simple-stats.js";

modifiesSchools(AuraType.ModThreat, addPercent, THREAT);
modifiesSchools(AuraType.ModCriticalThreat, addPercent, CRITICAL_THREAT);
modifiesStat(AuraType.ModTotalThreat, addFlat, "totalThreat");
modifiesStat(AuraType.ModDetectRange, addFlat, "detectRange");
modifiesStat(AuraType.ModDetectedRange, addFlat, "detectedRange");
modifiesStat(AuraType.PreventsFleeing, (modifiers, stat) => addFlat(modifiers, stat, 1), "cannotFlee");
