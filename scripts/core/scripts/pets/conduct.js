// A minion's mind, which takes the place of a creature's own.
/** @import { Creature, Unit } from "realmsmith/host" */

import { behavior, content } from "realmsmith/host";
import { CastFailure, Field } from "realmsmith/protocol";
import { combatEnded, combatStarted, engage, fight, inCombat, leaveCombat } from "../combat/engagement.js";
import { melee } from "../combat/melee.js";
import { chase } from "../creatures/chasing.js";
import { evaded } from "../creatures/evading.js";
import { THINK_EVERY } from "../creatures/fighting.js";
import { mind } from "../creatures/mind.js";
import { canMove, travel } from "../creatures/motion.js";
import { SECOND } from "../lib/time.js";
import { castSpell, isCasting } from "../spells/cast.js";
import { control } from "../units/control.js";
import { isPlayer } from "../units/kinds.js";
import { isAlive } from "../units/life.js";
import { masterOf, minionsOf, service } from "../units/masters.js";
import { isVulnerable } from "../units/reaction.js";
import { autocast, standOffOf } from "./autocast.js";
import { modeOf, sendBar } from "./bar.js";
import { releaseCharmed } from "./charm.js";
import { keepStation, petSpot } from "./following.js";
import { commandedBy, dismiss, duty, enlisted, minionsAs } from "./minions.js";
import { callOff, orders, setUpon } from "./orders.js";
import { victimFor } from "./victims.js";

/** A creature's minion with nothing to do looks up this seldom. */
const IDLE_PACE = 2 * SECOND;
/** Left this far behind, one that follows is fetched and any other goes. */
const TETHER = 100;

/** @param {Creature} minion @param {Unit} master @returns {boolean} Whether it still serves. */
function keepTethered(minion, master) {
  const abandoned = !isAlive(master) && !inCombat(minion);
  const far = minion.distanceTo(master) > TETHER;
  if (!abandoned && !far) return true;
  const { role } = duty(minion);
  if (role === "charmed") releaseCharmed(minion);
  else if (abandoned || orders(minion).post) dismiss(minion);
  else {
    callOff(minion);
    leaveCombat(minion);
    minion.teleport(petSpot(master));
    if (role === "pet") sendBar(master);
  }
  return false;
}

/** @param {Creature} minion @param {Unit} master */
function restWhileRiding(minion, master) {
  const riding = isPlayer(master) && master.get(Field.mountDisplay) !== 0;
  if (riding === orders(minion).resting) return;
  orders(minion).resting = riding;
  if (isPlayer(master) && commandedBy(master) === minion)
    master.send("SMSG_PET_MODE", { pet: minion, mode: modeOf(minion) });
}

/** Whoever fights a minion fights its master too.
 * @param {Unit} minion @param {Unit} master */
function involveMaster(minion, master) {
  for (const { unit } of fight(minion).foes) if (unit.exists && isVulnerable(unit, master)) engage(master, unit);
}

/** @param {Creature} minion @returns {boolean} Whether it is still on its way. */
function castPending(minion) {
  const { pending } = orders(minion);
  const spell = pending?.target.exists && content.spell(pending.spell);
  const failure = pending && spell ? castSpell(minion, spell, { target: pending.target }) : null;
  if (!pending || !isOutOfReach(failure)) {
    orders(minion).pending = null;
    return false;
  }
  if (canMove(minion)) travel(minion, pending.target.position, { run: true });
  return true;
}

/** @param {number | null} failure */
export function isOutOfReach(failure) {
  return failure === CastFailure.OutOfRange || failure === CastFailure.LineOfSight;
}

/** @param {Creature} minion @param {Unit} master @param {Unit} victim */
function attack(minion, master, victim) {
  const state = mind(minion);
  if (melee(minion).victim !== victim) setUpon(minion, victim);
  if (!isPlayer(master)) engage(minion, victim);
  state.standOff = standOffOf(minion);
  autocast(minion, victim);
  if (victim.exists && (!orders(minion).post || orders(minion).quarry)) chase(minion, victim);
}

/** @param {Creature} minion @param {Unit} master */
function act(minion, master) {
  if (mind(minion).takeovers.length > 1 || control(minion).stunned || isCasting(minion) || castPending(minion)) return;
  const victim = victimFor(minion, master);
  if (victim) return attack(minion, master, victim);
  callOff(minion);
  if (keepStation(minion, master)) orders(minion).recalled = false;
  if (!orders(minion).resting) autocast(minion, null);
}

/** Has a minion think again as soon as the current event is over.
 * @param {Unit} minion */
export function prompt(minion) {
  if (duty(minion).role !== "totem") minion.after("serve", 0);
}

behavior("creature", null, {
  timers: {
    serve({ self }) {
      const master = masterOf(self);
      if (!master || !isAlive(self)) return;
      self.after("serve", isPlayer(master) || inCombat(master) || inCombat(self) ? THINK_EVERY : IDLE_PACE);
      if (!keepTethered(self, master)) return;
      restWhileRiding(self, master);
      involveMaster(self, master);
      act(self, master);
    },
  },
});

enlisted.add(({ minion }) => prompt(minion));

combatStarted.add(({ unit }) => {
  const { master, minions } = service(unit);
  if (master?.exists) involveMaster(unit, master);
  for (let i = 0; i < minions.length; i++) if (minions[i].exists) prompt(minions[i]);
});

// A minion does not evade: it is at its master's disposal again at once.
combatEnded.add("creature", ({ unit }) => {
  if (duty(unit).role && mind(unit).mode === "fighting") mind(unit).mode = "idle";
});

evaded.add(({ creature }) => {
  for (const minion of minionsOf(creature)) leaveCombat(minion);
  minionsAs(creature, "guardian").forEach(dismiss);
});
