import { content } from "realmsmith/host";
import { Field } from "realmsmith/protocol";
import { maxLevel, setLevel } from "../character/levels.js";
import { masterCombatSkills, setSkill } from "../character/skills.js";
import { findEntry, removeEntry } from "../quests/log.js";
import { acceptQuest } from "../quests/taking.js";
import { giveReputation } from "../reputation/gains.js";
import { standingWith } from "../reputation/standing.js";
import { forgetSpell, knowsSpell, learnSpell } from "../spells/book.js";
import { resetTalents } from "../talents/talents.js";
import { refreshStats } from "../units/stats.js";
import { reference, whole } from "./arguments.js";
import { addPlayerCommand } from "./selected.js";

const HIGHEST_SKILL = 1000;
const WIDEST_REPUTATION = 85_000;

addPlayerCommand("levelup", "[LEVELS]", "Raises the selected player's level, or lowers it.", (target, { args }) => {
  const levels = whole(args[0] ?? "1", -255, 255);
  if (levels === null) return;
  setLevel(target, Math.max(1, Math.min(maxLevel(target), target.level + levels)));
  return `is level ${target.level}`;
});

addPlayerCommand("learn", "SPELL", "Teaches the selected player a spell.", (target, { args }) => {
  const spell = content.spell(reference(args[0]));
  return spell ? `${learnSpell(target, spell) ? "has learnt" : "already knows"} ${spell.name}` : undefined;
});

addPlayerCommand("unlearn", "SPELL", "Has the selected player forget a spell.", (target, { args }) => {
  const spell = content.spell(reference(args[0]));
  if (!spell) return;
  if (!knowsSpell(target, spell.id)) return `does not know ${spell.name}`;
  forgetSpell(target, spell.id);
  return `has forgotten ${spell.name}`;
});

addPlayerCommand("setskill", "SKILL VALUE [MAX]", "Sets one of the selected player's skills.", (target, { args }) => {
  const skill = content.skill(reference(args[0]));
  const value = whole(args[1], 1, HIGHEST_SKILL);
  const max = value && whole(args[2] ?? args[1], value, HIGHEST_SKILL);
  if (!skill || !value || !max) return;
  setSkill(target, skill.id, { value, max });
  return `has ${value} in ${skill.name}`;
});

addPlayerCommand("maxskill", "", "Fills the selected player's weapon and defence skills.", (target) => {
  masterCombatSkills(target);
  return "has full combat skills";
});

addPlayerCommand("reset talents", "", "Gives the selected player its talent points back.", (target) => {
  resetTalents(target);
  return "has no talents";
});

addPlayerCommand("repairitems", "", "Repairs all that the selected player has.", (target) => {
  const worn = target.items().filter((item) => item.get(Field.itemDurability) < item.get(Field.itemMaxDurability));
  const failed = worn.some((item) => item.set(Field.itemDurability, item.get(Field.itemMaxDurability)));
  refreshStats(target);
  return failed ? "is busy; try again" : "has nothing left to repair";
});

addPlayerCommand("modify rep", "FACTION CHANGE", "Changes the selected player's standing.", (target, { args }) => {
  const faction = content.faction(reference(args[0]));
  const change = whole(args[1], -WIDEST_REPUTATION, WIDEST_REPUTATION);
  if (!faction || change === null) return;
  giveReputation(target, faction.id, change);
  return `stands at ${standingWith(target, faction.id)} with ${faction.name}`;
});

addPlayerCommand("quest add", "QUEST", "Gives the selected player a quest that it may take.", (target, { args }) => {
  const quest = content.quest(reference(args[0]));
  return quest ? `${acceptQuest(target, quest, null) ? "has taken" : "cannot take"} ${quest.title}` : undefined;
});

addPlayerCommand("quest remove", "QUEST", "Takes a quest out of the selected player's log.", (target, { args }) => {
  const quest = content.quest(reference(args[0]));
  if (!quest) return;
  if (findEntry(target, quest.id)) removeEntry(target, quest);
  return `is not on ${quest.title}`;
});
