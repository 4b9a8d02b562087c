"use lean";
/** @import { Spell } from "realmsmith/content" */
/** @import { Hook, Unit } from "realmsmith/host" */

import { hook } from "realmsmith/host";
import { showHealthState } from "../units/aura-states.js";
import { die, isAlive } from "../units/life.js";
import { Hand, sheet } from "../units/stats.js";
import { fight } from "./engagement.js";

/** @typedef {"hit" | "critical" | "glancing" | "crushing" | "block" | "miss" | "dodge" | "parry" | "resist" | "evade" | "immune" | "reflect"} Outcome */
/**
 * One blow on its way to a target. Each stage's handlers may change it.
 * @typedef {object} Hit
 * @property {"swing" | "spell" | "periodic" | "script" | "hazard"} kind
 * @property {Unit | null} attacker
 * @property {Unit} target
 * @property {number} amount
 * @property {number} school
 * @property {Spell | null} spell
 * @property {Outcome} outcome
 * @property {number} hand
 * @property {number} coefficient The share of flat damage bonuses that it gains.
 * @property {number} multiplier What its outcome, such as a critical strike, does to the amount and the bonuses.
 * @property {boolean} withWeapon Its amount was rolled from the weapon in `hand`.
 * @property {boolean} [triggered] It comes of a triggered spell.
 * @property {number} absorbed
 * @property {number} resisted
 * @property {number} blocked
 * @property {boolean} [fromBehind] Set on a swing.
 */

const AVOIDED = { miss: true, dodge: true, parry: true, resist: true, evade: true, immune: true, reflect: true };

// The stages of a hit, in order, each keyed by its kind and by onTargetWith. One that was avoided skips all before
// hitLanded, and from there on is keyed by its outcome too.

/** Immunities, which may change the outcome. @type {Hook<Hit>} */
export const screenHit = hook("damage.screen");
/** Bonuses. @type {Hook<Hit>} */
export const scaleHit = hook("damage.scale");
/** Armour, resistance and blocking. @type {Hook<Hit>} */
export const mitigateHit = hook("damage.mitigate");
/** Scripts have their say. @type {Hook<Hit>} */
export const adjustHit = hook("damage.adjust");
/** Shields. @type {Hook<Hit>} */
export const absorbHit = hook("damage.absorb");
/** The amount is final and the target's health not yet changed. @type {Hook<Hit>} */
export const hitLanded = hook("damage.landed");
/** Health has changed, and the target may have died. @type {Hook<Hit>} */
export const hitResolved = hook("damage.resolved");

/** A hit is about to kill a player. Cancel to spare it. @type {Hook<{ hit: Hit }>} */
export const lethalHit = hook("damage.lethal");

/** @param {Outcome} outcome */
export function isAvoided(outcome) {
  return outcome in AVOIDED;
}

/** @param {Hit["kind"]} kind @param {Unit | null} attacker @param {Unit} target @param {number} amount
 * @param {number} school @param {Spell | null} spell @returns {Hit} */
export function newHit(kind, attacker, target, amount, school, spell = null) {
  return {
    kind,
    attacker,
    target,
    amount,
    school,
    spell,
    outcome: "hit",
    hand: Hand.Main,
    coefficient: 1,
    multiplier: 1,
    withWeapon: kind === "swing",
    absorbed: 0,
    resisted: 0,
    blocked: 0,
  };
}

/** @param {Hit["kind"]} kind @param {Unit} target */
function keysOf(kind, target) {
  const { targetKeys } = sheet(target);
  return targetKeys ? [kind, ...targetKeys] : kind;
}

/** @param {Hit} hit @param {string | string[]} keys */
function settleAmount(hit, keys) {
  scaleHit.run(hit, keys);
  const { multiplier } = hit;
  if (multiplier !== 1) hit.amount *= multiplier;
  mitigateHit.run(hit, keys);
  adjustHit.run(hit, keys);
  const { amount } = hit;
  hit.amount = amount >= 1 ? Math.round(amount) : amount > 0 ? 1 : 0;
}

/** Takes a hit through every stage.
 * @param {Hit} hit */
export function deliver(hit) {
  const { target, kind } = hit;
  if (!isAlive(target)) return;
  let keys = keysOf(kind, target);
  if (fight(target).evading) hit.outcome = "evade";
  else screenHit.run(hit, keys);
  const { outcome } = hit;
  if (outcome in AVOIDED) {
    hit.amount = 0;
    keys = typeof keys === "string" ? [keys, outcome] : [...keys, outcome];
  } else {
    settleAmount(hit, keys);
    // A script may have raised a shield against this very hit.
    if (target.exists) keys = keysOf(kind, target);
    absorbHit.run(hit, keys);
  }
  hitLanded.run(hit, keys);
  if (!isAlive(target)) return;
  const { amount } = hit;
  const left = target.health - amount;
  if (left <= 0) {
    if (target.kind !== "player" || lethalHit.run({ hit })) die(target, hit.attacker);
  } else if (amount > 0) {
    target.health = left;
    showHealthState(target);
  }
  hitResolved.run(hit, keys);
}
