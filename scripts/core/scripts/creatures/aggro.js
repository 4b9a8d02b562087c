/** @import { Creature, Hook, Player, Unit } from "realmsmith/host" */
import { events, hook, now } from "realmsmith/host";
import { AiReaction, Field, UnitFlags } from "realmsmith/protocol";
import { engage } from "../combat/engagement.js";
import { clamp } from "../lib/numbers.js";
import { SECOND } from "../lib/time.js";
import { control, controlChanged } from "../units/control.js";
import { isPlayer } from "../units/kinds.js";
import { principalOf } from "../units/masters.js";
import { modified } from "../units/modifiers.js";
import { canAttack, mayHatePlayers, Reaction, reaction } from "../units/reaction.js";
import { sheet } from "../units/stats.js";
import { isAtLeisure, mind } from "./mind.js";
import { distract } from "./routine.js";
import { templateOf } from "./template.js";

/** Between equals. Each level that the creature has over its prey adds a yard. */
export const USUAL_RADIUS = 20;
const SMALLEST_RADIUS = 5;
const LARGEST_RADIUS = 45;
const FARTHEST_SENSE = 50;
/** Prey that is farther above or below it is out of a creature's notice. */
const FLOOR_HEIGHT = 4;
/** A creature turns to stare at one who sneaks this little beyond where it would see them. */
const WARINESS = { margin: 5, lasts: 5 * SECOND, every: 10 * SECOND };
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

/** For prey that does not hide. A minion counts as of its master's level.
 * @param {Creature} self @param {Unit} prey */
function plainRadius(self, prey) {
  const bonus = modified(sheet(self).modifiers, "detectRange") + modified(sheet(prey).modifiers, "detectedRange");
  return Math.max(SMALLEST_RADIUS, radiusByLevel(self.level, principalOf(prey).level) + bonus);
}

/** @param {Creature} self @param {Unit} prey */
export function aggroRadius(self, prey) {
  const event = { self, prey, radius: plainRadius(self, prey) };
  spotting.run(event);
  return event.radius;
}

/** Whether stealth or invisibility keeps a creature from seeing a unit where it stands.
 * @param {Creature} self @param {Unit} unit */
export function isHiddenFrom(self, unit) {
  const event = { self, prey: unit, radius: self.distanceTo(unit) };
  spotting.run(event);
  return event.radius < self.distanceTo(unit);
}

/** @param {Creature} creature */
function isPeaceful(creature) {
  const { traits, civilian } = templateOf(creature);
  return traits.noAggro || mind(creature).passive || traits.invisible || civilian;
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
  const immunity = isPlayer(principalOf(prey)) ? UnitFlags.ImmuneToPlayers : UnitFlags.ImmuneToNpcs;
  return !(creature.get(Field.unitFlags) & (HARMLESS | immunity));
}

/** @param {Creature} creature @param {Unit} prey */
export function wantsToAttack(creature, prey) {
  return reaction(creature, prey) === Reaction.Hostile && mayStartFight(creature, prey) && canAttack(creature, prey);
}

/** Whether no wall and no difference of floors hides prey from a creature.
 * @param {Creature} self @param {Unit} prey */
export function isInView(self, prey) {
  const level = Math.abs(self.z - prey.z) <= FLOOR_HEIGHT || templateOf(self).traits.flies;
  return level && self.world.canSee(self, prey);
}

/** @param {Creature} self @param {Player} player */
function growWary(self, player) {
  const state = mind(self);
  if (now() < state.waryAt || !isInView(self, player)) return;
  state.waryAt = now() + WARINESS.every;
  self.broadcast("SMSG_AI_REACTION", { guid: self, reaction: AiReaction.Alert });
  distract(self, player, WARINESS.lasts);
}

/** @param {Creature} self @param {Player} player @returns {number} The distance at which to look again. */
function sizeUp(self, player) {
  const radius = aggroRadius(self, player);
  const distance = self.distanceTo(player);
  const plain = plainRadius(self, player);
  if (distance > radius) {
    // What it makes out of one who hides changes as either turns, so it keeps looking.
    if (radius > 0 && radius < plain && distance <= Math.min(plain, radius + WARINESS.margin)) growWary(self, player);
    return radius < plain ? Math.min(plain, Math.max(radius, SMALLEST_RADIUS) + WARINESS.margin) : radius;
  }
  if (!isInView(self, player)) return radius;
  engage(self, player);
  return 0;
}

events.noticed.add((event) => {
  const { self, player } = event;
  if (wantsToAttack(self, player)) event.radius = Math.max(event.radius, sizeUp(self, player));
});

controlChanged.add("creature", ({ unit }) => {
  if (!control(unit).stunned) unit.resetSenses();
});
