import { Field } from "realmsmith/protocol";
import { scriptCommand } from "../run.js";

const FLAG_FIELDS = { npc: Field.npcFlags, unit: Field.unitFlags, gameObject: Field.gameObjectFlags };

scriptCommand("changeFlags", ({ step, actor, target }) => {
  const { of, add, remove, toggle } = step.flags;
  const kind = of === "gameObject" ? "gameObject" : "creature";
  const bearer = [actor, target].find((party) => party?.kind === kind);
  bearer?.set(FLAG_FIELDS[of], (((bearer.get(FLAG_FIELDS[of]) | add) & ~remove) ^ toggle) >>> 0);
});
