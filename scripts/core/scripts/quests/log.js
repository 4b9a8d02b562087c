// A character's quests: those in the log, and those handed in.
/** @import { Quest } from "realmsmith/content" */
/** @import { Entity, Hook, Player } from "realmsmith/host" */
import { content, defineState, hook } from "realmsmith/host";
import { Field } from "realmsmith/protocol";
import { restoring } from "../character/lifecycle.js";

/** `counts` go by the quest's targets. @typedef {{ quest: number, slot: number, counts: number[], eventDone: boolean }} Entry */

/** `giver` is null for a quest that a script started.
 * @typedef {{ player: Player, quest: Quest, giver: Entity | null }} Dealing */

export const LOG_SLOTS = 20;
/** The words of one slot in Field.questLog. */
const Word = Object.freeze({ Quest: 0, Progress: 1, Count: 3 });
const BITS_PER_COUNTER = 6;
const COMPLETE = 1 << 24;

export const questLog = defineState("quests", {
  saved: true,
  initial: { entries: /** @type {Entry[]} */ ([]), done: /** @type {Record<number, true>} */ ({}) },
});

/** What scripts of single quests hear, keyed by the quest. */
export const questEvents = {
  /** Cancelling keeps the quest from the player.
   * @type {Hook<{ player: Player, quest: Quest }>} */
  canTake: hook("quest.canTake"),
  /** It is in the log.
   * @type {Hook<Dealing>} */
  onAccept: hook("quest.onAccept"),
  /** It was handed in, and the rewards are given.
   * @type {Hook<Dealing & { giver: Entity }>} */
  onComplete: hook("quest.onComplete"),
  /** The player gave it up.
   * @type {Hook<{ player: Player, quest: Quest }>} */
  onAbandon: hook("quest.onAbandon"),
};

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
    return quest ? { quest, entry } : [];
  });
}

/** @param {Player} player @param {Quest} quest */
export function isComplete(player, quest) {
  const entry = findEntry(player, quest.id);
  return entry !== null && objectives.run({ player, quest, entry });
}

/** @param {Player} player @param {number} slot @param {number} quest @param {number} progress */
function fillSlot(player, slot, quest, progress) {
  player.set(Field.questLog, quest, slot * Word.Count + Word.Quest);
  player.set(Field.questLog, progress, slot * Word.Count + Word.Progress);
}

/** Brings the log's fields in line with the state.
 * @param {Player} player */
export function showLog(player) {
  const active = activeQuests(player);
  for (let slot = 0; slot < LOG_SLOTS; slot++) {
    const shown = active.find(({ entry }) => entry.slot === slot);
    if (!shown) fillSlot(player, slot, 0, 0);
    else {
      const counters = shown.entry.counts.reduce(
        (word, count, index) => word | (count << (index * BITS_PER_COUNTER)),
        0,
      );
      fillSlot(player, slot, shown.quest.id, counters | (isComplete(player, shown.quest) ? COMPLETE : 0));
    }
  }
}

/** Undefined if the log is full.
 * @param {Player} player */
export function freeLogSlot(player) {
  const taken = activeQuests(player).map(({ entry }) => entry.slot);
  for (let slot = 0; slot < LOG_SLOTS; slot++) if (!taken.includes(slot)) return slot;
  return undefined;
}

/** Takes the place of any unseen entry in the slot.
 * @param {Player} player @param {Quest} quest @param {number} slot */
export function addEntry(player, quest, slot) {
  const others = questLog(player).entries.filter((entry) => entry.slot !== slot);
  questLog(player).entries = [
    ...others,
    { quest: quest.id, slot, counts: quest.targets.map(() => 0), eventDone: false },
  ];
  showLog(player);
}

/** @param {Player} player @param {Quest} quest */
export function removeEntry(player, quest) {
  questLog(player).entries = questLog(player).entries.filter((entry) => entry.quest !== quest.id);
  showLog(player);
}

restoring.add(({ player }) => showLog(player));
