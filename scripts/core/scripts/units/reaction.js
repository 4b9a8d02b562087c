/** @import { FactionTemplate } from "realmsmith/content" */
/** @import { Player, Unit } from "realmsmith/host" */
import { content } from "realmsmith/host";
import { Field, UnitFlags } from "realmsmith/protocol";
import { forcedRanks, hasReputation, isAtWar, Rank, rankWith } from "../reputation/standing.js";
import { isPlayer } from "./kinds.js";
import { isAlive } from "./life.js";
import { principalOf } from "./masters.js";
import { areOpponents, isDuelling, isFlagged } from "./rivals.js";

export const Reaction = Object.freeze({ Hostile: -1, Neutral: 0, Friendly: 1 });

const PLAYER_GROUPS = 0b111;
export const UNATTACKABLE =
  UnitFlags.Spawning |
  UnitFlags.NotAttackable |
  UnitFlags.Untargetable |
  UnitFlags.TaxiFlight |
  UnitFlags.NotSelectable;
const IMMUNITIES = UnitFlags.ImmuneToPlayers | UnitFlags.ImmuneToNpcs;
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
export function templateReaction(own, other) {
  const key = own * TEMPLATE_KEY_BASE + other;
  let found = templateReactions.get(key);
  if (found === undefined) {
    found = compareTemplates(content.factionTemplate(own), content.factionTemplate(other));
    templateReactions.set(key, found);
  }
  return found;
}

/** @param {number} rank */
function rankReaction(rank) {
  if (rank <= Rank.Hostile) return Reaction.Hostile;
  return rank >= Rank.Friendly ? Reaction.Friendly : Reaction.Neutral;
}

/** Null where reputation has no say.
 * @param {Player} player @param {Unit} creature @param {boolean} ofPlayer Whose view it is. */
function reputationReaction(player, creature, ofPlayer) {
  const faction = content.factionTemplate(creature.faction)?.faction ?? 0;
  const forced = forcedRanks(player).byFaction[faction];
  if (forced !== undefined) return rankReaction(forced);
  if (!hasReputation(player, faction)) return null;
  const atWar = isAtWar(player, faction);
  if (ofPlayer) return atWar ? Reaction.Hostile : Reaction.Friendly;
  return rankReaction(Math.min(rankWith(player, faction), atWar ? Rank.Neutral : Rank.Exalted));
}

/** @param {Player} player @param {Player} other */
function opponentsReaction(player, other) {
  return areOpponents(player, other) ? Reaction.Hostile : null;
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
  let found = null;
  if (isPlayer(unit)) found = isPlayer(other) ? opponentsReaction(unit, other) : reputationReaction(unit, other, true);
  else if (isPlayer(other)) found = reputationReaction(other, unit, false);
  return found ?? templateReaction(unit.faction, other.faction);
}

/** Whether some player or other could be this faction template's enemy.
 * @param {number} id */
export function mayHatePlayers(id) {
  const template = content.factionTemplate(id);
  if (!template) return false;
  const reputable = (content.faction(template.faction)?.reputationIndex ?? -1) >= 0;
  return reputable || (template.enemyGroups & PLAYER_GROUPS) !== 0 || template.enemies.length > 0;
}

/** Whether a fight between two units can go on, whatever they think of each other.
 * @param {Unit} attacker @param {Unit} target */
export function isVulnerable(attacker, target) {
  if (!isAlive(target)) return false;
  const flags = target.get(Field.unitFlags);
  if (!(flags & (UNATTACKABLE | IMMUNITIES))) return true;
  const immunity = isPlayer(principalOf(attacker)) ? UnitFlags.ImmuneToPlayers : UnitFlags.ImmuneToNpcs;
  return !(flags & (UNATTACKABLE | immunity));
}

/** Whether a unit may start a fight with another. A player of the other side must be flagged for PvP.
 * @param {Unit} attacker @param {Unit} target */
export function canAttack(attacker, target) {
  if (!isVulnerable(attacker, target)) return false;
  const one = principalOf(attacker);
  const other = principalOf(target);
  const stance = principalsReaction(one, other);
  if (isPlayer(one) && isPlayer(other))
    return stance === Reaction.Hostile && (isFlagged(other) || areOpponents(one, other));
  if (stance !== Reaction.Neutral) return stance === Reaction.Hostile;
  if (isPlayer(one) || isPlayer(other)) return true;
  return principalsReaction(other, one) === Reaction.Hostile;
}

/** Whether harming a unit would flag a player for PvP, which nobody should be by a stray blast.
 * @param {Unit} attacker @param {Unit} target */
export function wouldTakeSides(attacker, target) {
  const other = principalOf(target);
  if (!isPlayer(other)) return false;
  const one = principalOf(attacker);
  return isPlayer(one) && !isFlagged(one) && !areOpponents(one, other);
}

/** Nobody helps a duellist.
 * @param {Unit} helper @param {Unit} target */
export function canAssist(helper, target) {
  const one = principalOf(helper);
  const other = principalOf(target);
  return (
    one === other || (principalsReaction(one, other) === Reaction.Friendly && !(isPlayer(other) && isDuelling(other)))
  );
}
