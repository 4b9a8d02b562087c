// What a character keeps of its pets, whether they are out or not.
/** @import { Player, Unit } from "realmsmith/host" */

import { content, defineState, now } from "realmsmith/host";
import { PetReaction } from "realmsmith/protocol";
import { roll } from "../lib/random.js";
import { SECOND } from "../lib/time.js";
import { masterOf } from "../units/masters.js";
import { innateSpells } from "./families.js";
import { duty } from "./minions.js";

/**
 * @typedef {object} Repertoire What a minion can do, and how it has been told to behave.
 * @property {number[]} spells
 * @property {number[]} autocast
 * @property {number[]} bar Actions as the client has them; empty until it is first shown.
 * @property {number} reaction A PetReaction.
 */
/**
 * @typedef {object} Kept
 * @property {number} number
 * @property {number} entry
 * @property {boolean} tamed A hunter's beast, and not a summoned demon.
 * @property {number} slot In the stable, from 1; 0 goes with its master.
 * @property {string} name
 * @property {number} namedAt In seconds. Clients ask for the name again when it changes.
 * @property {boolean} renamed
 * @property {number} display 0 leaves it to the template.
 * @property {number} summonedBy
 * @property {number} level
 * @property {number} experience
 * @property {number} health A share of the most; 0 is dead.
 * @property {number} power The same for mana or focus.
 * @property {{ spell: number, left: number }[]} auras
 * @property {number} happiness
 * @property {number} loyalty From 1 to 6.
 * @property {number} loyaltyPoints
 * @property {{ cost: number, at: number }} untrained When its training was last undone.
 */
/** @typedef {Kept & Repertoire} PetRecord */

const HIGHEST_NUMBER = 0xff_ffff;

/** `out` is the number of the pet that follows its master to another map or into the next session. */
export const kennel = defineState("pets", {
  saved: true,
  initial: { records: /** @type {PetRecord[]} */ ([]), out: 0, stableSlots: 0 },
});

/** @returns {Repertoire} */
export function noRepertoire() {
  return { spells: [], autocast: [], bar: [], reaction: PetReaction.Defensive };
}

/** Those whose pack is gone stay saved, unlisted, in case it comes back.
 * @param {Unit} player */
export function recordsOf(player) {
  return kennel(player).records.filter(({ entry }) => content.creature(entry));
}

/** Null for a minion that its master does not keep.
 * @param {Unit} pet */
export function recordOf(pet) {
  const { number } = duty(pet);
  const master = number ? masterOf(pet) : null;
  return (master && kennel(master).records.find((record) => record.number === number)) ?? null;
}

/** @param {Unit | null} pet */
export function tamedRecordOf(pet) {
  const record = pet && recordOf(pet);
  return record?.tamed ? record : null;
}

/** The tamed beast that is not in the stable, whether it is out or not.
 * @param {Unit} player */
export function companionOf(player) {
  return recordsOf(player).find(({ tamed, slot }) => tamed && slot === 0) ?? null;
}

/** @param {PetRecord} record @param {string} name */
export function setName(record, name) {
  record.name = name;
  record.namedAt = Math.max(record.namedAt + 1, Math.floor(now() / SECOND));
}

/** @param {Player} player @param {number} entry @param {string} name @param {Partial<PetRecord>} particulars */
export function addRecord(player, entry, name, particulars) {
  /** @type {PetRecord} */
  const record = {
    // Two pets of the realm may share a number, as the time of naming still tells them apart.
    number: roll(1, HIGHEST_NUMBER),
    entry,
    tamed: false,
    slot: 0,
    name: "",
    namedAt: 0,
    renamed: false,
    display: 0,
    summonedBy: 0,
    level: player.level,
    experience: 0,
    health: 1,
    power: 1,
    auras: [],
    happiness: 0,
    loyalty: 0,
    loyaltyPoints: 0,
    untrained: { cost: 0, at: 0 },
    ...noRepertoire(),
    spells: innateSpells(entry),
    ...particulars,
  };
  setName(record, name);
  kennel(player).records.push(record);
  return record;
}

/** @param {Unit} player @param {PetRecord} record */
export function removeRecord(player, record) {
  kennel(player).records = kennel(player).records.filter((other) => other !== record);
}
