// A fight by consent, which ends at the last point of health.
/** @import { GameObject, Hook, Player } from "realmsmith/host" */
import { content, defineState, hook, now, onMessage } from "realmsmith/host";
import { CastFailure, Field, SpellEffect } from "realmsmith/protocol";
import { Emote } from "../chat/emotes.js";
import { emote } from "../chat/speech.js";
import { lethalHit } from "../combat/damage.js";
import { disengage } from "../combat/engagement.js";
import { melee, stopAttack } from "../combat/melee.js";
import { MINUTE, SECOND } from "../lib/time.js";
import { sessionTimers } from "../lib/timers.js";
import { summonObject } from "../objects/summoning.js";
import { removeAuras } from "../spells/aura.js";
import { casterOf } from "../spells/aura-hooks.js";
import { castCheck, effects, withEffect } from "../spells/hooks.js";
import { showHealthState } from "../units/aura-states.js";
import { isPlayer } from "../units/kinds.js";
import { died } from "../units/life.js";
import { minionsOf, playerBehind } from "../units/masters.js";
import { departing, despawn } from "../units/removal.js";
import { isDuelling } from "../units/rivals.js";
import { AreaFlags, areaOf } from "../zones/zone.js";

const OFFER_TIME = MINUTE;
const COUNTDOWN = 3 * SECOND;
/** Yards from the flag. The gap keeps one who stands on the line from being warned over and over. */
const BOUNDS = { leave: 75, return: 70 };
const TIME_TO_RETURN = 10 * SECOND;
/** A missile that is in the air when the duel ends has landed by then. */
const MERCY_TIME = 5 * SECOND;
const TIMERS = ["duelLapses", "duelBegins", "duelBounds"];

/** It has won a duel, perhaps because the `loser` has `fled`.
 * @type {Hook<{ player: Player, loser: Player, fled: boolean }>} */
export const onDuelWon = hook("player.onDuelWon");

/** `flag` is null outside a duel. The opponent is remembered afterwards, until `mercyUntil`. */
const duel = defineState("duel", {
  initial: {
    flag: /** @type {GameObject | null} */ (null),
    opponent: /** @type {Player | null} */ (null),
    mustAnswer: false,
    outSince: 0,
    mercyUntil: 0,
  },
});

/** @param {Player} player */
function hasDuel(player) {
  return player.getGuid(Field.duelFlag) !== null;
}

/** @param {Player} player */
function mayDuelHere(player) {
  if (content.map(player.world.map)?.type !== "world") return false;
  const area = areaOf(player) ?? content.area(player.zone);
  return !area || (area.flags & AreaFlags.AllowsDuels) !== 0;
}

/** Ends all that an opponent's side is doing to a player's.
 * @param {Player} player @param {Player} opponent */
function makePeace(player, opponent) {
  const theirs = [opponent, ...minionsOf(opponent)];
  for (const unit of [player, ...minionsOf(player)]) {
    removeAuras(unit, "removed", (aura) => aura.harmful && playerBehind(casterOf(aura)) === opponent);
    if (playerBehind(melee(unit).victim) === opponent) stopAttack(unit);
    for (const other of theirs) disengage(unit, other);
  }
}

/** @param {Player} loser @param {"beaten" | "fled" | "interrupted"} how */
function endDuel(loser, how) {
  const { flag, opponent: winner } = duel(loser);
  if (!flag || !winner) return;
  const fought = isDuelling(loser);
  const decided = fought && how !== "interrupted";
  for (const player of [loser, winner]) {
    Object.assign(duel(player), { flag: null, mustAnswer: false, mercyUntil: fought ? now() + MERCY_TIME : 0 });
    for (const timer of TIMERS) player.stopTimer(timer);
    player.setGuid(Field.duelFlag, null);
    player.set(Field.duelTeam, 0);
    player.send("SMSG_DUEL_COMPLETE", { fought: decided });
  }
  if (flag.exists) despawn(flag, 0);
  if (fought) {
    makePeace(loser, winner);
    makePeace(winner, loser);
  }
  if (!decided) return;
  const fled = how === "fled";
  const result = { fled, winner: winner.name, loser: loser.name };
  winner.broadcast("SMSG_DUEL_WINNER", result);
  if (!loser.sees(winner)) loser.send("SMSG_DUEL_WINNER", result);
  if (!fled) emote(loser, Emote.Beg);
  onDuelWon.run({ player: winner, loser, fled });
}

