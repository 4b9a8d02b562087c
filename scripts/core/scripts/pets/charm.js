// A creature that serves for as long as an aura lasts, and then turns on its charmer.
/** @import { Creature, Unit } from "realmsmith/host" */
/** @import { Aura } from "../spells/aura-hooks.js" */
import { AuraType, Field, UnitFlags } from "realmsmith/protocol";
import { releaseClaim } from "../combat/claims.js";
import { fight, inCombat, leaveCombat } from "../combat/engagement.js";
import { melee, stopAttack } from "../combat/melee.js";
import { addThreat } from "../combat/threat.js";
import { setFaction } from "../creatures/changes.js";
import { evade } from "../creatures/evading.js";
import { mind } from "../creatures/mind.js";
import { takeOver } from "../creatures/takeover.js";
import { removeAuras } from "../spells/aura.js";
import { auraEnds } from "../spells/aura-hooks.js";
import { interruptCast } from "../spells/cast.js";
import { isCreature, isPlayer, isUnit } from "../units/kinds.js";
import { died, isAlive } from "../units/life.js";
import { masterOf, service } from "../units/masters.js";
import { canAttack } from "../units/reaction.js";
import { departing } from "../units/removal.js";
import { sendBar } from "./bar.js";
import { discharge, discharging, dismiss, duty, enlist, enlisted, minionsAs } from "./minions.js";
import { improvise } from "./repertoire.js";

export const CHARMS = [AuraType.ModCharm, AuraType.AoeCharm, AuraType.ModPossess];

/** @param {Aura} aura */
function isCharm(aura) {
  return aura.effects.some(({ type }) => CHARMS.includes(type));
}

/** Ends the aura, and with it the service.
 * @param {Creature} minion */
export function releaseCharmed(minion) {
  // One that was summoned to be steered has no other life.
  if (duty(minion).summonedBy) dismiss(minion);
  else removeAuras(minion, "cancelled", isCharm);
}

/** @param {Unit} master @param {Creature} creature @returns {boolean} False if it has a master. */
export function charm(master, creature) {
  if (masterOf(creature) || master === creature) return false;
  if (isPlayer(master)) minionsAs(master, "charmed").forEach(releaseCharmed);
  interruptCast(creature);
  stopAttack(creature);
  leaveCombat(creature);
  releaseClaim(creature);
  if (melee(master).victim === creature) stopAttack(master);
  Object.assign(mind(creature), { mode: "idle", tactics: [], fleesUntil: 0, standOff: 0 });
  fight(creature).evading = false;
  creature.setGuid(Field.target, null);
  enlist(master, creature, { role: "charmed" });
  return true;
}

/** @param {Creature} creature @param {Unit} charmer */
function setLoose(creature, charmer) {
  discharge(creature);
  creature.setFlag(Field.unitFlags, UnitFlags.PlayerControlled, false);
  setFaction(creature, 0);
  takeOver(creature, "service", false);
  if (!isAlive(creature)) return;
  const state = mind(creature);
  if (isAlive(charmer) && canAttack(creature, charmer)) addThreat(creature, charmer, creature.maxHealth);
  state.mode = "fighting";
  state.anchor = state.home;
  if (!inCombat(creature)) evade(creature);
}

enlisted.add("charmed", ({ minion, master }) => {
  minion.setGuid(Field.charmedBy, master);
  master.setGuid(Field.charm, minion);
  improvise(minion, isPlayer(master));
  sendBar(master);
});

discharging.add("charmed", ({ minion, master }) => {
  minion.setGuid(Field.charmedBy, null);
  master.setGuid(Field.charm, null);
});

for (const type of CHARMS) {
  auraEnds.add(type, ({ self, aura }) => {
    const master = masterOf(self);
    if (isCreature(self) && master && master === aura.caster && duty(self).role === "charmed") setLoose(self, master);
  });
}

/** @param {Unit} master */
function releaseAll(master) {
  if (service(master).minions.length > 0) minionsAs(master, "charmed").forEach(releaseCharmed);
}

died.add(({ unit }) => releaseAll(unit));
departing.add(({ entity }) => isUnit(entity) && releaseAll(entity));
