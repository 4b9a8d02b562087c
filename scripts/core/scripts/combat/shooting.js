// Spells that repeat until they are stopped: a hunter's Auto Shot, and a wand's.
/** @import { Spell } from "realmsmith/content" */
/** @import { Player, Unit } from "realmsmith/host" */
import { content, defineState, now, onMessage } from "realmsmith/host";
import { CastFailure, StandState } from "realmsmith/protocol";
import { sessionTimers } from "../lib/timers.js";
import { Attribute, AuraInterrupt, hasAttribute } from "../spells/attributes.js";
import { interruptAuras } from "../spells/aura-interrupts.js";
import { findFailure, isCasting, newCast } from "../spells/cast.js";
import { castBegan, castReleased, castsWhere } from "../spells/hooks.js";
import { reportFailure, reportStart } from "../spells/messages.js";
import { release } from "../spells/release.js";
import { isPlayer } from "../units/kinds.js";
import { died } from "../units/life.js";
import { setStandState } from "../units/posture.js";
import { canHarm } from "./engagement.js";
import { stopAttack } from "./melee.js";
import { selectionChanged } from "./requests.js";
import { reloading } from "./shots.js";

/** A shooter takes this long to aim after starting, moving or casting. */
const AIMING = 500;
const RETRY_DELAY = 100;

const shooting = defineState("shooting", {
  initial: { spell: 0, target: /** @type {Unit | null} */ (null), aimed: false },
});

/** @param {Player} player @param {Spell} spell @param {Unit | null} target */
function prepareShot(player, spell, target) {
  const cast = newCast(player, spell, { target });
  cast.plan.preparing?.run({ cast });
  return cast;
}

/** @param {Player} player */
function takeAim(player) {
  shooting(player).aimed = true;
  player.after("shot", Math.max(AIMING, reloading(player).until - now()));
}

/** @param {Player} player @param {Spell} spell @param {Unit | null} target */
export function startShooting(player, spell, target) {
  const cast = prepareShot(player, spell, target);
  const failure = findFailure(cast);
  if (failure !== null) {
    reportFailure(cast, failure);
    return stopShooting(player);
  }
  stopAttack(player);
  cast.plan.began?.run({ cast });
  reportStart(cast);
  Object.assign(shooting(player), { spell: spell.id, target });
  takeAim(player);
}

/** @param {Player} player */
function forgetTarget(player) {
  Object.assign(shooting(player), { spell: 0, target: null });
  player.stopTimer("shot");
}

/** @param {Unit | null} unit */
export function stopShooting(unit) {
  if (!isPlayer(unit) || !shooting(unit).spell) return;
  forgetTarget(unit);
  unit.send("SMSG_CANCEL_AUTO_REPEAT");
}

/** A wand is put down for anything else, where a bow only waits.
 * @param {Spell | null} spell */
function isEasilyStopped(spell) {
  return spell !== null && hasAttribute(spell, Attribute.StopsShooting);
}

/** @param {Player} player */
function shoot(player) {
  const state = shooting(player);
  const spell = content.spell(state.spell);
  if (!spell || (player.isMoving && isEasilyStopped(spell))) return stopShooting(player);
  if (player.isMoving || isCasting(player)) {
    state.aimed = false;
    return player.after("shot", RETRY_DELAY);
  }
  if (!state.aimed) return takeAim(player);
  const cast = prepareShot(player, spell, state.target);
  const failure = findFailure(cast);
  if (failure === CastFailure.NotReady) return player.after("shot", RETRY_DELAY);
  if (failure !== null) {
    if (failure === CastFailure.NoAmmo) reportFailure(cast, failure);
    return stopShooting(player);
  }
  setStandState(player, StandState.Stand);
  interruptAuras(player, AuraInterrupt.Attacking);
  release(cast);
  if (state.spell) player.after("shot", reloading(player).until - now());
}

sessionTimers("player", { shot: ({ self }) => shoot(self) });

onMessage("CMSG_CANCEL_AUTO_REPEAT_SPELL", ({ player }) => forgetTarget(player));

selectionChanged.add(({ player, target }) => {
  const state = shooting(player);
  if (state.spell && target && canHarm(player, target)) state.target = target;
  else stopShooting(player);
});

castBegan.add("player", ({ cast }) => {
  const { caster } = cast;
  const repeated = shooting(caster).spell;
  if (repeated && repeated !== cast.spell.id && isEasilyStopped(content.spell(repeated))) stopShooting(caster);
});

castReleased.add(
  castsWhere(({ spell, byPlayer }) => byPlayer && hasAttribute(spell, Attribute.StopsAttack)),
  ({ cast }) => stopShooting(cast.caster),
);

died.add(({ unit, killer }) => {
  stopShooting(unit);
  if (killer?.exists && isPlayer(killer) && shooting(killer).target === unit) stopShooting(killer);
});
