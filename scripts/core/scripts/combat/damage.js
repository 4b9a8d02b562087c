/** @import { Spell } from "realmsmith/content" */
/** @import { Hook, Unit } from "realmsmith/host" */

import { hook } from "realmsmith/host";
import { showHealthState } from "../units/aura-states.js";
import { die, isAlive } from "../units/life.js";
import { Hand } from "../units/stats.js";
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
 * @property {boolean} triggered It comes of a triggered spell.
 * @property {number} absorbed
 * @property {number} resisted
 * @property {number} blocked
 */

const AVOIDED = { miss: true, dodge: true, parry: true, resist: true, evade: true, immune: true, reflect: true };

// The stages of a hit, in order, each keyed by its kind. One that was avoided skips all before hitLanded.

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
    triggered: false,
    absorbed: 0,
    resisted: 0,
    blocked: 0,
  };
}

/** @param {Hit} hit */
function settleAmount(hit) {
  scaleHit.run(hit, hit.kind);
  hit.amount *= hit.multiplier;
  mitigateHit.run(hit, hit.kind);
  adjustHit.run(hit, hit.kind);
  hit.amount = hit.amount > 0 ? Math.max(1, Math.round(hit.amount)) : 0;
  absorbHit.run(hit, hit.kind);
}

/** Takes a hit through every stage.
 * @param {Hit} hit */
export function deliver(hit) {
  const { target } = hit;
  if (!isAlive(target)) return;
  if (fight(target).evading) hit.outcome = "evade";
  else screenHit.run(hit, hit.kind);
  if (isAvoided(hit.outcome)) hit.amount = 0;
  else settleAmount(hit);
  hitLanded.run(hit, hit.kind);
  if (!isAlive(target)) return;
  if (hit.amount >= target.health) {
    if (target.kind !== "player" || lethalHit.run({ hit })) die(target, hit.attacker);
  } else if (hit.amount > 0) {
    target.health -= hit.amount;
    showHealthState(target);
  }
  hitResolved.run(hit, hit.kind);
}
