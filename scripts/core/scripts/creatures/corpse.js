/** @import { Creature } from "realmsmith/host" */
import { behavior } from "realmsmith/host";
import { Field } from "realmsmith/protocol";
import { startScript } from "../db-scripts/run.js";
import { SECOND } from "../lib/time.js";
import { isCreature } from "../units/kinds.js";
import { died } from "../units/life.js";
import { removeEntity } from "../units/removal.js";
import { offerServices } from "./appearance.js";
import { creatureEvents, scriptKeys } from "./events.js";
import { mind } from "./mind.js";
import { halt } from "./motion.js";
import { pauseRoutine } from "./routine.js";
import { templateOf } from "./template.js";

/** How long a corpse with nothing on it lies there. */
const BARE_CORPSE_TIME = 20 * SECOND;

/** Sets how long from now a corpse stays.
 * @param {Creature} creature */
export function decayIn(creature, delay = BARE_CORPSE_TIME) {
  creature.after("decay", delay);
}

died.add(({ unit: self, killer }) => {
  if (!isCreature(self)) return;
  mind(self).mode = "dead";
  pauseRoutine(self);
  halt(self);
  self.stopTimers();
  self.stopWaiting();
  self.senseRadius = 0;
  self.setGuid(Field.target, null);
  self.set(Field.emoteState, 0);
  offerServices(self);
  if (self.timeLeft("decay") === null) decayIn(self);
  startScript(templateOf(self).deathScript, self, killer);
  creatureEvents.onDeath.run({ self, killer }, scriptKeys(self));
});

behavior("creature", null, { timers: { decay: ({ self }) => removeEntity(self) } });
