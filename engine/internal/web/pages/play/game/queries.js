// What every client asks the world server about, and keeps.
/** @import { ReceivedMessages as Received } from "realmsmith/protocol" */
import { on, send } from "../net/connection.js";
import { Cache } from "./cache.js";

/** An answer has this added to its entry if there is no such thing, and an objective's target if it is an object. */
export const ENTRY_FLAG = 0x80000000;

/** @template {keyof Received} Name @template Key, Value
 * @param {Name} answer @param {(key: Key) => void} ask
 * @param {(message: Received[Name]) => [Key, Value | null]} read @returns {Cache<Key, Value>} */
function query(answer, ask, read) {
  /** @type {Map<Key, (value: Value | null) => void>} */
  const waiting = new Map();
  on(answer, (message) => {
    const [key, value] = read(message);
    waiting.get(key)?.(value);
    waiting.delete(key);
  });
  return new Cache((key) => {
    ask(key);
    return new Promise((resolve) => waiting.set(key, resolve));
  });
}

/** @template Template @param {{ entry: number, template: Template | null }} answer @returns {[number, Template | null]} */
const byTemplate = ({ entry, template }) => [entry % ENTRY_FLAG, template];
/** @template {{ entry: number }} Answer @param {Answer} answer @returns {[number, Answer]} */
const byEntry = (answer) => [answer.entry, answer];
/** @param {"CMSG_CREATURE_QUERY" | "CMSG_GAMEOBJECT_QUERY" | "CMSG_ITEM_QUERY_SINGLE" | "CMSG_QUEST_QUERY"
 *   | "CMSG_NPC_TEXT_QUERY"} request */
const asking = (request) => (/** @type {number} */ entry) => send(request, { entry });

export const creatures = query("SMSG_CREATURE_QUERY_RESPONSE", asking("CMSG_CREATURE_QUERY"), byTemplate);
export const gameObjects = query("SMSG_GAMEOBJECT_QUERY_RESPONSE", asking("CMSG_GAMEOBJECT_QUERY"), byTemplate);
export const items = query("SMSG_ITEM_QUERY_SINGLE_RESPONSE", asking("CMSG_ITEM_QUERY_SINGLE"), byTemplate);
export const quests = query("SMSG_QUEST_QUERY_RESPONSE", asking("CMSG_QUEST_QUERY"), byEntry);
export const npcTexts = query("SMSG_NPC_TEXT_UPDATE", asking("CMSG_NPC_TEXT_QUERY"), byEntry);
export const playerNames = query(
  "SMSG_NAME_QUERY_RESPONSE",
  (/** @type {bigint | null} */ guid) => send("CMSG_NAME_QUERY", { guid }),
  ({ guid, name }) => [guid, name],
);
