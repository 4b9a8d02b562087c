/** @import { Creature, Unit } from "realmsmith/host" */
import { events } from "realmsmith/host";
import { Field, UnitFlags } from "realmsmith/protocol";
import { engage } from "../combat/engagement.js";
import { clamp } from "../lib/numbers.js";
import { canAttack, mayHatePlayers, Reaction, reaction } from "../units/reaction.js";
import { mind } from "./mind.js";
import { templateOf } from "./template.js";

/** Between equals. Each level that the creature has over its prey adds a yard. */
const USUAL_RADIUS = 20;
const SMALLEST_RADIUS = 5;
const LARGEST_RADIUS = 45;
/** A creature looks again for prey behind a wall once that is this much nearer. */
const STEP = 1;
const HARMLESS = UnitFlags.ImmuneToPlayers | UnitFlags.Spawning | UnitFlags.Pacified | UnitFlags.NotSelectable;

/** @param {number} level @param {number} preyLevel */
function aggroRadius(level, preyLevel) {
  return clamp(USUAL_RADIUS + level - preyLevel, SMALLEST_RADIUS, LARGEST_RADIUS);
}

/** Makes a creature look about it afresh, if it is one that starts fights.
 * @param {Creature} creature */
export function updateSenses(creature) {
  const { traits, civilian } = templateOf(creature);
  const peaceful = traits.noAggro || traits.passive || traits.invisible || civilian;
  const alert = mind(creature).mode === "idle" && !peaceful && mayHatePlayers(creature.faction);
  creature.senseRadius = alert ? aggroRadius(creature.level, 1) : 0;
  if (alert) creature.resetSenses();
}

/** @param {Creature} creature @param {Unit} prey */
function wantsToAttack(creature, prey) {
  if (mind(creature).mode !== "idle" || creature.get(Field.unitFlags) & HARMLESS) return false;
  return reaction(creature, prey) === Reaction.Hostile && canAttack(creature, prey);
}

events.noticed.add((event) => {
  const { self, player } = event;
  if (!wantsToAttack(self, player)) return;
  const radius = aggroRadius(self.level, player.level);
  const distance = self.distanceTo(player);
  if (distance > radius) event.radius = radius;
  else if (self.world.canSee(self, player)) engage(self, player);
  else event.radius = Math.max(0, distance - STEP);
});
