// A unit that hides is on no layer, and is revealed to each player who detects it.
/** @import { Player, Unit } from "realmsmith/host" */

import { defineState } from "realmsmith/host";
import { spotting } from "../creatures/aggro.js";
import { SECOND } from "../lib/time.js";
import { sessionTimers } from "../lib/timers.js";
import { Layer } from "../units/fields.js";
import { isPlayer } from "../units/kinds.js";
import { statsChanged, whenChanging } from "../units/stats.js";
import { detectionRange, isHidden, isStealthed } from "./auras/stealth.js";

const LOOK_EVERY = SECOND / 2;
/** Nobody's nearness changes who sees the invisible, so there is less hurry. */
const LOOK_AT_INVISIBLE_EVERY = 2 * SECOND;
const SIGHT = 100;

/** `layers` are those that it will be on again. */
const hiding = defineState("hiding", {
  initial: { on: false, layers: 0, seenBy: /** @type {Player[]} */ ([]) },
});

/** @param {Unit} unit @param {Player[]} viewers */
function revealOnlyTo(unit, viewers) {
  const state = hiding(unit);
  for (const viewer of viewers) if (!state.seenBy.includes(viewer)) unit.revealTo(viewer, true);
  for (const viewer of state.seenBy) if (viewer.exists && !viewers.includes(viewer)) unit.revealTo(viewer, false);
  state.seenBy = viewers;
}

/** @param {Unit} unit */
function look(unit) {
  const { layers } = hiding(unit);
  /** @param {Player} viewer */
  const detects = (viewer) =>
    viewer !== unit && viewer.seesLayers & layers && viewer.distanceTo(unit) < detectionRange(viewer, unit);
  revealOnlyTo(unit, unit.world.playersNear(unit, SIGHT).filter(detects));
  unit.after("hiding", isStealthed(unit) ? LOOK_EVERY : LOOK_AT_INVISIBLE_EVERY);
}

statsChanged.add(whenChanging(["stealthed", "invisible"]), ({ unit }) => {
  const state = hiding(unit);
  if (isHidden(unit) === state.on) return;
  state.on = !state.on;
  if (state.on) {
    state.layers = unit.layers;
    look(unit);
    unit.layers = Layer.None;
  } else {
    unit.layers = state.layers;
    unit.stopTimer("hiding");
    revealOnlyTo(unit, []);
  }
  unit.resetSenses();
});

spotting.add((event) => {
  if (isHidden(event.prey)) event.radius = Math.min(event.radius, detectionRange(event.self, event.prey));
});

sessionTimers("unit", {
  hiding({ self }) {
    look(self);
    // How far a creature sees depends on which way it faces.
    if (isPlayer(self) && self.isMoving) self.resetSenses();
  },
});
