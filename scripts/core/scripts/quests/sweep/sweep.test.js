import { content } from "realmsmith/host";
import { expect } from "realmsmith/test";
import { readCauses } from "../../coverage/causes.js";
import { questGap } from "../../coverage/quests.js";
import { obtain, unveil } from "./items.test.js";
import { play, takeQuest } from "./playing.test.js";
import { Impossible, Miscast, Troupe, Unprepared } from "./stage.test.js";
import { antagonise, winOver } from "./swaying.test.js";

/** So many numbers are printed with a reason. */
const EXAMPLES = 8;
/** The rest lack a spawn or a drop in the content. */
const LEAST_COMPLETED = 0.75;
const PARTS = 10;

/** Samples each part of a list, since one small sample could hold nothing but impossible quests. */
function sampleWidely(game, list) {
  const size = Math.ceil(list.length / PARTS);
  return Array.from({ length: PARTS }, (_, part) => game.sample(list.slice(part * size, (part + 1) * size))).flat();
}

/** Plays a quest, and starts over if it turns out to need another class, or earlier quests played first. */
async function perform(troupe, quest, { classes = 0, earlier = [] } = {}) {
  const hero = await troupe.heroFor(quest, classes);
  try {
    for (const before of earlier) await play(hero, before);
    await play(hero, quest);
  } catch (error) {
    if (error instanceof Miscast && !classes) return perform(troupe, quest, { classes: error.classes, earlier });
    if (error instanceof Unprepared && !earlier.some(({ id }) => id === error.quest.id))
      return perform(troupe, quest, { classes, earlier: [error.quest, ...earlier] });
    throw error;
  }
}

/** Plays supported quests from the offer to the reward, prints how they ended, and fails if any failed.
 * @param half 0 or 1: the quests are shared out in the order of their zones, to keep two cores busy. */
export async function sweep(game, half) {
  for (const _ of readCauses()) await game.advance(0);
  const supported = content
    .ids("quest")
    .map((id) => content.quest(id))
    .filter((quest) => !questGap(quest))
    .sort((a, b) => a.zone - b.zone);
  const middle = Math.ceil(supported.length / 2);
  const quests = sampleWidely(game, half === 0 ? supported.slice(0, middle) : supported.slice(middle));
  const troupe = new Troupe(game, { antagonise, obtain, play, takeQuest, unveil, winOver });
  const outcomes = { completed: new Map(), impossible: new Map(), failed: new Map() };
  for (const quest of quests) {
    let [outcome, reason] = [outcomes.completed, ""];
    try {
      await perform(troupe, quest);
    } catch (error) {
      [outcome, reason] = [error instanceof Impossible ? outcomes.impossible : outcomes.failed, error.message];
    }
    outcome.set(reason, [...(outcome.get(reason) ?? []), quest.id]);
  }
  for (const [name, reasons] of Object.entries(outcomes)) {
    console.log(`${name}: ${[...reasons.values()].flat().length} of ${quests.length}`);
    for (const [reason, ids] of [...reasons].sort((a, b) => b[1].length - a[1].length)) {
      if (reason) console.log(`  ${ids.length}: ${reason} (${ids.slice(0, EXAMPLES).join(", ")})`);
    }
  }
  const all = (reasons) => [...reasons.values()].flat();
  expect(all(outcomes.failed), "the quests that failed").toEqual([]);
  // A small sample can be unlucky, by about the root of its size.
  const least = quests.length * LEAST_COMPLETED - Math.sqrt(quests.length);
  expect(all(outcomes.completed).length, "the quests completed").toBeGreaterThan(Math.max(0, least));
}
