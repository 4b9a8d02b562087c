// Helpers for tests, core's own and any pack's: import { pull } from "core/testing.test.js".
import { content } from "realmsmith/host";
import { CastFailure, CastStatus, Field, TargetFlags } from "realmsmith/protocol";
import { test } from "realmsmith/test";

/** Declares a test that needs the starter world's numbered rows, which an import switches off. */
export function starterTest(name, run) {
  test(name, { needs: "starter" }, run);
}

/** The latest message of a name, or undefined. */
export function last(client, name) {
  return client.received(name).at(-1);
}

/** The name that a number has in one of the protocol's enums. */
export function nameIn(values, value) {
  return Object.keys(values).find((name) => values[name] === value);
}

/** The nearest living creature of a kind, or undefined. */
export function findCreature(client, ref) {
  const { player } = client;
  const entry = content.id("creature", ref);
  const found = player.world.entities().filter((e) => e.kind === "creature" && e.entry === entry && e.isAlive);
  return found.sort((a, b) => player.distanceTo(a) - player.distanceTo(b))[0];
}

/** Puts the player a little south of a point, facing it. */
export async function standBy(game, client, point, distance = 2) {
  client.player.teleport({ x: point.x - distance, y: point.y, z: point.z, orientation: 0 });
  await game.advance(300);
}

/** Takes the player to the nearest creature of a kind, and returns that. */
export async function visit(game, client, ref) {
  const creature = await game.until(() => findCreature(client, ref));
  await standBy(game, client, creature);
  return creature;
}

/** Makes a creature appear in front of the player, facing it, and waits until the player sees it. */
export async function summon(game, client, ref, distance = 2) {
  const { player } = client;
  const { x, y, z, orientation } = player;
  const place = { x: x + Math.cos(orientation) * distance, y: y + Math.sin(orientation) * distance, z };
  const creature = player.summon(ref, { ...place, orientation: orientation + Math.PI });
  await game.until(() => player.sees(creature));
  return creature;
}

/** Summons a creature and starts swinging at it. */
export async function pull(game, client, ref) {
  const creature = await summon(game, client, ref);
  await client.send("CMSG_ATTACKSWING", { target: creature });
  await game.until(() => creature.inCombat || !creature.isAlive);
  return creature;
}

/** Summons a creature and kills it as the player. */
export async function slay(game, client, ref) {
  const creature = await summon(game, client, ref);
  creature.kill(client.player);
  await game.advance(0);
  return creature;
}

/** Asks for a cast, without waiting for it. */
export function startCast(client, ref, target) {
  const targets = target ? { flags: TargetFlags.Unit, unit: target } : { flags: 0 };
  return client.send("CMSG_CAST_SPELL", { spell: content.spell(ref).clientSpell, targets });
}

/** How the latest cast ended: "Success", or the name of a CastFailure. */
export function castResult(client) {
  const result = last(client, "SMSG_CAST_RESULT");
  return result && (result.status === CastStatus.Success ? "Success" : nameIn(CastFailure, result.reason));
}

/** Casts a spell and waits for its result, as castResult names it. */
export async function cast(game, client, ref, target) {
  const before = client.received("SMSG_CAST_RESULT").length;
  await startCast(client, ref, target);
  await game.until(() => client.received("SMSG_CAST_RESULT").length > before);
  return castResult(client);
}

/** Casts until the spell is neither resisted nor avoided, keeping the caster's power full. */
export async function castUntilHit(game, client, ref, target) {
  for (let tries = 0; tries < 20; tries++) {
    fillPower(client.player);
    const result = await cast(game, client, ref, target);
    if (result !== "Success" && result !== "NotReady") throw new Error(`casting ${ref}: ${result}`);
    const { guid } = client.player;
    const go = client.received("SMSG_SPELL_GO").findLast(({ caster }) => caster === guid);
    if (result === "Success" && go.misses.length === 0) return;
    await game.advance(1500);
  }
  throw new Error(`spell ${ref} never hit`);
}

/** Fills mana, rage and energy. */
export function fillPower(unit) {
  for (let type = 0; type < 4; type++) unit.set(Field.power, unit.get(Field.maxPower, type), type);
}

/** The first stack of an item that the player has, or undefined. */
export function findItem(client, ref) {
  const entry = content.id("item", ref);
  return client.player.items().find((item) => item.entry === entry);
}

/** Everything that the player has and where, to show that a refused request changed nothing. */
export function belongings(client) {
  const { player } = client;
  return { money: player.money, items: player.items().map(({ entry, count, bag, slot }) => [entry, count, bag, slot]) };
}