/** @param {Player} player */
function checkBounds(player) {
  const state = duel(player);
  if (!state.flag?.exists) return endDuel(player, "interrupted");
  const isOut = player.distanceTo(state.flag) > (state.outSince ? BOUNDS.return : BOUNDS.leave);
  if (isOut !== state.outSince > 0) {
    state.outSince = isOut ? now() : 0;
    player.send(isOut ? "SMSG_DUEL_OUTOFBOUNDS" : "SMSG_DUEL_INBOUNDS");
  } else if (isOut && now() - state.outSince >= TIME_TO_RETURN) endDuel(player, "fled");
}

castCheck(({ caster, target }) => {
  if (!isPlayer(caster) || !isPlayer(target) || target === caster) return CastFailure.BadTargets;
  if (hasDuel(caster) || hasDuel(target)) return CastFailure.TargetDueling;
  return mayDuelHere(caster) && mayDuelHere(target) ? null : CastFailure.NoDueling;
}, withEffect(SpellEffect.Duel));

effects.add(SpellEffect.Duel, ({ self, target, effect }) => {
  if (!isPlayer(self) || !isPlayer(target) || self === target || hasDuel(self) || hasDuel(target)) return;
  const between = { x: (self.x + target.x) / 2, y: (self.y + target.y) / 2, z: self.z, orientation: self.orientation };
  const flag = summonObject(self, effect.misc, between);
  for (const [player, opponent] of [
    [self, target],
    [target, self],
  ]) {
    Object.assign(duel(player), { flag, opponent, mustAnswer: player === target, outSince: 0, mercyUntil: 0 });
    player.setGuid(Field.duelFlag, flag);
    player.send("SMSG_DUEL_REQUESTED", { flag, challenger: self });
  }
  target.after("duelLapses", OFFER_TIME);
});

onMessage("CMSG_DUEL_ACCEPTED", ({ player }) => {
  const state = duel(player);
  if (!state.mustAnswer) return;
  state.mustAnswer = false;
  player.stopTimer("duelLapses");
  player.after("duelBegins", COUNTDOWN);
  for (const side of [player, state.opponent]) side?.send("SMSG_DUEL_COUNTDOWN", { milliseconds: COUNTDOWN });
});

// Declining and giving up are the same message.
onMessage("CMSG_DUEL_CANCELLED", ({ player }) => endDuel(player, "beaten"));

lethalHit.add(({ hit: { attacker, target }, cancel }) => {
  if (!isPlayer(target)) return;
  const { opponent, mercyUntil } = duel(target);
  if (!opponent || playerBehind(attacker) !== opponent || !(isDuelling(target) || now() < mercyUntil)) return;
  cancel();
  target.health = 1;
  showHealthState(target);
  endDuel(target, "beaten");
});

died.add("player", ({ unit }) => {
  if (isPlayer(unit) && hasDuel(unit)) endDuel(unit, "interrupted");
});

departing.add(({ entity }) => {
  if (isPlayer(entity) && hasDuel(entity)) endDuel(entity, "fled");
});

sessionTimers("player", {
  duelLapses: ({ self }) => endDuel(self, "interrupted"),
  duelBounds: ({ self }) => checkBounds(self),
  duelBegins({ self }) {
    [self, duel(self).opponent].forEach((player, index) => {
      player?.set(Field.duelTeam, index + 1);
      player?.every("duelBounds", SECOND);
    });
  },
});
