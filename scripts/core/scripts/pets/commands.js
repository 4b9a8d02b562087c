// What a player tells its pet to do.
/** @import { Creature, Guid, Player, Unit } from "realmsmith/host" */
/** @import { CastOptions } from "../spells/cast.js" */

import { onMessage } from "realmsmith/host";
import { AiReaction, CastFailure, PetCommand, PetFeedback, PetReaction } from "realmsmith/protocol";
import { canHarm } from "../combat/engagement.js";
import { halt } from "../creatures/motion.js";
import { chance } from "../lib/random.js";
import { removeAuras } from "../spells/aura.js";
import { castSpell, interruptCast } from "../spells/cast.js";
import { factsOf } from "../spells/facts.js";
import { readTargets } from "../spells/requests.js";
import { findSeenUnit } from "../units/kinds.js";
import { isAlive } from "../units/life.js";
import { ActionType, findCommanded, unpack } from "./bar.js";
import { releaseCharmed } from "./charm.js";
import { isOutOfReach, prompt } from "./conduct.js";
import { dismiss, duty } from "./minions.js";
import { callOff, orders, setUpon } from "./orders.js";
import { setFree } from "./presence.js";
import { recordOf, tamedRecordOf } from "./records.js";
import { findCastable, repertoire } from "./repertoire.js";

/** How often a pet that is sent to attack speaks, rather than growls. */
const SPEAKING_CHANCE = 10;

/** @param {Player} player @param {Guid | null} guid */
function findObedient(player, guid) {
  const pet = findCommanded(player, guid);
  if (pet && !isAlive(pet)) player.send("SMSG_PET_ACTION_FEEDBACK", { feedback: PetFeedback.PetDead });
  return pet && isAlive(pet) && !orders(pet).resting ? pet : null;
}

/** @param {Player} player @param {Creature} pet @param {Unit | null} target */
function orderAttack(player, pet, target) {
  if (!target || !canHarm(pet, target)) {
    const feedback = target ? PetFeedback.CantAttackTarget : PetFeedback.NothingToAttack;
    return player.send("SMSG_PET_ACTION_FEEDBACK", { feedback });
  }
  Object.assign(orders(pet), { quarry: target, pending: null, recalled: false });
  setUpon(pet, target);
  if (recordOf(pet)?.tamed === false && chance(SPEAKING_CHANCE))
    player.send("SMSG_PET_ACTION_SOUND", { pet, attacking: true });
  else player.send("SMSG_AI_REACTION", { guid: pet, reaction: AiReaction.Hostile });
}

/** @param {Creature} pet @param {number} command */
function orderStation(pet, command) {
  const stays = command === PetCommand.Stay;
  callOff(pet);
  interruptCast(pet);
  halt(pet);
  Object.assign(orders(pet), { command, post: stays ? pet.position : null, recalled: !stays });
}

/** A tamed beast is dismissed only by a spell.
 * @param {Creature} pet */
function orderAway(pet) {
  if (duty(pet).role === "charmed") releaseCharmed(pet);
  else if (!tamedRecordOf(pet)) dismiss(pet);
}

/** @param {Player} player @param {Creature} pet @param {number} command @param {Unit | null} target */
function obey(player, pet, command, target) {
  if (command === PetCommand.Attack) orderAttack(player, pet, target);
  else if (command === PetCommand.Dismiss) orderAway(pet);
  else if (command === PetCommand.Stay || command === PetCommand.Follow) orderStation(pet, command);
}

/** @param {Creature} pet @param {number} stance */
function react(pet, stance) {
  if (stance > PetReaction.Aggressive) return;
  repertoire(pet).reaction = stance;
  if (stance !== PetReaction.Passive) return;
  callOff(pet);
  interruptCast(pet);
}

/** @param {Player} player @param {Creature} pet @param {number} clientSpell @param {CastOptions | null} aimed */
function orderCast(player, pet, clientSpell, aimed) {
  const spell = findCastable(pet, clientSpell);
  const refuse = (/** @type {number} */ reason) => player.send("SMSG_PET_CAST_FAILED", { spell: clientSpell, reason });
  if (!spell || !aimed) return refuse(spell ? CastFailure.BadTargets : CastFailure.NotKnown);
  const { target } = aimed;
  const failure = castSpell(pet, spell, aimed);
  if (target && isOutOfReach(failure) && player.steered !== pet) orders(pet).pending = { spell: spell.id, target };
  else if (failure !== null) return refuse(failure);
  if (target && factsOf(spell).aim === "enemy") Object.assign(orders(pet), { quarry: target, recalled: false });
}

onMessage("CMSG_PET_ACTION", ({ player, message }) => {
  const pet = findObedient(player, message.pet);
  if (!pet) return;
  const { type, id } = unpack(message.action);
  const target = findSeenUnit(player, message.target);
  if (type === ActionType.Command) obey(player, pet, id, target);
  else if (type === ActionType.Reaction) react(pet, id);
  else orderCast(player, pet, id, { target });
  prompt(pet);
});

onMessage("CMSG_PET_CAST_SPELL", ({ player, message }) => {
  const pet = findObedient(player, message.pet);
  if (pet) orderCast(player, pet, message.spell, readTargets(player, message.targets));
});

onMessage("CMSG_PET_STOP_ATTACK", ({ player, message }) => {
  const pet = findObedient(player, message.pet);
  if (pet) callOff(pet);
});

onMessage("CMSG_PET_CANCEL_AURA", ({ player, message }) => {
  const pet = findObedient(player, message.pet);
  const spell = pet && findCastable(pet, message.spell);
  if (pet && spell) removeAuras(pet, "cancelled", (aura) => aura.spell === spell.id && !aura.harmful);
});

onMessage("CMSG_PET_ABANDON", ({ player, message }) => {
  const pet = findCommanded(player, message.pet);
  if (pet && tamedRecordOf(pet)) setFree(player, pet);
  else if (pet) orderAway(pet);
});
