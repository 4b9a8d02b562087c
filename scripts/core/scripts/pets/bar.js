// The pet bar. An action holds a spell, a command or a reaction in its low 24 bits, and which of these above.
/** @import { Spell } from "realmsmith/content" */
/** @import { Creature, Guid, Player, Unit } from "realmsmith/host" */

import { onMessage } from "realmsmith/host";
import { PetCommand, PetReaction } from "realmsmith/protocol";
import { describeCooldowns } from "../spells/cooldowns.js";
import { isPlayer } from "../units/kinds.js";
import { commandedBy, discharging, petOf } from "./minions.js";
import { orders } from "./orders.js";
import { recordOf } from "./records.js";
import { findCastable, isActive, repertoire, setAutocast, spellsOf } from "./repertoire.js";

export const ActionType = Object.freeze({ Passive: 0x01, Reaction: 0x06, Command: 0x07, Spell: 0x81, Autocast: 0xc1 });
const TYPE_UNIT = 2 ** 24;
const SPELL_BUTTONS = 4;
const EMPTY = pack(ActionType.Spell, 0);
const DISABLED = 0x8;

/** @param {number} type @param {number} id */
function pack(type, id) {
  return type * TYPE_UNIT + id;
}

/** @param {number} action */
export function unpack(action) {
  return { type: Math.floor(action / TYPE_UNIT), id: action % TYPE_UNIT };
}

/** @param {number} action */
function isForSpell(action) {
  const { type } = unpack(action);
  return type !== ActionType.Command && type !== ActionType.Reaction;
}

/** @param {Creature} pet */
function barOf(pet) {
  const known = repertoire(pet);
  if (known.bar.length > 0) return known.bar;
  const spells = spellsOf(pet).filter(isActive);
  known.bar = [
    ...[PetCommand.Attack, PetCommand.Follow, PetCommand.Stay].map((id) => pack(ActionType.Command, id)),
    ...Array.from({ length: SPELL_BUTTONS }, (_, index) => pack(ActionType.Spell, spells[index]?.clientSpell ?? 0)),
    ...[PetReaction.Aggressive, PetReaction.Defensive, PetReaction.Passive].map((id) => pack(ActionType.Reaction, id)),
  ];
  return known.bar;
}

/** @param {Creature} pet @param {Spell | null} spell */
function actionOf(pet, spell) {
  if (!spell) return EMPTY;
  if (!isActive(spell)) return pack(ActionType.Passive, spell.clientSpell);
  return pack(repertoire(pet).autocast.includes(spell.id) ? ActionType.Autocast : ActionType.Spell, spell.clientSpell);
}

/** Puts a new spell where its lower rank was, or else on the first free button.
 * @param {Creature} pet @param {Spell} spell @param {Spell | null} replaced */
export function placeOnBar(pet, spell, replaced) {
  const bar = barOf(pet);
  const holds = (/** @type {number} */ id) => bar.findIndex((action) => isForSpell(action) && unpack(action).id === id);
  const free = bar.findIndex((action) => isForSpell(action) && !findCastable(pet, unpack(action).id));
  const index = replaced ? holds(replaced.clientSpell) : free;
  if (index >= 0 && holds(spell.clientSpell) < 0) bar[index] = pack(ActionType.Spell, spell.clientSpell);
}

/** @param {Creature} pet */
export function modeOf(pet) {
  const { command, resting } = orders(pet);
  return { reaction: repertoire(pet).reaction, command, flags: resting ? DISABLED : 0 };
}

/** Shows a master the bar of the creature that it commands, or takes the bar away.
 * @param {Unit} master */
export function sendBar(master) {
  if (!isPlayer(master)) return;
  const pet = commandedBy(master);
  if (!pet) return master.send("SMSG_PET_SPELLS");
  const actions = barOf(pet).map((action) =>
    isForSpell(action) ? actionOf(pet, findCastable(pet, unpack(action).id)) : action,
  );
  const spells = recordOf(pet) ? spellsOf(pet).map((spell) => actionOf(pet, spell)) : [];
  const duration = pet.timeLeft("despawn") ?? 0;
  master.send("SMSG_PET_SPELLS", {
    pet,
    bar: { duration, mode: modeOf(pet), actions, spells, cooldowns: describeCooldowns(pet) },
  });
}

/** The creature that a request names, if the player commands it.
 * @param {Player} player @param {Guid | null} guid */
export function findCommanded(player, guid) {
  return [commandedBy(player), petOf(player)].find((pet) => pet?.guid === guid) ?? null;
}

/** @param {readonly number[]} bar */
function fixedActions(bar) {
  return bar
    .filter((action) => !isForSpell(action))
    .sort()
    .join();
}

onMessage("CMSG_PET_SET_ACTION", ({ player, message }) => {
  const pet = findCommanded(player, message.pet);
  if (!pet) return;
  const bar = [...barOf(pet)];
  for (const { index, action } of message.buttons) {
    const { id } = unpack(action);
    if (index >= bar.length || (isForSpell(action) && id !== 0 && !findCastable(pet, id))) return;
    bar[index] = action;
  }
  // Commands and reactions can be moved, but neither added nor taken off.
  if (fixedActions(bar) !== fixedActions(barOf(pet))) return;
  repertoire(pet).bar = bar;
  for (const { type, id } of message.buttons.map(({ action }) => unpack(action))) {
    const spell = type === ActionType.Spell || type === ActionType.Autocast ? findCastable(pet, id) : null;
    if (spell) setAutocast(pet, spell, type === ActionType.Autocast);
  }
});

onMessage("CMSG_PET_SPELL_AUTOCAST", ({ player, message }) => {
  const pet = findCommanded(player, message.pet);
  const spell = pet && findCastable(pet, message.spell);
  if (pet && spell) setAutocast(pet, spell, message.on);
});

onMessage("CMSG_REQUEST_PET_INFO", ({ player }) => {
  if (commandedBy(player)) sendBar(player);
});

for (const role of ["pet", "charmed"]) discharging.add(role, ({ master }) => sendBar(master));
