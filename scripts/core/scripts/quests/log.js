// A character's quests: those in the log, and those handed in.
/** @import { Quest } from "realmsmith/content" */
/** @import { Entity, Hook, Player } from "realmsmith/host" */
import { content, defineState, hook } from "realmsmith/host";
import { Field } from "realmsmith/protocol";
import { restoring } from "../character/lifecycle.js";
import { SECOND } from "../lib/time.js";

/** `counts` go by the quest's targets. `deadline` is a time of `now()`, or 0. `slot` may be NO_SLOT.
 * @typedef {{ quest: number, slot: number, counts: number[], eventDone: boolean, failed: boolean, deadline: number }} Entry */

/** `giver` is null for a quest that a script, an item or another player started.
 * @typedef {{ player: Player, quest: Quest, giver: Entity | null }} Dealing */

export const QuestFlags = Object.freeze({ PartyAccept: 0x2, Sharable: 0x8, HiddenRewards: 0x200, AutoRewarded: 0x400 });

export const LOG_SLOTS = 20;
/** Of a quest whose slot was taken while its pack was gone. It gets the first that is free once it is back. */
const NO_SLOT = -1;
/** In Field.questLog: the quest, its counters and state, and its deadline. */
const SLOT_WORDS = 3;
const BITS_PER_COUNTER = 6;
const COMPLETE = 1 << 24;
const FAILED = 1 << 25;

export const questLog = defineState("quests", {
  saved: true,
  initial: { entries: /** @type {Entry[]} */ ([]), done: /** @type {Record<number, true>} */ ({}) },
});

/** What Field.questLog holds. */
const shown = defineState("shownQuests", { initial: { words: /** @type {number[]} */ ([]) } });

/** What scripts of single quests hear, keyed by the quest. */
export const questEvents = {
  /** The rules ask whether the player may take it, which they do often. Cancel to hide and refuse it.
   * @type {Hook<{ player: Player, quest: Quest }>} */
  onOffer: hook("quest.onOffer"),
  /** It is in the log.
   * @type {Hook<Dealing>} */
  onAccept: hook("quest.onAccept"),
  /** It was handed in, and the rewards are given.
   * @type {Hook<Dealing & { giver: Entity }>} */
  onReward: hook("quest.onReward"),
  /** Its `escort` has reached a point of its path, counted from 1.
   * @type {Hook<{ player: Player, quest: Quest, escort: Creature, point: number }>} */
  onWaypoint: hook("quest.onWaypoint"),
  /** Its time ran out, its escort was lost, or a script failed it.
   * @type {Hook<{ player: Player, quest: Quest }>} */
  onFail: hook("quest.onFail"),
  /** The player gave it up.
   * @type {Hook<{ player: Player, quest: Quest }>} */
  onAbandon: hook("quest.onAbandon"),
};

/** A quest has entered or left a player's log, or its progress there has changed. @type {Hook<{ player: Player }>} */
export const questsChanged = hook("quest.changed");

/** @type {Hook<{ player: Player, quest: Quest, entry: Entry }>} */
const objectives = hook("quest.objectives");

/** Adds a kind of objective. A quest can be handed in when every kind is met.
 * @param {(player: Player, quest: Quest, entry: Entry) => boolean} isMet */
export function questObjective(isMet) {
  objectives.add((event) => {
    if (!isMet(event.player, event.quest, event.entry)) event.cancel();
  });
}

/** @param {Player} player @param {number} quest */
export function findEntry(player, quest) {
  return questLog(player).entries.find((entry) => entry.quest === quest) ?? null;
}

/** @param {Player} player @param {number} quest */
export function hasDone(player, quest) {
  return quest in questLog(player).done;
}

/** The entries whose quests exist. One whose pack is gone is kept, unseen, in case the pack comes back.
 * @param {Player} player */
export function activeQuests(player) {
  return questLog(player).entries.flatMap((entry) => {
    const quest = content.quest(entry.quest);
    return quest && entry.slot !== NO_SLOT ? { quest, entry } : [];
  });
}

/** The quests whose time is running, the first to run out first. There can be two after a pack has come back.
 * @param {Player} player */
export function timedQuests(player) {
  const running = activeQuests(player).filter(({ entry }) => entry.deadline > 0 && !entry.failed);
  return running.sort((a, b) => a.entry.deadline - b.entry.deadline);
}

/** @param {Quest} quest @param {number} slot @returns {Entry} */
function newEntry(quest, slot) {
  return { quest: quest.id, slot, counts: quest.targets.map(() => 0), eventDone: false, failed: false, deadline: 0 };
}

/** Whether a quest is in the log and can be handed in.
 * @param {Player} player @param {Quest} quest */
export function isComplete(player, quest) {
  const entry = findEntry(player, quest.id);
  return entry !== null && !entry.failed && objectives.run({ player, quest, entry });
}

/** Whether a quest is in the log with something still to do.
 * @param {Player} player @param {Quest} quest */
export function isUnderWay(player, quest) {
  return findEntry(player, quest.id)?.failed === false && !isComplete(player, quest);
}

/** Whether a quest would be complete the moment that it was taken.
 * @param {Player} player @param {Quest} quest */
export function isCompleteAtOnce(player, quest) {
  return objectives.run({ player, quest, entry: newEntry(quest, 0) });
}

/** The words of a slot.
 * @param {Player} player @param {Quest} quest @param {Entry} entry */
function describeEntry(player, quest, { counts, failed, deadline }) {
  const counters = counts.reduce((word, count, index) => word | (count << (index * BITS_PER_COUNTER)), 0);
  const state = (failed ? FAILED : 0) | (isComplete(player, quest) ? COMPLETE : 0);
  return [quest.id, counters | state, Math.ceil(deadline / SECOND)];
}

/** @param {Player} player @returns {boolean} Whether any field changed. */
function writeLog(player) {
  for (const entry of questLog(player).entries)
    if (entry.slot === NO_SLOT && content.quest(entry.quest)) entry.slot = freeLogSlot(player) ?? NO_SLOT;
  const words = new Array(LOG_SLOTS * SLOT_WORDS).fill(0);
  for (const { quest, entry } of activeQuests(player))
    words.splice(entry.slot * SLOT_WORDS, SLOT_WORDS, ...describeEntry(player, quest, entry));
  const before = shown(player).words;
  shown(player).words = words;
  let changed = false;
  for (let index = 0; index < words.length; index++) {
    if (words[index] === (before[index] ?? 0)) continue;
    player.set(Field.questLog, words[index], index);
    changed = true;
  }
  return changed;
}

/** Brings the log's fields in line with the state.
 * @param {Player} player */
export function showLog(player) {
  if (writeLog(player)) questsChanged.run({ player });
}

/** Undefined if the log is full.
 * @param {Player} player */
export function freeLogSlot(player) {
  const taken = activeQuests(player).map(({ entry }) => entry.slot);
  for (let slot = 0; slot < LOG_SLOTS; slot++) if (!taken.includes(slot)) return slot;
  return undefined;
}

/** @param {Player} player @param {Quest} quest @param {number} slot @param {number} deadline */
export function addEntry(player, quest, slot, deadline) {
  const { entries } = questLog(player);
  for (const parked of entries) if (parked.slot === slot) parked.slot = NO_SLOT;
  entries.push({ ...newEntry(quest, slot), deadline });
  showLog(player);
}

/** @param {Player} player @param {Quest} quest */
export function removeEntry(player, quest) {
  questLog(player).entries = questLog(player).entries.filter((entry) => entry.quest !== quest.id);
  writeLog(player);
  questsChanged.run({ player });
}

restoring.add(({ player }) => writeLog(player));
