/** @import { Spell, SpellEffect } from "realmsmith/content" */
/** @import { GameObject, Point, Unit } from "realmsmith/host" */
/** @import { Cast } from "./hooks.js" */
import { modifySpell, SpellMod } from "./spell-modifiers.js";

/** The client's numbers for whom an effect reaches. */
export const SpellTarget = Object.freeze({
  None: 0,
  Caster: 1,
  EnemyNearCaster: 2,
  FriendNearCaster: 3,
  UnitNearCaster: 4,
  Pet: 5,
  Enemy: 6,
  ListedAtSource: 7,
  ListedAtDestination: 8,
  Home: 9,
  EnemiesAtSource: 15,
  EnemiesAtDestination: 16,
  FixedPlace: 17,
  DestinationAtCaster: 18,
  PartyAroundCaster: 20,
  Friend: 21,
  SourceAtCaster: 22,
  GameObject: 23,
  EnemiesInCone: 24,
  Any: 25,
  Locked: 26,
  Master: 27,
  EnemiesOnGround: 28,
  FriendsOnGround: 29,
  FriendsAtSource: 30,
  FriendsAtDestination: 31,
  MinionPlace: 32,
  PartyAtSource: 33,
  PartyAtDestination: 34,
  PartyMember: 35,
  EnemiesAroundCaster: 36,
  FriendAndParty: 37,
  ListedNearCaster: 38,
  FishingSpot: 39,
  ListedObjectNearCaster: 40,
  FrontRight: 41,
  BackRight: 42,
  BackLeft: 43,
  FrontLeft: 44,
  FriendChain: 45,
  PlaceOfListed: 46,
  Front: 47,
  Back: 48,
  Left: 49,
  Right: 50,
  ListedObjectsAtSource: 51,
  ListedObjectsAtDestination: 52,
  DestinationAtEnemy: 53,
  EnemiesInWideCone: 54,
  Leap: 55,
  RaidAroundCaster: 56,
  RaidMember: 57,
  RaidMemberNearCaster: 58,
  FriendsInCone: 59,
  ListedInCone: 60,
  RaidMembersOfClass: 61,
  DestinationAtTarget: 63,
});

/** What the caster must have picked. @typedef {"enemy" | "friend" | "any" | "dead" | "optional"} Aim */
/** An effect's two target types fill this in turn: often the first sets the place and the second adds units.
 * @typedef {{ cast: Cast, effect: SpellEffect, place: Point | null, units: Unit[], objects: GameObject[] }} Selection */
/** `place` is for a type that names a place and no unit. @typedef {{ aim?: Aim, harmful?: boolean, place?: boolean }} TargetTraits */

const USUAL_SEARCH = 30;
const WIDEST_SEARCH = 200;

/** @typedef {(selection: Selection) => unknown} Selector */

/** @type {Map<number, TargetTraits & { select: Selector }>} */
const traits = new Map();
/** @type {Set<number>} */
const placeEffects = new Set();

/** Registers a target type.
 * @param {number} type @param {TargetTraits} declared @param {Selector} select */
export function targetType(type, declared, select) {
  if (traits.has(type)) throw new Error(`target type ${type} is registered twice`);
  traits.set(type, { ...declared, select });
}

/** Undefined if the type is not supported.
 * @param {number} type */
export function targetTraits(type) {
  return traits.get(type);
}

/** A type that is not supported selects nobody.
 * @param {SpellEffect} effect @returns {Selector | undefined} */
export function selectorOf({ targetA, targetB }) {
  const first = traits.get(targetA)?.select;
  const second = targetB ? traits.get(targetB)?.select : undefined;
  if (!first || !second) return first ?? second;
  return (selection) => {
    first(selection);
    second(selection);
  };
}

/** Declares that an effect works once at a place, whomever its target types would reach there.
 * @param {number} type A SpellEffect. */
export function worksAtPlace(type) {
  placeEffects.add(type);
}

/** Whether an effect runs once, at `impact.place`, rather than on units.
 * @param {SpellEffect} effect */
export function isForPlace({ type, targetA, targetB }) {
  if (placeEffects.has(type)) return true;
  return Boolean(traits.get(targetA)?.place && (!targetB || traits.get(targetB)?.place));
}

/** @param {Cast} cast @param {SpellEffect} effect */
export function radiusOf(cast, effect) {
  return modifySpell(cast.caster, cast.spell, SpellMod.Radius, effect.radius || cast.spell.maxRange);
}

/** How far a spell looks for one of the things that its row lists.
 * @param {Spell} spell */
export function searchRange(spell) {
  return Math.min(spell.maxRange || USUAL_SEARCH, WIDEST_SEARCH);
}
