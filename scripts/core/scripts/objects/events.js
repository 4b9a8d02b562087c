/** @import { GameObject, Hook, Player, Unit } from "realmsmith/host" */
import { hook } from "realmsmith/host";

/** What scripts of single game objects hear. */
export const gameObjectEvents = {
  /** It has appeared.
   * @type {Hook<{ self: GameObject }>} */
  onSpawn: hook("gameObject.onSpawn"),
  /** A player uses it, opens its lock or steps into it. Cancelling keeps it from doing what its type does.
   * @type {Hook<{ self: GameObject, player: Player }>} */
  onUse: hook("gameObject.onUse"),
};

// These are keyed by GameObjectType.

/** It has its fields, and nobody sees it yet. @type {Hook<{ self: GameObject }>} */
export const objectAppearing = hook("gameObject.appearing");
/** A type does what it does for any unit, such as swinging open, or cancels if it will not.
 * @type {Hook<{ self: GameObject, user: Unit }>} */
export const objectOperated = hook("gameObject.operated");
/** That was not cancelled. @type {Hook<{ self: GameObject, user: Unit }>} */
export const objectWorked = hook("gameObject.worked");
/** What a type shows or gives a player, whether it worked or not. @type {Hook<{ self: GameObject, player: Player }>} */
export const objectUsed = hook("gameObject.used");
