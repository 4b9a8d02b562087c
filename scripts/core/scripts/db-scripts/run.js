// The interpreter of scripts that are written as data. Each command is a module under commands/.
/** @import { Buddy, ScriptChoice, ScriptStep } from "realmsmith/content" */
/** @import { Creature, Entity, Hook, Player, Unit, World } from "realmsmith/host" */
import { behavior, content, defineState, hook } from "realmsmith/host";
import { conditionGap, meets } from "../conditions/check.js";
import { findNearest } from "../lib/nearby.js";
import { between } from "../lib/random.js";
import { isCreature, isPlayer, isUnit } from "../units/kinds.js";

/** A script under way. `next` is the place of its next step.
 * @typedef {{ script: number, next: number, source: Entity | null, target: Entity | null }} Run */
/** `player` is the target if that is one, and else the actor if that is. Set `stopped` to end the script.
 * @template [A=Entity]
 * @typedef {{ step: ScriptStep, actor: A, target: Entity | null, player: Player | null, stopped: boolean }} Order */

/** Keyed by the command's word. @type {Hook<Order>} */
const commands = hook("script.command");

/** Numbers the timers of a world's scripts. */
const runs = defineState("scriptRuns", { initial: { started: 0 } });

/** Adds a command that any entity can carry out.
 * @param {ScriptStep["command"]} name @param {(order: Order) => unknown} run */
export function scriptCommand(name, run) {
  commands.add(name, run);
}

/** Adds a command that is passed over unless its actor is a creature or a player.
 * @param {ScriptStep["command"]} name @param {(order: Order<Unit>) => unknown} run */
export function unitCommand(name, run) {
  commands.add(name, (order) => isUnit(order.actor) && run({ ...order, actor: order.actor }));
}

/** Adds a command for a creature: the actor or, if that is none, the target.
 * @param {ScriptStep["command"]} name @param {(order: Order<Creature>) => unknown} run */
export function creatureCommand(name, run) {
  commands.add(name, (order) => {
    const { actor, target } = order;
    if (isCreature(actor)) run({ ...order, actor });
    else if (isCreature(target)) run({ ...order, actor: target, target: actor });
  });
}

/** @param {ScriptStep} step */
export function placeOf({ position: { x, y, z }, orientation }) {
  return { x, y, z, orientation };
}

/** What the rules lack to run a script, or null.
 * @param {number} id */
export function scriptGap(id) {
  for (const { command, condition } of content.script(id)?.steps ?? []) {
    const gap = commands.has(command) ? conditionGap(condition) : `script command ${command}`;
    if (gap) return gap;
  }
  return null;
}

/** @param {Entity | null} entity */
function ifThere(entity) {
  return entity?.exists ? entity : null;
}

/** Undefined if the step names none.
 * @param {World} world @param {Buddy} buddy @param {Entity | null} source @param {Entity | null} target */
function findBuddy(world, { creature, gameObject, spawn, radius, dead }, source, target) {
  if (spawn) return world.spawned(spawn);
  if (!creature && !gameObject) return undefined;
  const origin = isPlayer(source) ? (target ?? source) : (source ?? target);
  const kind = creature ? "creature" : "gameObject";
  const entry = creature || gameObject;
  const itself = origin?.kind === kind && origin.entry === entry ? origin : null;
  return origin && (findNearest(origin, kind, entry, radius, dead) ?? itself);
}

/** @param {World} world @param {ScriptStep} step @param {Run} run @returns {boolean} Whether the script goes on. */
function perform(world, step, run) {
  const source = ifThere(run.source);
  const buddy = findBuddy(world, step.buddy, source, ifThere(run.target));
  if (buddy === null) return true;
  const parties = { source, target: ifThere(run.target), buddy: buddy ?? null };
  const actor = parties[step.actor];
  const target = parties[step.target];
  if (!actor) return true;
  const player = [target, actor].find(isPlayer) ?? null;
  if (!meets(player ?? target, step.condition, player === actor ? (target ?? actor) : actor)) return true;
  const order = { step, actor, target, player, stopped: false };
  commands.run(order, step.command);
  return !order.stopped;
}

/** Runs the steps that are due, and sets a timer for the rest.
 * @param {World} world @param {Run} run */
function proceed(world, run) {
  const steps = content.script(run.script)?.steps ?? [];
  const due = steps[run.next]?.delay;
  for (let next = run.next; next < steps.length; next++) {
    if (steps[next].delay > due) return schedule(world, { ...run, next }, steps[next].delay - due);
    if (!perform(world, steps[next], run)) return;
  }
}

/** @param {World} world @param {Run} run @param {number} delay */
function schedule(world, run, delay) {
  world.after(`script#${runs(world).started++}`, delay, run);
}

/** Starts a script, after the current event. 0 is none. It goes on if a party goes, without the steps that need it.
 * @param {number} script @param {Entity} source @param {Entity | null} target */
export function startScript(script, source, target) {
  const first = script ? content.script(script)?.steps[0] : null;
  if (first) schedule(source.world, { script, next: 0, source, target }, first.delay);
}

/** Starts at most one script, by their chances.
 * @param {readonly ScriptChoice[]} choices @param {Entity} source @param {Entity | null} target */
export function startOneOf(choices, source, target) {
  let left = between(0, 100);
  for (const { script, chance } of choices) {
    left -= chance;
    if (left < 0) return startScript(script, source, target);
  }
}

behavior("world", null, { timers: { script: ({ self, data }) => proceed(self, data) } });
