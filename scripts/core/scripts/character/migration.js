// Takes in what `realmsmith migrate` brought along with a character, when it first enters the world.
/** @import { Player } from "realmsmith/host" */
import { content, defineState } from "realmsmith/host";
import { maskAllows } from "../lib/numbers.js";
import { account } from "../npcs/banker.js";
import { LOG_SLOTS, questLog } from "../quests/log.js";
import { reputation } from "../reputation/standing.js";
import { book } from "../spells/book.js";
import { talents } from "../talents/talents.js";
import { visited } from "../travel/flight-masters.js";
import { SKILL_PER_LEVEL } from "../units/stats.js";
import { discoveries } from "../zones/exploration.js";
import { bars } from "./action-bars.js";
import { home } from "./home.js";
import { progress as experience } from "./levels.js";
import { startOf } from "./lifecycle.js";
import { played } from "./played-time.js";
import { skills } from "./skills.js";

/**
 * @typedef {object} Progress
 * @property {number} experience
 * @property {number} played
 * @property {number} playedAtLevel
 * @property {number} bankBags
 * @property {number} actionBars
 * @property {{ map: number, position: { x: number, y: number, z: number }, area: number }} home
 * @property {number[]} [spells]
 * @property {{ id: number, value: number, max: number }[]} [skills]
 * @property {{ faction: number, earned: number, flags: number }[]} [reputation]
 * @property {{ quest: number, counts: number[], complete: boolean, eventDone: boolean, failed: boolean, deadline: number }[]} [quests]
 * @property {number[]} [questsDone]
 * @property {Record<number, number>} [buttons]
 * @property {number[]} [explored]
 * @property {number[]} [flightNodes]
 */

const Category = Object.freeze({ Weapon: 6, Class: 7, Secondary: 9, Profession: 11 });
const RANKS_PER_STEP = 75;

const luggage = defineState("migration", { saved: true, initial: { progress: /** @type {Progress | null} */ (null) } });

/** @param {Player} player @param {Progress} brought */
function takeSkills(player, { skills: known = [] }) {
  const list = known.map(({ id, value, max }) => {
    const category = content.skill(id)?.category;
    const grows =
      (category === Category.Weapon || category === Category.Class) && max === player.level * SKILL_PER_LEVEL;
    const isTrade = category === Category.Secondary || category === Category.Profession;
    return { id, value, max: grows ? 0 : max, step: isTrade ? Math.floor(max / RANKS_PER_STEP) : 0 };
  });
  for (const { skill: id, value, max } of startOf(player)?.skills ?? []) {
    if (!known.some((other) => other.id === id)) list.push({ id, value, max, step: 0 });
  }
  skills(player).list = list;
}

/** The spells that come with the skills that a character has.
 * @param {Player} player */
function spellsOfSkills(player) {
  return skills(player).list.flatMap(({ id, value }) =>
    content
      .find("abilitiesOfSkill", id)
      .filter((ability) => ability.learning && ability.requiredSkillRank <= value)
      .filter(({ races, classes }) => maskAllows(races, player.race) && maskAllows(classes, player.class))
      .map(({ spell }) => spell),
  );
}

/** MaNGOS does not save the spells that follow from others, and knows talents only by their spells.
 * @param {Player} player @param {Progress} brought */
function takeSpells(player, { spells = [] }) {
  const known = new Set([...(startOf(player)?.spells ?? []), ...spellsOfSkills(player), ...spells]);
  const { points } = talents(player);
  for (const id of known) {
    const spell = content.spell(id);
    const [talent] = content.find("talentsOfSpell", id);
    if (talent) points[talent.id] = Math.max(points[talent.id] ?? 0, talent.ranks.indexOf(id) + 1);
    else if (spell?.previousRank) known.add(spell.previousRank);
    for (const taught of spell?.teaches ?? []) known.add(taught);
  }
  book(player).spells = [...known];
}

/** @param {Player} player @param {Progress} brought */
function takeQuests(player, { quests = [], questsDone = [] }) {
  const log = questLog(player);
  for (const quest of questsDone) log.done[quest] = true;
  log.entries = quests.slice(0, LOG_SLOTS).map(({ quest, counts, complete, eventDone, failed, deadline }, slot) => {
    const { targets = [], timeLimit = 0 } = content.quest(quest) ?? {};
    const reached = Array.from(targets, ({ count }, index) => (complete ? count : Math.min(counts[index] ?? 0, count)));
    return {
      quest,
      slot,
      counts: reached,
      eventDone: eventDone || complete,
      failed,
      deadline: timeLimit ? deadline : 0,
    };
  });
}

/** Runs before the systems restore a character from their states.
 * @param {Player} player @returns {boolean} Whether it has just come from another realm. */
export function settleIn(player) {
  const brought = luggage(player).progress;
  if (!brought) return false;
  takeSkills(player, brought);
  takeSpells(player, brought);
  takeQuests(player, brought);
  for (const { faction, earned, flags } of brought.reputation ?? []) {
    reputation(player).earned[faction] = earned;
    reputation(player).flags[faction] = flags;
  }
  const { map, position, area } = brought.home;
  Object.assign(home(player), { place: { map, ...position }, area });
  Object.assign(bars(player), { buttons: { ...brought.buttons }, shown: brought.actionBars });
  Object.assign(played(player), { total: brought.played, atLevel: brought.playedAtLevel });
  experience(player).experience = brought.experience;
  account(player).bagSlots = brought.bankBags;
  discoveries(player).bits = [...(brought.explored ?? [])];
  visited(player).nodes = [...(brought.flightNodes ?? [])];
  luggage(player).progress = null;
  return true;
}
