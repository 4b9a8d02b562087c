// One quest, from the offer to the reward.
import { content } from "realmsmith/host";
import { Field, NpcFlags, QuestFailure } from "realmsmith/protocol";
import { causesOf, chainsTo } from "../../coverage/causes.js";
import { questGap } from "../../coverage/quests.js";
import { maskAllows } from "../../lib/numbers.js";
import { rankWith, standingWith } from "../../reputation/standing.js";
import { findItem, last, nameIn } from "../../testing.test.js";
import { findEntry, hasDone, isComplete } from "../log.js";
import { refusalToTake } from "../requirements.js";
import { kill } from "./actions.test.js";
import { bringAbout, castOn, converse, firstOf, reachCreature, reachObject, useObject } from "./finding.test.js";
import { obtain } from "./items.test.js";
import { Impossible, Unprepared } from "./stage.test.js";

const HANDED_IN_AT_ONCE = 0;
/** A quest takes the sweep so much longer than a kill that it counts for less. */
const SHARE_OF_QUEST = 0.02;

function meet(hero, creatures, gameObjects, role) {
  const lacking = `its ${role} has no spawn`;
  const greet = async (entry) => {
    const giver = await reachCreature(hero, entry, lacking);
    await hero.beWelcomeTo(giver);
    if (!(giver.get(Field.npcFlags) & NpcFlags.QuestGiver)) throw new Impossible(`its ${role} does not deal in quests`);
    return giver;
  };
  const ways = [
    ...creatures.map((entry) => () => greet(entry)),
    ...gameObjects.map((entry) => () => reachObject(hero, entry, lacking)),
  ];
  return firstOf(Symbol(role), ways, `it has no ${role}`);
}

function refusalOf({ client }) {
  const refusal = last(client, "SMSG_QUESTGIVER_QUEST_INVALID") ?? last(client, "SMSG_QUESTGIVER_QUEST_FAILED");
  return refusal ? nameIn(QuestFailure, refusal.reason) : "no answer";
}

export async function takeQuest(hero, quest) {
  const { id } = quest;
  const { race, class: classId } = hero.player;
  if (hero.assumed.has(id) && !quest.repeatable) throw new Unprepared(quest);
  const spent = findEntry(hero.player, id) || (hasDone(hero.player, id) && !quest.repeatable);
  if (spent || !maskAllows(quest.races, race) || !maskAllows(quest.classes, classId))
    throw new Impossible("it needs a quest that is not open to its taker");
  if (questGap(quest)) throw new Impossible("it needs an unsupported quest");
  await hero.qualify(quest);
  if (id !== hero.quest.id && refusalToTake(hero.player, quest) !== null)
    throw new Impossible("it needs a quest that is not open to its taker");
  if (quest.method === HANDED_IN_AT_ONCE) return;
  const starters = content.find("itemsStartingQuest", id).map((item) => async () => {
    await obtain(hero, item.id, 1);
    return findItem(hero.client, item.id);
  });
  const inPerson = () => meet(hero, quest.givers, quest.giverObjects, "giver");
  const giver = await firstOf(`take ${id}`, [...starters, inPerson], "it leads back to itself");
  await hero.send("CMSG_QUESTGIVER_ACCEPT_QUEST", { giver, quest: id });
  if (!findEntry(hero.player, id)) throw new Error(`taking quest ${id}: ${refusalOf(hero)}`);
}

/** The ways to add one to the counter of a creature. */
function* waysToCount(hero, creature, isCounted) {
  for (const { id, traits } of [content.creature(creature), ...content.find("creaturesCountingAs", creature)]) {
    if (!traits.invisible) yield async () => kill(hero, await reachCreature(hero, id));
  }
  for (const chain of chainsTo("credit", creature)) yield () => bringAbout(hero, chain, isCounted);
  for (const { menu, option } of closingOptions(content.creature(creature).gossipMenu))
    yield () => converse(hero, menu, [option]);
}

function closingOptions(menu, seen = []) {
  if (seen.includes(menu)) return [];
  seen.push(menu);
  return (content.gossipMenu(menu)?.options ?? []).flatMap((option) =>
    option.closes ? [{ menu, option }] : closingOptions(option.menu, seen),
  );
}

