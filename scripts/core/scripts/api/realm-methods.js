/** @import { Realm, Ref } from "realmsmith/host" */
import { content, extend } from "realmsmith/host";
import { createCopy, endCopy } from "../instances/copies.js";

export class RealmMethods {
  /** Makes a private copy of a map, and returns its number for `player.teleport(place, instance)`. Whoever is sent
   * there may stay. It lasts until `endInstance`, or until it has been empty for two hours.
   * @this {Realm} @param {Ref} map @returns {number} */
  createInstance(map) {
    return createCopy(this, content.id("map", map), null).id;
  }

  /** Sends everybody in an instance back to the open world, also those who log in there later, and deletes its state.
   * @this {Realm} @param {number} instance */
  endInstance(instance) {
    endCopy(this, instance);
  }
}

extend("realm", RealmMethods);
