// Bringing out a pet that its master keeps, and putting it away again: on a dismissal, a logout or a change of map.
/** @import { Creature, Place, Player, Unit } from "realmsmith/host" */
/** @import { PetRecord } from "./records.js" */

import { content, events } from "realmsmith/host";
import { Class, Field, Power, UnitFlags } from "realmsmith/protocol";
import { heartbeat } from "../character/heartbeat.js";
import { decayIn } from "../creatures/corpse.js";
import { templateOf } from "../creatures/template.js";
import { MINUTE } from "../lib/time.js";
import { Attribute, hasAttribute } from "../spells/attributes.js";
import { activeAuras, addAura, removeAuras } from "../spells/aura.js";
import { isFlying } from "../travel/flying.js";
import { setBody } from "../units/body.js";
import { Identity, Posture, Sheath } from "../units/fields.js";
import { isCreature, isPlayer } from "../units/kinds.js";
import { died, isAlive } from "../units/life.js";
import { maxPower, power, powerType, setMaxPower, setPower } from "../units/power.js";
import { sheet } from "../units/stats.js";
import { sendBar } from "./bar.js";
import { petSpot } from "./following.js";
import { experienceToGrow, MAX_HAPPINESS, trainingPoints } from "./growth.js";
import { discharging, dismiss, enlisted, minionDressing, petOf, putAway, summonMinion } from "./minions.js";
import { kennel, recordOf, recordsOf, removeRecord } from "./records.js";
import { applyPassives, improvise } from "./repertoire.js";

const MAX_FOCUS = 100;
/** As MaNGOS servers set them on a pet. */
const PET_SHEATH_FLAGS = 0x38;
/** How long a beast's corpse waits to be revived. A demon's goes as any other. */
const BEAST_CORPSE_TIME = 60 * MINUTE;

/** @param {Creature} pet @param {PetRecord} record */
function noteCondition(pet, record) {
  const type = powerType(pet);
  record.health = pet.health / pet.maxHealth;
  record.power = power(pet, type) / Math.max(1, maxPower(pet, type));
  record.auras = activeAuras(pet).list.flatMap((aura) => {
    const left = pet.timeLeft(`auraEnd#${aura.id}`);
    return left && !aura.lent && !aura.harmful ? [{ spell: aura.spell, left }] : [];
  });
}

/** @param {Creature} pet @param {PetRecord} record */
function restoreCondition(pet, record) {
  for (const { spell: id, left } of record.auras) {
    const spell = content.spell(id);
    if (spell && !hasAttribute(spell, Attribute.Channeled)) addAura(pet, spell, { duration: left });
  }
  pet.health = Math.max(1, Math.round(pet.maxHealth * record.health));
  setPower(pet, powerType(pet), maxPower(pet, powerType(pet)) * record.power);
}

/** Shows what a record says. Call it after changing one whose pet is out.
 * @param {Creature} pet @param {PetRecord} record */
export function showRecord(pet, record) {
  pet.set(Field.petNumber, record.number);
  pet.set(Field.petNamedAt, record.namedAt);
  if (!record.tamed) return;
  pet.setFlag(Field.unitFlags, UnitFlags.PetRename, !record.renamed);
  pet.set(Field.posture, record.loyalty, Posture.Loyalty);
  pet.set(Field.petExperience, record.experience);
  pet.set(Field.petNextLevelExperience, experienceToGrow(record.level));
  setPower(pet, Power.Happiness, record.happiness);
  // The client takes the second short from the first.
  const points = trainingPoints(record);
  pet.set(Field.trainingPoints, Math.max(0, points), 1);
  pet.set(Field.trainingPoints, Math.max(0, -points), 0);
}

/** @param {Creature} pet @param {PetRecord} record */
function dressAsTamed(pet, record) {
  if (record.display) setBody(pet, record.display, sheet(pet).baseScale);
  pet.set(Field.identity, Class.Warrior, Identity.Class);
  pet.set(Field.identity, Power.Focus, Identity.PowerType);
  pet.setFlag(Field.unitFlags, UnitFlags.PetAbandon, true);
  setMaxPower(pet, Power.Focus, MAX_FOCUS);
  setMaxPower(pet, Power.Happiness, MAX_HAPPINESS);
}

/** @param {Player} player @param {PetRecord} record @param {Place} place */
export function bringOut(player, record, place = petSpot(player)) {
  const former = petOf(player);
  if (former) dismiss(former);
  record.level = record.tamed ? Math.min(record.level, player.level) : player.level;
  kennel(player).out = record.number;
  const { entry, level, number } = record;
  return summonMinion(player, entry, place, { role: "pet", spell: content.spell(record.summonedBy), level, number });
}

/** Parts with a tamed beast for good.
 * @param {Unit} player @param {Creature} pet */
export function setFree(player, pet) {
  const record = recordOf(pet);
  dismiss(pet);
  if (record) removeRecord(player, record);
}

/** @param {Player} player */
function bringBack(player) {
  const { out } = kennel(player);
  const record = recordsOf(player).find(({ number }) => number === out);
  if (record && record.health > 0 && isAlive(player) && !isFlying(player)) bringOut(player, record);
}

minionDressing.add("pet", ({ minion }) => {
  const record = recordOf(minion);
  minion.set(Field.npcFlags, 0);
  if (!record) return;
  minion.setFlag(Field.unitFlags, templateOf(minion).unitFlags & ~UnitFlags.PlayerControlled, false);
  minion.set(Field.sheath, PET_SHEATH_FLAGS, Sheath.Flags);
  if (record.tamed) dressAsTamed(minion, record);
  showRecord(minion, record);
});

enlisted.add("pet", ({ minion, master }) => {
  const record = recordOf(minion);
  master.setGuid(Field.summon, minion);
  // What a beast had about it in the wild stays there.
  if (record) removeAuras(minion, "removed", () => true);
  else improvise(minion, isPlayer(master));
  applyPassives(minion);
  if (record) restoreCondition(minion, record);
  sendBar(master);
});

discharging.add("pet", ({ minion, master, forNow }) => {
  const record = recordOf(minion);
  master.setGuid(Field.summon, null);
  if (!record) return;
  noteCondition(minion, record);
  if (!forNow || record.health === 0) kennel(master).out = 0;
});

died.add("creature", ({ unit }) => {
  const record = recordOf(unit);
  if (!record || !isCreature(unit)) return;
  noteCondition(unit, record);
  if (record.tamed) decayIn(unit, BEAST_CORPSE_TIME);
});

events.playerEntered.add(({ player }) => bringBack(player));

heartbeat.add(({ player }) => {
  if (kennel(player).out === 0) return;
  const pet = petOf(player);
  const record = pet && recordOf(pet);
  if (!pet) bringBack(player);
  else if (isFlying(player)) putAway(pet);
  else if (record) noteCondition(pet, record);
});