async function meetTarget(hero, quest, index) {
  const { creature, gameObject, spell, count } = quest.targets[index];
  const counted = () => findEntry(hero.player, quest.id).counts[index];
  const reachTarget = () =>
    creature ? reachCreature(hero, creature) : gameObject ? reachObject(hero, gameObject) : null;
  for (let before = counted(); before < count; before = counted()) {
    const isCounted = () => counted() > before;
    if (spell) await castOn(hero, spell, reachTarget, isCounted);
    else if (gameObject) await useObject(hero, await reachTarget());
    else await firstOf(`count ${creature}`, waysToCount(hero, creature, isCounted), "a target has no spawn");
    if (!isCounted()) throw new Error(`target ${creature || gameObject} did not count`);
  }
}

/** What a deed is worth to a character's standing with a faction now, and how to do it. */
function deedOf(hero, faction, { by, id }) {
  const { player } = hero;
  if (by === "reward") {
    const quest = content.quest(id);
    const { value } = quest.rewardReputation.find((reward) => reward.faction === faction);
    const isOpen = quest.repeatable && !quest.minReputation.faction && !quest.requiredReputation.faction;
    return { worth: isOpen ? value * SHARE_OF_QUEST : 0, run: () => play(hero, quest) };
  }
  const { value, maxRank, team } = content.creature(id).killReputation.find((reward) => reward.faction === faction);
  const counts = rankWith(player, faction) <= maxRank && ["any", content.race(player.race).team].includes(team);
  return { worth: counts ? value : 0, run: async () => kill(hero, await reachCreature(hero, id)) };
}

/** A character earns each standing once, deed by deed, and has it back for its later quests. */
async function earnStanding(hero, { faction, value }) {
  const standing = () => standingWith(hero.player, faction);
  hero.setStanding(faction, Math.max(standing(), hero.earned.get(faction) ?? -Infinity));
  while (standing() < value) {
    const deeds = causesOf("standing", faction).map((cause) => deedOf(hero, faction, cause));
    const ways = deeds.filter(({ worth }) => worth > 0).sort((a, b) => b.worth - a.worth);
    const repeat = async ({ run }) => {
      const rank = rankWith(hero.player, faction);
      while (standing() < value && rankWith(hero.player, faction) === rank) {
        const before = standing();
        await run();
        if (standing() <= before) throw new Error(`the standing with faction ${faction} did not rise`);
        hero.earned.set(faction, standing());
      }
    };
    await firstOf(
      `standing ${faction}`,
      ways.map((way) => () => repeat(way)),
      "nothing raises a standing high enough",
    );
  }
}

/** Takes a quest, does it and hands it in, choosing an item if it is among the rewards. */
export async function play(hero, quest, wanted = 0) {
  const { id } = quest;
  await takeQuest(hero, quest);
  const hasHappened = () => findEntry(hero.player, id)?.eventDone;
  if (quest.needsEvent && !hasHappened()) {
    const ways = chainsTo("event", id).map((chain) => () => bringAbout(hero, chain, hasHappened));
    await firstOf(`event ${id}`, ways, "only a pack's script brings about its event");
  }
  for (let index = 0; index < quest.targets.length; index++) await meetTarget(hero, quest, index);
  const { faction, value } = quest.requiredReputation;
  if (faction && standingWith(hero.player, faction) < value) await earnStanding(hero, quest.requiredReputation);
  // Making one item can use up another.
  for (const _ of [1, 2]) for (const { item, count } of quest.collect) await obtain(hero, item, count);
  const giver = await meet(hero, quest.enders, quest.enderObjects, "ender");
  if (findEntry(hero.player, id) && !isComplete(hero.player, quest)) throw new Error(`quest ${id} is not complete`);
  const choice = Math.max(
    0,
    quest.choices.findIndex(({ item }) => item === wanted),
  );
  hero.client.clear();
  await hero.send("CMSG_QUESTGIVER_CHOOSE_REWARD", { giver, quest: id, choice });
  if (findEntry(hero.player, id) || !hasDone(hero.player, id))
    throw new Error(`handing in quest ${id}: ${refusalOf(hero)}`);
}
