import { content, now } from "realmsmith/host";
import { expect } from "realmsmith/test";
import { readCauses } from "../../coverage/causes.js";
import { questGap } from "../../coverage/quests.js";
import { obtain } from "./items.test.js";
import { play, takeQuest } from "./playing.test.js";
import { Impossible, Miscast, Troupe } from "./stage.test.js";

/** So many numbers are printed with a reason. */
const EXAMPLES = 8;
const ONLY = []; //DEBUG

/** Plays supported quests from the offer to the reward, prints how they ended, and fails if any failed.
 * @param half 0 or 1: the zones are shared out, so that two files keep two cores busy. */
export async function sweep(game, half) {
  for (const _ of readCauses()) await game.advance(0);
  const mine = content
    .ids("quest")
    .map((id) => content.quest(id))
    .filter(({ zone, id }) => Math.abs(zone) % 2 === half && (!ONLY.length || ONLY.includes(id))); //DEBUG
  const quests = game.sample(mine.filter((quest) => !questGap(quest))).sort((a, b) => a.zone - b.zone);
  const troupe = new Troupe(game, { obtain, play, takeQuest });
  const outcomes = { completed: new Map(), impossible: new Map(), failed: new Map() };
  for (const quest of quests) {
    let [outcome, reason] = [outcomes.completed, ""];
    const t0 = now(); //DEBUG
    try {
      await play(await troupe.heroFor(quest), quest).catch(async (error) => {
        if (!(error instanceof Miscast)) throw error;
        await play(await troupe.heroFor(quest, error.classes), quest);
      });
    } catch (error) {
      [outcome, reason] = [error instanceof Impossible ? outcomes.impossible : outcomes.failed, error.message];
    }
    if (outcome === outcomes.failed || now() - t0 > 60000) console.log("Q", quest.id, (now() - t0) / 1000, reason); //DEBUG
    if (quests.indexOf(quest) % 100 === 0) console.log("AT", half, quests.indexOf(quest), quests.length); //DEBUG
    outcome.set(reason, [...(outcome.get(reason) ?? []), quest.id]);
  }
  for (const [name, reasons] of Object.entries(outcomes)) {
    console.log(`${name}: ${[...reasons.values()].flat().length} of ${quests.length}`);
    for (const [reason, ids] of [...reasons].sort((a, b) => b[1].length - a[1].length)) {
      if (reason) console.log(`  ${ids.length}: ${reason} (${ids.slice(0, EXAMPLES).join(", ")})`);
    }
  }
  expect([...outcomes.failed.values()].flat(), "the quests that failed").toEqual([]);
}
