// Aura types that let a unit fall slowly, walk on water or hover.

import { defineState } from "realmsmith/host";
import { AuraType } from "realmsmith/protocol";
import { statsChanged, whenChanging } from "../../units/stats.js";
import { countsAs } from "../aura-hooks.js";

const MODES = /** @type {const} */ (["featherFall", "waterWalk", "hover"]);

const modes = defineState("movementModes", { initial: { featherFall: false, waterWalk: false, hover: false } });

countsAs(AuraType.FeatherFall, "featherFall");
countsAs(AuraType.WaterWalk, "waterWalk");
countsAs(AuraType.Hover, "hover");

statsChanged.add(whenChanging(MODES), ({ unit, modifiers: { flat } }) => {
  const current = modes(unit);
  for (let i = 0; i < MODES.length; i++) {
    const mode = MODES[i];
    if (Boolean(flat[mode]) === current[mode]) continue;
    current[mode] = !current[mode];
    unit.setMovementMode(mode, current[mode]);
  }
});
