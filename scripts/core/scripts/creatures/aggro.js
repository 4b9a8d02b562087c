/** @import { Creature, Hook, Player, Unit } from "realmsmith/host" */
import { events, hook } from "realmsmith/host";
import { Field, UnitFlags } from "realmsmith/protocol";
import { engage } from "../combat/engagement.js";
import { clamp } from "../lib/numbers.js";
import { control, controlChanged } from "../units/control.js";
import { isCreature, isPlayer } from "../units/kinds.js";
import { modified } from "../units/modifiers.js";
import { canAttack, mayHatePlayers, Reaction, reaction } from "../units/reaction.js";
import { sheet } from "../units/stats.js";
import { isAtLeisure } from "./mind.js";
import { templateOf } from "./template.js";

/** Between equals. Each level that the creature has over its prey adds a yard. */
export const USUAL_RADIUS = 20;
const SMALLEST_RADIUS = 5;
const LARGEST_RADIUS = 45;
const FARTHEST_SENSE = 50;
/** A creature looks again for prey behind a wall once that is this much nearer. */
const STEP = 1;
const HARMLESS = UnitFlags.Spawning | UnitFlags.Pacified | UnitFlags.NotSelectable;

/** A creature would attack prey within `radius`. Stealth and the like lower it.
 * @type {Hook<{ self: Creature, prey: Unit, radius: number }>} */
export const spotting = hook("creature.spotting");

/** How far a creature at leisure looks out for players. A system that wants events.noticed raises `radius`.
 * @type {Hook<{ self: Creature, radius: number }>} */
export const sensing = hook("creature.sensing");

/** @param {number} level @param {number} preyLevel */
function radiusByLevel(level, preyLevel) {
  return clamp(USUAL_RADIUS + level - preyLevel, SMALLEST_RADIUS, LARGEST_RADIUS);
}

/** @param {Creature} self @param {Unit} prey */
export function aggroRadius(self, prey) {
  const bonus = modified(sheet(self).modifiers, "detectRange") + modified(sheet(prey).modifiers, "detectedRange");
  const event = { self, prey, radius: Math.max(SMALLEST_RADIUS, radiusByLevel(self.level, prey.level) + bonus) };
  spotting.run(event);
  return event.radius;
}

/** @param {Creature} creature */
function isPeaceful(creature) {
  const { traits, civilian } = templateOf(creature);
  return traits.noAggro || traits.passive || traits.invisible || civilian;
}

/** Makes a creature look about it afresh.
 * @param {Creature} self */
export function updateSenses(self) {
  const event = { self, radius: 0 };
  if (isAtLeisure(self)) {
    if (!isPeaceful(self) && mayHatePlayers(self.faction)) event.radius = radiusByLevel(self.level, 1);
    sensing.run(event);
  }
  self.senseRadius = Math.min(event.radius, FARTHEST_SENSE);
}

/** Whether a creature is free to go for a unit of its own accord, whatever it thinks of it.
 * @param {Creature} creature @param {Unit} prey */
export function mayStartFight(creature, prey) {
  if (!isAtLeisure(creature) || isPeaceful(creature) || control(creature).stunned) return false;
  const immunity = isPlayer(prey) ? UnitFlags.ImmuneToPlayers : UnitFlags.ImmuneToNpcs;
  return !(creature.get(Field.unitFlags) & (HARMLESS | immunity));
}

/** @param {Creature} creature @param {Unit} prey */
export function wantsToAttack(creature, prey) {
  return reaction(creature, prey) === Reaction.Hostile && mayStartFight(creature, prey) && canAttack(creature, prey);
}

/** @param {Creature} self @param {Player} player @returns {number} The distance at which to look again. */
function sizeUp(self, player) {
  const radius = aggroRadius(self, player);
  const distance = self.distanceTo(player);
  if (distance > radius) return radius;
  if (!self.world.canSee(self, player)) return distance - STEP;
  engage(self, player);
  return 0;
}

events.noticed.add((event) => {
  const { self, player } = event;
  if (wantsToAttack(self, player)) event.radius = Math.max(event.radius, sizeUp(self, player));
});

controlChanged.add(({ unit }) => {
  if (isCreature(unit) && !control(unit).stunned) unit.resetSenses();
});
