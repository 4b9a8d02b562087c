// Creatures that a quest needs to talk to or to kill, and that its rows make sure nobody can.
/** @import { Creature, Quest } from "realmsmith/content" */
import { content } from "realmsmith/host";
import { FactionFlags, UnitFlags } from "realmsmith/protocol";
import { maskAllows } from "../lib/numbers.js";
import { row } from "../lib/rows.js";
import { CONCEALED, RANK_BEGINS, Rank } from "../reputation/standing.js";
import { Reaction, templateReaction, UNATTACKABLE } from "../units/reaction.js";
import { chainsTo } from "./causes.js";

/** How a creature stands with a race for good. Neutral also where a character can change it.
 * @param {Creature} creature @param {number} race */
function lastingReaction({ faction: template }, race) {
  const faction = content.faction(content.factionTemplate(template)?.faction ?? 0);
  if (faction && chainsTo("disguise", faction.id).length > 0) return Reaction.Neutral;
  if (!faction || faction.reputationIndex < 0) return templateReaction(template, row("race", race).faction);
  const { value = 0, flags = 0 } = faction.bases.find(({ races }) => maskAllows(races, race)) ?? {};
  if (flags & CONCEALED && value < RANK_BEGINS[Rank.Unfriendly]) return Reaction.Hostile;
  return flags & FactionFlags.PeaceForced ? Reaction.Friendly : Reaction.Neutral;
}

/** @param {Quest} quest @param {Creature} creature @param {number} reaction */
function isSoToEveryTaker({ races }, creature, reaction) {
  return content.ids("race").every((race) => !maskAllows(races, race) || lastingReaction(creature, race) === reaction);
}

/** Whether a script or its own rules may change a creature's side or its flags.
 * @param {Creature} creature */
function mayTurn({ id, ai }) {
  const turns = ai.some(({ actions }) => actions.some(({ type }) => ["setFaction", "removeFlags"].includes(type)));
  return turns || chainsTo("stir", id).length > 0;
}

/** Whether there are creatures to deal with, and all are hostile for good.
 * @param {Quest} quest @param {readonly number[]} dealers */
export function areAllHostile(quest, dealers) {
  const isFoe = (/** @type {Creature} */ creature) =>
    isSoToEveryTaker(quest, creature, Reaction.Hostile) && !mayTurn(creature);
  return dealers.length > 0 && dealers.every((id) => isFoe(row("creature", id)));
}

/** @param {Quest} quest @param {Creature} creature */
export function cannotBeAttacked(quest, creature) {
  const immune = (creature.unitFlags & (UNATTACKABLE | UnitFlags.ImmuneToPlayers)) !== 0;
  return (immune || isSoToEveryTaker(quest, creature, Reaction.Friendly)) && !mayTurn(creature);
}
