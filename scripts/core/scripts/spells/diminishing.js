// Control of one kind lasts ever less when it is used on the same unit again and again.
/** @import { Spell } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */
/** @import { Cast } from "./hooks.js" */

import { defineState, now } from "realmsmith/host";
import { Mechanic } from "realmsmith/protocol";
import { SECOND } from "../lib/time.js";
import { playerBehind } from "../units/masters.js";
import { auraRemoved } from "./aura-hooks.js";
import { firstRank } from "./facts.js";

/** Of the full duration, by how often it has been used lately. After these the unit is immune. */
const SHARES = [1, 0.5, 0.25];
/** Counted from the end of the last such aura. */
const RECOVERY = 15 * SECOND;
const KIDNEY_SHOT = 408;
/** The stuns of Charge and Intercept are triggered, yet their user chose the moment. */
const DELIBERATE_STUNS = [7922, 20253, 20614, 20615];
/** These diminish only between players. Stuns do for all. */
const BETWEEN_PLAYERS = [
  Mechanic.Sleep,
  Mechanic.Polymorph,
  Mechanic.Root,
  Mechanic.Fear,
  Mechanic.Charm,
  Mechanic.Silence,
  Mechanic.Disarm,
  Mechanic.Freeze,
  Mechanic.Knockout,
  Mechanic.Banish,
  Mechanic.Horror,
];

/** @typedef {{ uses: number, spell: number, until: number }} History */
const histories = defineState("diminishing", { initial: { byGroup: /** @type {Record<string, History>} */ ({}) } });

/** Whether a spell, or any effect of it, has a Mechanic.
 * @param {Spell} spell @param {number} mechanic */
export function hasMechanic(spell, mechanic) {
  return spell.mechanic === mechanic || spell.effects.some((effect) => effect.mechanic === mechanic);
}

/** @param {Cast} cast @param {Unit} target @returns {string | null} */
function groupOf({ caster, spell, triggered }, target) {
  if (hasMechanic(spell, Mechanic.Stun)) {
    if (firstRank(spell) === KIDNEY_SHOT) return "kidney shot";
    return triggered && !DELIBERATE_STUNS.includes(spell.id) ? "chance stun" : "stun";
  }
  const mechanic = playerBehind(caster) && playerBehind(target) && BETWEEN_PLAYERS.find((it) => hasMechanic(spell, it));
  return mechanic ? `${mechanic} ${triggered}` : null;
}

/** Counts a harmful aura's use on a target, and returns how long it lasts: 0 if the target is immune by now.
 * @param {Cast} cast @param {Unit} target @param {number} duration */
export function diminish(cast, target, duration) {
  const group = groupOf(cast, target);
  if (!group) return duration;
  const { byGroup } = histories(target);
  const uses = byGroup[group]?.until > now() ? byGroup[group].uses : 0;
  if (uses >= SHARES.length) return 0;
  const left = duration * SHARES[uses];
  byGroup[group] = { uses: uses + 1, spell: cast.spell.id, until: now() + left + RECOVERY };
  return left;
}

auraRemoved.add(({ unit, aura, reason }) => {
  if (!aura.harmful || reason === "expired" || reason === "replaced") return;
  for (const history of Object.values(histories(unit).byGroup)) {
    if (history.spell === aura.spell) history.until = now() + RECOVERY;
  }
});
