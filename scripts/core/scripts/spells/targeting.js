/** @import { SpellEffect } from "realmsmith/content" */
/** @import { Handler, Hook, Point, Unit } from "realmsmith/host" */
/** @import { Cast } from "./hooks.js" */
import { hook } from "realmsmith/host";

/** The client's numbers for whom an effect reaches. */
export const SpellTarget = Object.freeze({
  None: 0,
  Caster: 1,
  Enemy: 6,
  Home: 9,
  EnemiesAtSource: 15,
  EnemiesAtDestination: 16,
  DestinationAtCaster: 18,
  PartyAroundCaster: 20,
  Friend: 21,
  SourceAtCaster: 22,
  EnemiesInCone: 24,
  Any: 25,
  FriendsAtSource: 30,
  FriendsAtDestination: 31,
  PartyMember: 35,
  DestinationAtEnemy: 53,
  RaidMember: 57,
});

/** What the caster must have picked. @typedef {"enemy" | "friend" | "any"} Aim */
/** An effect's two target types fill this in turn: often the first sets the centre and the second adds units.
 * @typedef {{ cast: Cast, effect: SpellEffect, center: Point, units: Unit[] }} Selection */
/** @typedef {{ aim?: Aim, harmful?: boolean }} TargetTraits */

/** Keyed by SpellTarget. @type {Hook<Selection>} */
const selecting = hook("cast.selecting");

/** @type {Map<number, TargetTraits>} */
const traits = new Map();

/** Registers a target type.
 * @param {number} type @param {TargetTraits} declared @param {Handler<Selection>} select */
export function targetType(type, declared, select) {
  traits.set(type, declared);
  selecting.add(type, select);
}

/** Undefined if the type is not supported.
 * @param {number} type */
export function targetTraits(type) {
  return traits.get(type);
}

/** @param {Cast} cast @param {SpellEffect} effect */
export function selectTargets(cast, effect) {
  /** @type {Selection} */
  const selection = { cast, effect, center: cast.destination ?? cast.caster, units: [] };
  selecting.run(selection, effect.targetA);
  if (effect.targetB) selecting.run(selection, effect.targetB);
  return selection.units;
}
