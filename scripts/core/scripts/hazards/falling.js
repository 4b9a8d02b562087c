import { events } from "realmsmith/host";
import { AuraType, Hazard } from "realmsmith/protocol";
import { modifiesStat } from "../spells/auras/simple-stats.js";
import { addFlat, modified } from "../units/modifiers.js";
import { sheet } from "../units/stats.js";
import { harm } from "./harm.js";

/** In yards, the least that hurts. */
const HARMFUL_HEIGHT = 14.57;
// The share of its full health that a fall takes from a character is a straight line in the height.
const SHARE_PER_YARD = 0.018;
const SHARE_SPARED = 0.2426;

modifiesStat(AuraType.SafeFall, addFlat, "safeFall");

events.playerLanded.add(({ player, height }) => {
  if (height < HARMFUL_HEIGHT) return;
  const share = SHARE_PER_YARD * (height - modified(sheet(player).modifiers, "safeFall")) - SHARE_SPARED;
  if (share > 0) harm(player, Hazard.Fall, Math.min(share, 1) * player.maxHealth);
});
