import { AuraType } from "realmsmith/protocol";
import { auraModifies } from "../aura-hooks.js";

for (const type of [AuraType.ModSkill, AuraType.ModSkillTalent]) {
  auraModifies.add(type, ({ effect, amount, detail: modifiers }) => {
    modifiers.skills ??= [];
    modifiers.skills.push({ skill: effect.misc, amount, permanent: type === AuraType.ModSkillTalent });
  });
}
