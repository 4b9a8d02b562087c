// Helpers for tests of what goes through the realm.
import { Language } from "realmsmith/protocol";
import { last, nameIn } from "../testing.test.js";

export const FAR_AWAY = { map: 1, x: 0, y: 0, z: 0 };

/** Long enough for a few trips between a world, the realm and the database. */
export function settle(game) {
  return game.advance(500);
}

/** Joins a character for each set of options: Ada, Bram and so on. */
export async function gather(game, ...options) {
  const clients = [];
  for (const each of options) clients.push(await game.join(each));
  await settle(game);
  for (const client of clients) client.clear();
  return clients;
}

export async function request(game, client, name, fields) {
  await client.send(name, fields);
  await settle(game);
}

export function chat(game, client, type, text, more) {
  return request(game, client, "CMSG_MESSAGECHAT", { type, language: Language.Common, text, ...more });
}

/** Types a command, and returns the answer. */
export async function command(game, client, line) {
  client.clear();
  await client.say(line);
  await settle(game);
  return client.chat().join("\n");
}

/** The name of a field's value in the latest message. */
export function lastNamed(client, name, field, values) {
  return nameIn(values, last(client, name)?.[field]);
}
