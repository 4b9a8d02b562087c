// The quest log, and the marks over those who give quests.
/** @import { ReceivedMessages } from "realmsmith/protocol" */
/** @import { Entity } from "./entity.js" */
import { on, send } from "../net/connection.js";
import { Field, GameObjectType, NpcFlags } from "../net/world_gen.js";
import { countOf } from "./inventory.js";
import { announce } from "./notices.js";
import { creatures, ENTRY_FLAG, gameObjects, items, quests } from "./queries.js";
import { find, when, world } from "./world.js";

/** @typedef {ReceivedMessages["SMSG_QUEST_QUERY_RESPONSE"]} Quest */

const LOG_SLOTS = 20;
const SLOT_WORDS = 3;
const COUNTER_BITS = 6;
const COMPLETE = 1 << 24;
const FAILED = 1 << 25;

/** What the marks depended on when they were last asked for. */
let marksAskedAt = "";

/** @param {number} target */
const targetName = (target) => (target >= ENTRY_FLAG ? gameObjects : creatures).get(target % ENTRY_FLAG)?.name ?? "";

/** @param {Quest} quest @param {number} counters */
function objectivesOf(quest, counters) {
  const deeds = quest.objectives.map(({ target, targetCount }, index) => ({
    text: target ? quest.objectiveTexts[index] || targetName(target) : "",
    count: (counters >> (index * COUNTER_BITS)) & (2 ** COUNTER_BITS - 1),
    required: target && targetCount,
  }));
  const finds = quest.objectives
    .filter(({ item }) => item)
    .map(({ item, itemCount }) => ({
      text: items.get(item)?.name ?? "",
      count: Math.min(countOf(item), itemCount),
      required: itemCount,
    }));
  return [...deeds, ...finds].filter(({ required }) => required > 0);
}

export function questLog() {
  return Array.from({ length: LOG_SLOTS }, (_, slot) => slot).flatMap((slot) => {
    const id = world.self.get(Field.questLog, slot * SLOT_WORDS);
    const state = world.self.get(Field.questLog, slot * SLOT_WORDS + 1);
    const quest = id && quests.get(id);
    if (!quest) return [];
    return {
      slot,
      quest,
      objectives: objectivesOf(quest, state),
      complete: (state & COMPLETE) !== 0,
      failed: (state & FAILED) !== 0,
    };
  });
}

/** @param {Entity} entity */
function askForMark(entity) {
  const isGiver = entity.isGameObject
    ? entity.get(Field.gameObjectType) === GameObjectType.QuestGiver
    : entity.npcFlags & NpcFlags.QuestGiver;
  if (isGiver) send("CMSG_QUESTGIVER_STATUS_QUERY", { giver: entity.guid });
}

when("appeared", askForMark);

on("SMSG_UPDATE_OBJECT", () => {
  const { self, entities } = world;
  const progress = `${self.level} ${self.fields.subarray(Field.questLog, Field.questLog + LOG_SLOTS * SLOT_WORDS)}`;
  if (progress !== marksAskedAt) entities.forEach(askForMark);
  marksAskedAt = progress;
});

// An errand that is handed in at once never shows in the log.
on("SMSG_QUESTGIVER_QUEST_COMPLETE", () => world.entities.forEach(askForMark));

on("SMSG_QUESTGIVER_STATUS", ({ giver, status }) => Object.assign(find(giver) ?? {}, { questMark: status }));
on("SMSG_QUESTUPDATE_ADD_KILL", ({ entry, count, required }) => announce(`${targetName(entry)}: ${count}/${required}`));
