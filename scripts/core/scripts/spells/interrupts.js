// How casting and the rest of the game get in each other's way.
/** @import { Unit } from "realmsmith/host" */
/** @import { Cast } from "./hooks.js" */

import { events } from "realmsmith/host";
import { AuraType, CastFailure } from "realmsmith/protocol";
import { attackStopped, stopAttack, swingDue, swinging } from "../combat/melee.js";
import { control, controlChanged, isHelpless } from "../units/control.js";
import { isPlayer, isUnit } from "../units/kinds.js";
import { died } from "../units/life.js";
import { departing } from "../units/removal.js";
import { Hand } from "../units/stats.js";
import { watchMovement } from "../units/watching.js";
import { Attribute, AuraInterrupt, CastInterrupt, hasAttribute } from "./attributes.js";
import { findAura } from "./aura-readers.js";
import { finishCast, interruptCast, isCasting, spellBeingCast, waitingCasts } from "./cast.js";
import { channelEnded, channelledSpell, channelStarted, isChannelling } from "./channels.js";
import { restraintOn } from "./checks/caster.js";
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

castCheck((cast) => {
  const { spell, caster, triggered } = cast;
  const still =
    needsStillness(cast) ||
    spell.channelInterruptFlags & AuraInterrupt.Moving ||
    spell.auraInterruptFlags & AuraInterrupt.Standing;
  return still && !triggered && caster.isMoving ? CastFailure.Moving : null;
}, "player");

castBegan.add("player", ({ cast }) => watchCaster(cast, true));
castReleased.add("player", ({ cast }) => watchCaster(cast, false));
castInterrupted.add("player", ({ cast }) => watchCaster(cast, false));

channelStarted.add(({ self }) => (isPlayer(self) ? watchMovement(self, "channel", true) : self.stopMoving()));
channelEnded.add(({ self }) => isPlayer(self) && watchMovement(self, "channel", false));

events.playerMoved.add(({ player }) => {
  const { timed } = waitingCasts(player);
  const cast = timed && restoreCast(timed);
  const channelFlags = channelledSpell(player)?.channelInterruptFlags ?? 0;
  if ((cast && needsStillness(cast)) || channelFlags & AuraInterrupt.Moving) interruptCast(player);
});

controlChanged.add(({ unit }) => {
  const spell = spellBeingCast(unit);
  // A channel may be what holds its own caster still.
  const holdsItself =
    spell && isChannelling(unit) && findAura(unit, spell.id)?.effects.some(({ type }) => type === AuraType.ModStun);
  if (spell && !holdsItself && restraintOn(unit, spell) !== null) interruptCast(unit);
});

died.add(({ unit }) => interruptAll(unit));

departing.add(({ entity }) => {
  if (isUnit(entity)) interruptAll(entity);
});

swingDue.add((swing) => {
  const { attacker } = swing;
  if (isCasting(attacker) || isHelpless(attacker) || control(attacker).pacified) swing.cancel();
});

swinging.add((swing) => {
  const queued = waitingCasts(swing.attacker).swing;
  if (!queued || swing.hand !== Hand.Main) return;
  queued.target &&= swing.victim;
  if (finishCast(swing.attacker, "swing")) swing.cancel();
});

castReleased.add("player", ({ cast }) => {
  if (hasAttribute(cast.spell, Attribute.StopsAttack)) stopAttack(cast.caster);
});

attackStopped.add(({ attacker }) => interruptCast(attacker, "swing"));
