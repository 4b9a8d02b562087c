/** @import { SpeedKind, Unit } from "realmsmith/host" */
import { modified } from "./modifiers.js";
import { sheet, statsChanged } from "./stats.js";

const SWIM_SPEED = 4.722222;
/** The host keeps speeds in single precision. */
const SAME_SPEED = 0.001;
const SLOWEST = 0.1;

/** @param {Unit} unit @param {SpeedKind} kind @param {number} speed */
function changeSpeed(unit, kind, speed) {
  if (Math.abs(unit.speed(kind) - speed) > SAME_SPEED) unit.setSpeed(kind, speed);
}

statsChanged.add(({ unit, modifiers }) => {
  const slowed = Math.max(SLOWEST, 1 + modified(modifiers, "slow") / 100);
  changeSpeed(unit, "run", sheet(unit).baseRunSpeed * (1 + modified(modifiers, "runBoost") / 100) * slowed);
  changeSpeed(unit, "swim", SWIM_SPEED * (1 + modified(modifiers, "swimBoost") / 100) * slowed);
});
