/** @import { Creature, Hook } from "realmsmith/host" */
import { behavior, hook } from "realmsmith/host";
import { Field } from "realmsmith/protocol";
import { releaseClaim } from "../combat/claims.js";
import { fight, leaveCombat } from "../combat/engagement.js";
import { stopAttack } from "../combat/melee.js";
import { removeAuras } from "../spells/aura.js";
import { interruptCast } from "../spells/cast.js";
import { isPlayer } from "../units/kinds.js";
import { replenish } from "../units/power.js";
import { updateSenses } from "./aggro.js";
import { applyLook } from "./appearance.js";
import { creatureEvents, scriptKeys } from "./events.js";
import { mind } from "./mind.js";
import { halt, hasArrived, travel } from "./motion.js";
import { resumeRoutine } from "./routine.js";

/** A creature has given up its fight. Scripts hear of it next. @type {Hook<{ creature: Creature }>} */
export const evaded = hook("creature.evaded");

/** A creature is back from a fight. @type {Hook<{ creature: Creature }>} */
export const returned = hook("creature.returned");

/** @param {Creature} self */
function runBack(self) {
  const { anchor } = mind(self);
  self.after("returned", travel(self, anchor, { run: true, facing: anchor.orientation }));
}

/** Ends a creature's fight, with the timers and scenes that scripts started in it. It runs back and cannot be hurt.
 * @param {Creature} self */
export function evade(self) {
  const state = mind(self);
  if (state.mode !== "fighting") return;
  state.mode = "returning";
  state.held = false;
  fight(self).evading = true;
  self.stopTimer("think");
  self.stopTimers(state.fightBeganAt);
  self.stopWaiting();
  halt(self);
  interruptCast(self);
  stopAttack(self);
  leaveCombat(self);
  releaseClaim(self);
  // What a player has kindly given it stays.
  removeAuras(self, "evade", (aura) => !aura.passive && (aura.harmful || !isPlayer(aura.caster)));
  self.setGuid(Field.target, null);
  runBack(self);
  evaded.run({ creature: self });
  creatureEvents.onEvade.run({ self }, scriptKeys(self));
}

behavior("creature", null, {
  timers: {
    returned({ self }) {
      if (mind(self).mode !== "returning") return;
      if (!hasArrived(self, mind(self).anchor)) return runBack(self);
      mind(self).mode = "idle";
      fight(self).evading = false;
      applyLook(self);
      replenish(self);
      updateSenses(self);
      resumeRoutine(self);
      returned.run({ creature: self });
    },
  },
});
