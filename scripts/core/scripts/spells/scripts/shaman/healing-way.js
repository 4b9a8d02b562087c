import { scaleHealing } from "../../../combat/healing.js";
import { readAuras } from "../../aura-hooks.js";
import { findAura } from "../../aura-readers.js";
import { firstRank } from "../../facts.js";

const HEALING_WAY = 29203;
const HEALING_WAVE = 331;

readAuras.add(HEALING_WAY);

scaleHealing.add((healing) => {
  const aura = healing.spell && firstRank(healing.spell) === HEALING_WAVE && findAura(healing.target, HEALING_WAY);
  if (aura) healing.multiplier = (healing.multiplier ?? 1) * (1 + (aura.effects[0].amount * aura.stacks) / 100);
});
