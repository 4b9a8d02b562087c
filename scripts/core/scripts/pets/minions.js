// Creatures that serve somebody: how their service begins and ends.
/** @import { Spell } from "realmsmith/content" */
/** @import { Creature, Hook, Place, Unit } from "realmsmith/host" */

import { defineState, hook } from "realmsmith/host";
import { Field, UnitFlags } from "realmsmith/protocol";
import { leaveCombat } from "../combat/engagement.js";
import { stopAttack } from "../combat/melee.js";
import { templateApplied } from "../creatures/appearance.js";
import { animate } from "../creatures/creation.js";
import { noteSummon } from "../creatures/summons.js";
import { takeOver } from "../creatures/takeover.js";
import { interruptCast } from "../spells/cast.js";
import { shareSpellModifiers } from "../spells/spell-modifiers.js";
import { isCreature, isUnit } from "../units/kinds.js";
import { died } from "../units/life.js";
import { masterOf, minionsOf, playerBehind, service } from "../units/masters.js";
import { departing, despawn } from "../units/removal.js";

/** @typedef {"pet" | "charmed" | "guardian" | "critter" | "totem"} Role */
/** `number` names the record of a pet that its master keeps. Without a `level` it has its template's.
 * @typedef {{ role: Role, spell?: Spell | null, level?: number, number?: number }} Terms */

export const duty = defineState("duty", {
  initial: { role: /** @type {Role | null} */ (null), level: 0, number: 0, summonedBy: 0 },
});

/** A minion has what its template says, and takes what its role adds. Keyed by the role.
 * @type {Hook<{ minion: Creature, master: Unit }>} */
export const minionDressing = hook("minion.dressing");
/** A creature has entered somebody's service, and can be seen. Keyed by its role.
 * @type {Hook<{ minion: Creature, master: Unit }>} */
export const enlisted = hook("minion.enlisted");
/** A creature is about to leave a service, `forNow` if it is to come back by itself. Keyed by its role.
 * @type {Hook<{ minion: Creature, master: Unit, forNow: boolean }>} */
export const discharging = hook("minion.discharging");

/** @param {Unit} master @param {Role} role */
export function minionsAs(master, role) {
  return /** @type {Creature[]} */ (minionsOf(master).filter((minion) => duty(minion).role === role));
}

/** Alive or dead.
 * @param {Unit} master @returns {Creature | null} */
export function petOf(master) {
  return minionsAs(master, "pet")[0] ?? null;
}

/** The creature that is on a master's pet bar.
 * @param {Unit} master @returns {Creature | null} */
export function commandedBy(master) {
  return minionsAs(master, "charmed")[0] ?? petOf(master);
}

/** @param {Unit} master @param {Creature} minion @param {Terms} terms */
function bind(master, minion, { role, spell, level = 0, number = 0 }) {
  service(minion).master = master;
  service(master).minions = [...minionsOf(master), minion];
  Object.assign(duty(minion), { role, level, number, summonedBy: spell?.id ?? 0 });
  takeOver(minion, "service", true);
  if (role === "charmed") return;
  shareSpellModifiers(minion, master);
  minion.setGuid(Field.summonedBy, master);
  minion.setGuid(Field.createdBy, master);
  minion.set(Field.createdBySpell, spell?.clientSpell ?? 0);
}

/** @param {Creature} minion */
function dress(minion) {
  const master = masterOf(minion);
  if (!master) return;
  const { role, level } = duty(minion);
  minion.faction = master.faction;
  if (level > 0) minion.level = level;
  minion.setFlag(Field.unitFlags, UnitFlags.PlayerControlled, playerBehind(master) !== null);
  minionDressing.run({ minion, master }, role ?? []);
}

/** @param {Unit} master @param {number} entry @param {Place} place @param {Terms} terms */
export function summonMinion(master, entry, place, terms) {
  const { world } = master;
  const at = { x: place.x, y: place.y, z: place.z, orientation: master.orientation };
  const minion = terms.number ? world.createPet(entry, at, terms.number) : world.createCreature(entry, at);
  bind(master, minion, terms);
  animate(minion);
  enlisted.run({ minion, master }, terms.role);
  noteSummon(master, minion);
  return minion;
}

/** Takes a creature that is already there into service.
 * @param {Unit} master @param {Creature} minion @param {Terms} terms */
export function enlist(master, minion, terms) {
  bind(master, minion, terms);
  dress(minion);
  enlisted.run({ minion, master }, terms.role);
}

/** Ends a service, and leaves the creature where it is, with no mind of its own.
 * @param {Creature} minion */
export function discharge(minion, forNow = false) {
  const master = masterOf(minion);
  const { role } = duty(minion);
  if (!master || !role) return;
  duty(minion).role = null;
  discharging.run({ minion, master, forNow }, role);
  service(master).minions = minionsOf(master).filter((other) => other !== minion);
  service(minion).master = null;
  interruptCast(minion);
  stopAttack(minion);
  leaveCombat(minion);
}

/** Sends away a minion that was summoned.
 * @param {Creature} minion */
export function dismiss(minion) {
  discharge(minion);
  despawn(minion, 0);
}

/** As dismiss, but a pet that is kept comes back once its master has landed or entered a world.
 * @param {Creature} minion */
export function putAway(minion) {
  discharge(minion, true);
  despawn(minion, 0);
}

/** @param {Unit} master */
function summonedBy(master) {
  return /** @type {Creature[]} */ (minionsOf(master).filter((minion) => duty(minion).role !== "charmed"));
}

templateApplied.add(({ creature }) => dress(creature));

departing.add(({ entity }) => {
  if (!isUnit(entity)) return;
  if (service(entity).minions.length > 0) summonedBy(entity).forEach(putAway);
  if (isCreature(entity)) discharge(entity);
});

// What serves a creature fights on without it, and goes when that is over.
died.add("player", ({ unit }) => summonedBy(unit).forEach(dismiss));
