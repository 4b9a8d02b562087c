/** @import { Creature, Entity, GuidLike, Player, Unit } from "realmsmith/host" */

/** Whether an entity is a player's character.
 * @param {Entity | null} entity @returns {entity is Player} */
export function isPlayer(entity) {
  return entity?.kind === "player";
}

/** Whether an entity is a creature.
 * @param {Entity | null} entity @returns {entity is Creature} */
export function isCreature(entity) {
  return entity?.kind === "creature";
}

/** @param {Entity | null} entity @returns {entity is Unit} */
export function isUnit(entity) {
  return isCreature(entity) || isPlayer(entity);
}

/** The entity that a request names, if the player can see it.
 * @param {Player} player @param {GuidLike | undefined} guid */
export function findSeen(player, guid) {
  const entity = guid ? player.world.find(guid) : null;
  return entity && (entity === player || player.sees(entity)) ? entity : null;
}

/** @param {Player} player @param {GuidLike | undefined} guid */
export function findSeenUnit(player, guid) {
  const entity = findSeen(player, guid);
  return isUnit(entity) ? entity : null;
}
