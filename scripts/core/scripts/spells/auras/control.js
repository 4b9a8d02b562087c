import { AuraType } from "realmsmith/protocol";
import { addFlat } from "../../units/modifiers.js";
import { auraModifies } from "../aura-hooks.js";

auraModifies.add(AuraType.ModRoot, ({ detail: modifiers }) => addFlat(modifiers, "rooted", 1));
auraModifies.add(AuraType.ModStun, ({ detail: modifiers }) => addFlat(modifiers, "stunned", 1));
