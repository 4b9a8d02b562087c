/** @import { FactionTemplate } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */
import { content } from "realmsmith/host";
import { Field, UnitFlags } from "realmsmith/protocol";
import { reputationWith, Standing } from "../character/reputation.js";
import { isPlayer } from "./kinds.js";
import { isAlive } from "./life.js";
import { principalOf } from "./masters.js";

export const Reaction = Object.freeze({ Hostile: -1, Neutral: 0, Friendly: 1 });

const PLAYER_GROUPS = 0b111;
const UNATTACKABLE = UnitFlags.Spawning | UnitFlags.NotAttackable | UnitFlags.Untargetable | UnitFlags.NotSelectable;
const TEMPLATE_KEY_BASE = 2 ** 24;

/** @type {Map<number, number>} */
const templateReactions = new Map();

/** @param {FactionTemplate | null} own @param {FactionTemplate | null} other */
function compareTemplates(own, other) {
  if (!own || !other) return Reaction.Neutral;
  if (other.faction && own.enemies.includes(other.faction)) return Reaction.Hostile;
  if (other.faction && own.friends.includes(other.faction)) return Reaction.Friendly;
  if (own.enemyGroups & other.groups) return Reaction.Hostile;
  const allied = own.friendGroups & other.groups || own.groups & other.friendGroups;
  return allied || own.id === other.id ? Reaction.Friendly : Reaction.Neutral;
}

/** @param {number} own @param {number} other */
function templateReaction(own, other) {
  const key = own * TEMPLATE_KEY_BASE + other;
  let found = templateReactions.get(key);
  if (found === undefined) {
    found = compareTemplates(content.factionTemplate(own), content.factionTemplate(other));
    templateReactions.set(key, found);
  }
  return found;
}

/** @param {Unit} player @param {Unit} creature */
function reputationBetween(player, creature) {
  if (!isPlayer(player) || isPlayer(creature)) return null;
  return reputationWith(player, content.factionTemplate(creature.faction)?.faction ?? 0);
}

/** How a unit regards another: by reputation where a player has one, or else by their factions.
 * A minion regards and is regarded as its master.
 * @param {Unit} unit @param {Unit} other */
export function reaction(unit, other) {
  return principalsReaction(principalOf(unit), principalOf(other));
}

/** @param {Unit} unit @param {Unit} other */
function principalsReaction(unit, other) {
  if (unit === other) return Reaction.Friendly;
  const own = reputationBetween(unit, other);
  if (own) return own.atWar ? Reaction.Hostile : Reaction.Friendly;
  const theirs = reputationBetween(other, unit);
  if (!theirs) return templateReaction(unit.faction, other.faction);
  if (theirs.standing < Standing.Unfriendly) return Reaction.Hostile;
  return theirs.standing >= Standing.Friendly ? Reaction.Friendly : Reaction.Neutral;
}

/** Whether some player or other could be this faction template's enemy.
 * @param {number} id */
export function mayHatePlayers(id) {
  const template = content.factionTemplate(id);
  if (!template) return false;
  const hasReputation = (content.faction(template.faction)?.reputationIndex ?? -1) >= 0;
  return hasReputation || (template.enemyGroups & PLAYER_GROUPS) !== 0 || template.enemies.length > 0;
}

/** Whether a fight between two units can go on, whatever they think of each other.
 * @param {Unit} attacker @param {Unit} target */
export function isVulnerable(attacker, target) {
  const immunity = isPlayer(principalOf(attacker)) ? UnitFlags.ImmuneToPlayers : UnitFlags.ImmuneToNpcs;
  return isAlive(target) && !(target.get(Field.unitFlags) & (UNATTACKABLE | immunity));
}

/** Whether a unit may start a fight with another. Players do not fight each other.
 * @param {Unit} attacker @param {Unit} target */
export function canAttack(attacker, target) {
  if (!isVulnerable(attacker, target)) return false;
  const one = principalOf(attacker);
  const other = principalOf(target);
  if (isPlayer(one) && isPlayer(other)) return false;
  const stance = principalsReaction(one, other);
  if (stance !== Reaction.Neutral) return stance === Reaction.Hostile;
  if (isPlayer(one) || isPlayer(other)) return true;
  return principalsReaction(other, one) === Reaction.Hostile;
}

/** @param {Unit} helper @param {Unit} target */
export function canAssist(helper, target) {
  return reaction(helper, target) === Reaction.Friendly;
}
