// How casting and the rest of the game get in each other's way.
/** @import { Spell } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */
/** @import { Swing } from "../combat/melee.js" */
/** @import { Cast } from "./hooks.js" */

import { content, events } from "realmsmith/host";
import { AuraType, CastFailure } from "realmsmith/protocol";
import { attackStopped, resumeSwings, stopAttack, swingDue } from "../combat/melee.js";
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
import { castBegan, castCheck, castInterrupted, castReleased, castsWhere, WILLED } from "./hooks.js";

/** @param {number} castTime @param {Spell} spell */
function needsStillness(castTime, spell) {
  return castTime > 0 && (spell.interruptFlags & CastInterrupt.Moving) !== 0;
}

/** @param {Cast} cast @param {boolean} on */
function watchCaster({ caster, castTime, spell }, on) {
  if (needsStillness(castTime, spell) && isPlayer(caster)) watchMovement(caster, "casting", on);
}

/** @param {Unit} unit */
function interruptAll(unit) {
  interruptCast(unit, "timed");
  interruptCast(unit, "swing");
}

/** @param {Spell} spell */
function lastsWhileStill(spell) {
  return spell.channelInterruptFlags & AuraInterrupt.Moving || spell.auraInterruptFlags & AuraInterrupt.Standing;
}

const STANDING_STILL = castsWhere(
  ({ spell, byPlayer, triggered }) =>
    byPlayer && !triggered && (spell.interruptFlags & CastInterrupt.Moving || lastsWhileStill(spell)),
);

castCheck(
  (cast) =>
    cast.caster.isMoving && (needsStillness(cast.castTime, cast.spell) || lastsWhileStill(cast.spell))
      ? CastFailure.Moving
      : null,
  STANDING_STILL,
);

castBegan.add(STANDING_STILL, ({ cast }) => watchCaster(cast, true));
castReleased.add(STANDING_STILL, ({ cast }) => watchCaster(cast, false));
castInterrupted.add(STANDING_STILL, ({ cast }) => watchCaster(cast, false));

channelStarted.add(({ self }) => (isPlayer(self) ? watchMovement(self, "channel", true) : self.stopMoving()));
channelEnded.add(({ self }) => isPlayer(self) && watchMovement(self, "channel", false));

events.playerMoved.add(({ player }) => {
  const { timed } = waitingCasts(player);
  const spell = timed && content.spell(timed.spell);
  const channelFlags = channelledSpell(player)?.channelInterruptFlags ?? 0;
  if ((spell && needsStillness(timed.castTime, spell)) || channelFlags & AuraInterrupt.Moving) interruptCast(player);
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
  const restraints = control(attacker);
  if (!isCasting(attacker) && !(restraints.restrained && (restraints.pacified || isHelpless(attacker)))) return;
  swing.held = true;
  swing.cancel();
});

castInterrupted.add(({ cast }) => resumeSwings(cast.caster));
channelEnded.add(({ self }) => resumeSwings(self));
castReleased.add(WILLED, ({ cast }) => {
  if (cast.castTime > 0) resumeSwings(cast.caster);
});

/** Releases the ability that waits for a swing, and says whether that has taken the swing's place.
 * @param {Swing} swing */
export function releaseOnSwing(swing) {
  const queued = waitingCasts(swing.attacker).swing;
  if (!queued || swing.hand !== Hand.Main) return false;
  queued.target &&= swing.victim;
  return finishCast(swing.attacker, "swing");
}

castReleased.add(
  castsWhere(({ spell, byPlayer }) => byPlayer && hasAttribute(spell, Attribute.StopsAttack)),
  ({ cast }) => stopAttack(cast.caster),
);

attackStopped.add(({ attacker }) => interruptCast(attacker, "swing"));
