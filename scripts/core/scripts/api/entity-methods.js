/** @import { Delay, Entity, Place, Ref, World } from "realmsmith/host" */
import { extend } from "realmsmith/host";
import { createCreature } from "../creatures/creation.js";
import { createGameObject } from "../objects/creation.js";
import { isPlayer } from "../units/kinds.js";
import { despawn } from "../units/removal.js";
import { optionsOf } from "./options.js";

/** @template {Entity} E @param {E} entity @param {Delay | undefined} lifetime */
function lasting(entity, lifetime) {
  if (lifetime !== undefined) despawn(entity, lifetime);
  return entity;
}

export class WorldMethods {
  /** Makes a creature appear, for good or for `lifetime` milliseconds. It does not respawn.
   * @this {World} @param {Ref} creature @param {Place} place @param {{ lifetime?: Delay }} [options] */
  summon(creature, place, options) {
    const { lifetime } = optionsOf("summon", options, ["lifetime"]);
    return lasting(createCreature(this, creature, place), lifetime);
  }

  /** Makes a game object appear, for good or for `lifetime` milliseconds.
   * @this {World} @param {Ref} gameObject @param {Place} place @param {{ lifetime?: Delay }} [options] */
  summonGameObject(gameObject, place, options) {
    const { lifetime } = optionsOf("summonGameObject", options, ["lifetime"]);
    return lasting(createGameObject(this, gameObject, place), lifetime);
  }
}

export class EntityMethods {
  /** Makes a creature appear at a place, by default here, for good or for `lifetime` milliseconds.
   * @this {Entity} @param {Ref} creature @param {Place} [place] @param {{ lifetime?: Delay }} [options] */
  summon(creature, place, options) {
    const { lifetime } = optionsOf("summon", options, ["lifetime"]);
    return lasting(createCreature(this.world, creature, place ?? this.position), lifetime);
  }

  /** Takes a creature or a game object out of the world, after a delay or else after the current event.
   * One that has a spawn comes back after its respawn time.
   * @this {Entity} @param {Delay} delay */
  despawn(delay = 0) {
    if (isPlayer(this)) throw new Error("a player cannot be despawned");
    despawn(this, delay);
  }
}

extend("world", WorldMethods);
extend("entity", EntityMethods);
