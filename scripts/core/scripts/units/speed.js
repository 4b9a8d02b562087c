/** @import { SpeedKind, Unit } from "realmsmith/host" */
import { sheet, statsChanged, whenChanging } from "./stats.js";

const SWIM_SPEED = 4.722222;
/** The host keeps speeds in single precision. */
const SAME_SPEED = 0.001;
const SLOWEST = 0.1;

/** @param {Unit} unit @param {SpeedKind} kind @param {number} speed */
function changeSpeed(unit, kind, speed) {
  if (Math.abs(unit.speed(kind) - speed) > SAME_SPEED) unit.setSpeed(kind, speed);
}

/** The strongest ordinary boost, times the better of those that multiply each other and of those that do not.
 * @param {number | undefined} boost @param {number | undefined} steady A factor. @param {number | undefined} sole */
function boosted(boost = 0, steady = 1, sole = 0) {
  return (1 + boost / 100) * Math.max(steady, 1 + sole / 100);
}

/** @type {import("./modifiers.js").Stat[]} */
const PACES = [
  "slow",
  "runBoost",
  "steadyBoost",
  "soleBoost",
  "swimBoost",
  "speedLimit",
  "mounted",
  "mountedBoost",
  "mountedSteadyBoost",
  "mountedSoleBoost",
];

statsChanged.add(whenChanging(PACES), ({ unit, modifiers: { flat, factor } }) => {
  const slowed = Math.max(SLOWEST, 1 + (flat.slow ?? 0) / 100);
  const pace = flat.mounted
    ? boosted(flat.mountedBoost, factor.mountedSteadyBoost, flat.mountedSoleBoost)
    : boosted(flat.runBoost, factor.steadyBoost, flat.soleBoost);
  const { baseRunSpeed, speedRate } = sheet(unit);
  changeSpeed(unit, "run", Math.min(baseRunSpeed * pace, flat.speedLimit ?? Infinity) * slowed * speedRate);
  changeSpeed(unit, "swim", SWIM_SPEED * (1 + (flat.swimBoost ?? 0) / 100) * slowed);
});
