// Cooldowns, charges and restocking.
/** @import { GameObject } from "realmsmith/host" */
import { behavior, defineState, now } from "realmsmith/host";
import { despawn } from "../units/removal.js";
import { objectTemplate } from "./template.js";

const wear = defineState("wear", { initial: { readyAt: 0, uses: 0, spent: false } });

/** Whether it is cooling down or used up.
 * @param {GameObject} object */
export function isResting(object) {
  const { readyAt, spent } = wear(object);
  return spent || now() < readyAt;
}

/** @param {GameObject} object @param {number} milliseconds */
export function rest(object, milliseconds) {
  wear(object).readyAt = now() + milliseconds;
}

/** Ends an object that is emptied or used up: it goes until it respawns, or stays until it restocks.
 * @param {GameObject} object */
export function spendObject(object) {
  const { consumable, restock } = objectTemplate(object);
  wear(object).spent = true;
  if (restock > 0 && !consumable) return object.after("restock", restock);
  object.broadcast("SMSG_GAMEOBJECT_DESPAWN_ANIM", { guid: object });
  despawn(object, 0);
}

/** @param {GameObject} object */
export function spendCharge(object) {
  if (++wear(object).uses === objectTemplate(object).charges) spendObject(object);
}

behavior("gameObject", null, {
  timers: {
    restock({ self }) {
      wear(self).spent = false;
    },
  },
});
