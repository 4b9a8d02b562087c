// What a test's client does in the game, by the messages that a real one would send.
/** @import { Creature, Point, Ref } from "realmsmith/host" */
/** @import { Actions, Connection, Game } from "realmsmith/test" */
import { content } from "realmsmith/host";
import { CastFailure, CastStatus, TargetFlags } from "realmsmith/protocol";

/** How far from its target a visitor stands, in yards. */
const ARMS_LENGTH = 2;
/** For a teleport to be acknowledged, and its surroundings to wake. */
const SETTLING = 300;

/** @param {Connection} client @param {Game} game @returns {Connection & Actions} */
export function withActions(client, game) {
  /** @type {Actions} */
  const actions = {
    last: (name) => client.received(name).at(-1),
    find: (creature) => nearest(client, content.id("creature", creature)),
    /** @param {Ref | Point} target @returns {Promise<any>} */
    async visit(target, distance = ARMS_LENGTH) {
      const found = typeof target === "object" ? target : await reach(client, game, target);
      client.player.teleport({ x: found.x - distance, y: found.y, z: found.z, orientation: 0 });
      await game.advance(SETTLING);
      return found;
    },
    attack: (target) => client.send("CMSG_ATTACKSWING", { target }),
    async cast(spell, target) {
      const results = () => client.received("SMSG_CAST_RESULT");
      const before = results().length;
      await client.send("CMSG_CAST_SPELL", {
        spell: content.spell(content.id("spell", spell))?.clientSpell,
        targets: target ? { flags: TargetFlags.Unit, unit: target } : { flags: 0 },
      });
      const { status, reason } = await game.until(() => results()[before]);
      const failure = Object.entries(CastFailure).find(([, number]) => number === reason)?.[0];
      return /** @type {any} */ (status === CastStatus.Success ? "Success" : failure);
    },
    async acceptQuest(quest, giver) {
      const refused = new Error(`quest ${quest} was not given: is it among the givers, and may the player take it?`);
      await client.send("CMSG_QUESTGIVER_ACCEPT_QUEST", { giver, quest: content.id("quest", quest) });
      if (!["active", "complete"].includes(client.player.questStatus(quest))) throw refused;
    },
    async handInQuest(quest, ender, choice = 0) {
      const status = client.player.questStatus(quest);
      const why = status === "complete" ? "is it among the enders, and is there room?" : `its status is "${status}"`;
      const refused = new Error(`quest ${quest} was not taken back: ${why}`);
      await client.send("CMSG_QUESTGIVER_CHOOSE_REWARD", { giver: ender, quest: content.id("quest", quest), choice });
      if (status !== "complete" || client.player.questStatus(quest) === "complete") throw refused;
    },
  };
  return Object.assign(client, actions);
}

/** @param {Connection} client @param {number} entry */
function nearest({ player }, entry) {
  const all = /** @type {Creature[]} */ (player.world.entities());
  const living = all.filter((each) => each.kind === "creature" && each.entry === entry && each.isAlive);
  return living.sort((a, b) => player.distanceTo(a) - player.distanceTo(b))[0] ?? null;
}

/** A creature exists only while a player is near, so this goes to its spawn if it must.
 * @param {Connection} client @param {Game} game @param {Ref} creature */
async function reach(client, game, creature) {
  const entry = content.id("creature", creature);
  const absent = new Error(`there is no living ${creature} to visit: give it a spawn, or summon it first`);
  const [spawn] = nearest(client, entry) ? [] : content.find("spawnsOfCreature", entry);
  if (spawn) {
    const { x, y, z } = spawn.position;
    client.player.teleport({ map: spawn.map, x, y, z });
    await game.advance(SETTLING);
  }
  return game.until(() => nearest(client, entry)).catch(() => Promise.reject(absent));
}
