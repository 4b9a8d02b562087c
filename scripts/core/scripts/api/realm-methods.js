/** @import { Guid, Member, Realm, Ref } from "realmsmith/host" */
import { content, extend } from "realmsmith/host";
import { createCopy, endCopy } from "../instances/copies.js";
import { joinBattleRaid, leaveBattleRaid } from "../parties/roster.js";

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

  /** Puts a member in the battle raid of a name, such as one side's in one match, and says whether there was room. Its
   * own party waits until it leaves that or logs out.
   * @this {Realm} @param {Member} member @param {string} name @returns {boolean} */
  joinBattleRaid(member, name) {
    if (!name) throw new TypeError("joinBattleRaid: the raid needs a name");
    return joinBattleRaid(this, member, name);
  }

  /** Takes a character out of its battle raid, if it is in one.
   * @this {Realm} @param {Guid} guid */
  leaveBattleRaid(guid) {
    leaveBattleRaid(this, guid);
  }
}

extend("realm", RealmMethods);
