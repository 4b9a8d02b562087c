// Helpers for the tests of blows, shots and the classes that live by them.
import { content } from "realmsmith/host";
import { EquipmentSlot, SpellHitFlags } from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import { OWN } from "../items/slots.js";
import { sandbag, use } from "../pets/testing.test.js";
import { addFlat } from "../units/modifiers.js";
import { gatherModifiers, Hand, refreshStats, sheet } from "../units/stats.js";

const rigged = new Map();

gatherModifiers.add(({ unit, modifiers }) => {
  for (const [stat, amount] of Object.entries(rigged.get(unit) ?? {})) addFlat(modifiers, stat, amount);
});

/** Adds to a unit's stats, in place of what an earlier call added, to decide its rolls. */
export function rig(unit, stats) {
  rigged.set(unit, stats);
  refreshStats(unit);
}

const DEFENCELESS = { dodge: -100, parry: -100, block: -100, meleeHitAgainst: 100, rangedHitAgainst: 100 };
const NO_CRITS = { meleeCritAgainst: -200, rangedCritAgainst: -200 };
export const CRITS = { meleeCritAgainst: 200, rangedCritAgainst: 200 };

/** A creature that stands still, does nothing, and takes every blow as a plain hit unless `stats` say otherwise. */
export async function dummy(game, client, distance = 3, stats = {}) {
  const creature = await sandbag(game, client, distance);
  rig(creature, { ...DEFENCELESS, ...NO_CRITS, rooted: 1, pacified: 1, ...stats });
  return creature;
}

/** A dummy that cannot turn either, with its back to the player. */
export async function dummyFromBehind(game, client, stats = {}) {
  const creature = await dummy(game, client, 3, { stunned: 1, ...stats });
  creature.teleport({ ...creature.position, orientation: client.player.orientation });
  return creature;
}

/** Gives the player an item and puts it on. */
export async function wield(client, ref, toSlot = EquipmentSlot.MainHand) {
  const { player } = client;
  player.giveItem(ref);
  const entry = content.id("item", ref);
  const item = player.items().findLast((it) => it.entry === entry && it.slot > EquipmentSlot.Tabard);
  await client.send("CMSG_AUTOEQUIP_ITEM_SLOT", { item, toSlot });
  expect(player.itemAt(OWN, toSlot)?.entry, `wearing ${ref}`).toBe(entry);
  return player.itemAt(OWN, toSlot);
}

/** The combat log's lines for a spell's direct damage. */
export function blows(client, spell) {
  return client.received("SMSG_SPELLNONMELEEDAMAGELOG").filter((line) => line.spell === spell);
}

/** The amounts of a spell's ticks. */
export function ticks(client, spell) {
  const lines = client.received("SMSG_PERIODICAURALOG").filter((line) => line.spell === spell);
  return lines.map((line) => line.ticks[0].amount);
}

export function swings(client, attacker = client.player) {
  return client.received("SMSG_ATTACKERSTATEUPDATE").filter((swing) => swing.attacker === attacker.guid);
}

/** Uses an ability, waits for its damage, and returns that. */
export async function damageOf(game, client, spell, target, critical = false) {
  const before = blows(client, spell).length;
  await use(game, client, spell, target);
  const line = await game.until(() => blows(client, spell)[before], 5000);
  expect(Boolean(line.flags & SpellHitFlags.Critical), "critical").toBe(critical);
  return line.amount;
}

/** What a spell's row says of one effect's amount. */
export function amountOf(spell, position = 0) {
  return content.spell(spell).effects[position].amount.min;
}

export function attackPowerOf(player, hand = Hand.Main) {
  return sheet(player).weapons[hand].attackPower;
}

/** The least and the most that an item's blow does at a speed, in seconds, as (weapon + bonus) * share. */
export function blowRange(item, attackPower, seconds, bonus = 0, share = 1) {
  const { min, max } = content.item(item).damages[0];
  const added = (attackPower / 14) * seconds + bonus;
  return [Math.floor((min + added) * share), Math.ceil((max + added) * share)];
}
