// Who is friend and who is foe. This picks colours and what a click does; the server decides what is allowed.
/** @import { Entity } from "./entity.js" */
import { on } from "../net/connection.js";
import { FactionFlags, Field, UnitFlags } from "../net/world_gen.js";
import { factions, factionTemplates } from "./content.js";
import { world } from "./world.js";

const UNATTACKABLE = UnitFlags.Spawning | UnitFlags.NotAttackable | UnitFlags.ImmuneToPlayers | UnitFlags.NotSelectable;

/** By reputation index. @type {number[]} */
let factionFlags = [];

on("SMSG_INITIALIZE_FACTIONS", (message) => {
  factionFlags = message.factions.map(({ flags }) => flags);
});

on("SMSG_SET_FACTION_ATWAR", ({ index, flags }) => {
  factionFlags[index] = flags;
});

/** How a unit regards the character. @param {Entity} unit */
export function attitude(unit) {
  if (unit.isPlayer) return "friendly";
  const its = factionTemplates.get(unit.get(Field.faction));
  const own = factionTemplates.get(world.self.get(Field.faction));
  if (!its || !own) return "neutral";
  const index = factions.get(its.faction)?.reputationIndex ?? -1;
  if (index >= 0) return factionFlags[index] & FactionFlags.AtWar ? "hostile" : "friendly";
  if (its.enemies?.includes(own.faction)) return "hostile";
  if (its.friends?.includes(own.faction)) return "friendly";
  if (its.enemyGroups & own.groups) return "hostile";
  return its.friendGroups & own.groups || its.groups & own.friendGroups ? "friendly" : "neutral";
}

/** @param {Entity} entity */
export function isAttackable(entity) {
  if (!entity.isUnit || entity.isDead || entity.get(Field.unitFlags) & UNATTACKABLE) return false;
  return attitude(entity) !== "friendly";
}
