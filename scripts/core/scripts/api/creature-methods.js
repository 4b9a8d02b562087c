/** @import { Creature, Place, Ref } from "realmsmith/host" */
import { extend } from "realmsmith/host";
import { equip } from "../creatures/changes.js";
import { goHome, runErrand } from "../creatures/errands.js";
import { evade } from "../creatures/evading.js";
import { mind } from "../creatures/mind.js";
import { templateOf } from "../creatures/template.js";
import { row } from "../lib/rows.js";
import { optionsOf } from "./options.js";

const EMPTY_HAND = { display: 0, class: 0, subclass: 0, material: 0, inventoryType: 0, sheath: 0 };

/** @param {Ref | undefined} item */
function held(item) {
  if (item === undefined) return EMPTY_HAND;
  const { display, class: kind, subclass, material, inventoryType, sheath } = row("item", item);
  return { display, class: kind, subclass, material, inventoryType, sheath };
}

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
    return runErrand(this, place, optionsOf("moveTo", options, ["run"]).run ?? false);
  }

  /** Walks or runs to where it appeared, and takes up its stroll or patrol again.
   * @this {Creature} @param {{ run?: boolean }} [options] @returns {Promise<boolean>} */
  goHome(options) {
    return goHome(this, optionsOf("goHome", options, ["run"]).run ?? false);
  }

  /** Puts items in its hands and empties those not named. With null, it takes up its own again.
   * @this {Creature} @param {{ mainHand?: Ref, offHand?: Ref, ranged?: Ref } | null} items */
  equip(items) {
    const { mainHand, offHand, ranged } = optionsOf("equip", items, ["mainHand", "offHand", "ranged"]);
    equip(this, items && { mainHand: held(mainHand), offHand: held(offHand), ranged: held(ranged) });
  }

  /** Gives up its fight, runs back and heals.
   * @this {Creature} */
  evade() {
    evade(this);
  }
}

extend("creature", CreatureMethods);
