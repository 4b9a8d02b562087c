/** @import { Creature, Point, Unit } from "realmsmith/host" */

import { defineState } from "realmsmith/host";
import { Field, PetCommand, UnitFlags } from "realmsmith/protocol";
import { startAttack, stopAttack } from "../combat/melee.js";
import { halt } from "../creatures/motion.js";
import { discharging } from "./minions.js";

export const orders = defineState("orders", {
  initial: {
    /** To follow or to stay, as a PetCommand. */
    command: /** @type {number} */ (PetCommand.Follow),
    /** Where it was told to stay. */
    post: /** @type {Point | null} */ (null),
    /** Whom it was told to attack, which overrules its reaction. */
    quarry: /** @type {Unit | null} */ (null),
    /** A spell that it was told to cast, and must first get in range for. */
    pending: /** @type {{ spell: number, target: Unit } | null} */ (null),
    /** It was called back, and heeds no foe until it has come. */
    recalled: false,
    /** It does nothing but follow while its master rides. */
    resting: false,
  },
});

/** @param {Creature} minion @param {Unit} victim */
export function setUpon(minion, victim) {
  minion.setGuid(Field.target, victim);
  minion.setFlag(Field.unitFlags, UnitFlags.PetInCombat, true);
  startAttack(minion, victim);
}

/** Has a minion leave off whatever it was told to attack or cast.
 * @param {Creature} minion */
export function callOff(minion) {
  Object.assign(orders(minion), { quarry: null, pending: null });
  if (!minion.getGuid(Field.target)) return;
  minion.setGuid(Field.target, null);
  minion.setFlag(Field.unitFlags, UnitFlags.PetInCombat, false);
  stopAttack(minion);
  halt(minion);
}

discharging.add(({ minion }) => {
  callOff(minion);
  Object.assign(orders(minion), { command: PetCommand.Follow, post: null, recalled: false, resting: false });
});
