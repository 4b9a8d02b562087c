// How casting and the rest of the game get in each other's way.
/** @import { Unit } from "realmsmith/host" */
/** @import { Cast } from "./hooks.js" */
import { events } from "realmsmith/host";
import { CastFailure } from "realmsmith/protocol";
import { attackStopped, swingDue, swinging } from "../combat/melee.js";
import { control, controlChanged } from "../units/control.js";
import { isPlayer, isUnit } from "../units/kinds.js";
import { died } from "../units/life.js";
import { departing } from "../units/removal.js";
import { Hand } from "../units/stats.js";
import { watchMovement } from "../units/watching.js";
import { AuraInterrupt, CastInterrupt } from "./attributes.js";
import { finishCast, interruptCast, isCasting, waitingCasts } from "./cast.js";
import { channelEnded, channelledSpell, channelStarted } from "./channels.js";
import { castBegan, castCheck, castInterrupted, castReleased } from "./hooks.js";
import { restoreCast } from "./stored.js";

/** @param {Cast} cast */
function needsStillness(cast) {
  return cast.castTime > 0 && (cast.spell.interruptFlags & CastInterrupt.Moving) !== 0;
}

/** @param {Cast} cast @param {boolean} on */
function watchCaster(cast, on) {
  if (isPlayer(cast.caster) && needsStillness(cast)) watchMovement(cast.caster, "casting", on);
}

/** @param {Unit} unit */
function interruptAll(unit) {
  interruptCast(unit, "timed");
  interruptCast(unit, "swing");
}

castCheck((cast) =>
  isPlayer(cast.caster) && needsStillness(cast) && cast.caster.isMoving ? CastFailure.Moving : null,
);

castBegan.add(({ cast }) => watchCaster(cast, true));
castReleased.add(({ cast }) => watchCaster(cast, false));
castInterrupted.add(({ cast }) => watchCaster(cast, false));

channelStarted.add(({ self }) => (isPlayer(self) ? watchMovement(self, "channel", true) : self.stopMoving()));
channelEnded.add(({ self }) => isPlayer(self) && watchMovement(self, "channel", false));

events.playerMoved.add(({ player }) => {
  const { timed } = waitingCasts(player);
  const cast = timed && restoreCast(timed);
  const channelFlags = channelledSpell(player)?.channelInterruptFlags ?? 0;
  if ((cast && needsStillness(cast)) || channelFlags & AuraInterrupt.Moving) interruptCast(player);
});

controlChanged.add(({ unit }) => {
  if (control(unit).stunned) interruptCast(unit);
});

died.add(({ unit }) => interruptAll(unit));

departing.add(({ entity }) => {
  if (isUnit(entity)) interruptAll(entity);
});

swingDue.add((swing) => {
  if (isCasting(swing.attacker)) swing.cancel();
});

swinging.add((swing) => {
  const queued = waitingCasts(swing.attacker).swing;
  if (!queued || swing.hand !== Hand.Main) return;
  queued.target &&= swing.victim;
  if (finishCast(swing.attacker, "swing")) swing.cancel();
});

attackStopped.add(({ attacker }) => interruptCast(attacker, "swing"));
