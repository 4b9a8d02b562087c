import { AuraType } from "realmsmith/protocol";
import { addFlat } from "../../units/modifiers.js";
import { auraModifies } from "../aura-hooks.js";

for (const type of [AuraType.ModSkill, AuraType.ModSkillTalent]) {
  auraModifies.add(type, ({ effect, amount, detail: modifiers }) => addFlat(modifiers, `skill${effect.misc}`, amount));
}
