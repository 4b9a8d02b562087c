/** @import { Creature, Place } from "realmsmith/host" */
import { extend } from "realmsmith/host";
import { goHome, runErrand } from "../creatures/errands.js";
import { evade } from "../creatures/evading.js";
import { mind } from "../creatures/mind.js";
import { templateOf } from "../creatures/template.js";

export class CreatureMethods {
  /** The name of its kind.
   * @this {Creature} @returns {string} */
  get name() {
    return templateOf(this).name;
  }

  /** Where it appeared.
   * @this {Creature} @returns {Place} */
  get home() {
    return { ...mind(this).home };
  }

  /** Walks or runs to a place, and resolves to whether it got there. It stops strolling or patrolling until `goHome`;
   * in a fight it stops chasing until it arrives.
   * @this {Creature} @param {Place} place @param {{ run?: boolean }} [options] @returns {Promise<boolean>} */
  moveTo(place, options) {
    return runErrand(this, place, options?.run ?? false);
  }

  /** Walks or runs to where it appeared, and takes up its stroll or patrol again.
   * @this {Creature} @param {{ run?: boolean }} [options] @returns {Promise<boolean>} */
  goHome(options) {
    return goHome(this, options?.run ?? false);
  }

  /** Gives up its fight, runs back and heals.
   * @this {Creature} */
  evade() {
    evade(this);
  }
}

extend("creature", CreatureMethods);
