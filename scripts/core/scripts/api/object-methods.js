/** @import { GameObject } from "realmsmith/host" */
import { extend } from "realmsmith/host";
import { Field, GameObjectFlags } from "realmsmith/protocol";
import { closeDoor, isOpen, openDoor } from "../objects/doors.js";
import { hasObjectFlag } from "../objects/template.js";

export class GameObjectMethods {
  /** Whether a door is open, or a lever pulled.
   * @this {GameObject} @returns {boolean} */
  get isOpen() {
    return isOpen(this);
  }

  /** Whether players can click it.
   * @this {GameObject} @returns {boolean} */
  get usable() {
    return !hasObjectFlag(this, GameObjectFlags.NoInteract);
  }

  /** @this {GameObject} */
  set usable(usable) {
    this.setFlag(Field.gameObjectFlags, GameObjectFlags.NoInteract, !usable);
  }

  /** Opens it, whatever its lock, for `duration` milliseconds or for good. An instance remembers that.
   * @this {GameObject} @param {number} [duration] */
  open(duration) {
    openDoor(this, duration);
  }

  /** Shuts it, for `duration` milliseconds or for good.
   * @this {GameObject} @param {number} [duration] */
  close(duration) {
    closeDoor(this, duration);
  }
}

extend("gameObject", GameObjectMethods);
