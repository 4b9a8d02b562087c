import { removeAuras } from "../../spells/aura.js";
import { unitCommand } from "../run.js";

unitCommand("removeAura", ({ step, actor }) =>
  removeAuras(actor, "removed", ({ spell }) => step.spells.includes(spell)),
);
