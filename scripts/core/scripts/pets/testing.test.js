import { Class, Race, SpellHitFlags } from "realmsmith/protocol";
import { expect, test } from "realmsmith/test";
import { setLevel } from "../character/levels.js";
import { masterCombatSkills } from "../character/skills.js";
import { ownStats } from "../creatures/sheet.js";
import { clearCooldowns } from "../spells/cooldowns.js";
import { cast, fillPower, summon } from "../testing.test.js";
import { replenish } from "../units/power.js";
import { refreshStats } from "../units/stats.js";
import { ActionType } from "./bar.js";
import { commandedBy } from "./minions.js";
import { exactly } from "./stats.js";

const RACES = { [Class.Hunter]: Race.Orc, [Class.Shaman]: Race.Troll };
/** Far from any spawn, and from any terrain. */
export const NOWHERE = { map: 0, x: 6000, y: 6000, z: 0, orientation: 0 };

/** Declares a test on the imported spells. */
export function importTest(name, run) {
  test(name, { needs: "import" }, run);
}

/** A character of a class and a level who knows some spells, alone in an empty place. */
export async function hero(game, classId, level, spells = [], race = RACES[classId] ?? Race.Human) {
  const client = await game.join({ class: classId, race, at: NOWHERE });
  setLevel(client.player, level);
  masterCombatSkills(client.player);
  for (const spell of spells) client.player.learnSpell(spell);
  return client;
}

/** A neutral creature with no armour and much health, that hardly hurts. */
export async function sandbag(game, client, distance = 3, ref = "starter:boar") {
  const creature = await summon(game, client, ref, distance);
  ownStats(creature).stats = { health: exactly(100_000), damage: exactly(1), armor: 0.01 };
  creature.level = client.player.level;
  refreshStats(creature);
  replenish(creature);
  return creature;
}

/** Casts with a full bar of power and no cooldown in the way, and expects it to work. */
export async function use(game, client, spell, target) {
  await game.advance(1500);
  clearCooldowns(client.player, () => true);
  fillPower(client.player);
  expect(await cast(game, client, spell, target), `casting ${spell}`).toBe("Success");
  await game.advance(0);
}

/** Casts again and again until something holds, since a spell can miss. */
export async function useUntil(game, client, spell, target, holds) {
  for (let tries = 0; tries < 20 && !holds(); tries++) await use(game, client, spell, target);
  expect(holds(), `what ${spell} should do`).toBeTruthy();
}

export function command(client, id, target) {
  const pet = commandedBy(client.player);
  return client.send("CMSG_PET_ACTION", { pet, action: ActionType.Command * 2 ** 24 + id, target });
}

export function setReaction(client, id) {
  return client.send("CMSG_PET_ACTION", {
    pet: commandedBy(client.player),
    action: ActionType.Reaction * 2 ** 24 + id,
  });
}

export function orderSpell(client, spell, target) {
  const pet = commandedBy(client.player);
  return client.send("CMSG_PET_ACTION", { pet, action: ActionType.Spell * 2 ** 24 + spell, target });
}

/** What a spell's direct hits that were not critical came to, before resistance and shields. */
export function plainHits(client, spell) {
  const logs = client
    .received("SMSG_SPELLNONMELEEDAMAGELOG")
    .filter((log) => log.spell === spell && !(log.flags & SpellHitFlags.Critical));
  return logs.map(({ amount, absorbed, resisted, blocked }) => amount + absorbed + resisted + blocked);
}
